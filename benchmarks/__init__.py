"""Timings beside peers. Each module, run as a script, prints a table and then one line of JSON."""
