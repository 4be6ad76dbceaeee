"""Drawing a stored run's report again, with data that it has not seen."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from imitgen.data import Examples, stream
from imitgen.data.storage import place_of
from imitgen.errors import InputError
from imitgen.evaluation import Evaluation
from imitgen.ledger.report_file import REPORT
from imitgen.pipeline.checks import keys_of
from imitgen.pipeline.inspecting import Inspection, inspect
from imitgen.pipeline.labelling import Source, evaluate
from imitgen.pipeline.pool import Pool
from imitgen.pipeline.pool_file import POOL, load_pool
from imitgen.pipeline.reading import reads_whole
from imitgen.pipeline.report_writing import check_choice, check_replaceable, ledger_of, write_report
from imitgen.pipeline.reviewing import find_examples
from imitgen.pipeline.run import Run, reports_examples
from imitgen.pipeline.training_set import TrainingSet
from imitgen.readers.calibration import answers
from imitgen.readers.routing import MEDIA
from imitgen.reports.run import Report
from imitgen.runtime import hosts
from imitgen.runtime.folders import working_folder
from imitgen.runtime.provenance import shareable


def report(
    run: str | Path,
    data: Source | None = None,
    *,
    label: str | None = None,
    groups: Sequence[str] = (),
    train: Source | None = None,
    examples: bool | None = None,
    **reading: Any,
) -> Report | None:
    """Write `run`/report.html. On several hosts, all but the first give None.

    `data` adds held-out figures, or without labels only examples. A run keeps no examples, so `train`, which it learned
    from, is needed to show those. Whether to show any `examples` is kept for later reports. `reading` is `inputs`,
    `readers` and the limits on a served reader.
    """
    if not isinstance(run, str | Path):
        raise InputError(f"run must be the folder that `learn` wrote, not a {type(run).__name__}.")
    check_choice("examples", examples)
    if data is None and (groups or reading or (label is not None and train is None)):
        raise InputError("A label column, groups, inputs and readers are for held-out data. Give that too, as --data.")
    drawn: list[Report] = []

    def exists() -> None:
        if isinstance(place := place_of(run), Path) and not place.is_dir():
            raise InputError(f"There is no folder {run}. Name the one that `learn` wrote.")

    def draw() -> None:
        stored = Run.load(folder)
        check_replaceable(folder)
        pooled = train is not None or (folder / POOL).exists()
        pool = load_pool(folder, stored.summary.get("pool"))[0] if pooled else None
        if pool and train is not None:
            _find_training(pool, stored, train, label)
        other: Inspection | Evaluation | None = None
        if data is not None:
            measure = evaluate if reads_whole(stored.guidebook, False) else inspect
            other = measure(stored.guidebook, data, label=label, groups=groups, **reading)
        with closing(ledger_of(folder)) as ledger:
            if pool:  # The prior is shown as it was in the search, so only the readers' answers are corrected.
                pool.checks.hear(ledger, pool.task)
                pool.checked = pool.checks.of(pool.cues, pool.scales.kinds)
            how = {"has_content": train is not None, "examples": reports_examples(folder, examples)}
            drawn.append(write_report(folder, stored, pool, ledger, **how, other=other, source=_name(data)))

    hosts.agreed(REPORT, exists)
    with working_folder(run) as folder:
        hosts.agreed(REPORT, draw)
    return drawn[0] if drawn else None


def _name(data: Source | None) -> str:
    source = data.source if isinstance(data, Examples) else data
    return shareable(Path(source).name) if isinstance(source, str | Path) else ""


def _find_training(pool: Pool, run: Run, train: Source, label: str | None) -> None:
    """A table's rows have no keys. Its sample is drawn again, and must give the same labels and answers."""
    if pool.checks.margins:
        return find_examples(pool, train)
    options, kinds = run.summary["options"], pool.training.examples.kinds
    found = TrainingSet.of(stream(train, label=label, inputs=kinds), options["sample"], options["seed"])
    wanted = {cue for book in (run.guidebook, *run.rivals) for cue in book.cues}
    exact = (at for at, cue in enumerate(pool.cues) if cue.text in wanted and kinds[cue.column] not in MEDIA)

    def same(at: int) -> bool:
        read = answers(pool.readers.evidence([pool.cues[at].text], found.examples), np.zeros(1))[0]
        return np.array_equal(read, pool.as_read[at])

    labels = found.names == pool.training.names and np.array_equal(found.labels, pool.training.labels)
    content = not pool.checks.keys or keys_of(found.examples) == pool.checks.keys
    if not (labels and content and all(map(same, exact))):
        raise InputError(f"{found.examples.source} is not what the run learned from, row for row.")
    pool.training = found
    return None
