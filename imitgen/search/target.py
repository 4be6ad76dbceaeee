"""A problem as the sampler sees it: padded device arrays, with every rule written as two literals.

A literal is a row of the cue matrix and a polarity: `row` stands for "is true" and `rows + row` for "is known to be
false". Row 0 is true of every example. So "a" is (a, ALWAYS), "a and b" is (a, b), "a unless b" is (a, rows + b), and
an empty slot holds the literal `rows`, which is never true.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import AbstractMesh, Mesh
from jaxtyping import Array, BFloat16, Float, Int, UInt8, UInt32

from imitgen.guidebook.packed import Packed
from imitgen.prior.structure import Term
from imitgen.runtime.memory import Need, Room
from imitgen.runtime.mesh import CHAINS, DATA
from imitgen.search import shards
from imitgen.search.layout import FEWER_CUES, MORE_DEVICES, Layout, levels
from imitgen.search.problem import Objective, Problem, Settings

ALWAYS = 0
LABEL, POINTS, FIRST, SECOND = range(4)  # The fields of a slot.
RUNGS = 4  # Temperatures in a ladder.
HOTTEST = 0.3  # The power of the likelihood at a ladder's far end.
SPLIT = {"matrix": shards.MATRIX} | dict.fromkeys(("labels", "weights", "dither"), shards.BY_EXAMPLE)


@jax.tree_util.register_dataclass
@dataclass(frozen=True)
class Target:
    """The tempered posterior. Only the first four fields have an examples axis, which a mesh splits.

    Attributes:
        matrix: row 0, then the admitted cues, then where each pattern of cues is known, then padding. It holds
            bits if the layout has a block.
        dither: 16 bits for each example, which decide how its numbers round to bfloat16.
        known: for each row, the row that says where it is known.
        cue_log_mass: 0 for row 0, and -inf for rows that are not cues.
        form_log_mass: of a lone rule, an "and" and an "unless".
        cue_share: the chance of each row, when a cue is drawn from the prior.
        coldness: the power of the likelihood at each place; place `p` trades with `p + ladders`.
        mesh, block: as in `Layout`.
    """

    matrix: BFloat16[Array, "row example"] | UInt8[Array, "row byte"]
    labels: Int[Array, " example"]
    weights: Float[Array, " example"]
    dither: UInt32[Array, " example"]
    known: Int[Array, " row"]
    family: Int[Array, " row"]
    cue_log_mass: Float[Array, " row"]
    cue_share: Float[Array, " row"]
    form_log_mass: Float[Array, " 3"]
    coldness: Float[Array, " place"]
    scale: Float[Array, ""]
    start_spread: Float[Array, ""]
    n_labels: int = field(metadata={"static": True})
    strengths: tuple[int, ...] = field(metadata={"static": True})
    mesh: Mesh | AbstractMesh | None = field(default=None, metadata={"static": True})
    block: int = field(default=0, metadata={"static": True})

    @property
    def never(self) -> int:
        """The literal of an empty slot, which is also the number of rows."""
        return self.matrix.shape[0]

    @property
    def ladders(self) -> int:
        """The number of independent ladders of temperatures, and so of cold chains."""
        return _ladders(len(self.coldness))

    @property
    def signs(self) -> tuple[int, ...]:
        """With two labels, points against one are points for the other, so one product scores the rules of both."""
        return (1, -1) if self.n_labels == 2 else (1,)

    @property
    def levels(self) -> int:
        return levels(self.strengths)

    @property
    def shares(self) -> int:
        """Among how many devices the chains are split."""
        return self.mesh.shape[CHAINS] if self.mesh else 1

    def own(self, by_chain: Any) -> Any:
        """From arrays for all chains to those for this device's. The last chain fills up the last shares."""
        if self.shares == 1:
            return by_chain
        count = -(-len(self.coldness) // self.shares)
        chains = count * jax.lax.axis_index(CHAINS) + jnp.arange(count)
        return jax.tree.map(lambda array: array.take(chains, axis=0, mode="clip"), by_chain)

    def joined(self, by_chain: Any) -> Any:
        """The reverse of `own`."""
        if self.shares == 1:
            return by_chain
        return jax.tree.map(lambda own: jax.lax.all_gather(own, CHAINS, tiled=True)[: len(self.coldness)], by_chain)

    def total(self, sums: Any) -> Any:
        """From sums over this device's examples to sums over all."""
        return jax.lax.psum(sums, DATA) if self.mesh else sums


class Codec(NamedTuple):
    """Translates between terms and slots. Row `r + 1` of the matrix is the problem's cue `cues[r]`."""

    cues: Int[np.ndarray, " admitted"]
    row_of: dict[int, int]
    rows: int
    max_rules: int

    def slots(self, terms: Sequence[Term]) -> Int[np.ndarray, "slot 4"]:
        slots = np.tile(np.array([0, 0, ALWAYS, self.rows], np.int32), (self.max_rules, 1))
        for slot, term in enumerate(terms):
            second = ALWAYS if term.second is None else self.row_of[term.second] + self.rows * (term.link == "unless")
            slots[slot] = term.label, term.points, self.row_of[term.cue], second
        return slots

    def term(self, slot: Sequence[int]) -> Term | None:
        label, points, *literals = map(int, slot)
        low, high = sorted(literals)
        if self.rows in literals:
            return None
        last = int(self.cues[high % self.rows - 1])
        if low == ALWAYS:
            return Term(label, points, last)
        return Term(label, points, int(self.cues[low - 1]), "and" if high < self.rows else "unless", last)

    def terms(self, slots: Int[np.ndarray, "slot 4"]) -> tuple[Term, ...]:
        return tuple(term for term in map(self.term, slots.tolist()) if term is not None)


def layout_for(problem: Problem, settings: Settings) -> Layout:
    """Refuses a problem that cannot fit."""
    room, examples = Room.left(), len(problem.labels)
    layout = Layout.within(room, len(_rows(problem)[0]), examples, problem.n_labels, settings)
    what = f"A search of {len(problem.answers):,} cues on {examples:,} examples with {problem.n_labels} labels"
    ways = {
        FEWER_CUES: replace(layout, rows=1).need,
        "fewer `chains` in a search's Settings": replace(layout, settings=replace(settings, chains=1)).need,
        MORE_DEVICES: Need(layout.need.host),
    }
    room.check(layout.need, what, room.advice(ways))
    return layout


def build_target(problem: Problem, settings: Settings, layout: Layout | None = None) -> tuple[Target, Codec]:
    layout = layout or layout_for(problem, settings)
    true, cues, known = _rows(problem)
    rows, examples = layout.rows, layout.width
    prior = Objective.of(problem, settings).prior
    log_mass = problem.log_prior[cues]
    share = np.exp(log_mass - log_mass.max(initial=-np.inf))
    rung = np.arange(settings.chains) // _ladders(settings.chains)
    arrays: dict[str, Any] = {
        "labels": _padded(problem.labels, examples, np.int32),
        "weights": _padded(problem.example_weights, examples, np.float32),
        "dither": np.random.default_rng(0).integers(1 << 16, size=examples, dtype=np.uint32),
        "known": _padded(np.r_[0, known], rows, np.int32),
        "family": _padded(np.r_[0, np.unique(problem.family[cues], return_inverse=True)[1] + 1], rows, np.int32),
        "cue_log_mass": _padded(np.r_[0, log_mass], rows, np.float32, -np.inf),
        "cue_share": _padded(np.r_[0, share / share.sum()] if len(cues) else np.ones(1), rows, np.float32),
        "form_log_mass": np.array([prior.form_log_mass(link) for link in (None, "and", "unless")], np.float32),
        "coldness": (HOTTEST ** (rung / (RUNGS - 1))).astype(np.float32),
        "scale": np.float32(settings.scale),
        "start_spread": np.float32(settings.start_spread),
    }
    placed = {name: shards.spread(array, SPLIT.get(name, shards.WHOLE), layout.mesh) for name, array in arrays.items()}
    target = Target(
        shards.matrix_of(true, layout),
        **placed,
        n_labels=int(problem.n_labels),
        strengths=settings.strengths,
        mesh=layout.mesh,
        block=layout.block,
    )
    return target, Codec(cues, {cue: row for row, cue in enumerate(cues.tolist(), start=1)}, rows, settings.max_rules)


def _rows(problem: Problem) -> tuple[Sequence[bytes], Int[np.ndarray, " admitted"], Int[np.ndarray, " admitted"]]:
    """The matrix's rows, the cues that have one, and for each of those the row that says where it is known.

    Cues that are unknown on the same examples share that row, and "false" is "known less true".
    """
    answers, cues = Packed.of(problem.answers), np.flatnonzero(problem.log_prior > -np.inf)
    patterns = {answers.everywhere: ALWAYS}
    known = [patterns.setdefault(answers.known[cue], len(cues) + len(patterns)) for cue in cues]
    always, *others = patterns
    return [always, *(answers.true[cue] for cue in cues), *others], cues, np.array(known, int)


def _padded(values: np.ndarray, size: int, dtype: Any, fill: float = 0) -> np.ndarray:
    return np.pad(values.astype(dtype), (0, size - len(values)), constant_values=fill)


def _ladders(chains: int) -> int:
    return -(-chains // RUNGS)
