"""One experiment at every point of a grid of settings and seeds."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial, reduce
from pathlib import Path
from typing import Any

import pandas as pd
from scipy.special import stdtrit

from imitgen.errors import InputError
from imitgen.experiments.grids import SEEDS, Grid, check_point, points_of
from imitgen.experiments.headlines import headlines
from imitgen.experiments.outcome import Outcome
from imitgen.experiments.plans import Plan, changed, read_settings
from imitgen.experiments.running import RESULTS, carry_out, plan_of, write_outcome
from imitgen.files import write_text
from imitgen.runtime import hosts
from imitgen.runtime.fingerprints import of_package, of_parts, of_path
from imitgen.runtime.jobs import job
from imitgen.runtime.profiling import Profile
from imitgen.runtime.progress import log
from imitgen.runtime.provenance import shareable

FORMAT = 1
POINTS, FINISHED = "points", "point.json"


@dataclass(frozen=True)
class _Point:
    values: Mapping[str, Any]
    plan: Plan
    data: Mapping[str, str]
    code: str

    @property
    def shown(self) -> dict[str, str]:
        single = {
            key: each[0] if isinstance(each, list) and len(each) == 1 else each for key, each in self.values.items()
        }
        return {key: each if isinstance(each, str) else json.dumps(each) for key, each in shareable(single).items()}

    @property
    def name(self) -> str:
        """It ends in a hash of the settings, data and code, so a folder never serves for two different points."""
        words = ",".join(f"{key.rpartition('.')[2]}={value}" for key, value in self.shown.items())
        whole = of_parts([self.plan.run.__name__, self.plan.stated, sorted(self.values.items()), self.data, self.code])
        return f"{re.sub(r'[^A-Za-z0-9=,.]+', '_', words)[:80].lstrip('.')}-{whole[:12]}"


def sweep(
    experiment: str | Path, grid: Grid, overrides: Sequence[str] = (), *, out: str | Path, profile: Profile = False
) -> Outcome:
    """Run each point that `out` does not hold yet, and sum them all up. `grid` gives each key's values."""
    settings = read_settings(experiment, overrides)
    points, code = [], of_package()
    for values in points_of(grid, base := plan_of(experiment, settings)):
        plan = plan_of(experiment, reduce(lambda so_far, pair: changed(so_far, *pair), values.items(), settings))
        check_point(plan)
        points.append(_Point(values, plan, plan.fingerprints(), code))
    if base.settings.get("export"):
        raise InputError("Every point would export to the same place. Leave out export.")
    stated = {key: value for key, value in base.stated.items() if key not in points[0].values}
    recorded = {"kind": base.run.__name__, **stated, "points": [each.values for each in points]}
    with job("sweep", out, recorded, profile) as folder:
        assert folder
        found, failures = [], []
        for number, point in enumerate(points, 1):
            figures = hosts.agreed(point.name, partial(_finished, folder / POINTS / point.name))
            log.info("Point %d of %d%s: %s", number, len(points), "" if figures is None else " is done", point.name)
            try:
                with hosts.in_step(f"the end of {point.name}"):
                    figures = _run(point, folder / POINTS / point.name) if figures is None else figures
                found.append(figures)
            except InputError as error:  # One bad point must not cost a night's work on the others.
                failures.append(f"{point.name} failed. {error}")
                log.warning("%s", failures[-1])
        if failures:
            raise InputError(f"Only {len(found)} of {len(points)} points are done, and they are kept. {failures[0]}")
        outcome = _summary(points, found)
        write_outcome(outcome, base.title, base.note, stated, folder)
    return outcome


def _finished(folder: Path) -> dict[str, float] | None:
    with suppress(OSError, ValueError, KeyError, TypeError):
        stated = json.loads((folder / FINISHED).read_text(encoding="utf-8"))
        if stated["format"] == FORMAT and stated["results"] == of_path(folder / RESULTS):
            return dict(stated["figures"])
    return None


def _run(point: _Point, folder: Path) -> dict[str, float]:
    figures = headlines(carry_out(point.plan, folder))
    if point.plan.fingerprints() != point.data:
        raise InputError("Its data has changed since the sweep began.")
    stated = {"format": FORMAT, "results": of_path(folder / RESULTS), "figures": figures}
    write_text(folder / FINISHED, json.dumps(stated, indent=1) + "\n")
    return figures


def _summary(points: Sequence[_Point], found: Sequence[Mapping[str, float]]) -> Outcome:
    groups: dict[tuple[str, str], tuple[dict[str, str], list[float]]] = {}
    each_point, records = [], []
    for point, figures in zip(points, found, strict=True):
        # Two settings can look alike once their paths and addresses are left out, so they are told apart before.
        setting = of_parts(value for key, value in point.values.items() if key not in SEEDS)
        shown = {key: value for key, value in point.shown.items() if key not in SEEDS}
        records.append({"folder": f"{POINTS}/{point.name}", "values": shareable(point.values), "figures": figures})
        for name, value in figures.items():
            groups.setdefault((name, setting), (shown, []))[1].append(value)
            each_point.append((*point.shown.values(), name, value, point.name))
    order = {name: at for at, name in enumerate(dict.fromkeys(name for name, _ in groups))}
    rows = [
        (name, shown, _spread(pd.Series(values)))
        for (name, _), (shown, values) in sorted(groups.items(), key=lambda group: order[group[0][0]])
    ]
    keys = [key for key in points[0].values if key not in SEEDS]
    tables = {
        "Means over the seeds, with 95% intervals": pd.DataFrame(
            [(name, *shown.values(), *spread.values()) for name, shown, spread in rows],
            columns=["figure", *keys, "mean", "sd", "low", "high", "n"],
        ),
        "Every point": pd.DataFrame(each_point, columns=[*points[0].values, "figure", "value", "point"]),
    }
    summary = [
        {"figure": name, "values": shown, **{key: None if pd.isna(each) else each for key, each in spread.items()}}
        for name, shown, spread in rows
    ]
    return Outcome({"summary": summary, "points": records}, tables)


def _spread(values: pd.Series) -> dict[str, float]:
    """Student's interval of the mean. Seeds that all agree give none, since it would have no width."""
    error = math.nan if math.isclose(values.min(), values.max()) else values.sem()
    mean, half = float(values.mean()), float(stdtrit(len(values) - 1, 0.975) * error)
    return {"mean": mean, "sd": float(values.std()), "low": mean - half, "high": mean + half, "n": len(values)}
