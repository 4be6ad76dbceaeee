"""From an experiment's file to its results and its report."""

import inspect
import json
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from imitgen.errors import InputError
from imitgen.experiments.headlines import headlines
from imitgen.experiments.outcome import Outcome
from imitgen.experiments.plans import Plan, read_settings
from imitgen.files import check_local, write_text
from imitgen.lazy import from_homes
from imitgen.ledger import write_transcripts
from imitgen.ledger.pages import transcripts_page
from imitgen.reports.experiment import experiment_page
from imitgen.runtime import hosts
from imitgen.runtime.jobs import job, log_metrics, note_data, work_began
from imitgen.runtime.profiling import Profile
from imitgen.runtime.provenance import shareable

FORMAT = 1
RESULTS = "results.json"
# The module that has each kind's function, of the same name. Only the one that is run is imported.
KINDS = {
    "guidebooks": "guidebooks",
    "free_text": "free_text",
    "adversaries": "adversaries",
    "prior": "prior",
    "oversight": "oversight",
    "planted": "planted",
    "recovery": "recovery",
    "citing": "citing",
    "edits": "edits",
    "debates": "debates",
    "human_debates": "human_debates",
    "human_judges": "human_judges",
    "labelers": "labelers",
    "annotated": "labelers",
    "sparse_pixels": "sparse_pixels",
    "self_play": "self_play",
    "obfuscation": "obfuscation",
    "amplification": "amplification",
    "missed_flaws": "missed_flaws",
}


def run_experiment(
    experiment: str | Path, overrides: Sequence[str] = (), *, out: str | Path, profile: Profile = False
) -> Outcome:
    """Write `out`/results.json and `out`/report.html. An override is KEY=VALUE, with dots to reach inner keys."""
    return carry_out(plan_of(experiment, read_settings(experiment, overrides)), out, profile)


def plan_of(experiment: str | Path, settings: Mapping[str, Any]) -> Plan:
    settings = dict(settings)
    if not isinstance(kind := settings.pop("kind", None), str) or kind not in KINDS:
        raise InputError(f"{experiment} must state its kind, one of: {', '.join(KINDS)}.")
    title, note = settings.pop("title", Path(experiment).stem), settings.pop("note", "")
    run = from_homes("imitgen.experiments", KINDS)(kind)
    if "data" not in inspect.signature(run).parameters:  # One command line serves for every experiment.
        settings.pop("data", None)
    return Plan(Path(experiment), title, note, run, settings)


def carry_out(plan: Plan, out: str | Path, profile: Profile = False) -> Outcome:
    plan.check()
    if isinstance(export := plan.settings.get("export"), str | Path) and export:
        check_local(export)
    else:
        export = None
    with job("run", out, {"kind": plan.run.__name__, **plan.defaults, **plan.settings}, profile) as folder:
        assert folder
        for name, fingerprint in plan.fingerprints().items():
            note_data(name, partial(str, fingerprint))
        work_began()
        own = {"export": folder / Path(export).name} if export and hosts.follows() else {}  # Only the lead's counts.
        outcome = plan.run(**plan.arguments | own)
        write_outcome(outcome, plan.title, plan.note, plan.stated, folder)
        log_metrics("results", 0, **headlines(outcome))
    return outcome


def write_outcome(outcome: Outcome, title: str, note: str, settings: Mapping[str, Any], out: Path) -> None:
    results = {"format": FORMAT, "title": title, **outcome.figures, "settings": settings}
    results = json.loads(json.dumps(results, default=str), parse_constant=lambda _: None)  # JSON has no NaN.
    results["settings"] = shareable(results["settings"])
    write_text(out / RESULTS, json.dumps(results, indent=1) + "\n")
    write_text(out / "report.html", experiment_page(title, note, outcome.tables, outcome.documents, outcome.plots))
    if outcome.transcripts:
        write_transcripts(outcome.transcripts, out / "transcripts.jsonl")
        write_text(out / "transcripts.html", transcripts_page(outcome.transcripts))
