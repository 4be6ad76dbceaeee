"""Experiments, each described by a YAML file, and the demo."""

from imitgen.experiments.running import run_experiment

__all__ = ["run_experiment"]
