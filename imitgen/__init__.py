"""Imitative generalization: learn a plain-language guidebook from labelled examples, and label shifted data with it."""

from typing import TYPE_CHECKING

from imitgen.errors import InputError
from imitgen.lazy import from_homes

if TYPE_CHECKING:
    from imitgen.data import load
    from imitgen.evaluation import Evaluation
    from imitgen.evaluation.known import known_task
    from imitgen.evaluation.shifts import Shift, shift
    from imitgen.guidebook import Guidebook, Rule, diff
    from imitgen.pipeline.auditing import audit
    from imitgen.pipeline.debating import Tournament, tournament
    from imitgen.pipeline.distilling import distil
    from imitgen.pipeline.editing import edit
    from imitgen.pipeline.estimator import GuidebookClassifier
    from imitgen.pipeline.exporting import export
    from imitgen.pipeline.inspecting import inspect
    from imitgen.pipeline.labelling import evaluate, label
    from imitgen.pipeline.learning import learn
    from imitgen.pipeline.recovering import recovery
    from imitgen.pipeline.reporting import report
    from imitgen.pipeline.reviewing import review
    from imitgen.pipeline.run import Run
    from imitgen.pipeline.scoring import score
    from imitgen.pipeline.trained import load_labeler
    from imitgen.runtime.joining import cluster

__all__ = [
    "Evaluation",
    "Guidebook",
    "GuidebookClassifier",
    "InputError",
    "Rule",
    "Run",
    "Shift",
    "Tournament",
    "audit",
    "cluster",
    "diff",
    "distil",
    "edit",
    "evaluate",
    "export",
    "inspect",
    "known_task",
    "label",
    "learn",
    "load",
    "load_labeler",
    "recovery",
    "report",
    "review",
    "score",
    "shift",
    "tournament",
]

# Imported on first use, so that the command starts at once and reading a guidebook does not load JAX.
_HOMES = {
    "Evaluation": "evaluation",
    "Guidebook": "guidebook",
    "GuidebookClassifier": "pipeline.estimator",
    "Rule": "guidebook",
    "Run": "pipeline.run",
    "Shift": "evaluation.shifts",
    "Tournament": "pipeline.debating",
    "audit": "pipeline.auditing",
    "cluster": "runtime.joining",
    "diff": "guidebook",
    "edit": "pipeline.editing",
    "distil": "pipeline.distilling",
    "evaluate": "pipeline.labelling",
    "export": "pipeline.exporting",
    "known_task": "evaluation.known",
    "inspect": "pipeline.inspecting",
    "label": "pipeline.labelling",
    "learn": "pipeline.learning",
    "load": "data",
    "load_labeler": "pipeline.trained",
    "recovery": "pipeline.recovering",
    "report": "pipeline.reporting",
    "review": "pipeline.reviewing",
    "score": "pipeline.scoring",
    "shift": "evaluation.shifts",
    "tournament": "pipeline.debating",
}
__getattr__ = from_homes(__name__, _HOMES)


def __dir__() -> list[str]:
    return __all__
