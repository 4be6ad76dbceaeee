"""The scheme from end to end: learn a guidebook, then label and evaluate with it."""
