"""What each command does. Imports are inside the functions, so that `--help` starts at once."""

import json
import sys
from pathlib import Path
from typing import Any

import imitgen
from imitgen.errors import InputError


def _inside(folder: str, name: str) -> str:
    return f"{folder.rstrip('/')}/{name}" if "://" in folder else str(Path(folder, name))


def learn(*, out: str, cue_file: str | None = None, **options: Any) -> None:
    """Learn a guidebook from labelled examples."""
    if cue_file is not None:
        try:
            options["cues"] = [*options.get("cues", []), *Path(cue_file).read_text(encoding="utf-8-sig").splitlines()]
        except (OSError, UnicodeDecodeError) as error:
            raise InputError(f"Cannot read the cues in {cue_file} as UTF-8 text: {error}") from error
    print(imitgen.learn(out=out, **options).guidebook, end="")
    print(f"Wrote {_inside(out, 'guidebook.md')}.", file=sys.stderr)


def review(*, run: str, **options: Any) -> None:
    """Judge a run's open questions, then search again."""
    reviewed = imitgen.review(run, **options)
    if "export" not in options or "answers" in options:
        print(reviewed.guidebook, end="")


def report(*, run: str, **options: Any) -> None:
    """Write a run's report again, with figures on held-out data."""
    imitgen.report(run, **options)
    print(f"Wrote {_inside(run, 'report.html')}.", file=sys.stderr)


def audit(**options: Any) -> None:
    """Debate a guidebook down to the few cues that a judge should read."""
    print(imitgen.audit(**options))


def edit(**options: Any) -> None:
    """Edit a guidebook with its mistakes in view. Later runs learn from the edits."""
    print(imitgen.edit(**options), end="")


def distil(*, out: str, **options: Any) -> None:
    """Train a fast labeler on the labels that judges give with a guidebook."""
    print(imitgen.distil(out=out, **options))
    print(f"Wrote {out}.", file=sys.stderr)


def label(*, out: str, **options: Any) -> None:
    """Label each row with a guidebook or a trained labeler."""
    print(f"Wrote {imitgen.label(out=out, **options):,} rows to {out}.", file=sys.stderr)


def evaluate(*, as_json: bool = False, **options: Any) -> None:
    """Score a guidebook against known labels."""
    evaluation = imitgen.evaluate(**options)
    print(json.dumps(evaluation.to_dict()) if as_json else evaluation)


def score(*, as_json: bool = False, **options: Any) -> None:
    """Show a guidebook's log prior and log-likelihood, and each rule's share."""
    scored = imitgen.score(**options)
    print(json.dumps(scored.to_dict()) if as_json else scored)


def diff(*, old: str, new: str) -> None:
    """Show how two guidebooks differ."""
    print(imitgen.diff(imitgen.Guidebook.load(old), imitgen.Guidebook.load(new)))


def export(**options: Any) -> None:
    """Turn a guidebook into a prompt for a chat model, or into printable instructions."""
    made = imitgen.export(**options)
    if "out" in options:
        print(f"Wrote {options['out']}.", file=sys.stderr)
    else:
        print(made, end="")
    if not options.get("names"):
        key = ", ".join(f"{letter} = {label}" for letter, label in made.key.items())
        print(f"Keep the key from the labeler: {key}", file=sys.stderr)


def shift(*, out: str, **options: Any) -> None:
    """Make a shifted benchmark from labelled data."""
    if "pairs" in options:
        options["pairs"] = dict(options["pairs"])
    made = imitgen.shift(out=out, **options)
    print(made)
    print(f"Wrote {out}. To use it:", *made.commands(out, options.get("format", "csv")), sep="\n  ", file=sys.stderr)


def debate(*, task: str, out: str, **options: Any) -> None:
    """Hold debates, consultancies and the like on a file of questions, and score the judge."""
    options["protocols"] = [name for each in options.get("protocols", []) for name in each.split(",")] or None
    print(imitgen.tournament(task, out=out, **options))
    print(f"Wrote {_inside(out, 'report.html')}, with the transcripts and the ledger beside it.", file=sys.stderr)


def serve(**options: Any) -> None:
    """Start the web app, for a study with people or to review a run."""
    from imitgen.studies.serving import serve

    serve(**options)


def study(*, action: str, **options: Any) -> None:
    """Work with a study's answers."""
    from imitgen.studies import commands

    print(commands.ACTIONS[action](**options))


def judges(*, out: str | None = None, as_json: bool = False, **options: Any) -> None:
    """Analyse judges' answers: accuracy, calibration, agreement, teams and picking the best."""
    from imitgen.evaluation.judges import JudgeAnalysis

    analysis = JudgeAnalysis.load(**options)
    if out is not None:
        from imitgen.reports.judges import write_report

        print(f"Wrote {write_report(analysis, out)}.", file=sys.stderr)
    print(json.dumps(analysis.to_dict()) if as_json else analysis)


def power(**options: Any) -> None:
    """Say how many judges a study needs."""
    from imitgen.evaluation.power import judges_needed

    print(judges_needed(**options))


def run(**options: Any) -> None:
    """Run an experiment, or a sweep over its seeds and settings."""
    from imitgen.experiments import run_experiment, sweep

    print(sweep(grid=options.pop("sweeps"), **options) if "sweeps" in options else run_experiment(**options))


def launch(*, program: list[str], **options: Any) -> int:
    """Start a command on every host of a cluster: on this machine, or on rented ones."""
    from imitgen.cli.parser import parse
    from imitgen.launch import launch
    from imitgen.launch.programs import Program

    if (stated := Program.of(program)).is_imitgen:
        parse(stated.words[1:])  # A slip is found before any machine is rented.
    return launch(command=program, **options)


def merge(**options: Any) -> None:
    """Add one ledger's verdicts to another."""
    from imitgen.ledger import merge

    print(merge(**options))


def demo(**options: Any) -> None:
    """Draw huskies on snow, learn from them, and test where the snow is gone."""
    from imitgen.experiments.demo import demo

    print(demo(**options))


def train_prior(**options: Any) -> None:
    """Train the prior model."""
    from imitgen.prior.training import train_prior

    train_prior(**options)
    print(f"Wrote {options['out']}.", file=sys.stderr)
