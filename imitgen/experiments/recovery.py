"""How many rules `learn` recovers, on tasks whose labels were drawn from a known guidebook."""

import inspect
from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from imitgen.errors import InputError, counts, distinct
from imitgen.evaluation import grouped
from imitgen.evaluation.clustered import share
from imitgen.evaluation.known import known_task
from imitgen.experiments.outcome import Outcome
from imitgen.pipeline import recovering
from imitgen.pipeline.learning import UNTRAINED, learn
from imitgen.pipeline.options import Options


def recovery(
    tasks: Mapping[str, Mapping[str, Any]],
    only: Sequence[str] = (),
    seeds: Sequence[int] = (0,),
    options: Mapping[str, Any] | None = None,
) -> Outcome:
    """A task is the keywords of `known_task`, and each seed draws a new one. `options` are those of `learn`.

    The tasks mean nothing, so the prior model has nothing to judge, and is left out.
    """
    if not tasks or not all(isinstance(each, Mapping) for each in (tasks, options or {})):
        raise InputError("tasks must map names to the settings of known tasks, and options must be those of learn.")
    names, seeds = (
        distinct("only", [only] if isinstance(only, str) else only or list(tasks)),
        counts("seeds", seeds, least=0),
    )
    known, options = inspect.signature(known_task).parameters.keys() - {"seed"}, {"prior": UNTRAINED, **(options or {})}
    for name in names:
        if not isinstance(name, str) or not isinstance(tasks.get(name), Mapping) or tasks[name].keys() - known:
            raise InputError(f"{name!r} must be one of the tasks, with no settings but {', '.join(sorted(known))}.")
        known_task(**tasks[name])
    Options.of(options)

    runs, rules, documents = [], [], {}
    for name, seed in ((name, seed) for name in names for seed in seeds):
        task = known_task(seed, **tasks[name])
        truth = task.guidebook
        stated: dict[str, Any] = {"seed": seed, "question": truth.question, "label": task.label, "inputs": truth.inputs}
        book = learn(task.train, **options | stated).guidebook
        found = recovering.recovery(book, truth, task.test)
        counted = {"rules": len(truth.rules), "recovered": found.recovered, "extra": len(found.extra)}
        runs.append({"task": name, "seed": seed, **counted, **grouped.columns("agreement", found.agreement)})
        rules.append(found.rules.assign(task=name, seed=seed))
        documents[f"{name}, seed {seed}"] = repr(found)
    by_seed, every = pd.DataFrame(runs), pd.concat(rules, ignore_index=True)
    summary = [
        {
            "task": name,
            **grouped.columns("recovered", share(some["recovered"], some["seed"])),
            **grouped.columns("word_for_word", share(some["word_for_word"], some["seed"]), first=False),
            "extra_rules": by_seed["extra"][by_seed["task"] == name].mean(),
        }
        for name, some in every.groupby("task", sort=False)
    ]
    tables = {"The share of the true rules, with 95% intervals": pd.DataFrame(summary), "Every seed": by_seed}
    return Outcome({"tasks": {row["task"]: row for row in summary}, "seeds": runs}, tables, documents)
