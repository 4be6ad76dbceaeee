"""Figures for a labeler, each with its interval and its n."""

from imitgen.evaluation.metrics import Estimate, Evaluation

__all__ = ["Estimate", "Evaluation"]
