"""Shifted benchmarks, made from any labelled data."""

from imitgen.evaluation.shifts.benchmark import Shift
from imitgen.evaluation.shifts.building import shift

__all__ = ["Shift", "shift"]
