"""Search for the guidebooks with the best score: log prior plus log-likelihood."""

from imitgen.guidebook.packed import Packed
from imitgen.prior.structure import Term
from imitgen.search.posterior import Posterior, TracePoint
from imitgen.search.problem import Hypothesis, Problem, Settings, gains, probabilities, score
from imitgen.search.run import improve, search

__all__ = [
    "Hypothesis",
    "Packed",
    "Posterior",
    "Problem",
    "Settings",
    "Term",
    "TracePoint",
    "gains",
    "improve",
    "probabilities",
    "score",
    "search",
]
