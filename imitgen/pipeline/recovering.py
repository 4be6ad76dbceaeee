"""Setting a learned guidebook beside the true one."""

from collections.abc import Sequence
from pathlib import Path

from imitgen.data import load
from imitgen.errors import InputError
from imitgen.evaluation.recovery import Recovery
from imitgen.guidebook import Guidebook, Tally
from imitgen.guidebook.passages import WHOLE, is_free_text
from imitgen.pipeline.labelling import Source, fetched, needed_inputs, opened
from imitgen.pipeline.reading import desk_for


def recovery(
    learned: Guidebook | str | Path, truth: Guidebook | str | Path, data: Source, *, readers: Sequence[str] = ()
) -> Recovery:
    """Which of the true rules the learned guidebook has, by what they do to `data`. Its labels are not read."""
    book, true = opened(fetched(learned)), opened(fetched(truth))
    if not true.rules or is_free_text(book) or WHOLE in {**book.readers, **true.readers}:
        raise InputError("Recovery compares rules, so the true guidebook needs some, and neither can be free text.")

    def applied(each: Guidebook) -> Tally:
        examples = load(data, inputs=needed_inputs(each, ()))
        with desk_for(each, examples, readers=readers) as desk:
            tally = desk(each, examples)
        assert isinstance(tally, Tally)
        return tally

    return Recovery.of(book, applied(book), true, applied(true))
