"""The probability of a label, given an example and a guidebook."""
