"""Tasks whose labels are drawn from a guidebook, so that what should be learned is known."""

from dataclasses import dataclass, replace
from numbers import Real

import numpy as np
import pandas as pd
from jaxtyping import Bool

from imitgen.errors import InputError, check_count
from imitgen.guidebook import Guidebook, Rule
from imitgen.guidebook.masking import letters
from imitgen.guidebook.parts import Link

QUESTION, LABEL, TEXT = "Which kind is this?", "kind", "text"
POINTS = (2, 4, 8)
LINKS: tuple[Link, ...] = ("and", "unless")
VALUES = ("north", "south", "east", "west")
THINGS = (
    "anchor apron balloon banjo basket blanket bottle brick button camera candle carrot compass cushion diary drum "
    "feather glove hammer helmet kettle ladder lantern lemon magnet mirror needle pencil pebble radio ribbon saddle "
    "shovel spoon stamp telescope ticket towel wallet whistle"
)
MOST_CELLS = 50_000_000


@dataclass(frozen=True, eq=False)
class KnownTask:
    """`train` and `test` are drawn alike. Their column `label` has the labels, and every other one is an input."""

    guidebook: Guidebook
    train: pd.DataFrame
    test: pd.DataFrame
    label: str = LABEL


def known_task(
    seed: int = 0,
    *,
    kind: str = "table",
    labels: int = 2,
    rules: int = 5,
    pairs: int = 2,
    decoys: int = 10,
    examples: int = 2000,
    scale: float = 0.5,
) -> KnownTask:
    """A guidebook of `rules`, of which `pairs` have two cues, and `examples` labelled by lot with its probabilities.

    Each cue has a column of a table, or a word of a text, to itself. A decoy is a further one, which copies a cue's in
    half of the examples and is otherwise drawn afresh.
    """
    check_count(seed=seed, least=0, most=2**63 - 1)
    check_count(labels=labels, least=2, most=26)
    check_count(rules=rules, examples=examples)
    check_count(pairs=pairs, least=0, most=rules)
    check_count(decoys=decoys, least=0)
    if kind not in ("table", "text") or not isinstance(scale, Real):
        raise InputError(
            f"A known task's kind is table or text, and its scale a number, unlike {kind!r} and {scale!r}."
        )
    used, random = rules + pairs, np.random.default_rng(seed)
    if used + decoys > (most := min(MOST_CELLS // examples, len(THINGS.split()) if kind == "text" else 1000)):
        raise InputError(f"The rules, pairs and decoys come to {used + decoys}, and this task has room for {most}.")
    levels = random.random((used + decoys, 2 * examples))
    copies = random.random((decoys, 2 * examples)) < 0.5
    levels[used:] = np.where(copies, levels[np.arange(decoys) % used], levels[used:])
    frame, inputs, cues, holds = (_text if kind == "text" else _table)(levels, used, random)

    names, written = tuple(f"kind {letter}" for letter in letters(labels)), []
    for at in range(rules):
        lone = Rule(names[at % labels], random.choice(POINTS), cues[at])
        written.append(replace(lone, link=LINKS[at % 2], second=cues[rules + at]) if at < pairs else lone)
    book = Guidebook(QUESTION, names, tuple(written), scale=scale, inputs=inputs)
    answers = dict(zip(cues, holds.astype(np.int8), strict=True))
    # Starting points even the labels out, or one of them would nearly always win.
    earned = book.apply(answers, len(frame)).points.mean(0)
    book = replace(book, starts=dict(zip(names, np.rint(earned.max() - earned), strict=True)))
    lots = book.scale * book.apply(answers, len(frame)).points + random.gumbel(size=(len(frame), labels))
    frame[LABEL] = np.array(names)[lots.argmax(1)]
    return KnownTask(book, frame[:examples].copy(), frame[examples:].reset_index(drop=True))


_Drawn = tuple[pd.DataFrame, dict[str, str], list[str], Bool[np.ndarray, "cue example"]]


def _table(levels: np.ndarray, used: int, random: np.random.Generator) -> _Drawn:
    """A third of the columns are categories. Their order and names say nothing of which are used."""
    names = [f"x{number}" for number in random.permutation(len(levels)) + 1]
    is_category = (random.random(used) < 1 / 3)[np.arange(len(levels)) % used]
    columns, kinds, cues, holds = {}, {}, [], []
    for name, level, category in zip(names, levels, is_category, strict=True):
        kinds[name] = "category" if category else "number"
        if category:
            columns[name] = np.array(VALUES)[(len(VALUES) * level).astype(int)]
            chosen = sorted(random.choice(VALUES, random.integers(1, 3), replace=False))
            cues.append(f"{name} is {' or '.join(chosen)}")
            holds.append(np.isin(columns[name], chosen))
        else:
            columns[name], cut, above = (100 * level).round(1), random.integers(30, 71), random.random() < 0.5
            cues.append(f"{name} is {'above' if above else 'at most'} {cut}")
            holds.append((columns[name] > cut) == above)
    order = sorted(names, key=lambda name: int(name[1:]))
    return pd.DataFrame(columns)[order], {name: kinds[name] for name in order}, cues, np.array(holds)


def _text(levels: np.ndarray, used: int, random: np.random.Generator) -> _Drawn:
    words = random.permutation(THINGS.split())[: len(levels)]
    holds = levels < random.uniform(0.25, 0.5, used)[np.arange(len(levels)) % used, None]
    texts = [
        " ".join(["Here is a list.", *(f"One {word}." for word in random.permutation(words[row]))]) for row in holds.T
    ]
    return pd.DataFrame({TEXT: texts}), {TEXT: "text"}, [f'the text mentions "{word}"' for word in words], holds
