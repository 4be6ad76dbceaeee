"""Imitative generalization."""
