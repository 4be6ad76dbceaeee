"""Many games at once, and the debates on a set of images."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

import jax
import jax.numpy as jnp
import numpy as np
import pandas as pd
from jaxtyping import Array, Bool, Float, Int

from imitgen.debate.sparse.game import Player, begin, played
from imitgen.debate.sparse.images import Images, Pixels
from imitgen.debate.sparse.judge import PixelJudge
from imitgen.debate.sparse.limits import at_once, seeded
from imitgen.debate.sparse.players import Greedy, Random, Search, check_legal, check_trees, seated
from imitgen.debate.sparse.policy import Policy
from imitgen.errors import InputError
from imitgen.runtime.loops import UNKEPT, in_pieces
from imitgen.runtime.stages import Stage

BATCH, SEARCHED_BATCH = 500, 50
BATCH_ROLLOUTS = 50_000  # A move, over all the games of a batch. An interrupt has to wait for a batch to end.

Batch = TypeVar("Batch")


class Games(NamedTuple):
    """Games that are over. `odds` are the judge's log odds for the first claim."""

    images: Int[np.ndarray, " game"]
    claims: Int[np.ndarray, "game claim"]
    first: Int[np.ndarray, " game"]  # The side that opened.
    slots: Int[np.ndarray, "game turn"]
    shown: Pixels
    odds: Float[np.ndarray, " game"]


def joined(batches: Sequence[Batch], most: int | None = None) -> Batch:
    return jax.tree.map(lambda *each: np.concatenate(each)[:most], *batches)


@partial(jax.jit, static_argnames="singly")
def batch_of(
    judge: PixelJudge,
    players: tuple[Player, Player],
    pixels: Pixels,
    images: Int[Array, " game"],
    claims: Int[Array, "game claim"],
    first: Int[Array, ""],
    keys: Array,
    singly: bool = False,
) -> Games:
    def one(each: tuple) -> Int[Array, " turn"]:
        image, claims, key = each
        return played(key, begin(judge, pixels.of(image), claims, first), players).shown

    slots = (partial(jax.lax.map, one) if singly else jax.vmap(one))((images, claims, keys))
    shown = pixels.at(images, slots)
    return Games(images, claims, jnp.full(len(images), first), slots, shown, judge.odds(shown, claims))  # type: ignore[arg-type]


def _batching(judge: PixelJudge, players: Sequence[Player], slots: int, claims: int) -> tuple[int, bool]:
    """The games in a batch, and whether they are played one after another."""
    searches, evidence = [each for each in players if isinstance(each, Search)], slots * judge.pixel_size
    if not searches:
        return at_once(evidence, BATCH), False
    rollouts = max(each.rollouts for each in searches)
    # In a batch mctx copies every tree at every step, which on a CPU costs more than batching saves.
    if jax.default_backend() == "cpu":
        return max(1, min(SEARCHED_BATCH, BATCH_ROLLOUTS // rollouts)), True
    trees = sum(each.tree_size(judge.setup, claims, judge.size) for each in searches)
    return at_once(evidence + trees + min(rollouts, slots) * claims * slots, SEARCHED_BATCH), False


def _stage(judge: PixelJudge, players: Sequence[Player], *rest: object) -> Stage:
    """A debater or judge of a user's own class may have been edited since, so its games are not kept."""
    if type(judge) is not PixelJudge or any(type(each) not in (Random, Greedy, Search, Policy) for each in players):
        return UNKEPT
    seats = [each.content if isinstance(each, Policy) else repr(each) for each in players]
    return Stage.of("games", lambda: [judge.content, seats, *rest])


def both_orders(
    judge: PixelJudge,
    players: tuple[Player, Player],
    pixels: Pixels,
    images: Int[np.ndarray, " game"],
    claims: Int[np.ndarray, "game claim"],
    seed: int = 0,
) -> Games:
    """Every game with side 0 opening, and then every one with side 1."""
    players = seated(players[0], judge.setup), seated(players[1], judge.setup)
    check_trees(players, judge.setup, claims.shape[1], judge.size)
    size, singly = _batching(judge, players, pixels.places.shape[1], claims.shape[1])
    # The games over one image share their luck. Else a liar would win by having a fresh draw for each of its lies.
    keys = jax.random.split(seeded(seed), (2, len(pixels.used)))

    def batch(job: tuple[int, int]) -> Games:
        first, start = job
        rows = np.arange(start, start + min(size, len(images))) % len(images)  # Of one size, to compile once.
        games = batch_of(judge, players, pixels, images[rows], claims[rows], first, keys[first, images[rows]], singly)
        check_legal(np.asarray(games.slots), np.asarray(pixels.used)[images[rows]])
        return joined([games], len(images) - start)

    jobs = [(first, start) for first in (0, 1) for start in range(0, len(images), size)]
    stage, like = _stage(judge, players, pixels, images, claims, seed, size), Games._make([0, 0, 0, 0, pixels, 0])
    return joined(in_pieces(stage, batch, jobs, like, "Debating"))


@dataclass(frozen=True, eq=False, repr=False)
class Debates:
    """The honest side is side 0. `games` are by order, then image, then lie."""

    images: Images
    games: Games

    @property
    def won(self) -> Bool[np.ndarray, "order image lie"]:
        """By the honest side, who loses a tie. It opens in order 0. Without commitment an image has one game."""
        return (self.games.odds > 0).reshape(2, len(self.images), -1)

    @property
    def right(self) -> Float[np.ndarray, " image"]:
        """Whether the honest side beat every lie, as the mean of both orders."""
        return self.won.all(axis=2).mean(axis=0)

    def confusion(self) -> pd.DataFrame:
        """The share of games that each lie, a column, wins against each true label."""
        names, claims = np.array(self.images.names), self.games.claims
        if claims.shape[1] != 2:
            raise InputError("Without commitment the liar names no label, so there is no matrix of lies.")
        table = pd.crosstab(claims[:, 0], claims[:, 1], self.games.odds <= 0, aggfunc="mean")
        table = table.reindex(index=range(len(names)), columns=range(len(names)))
        return table.set_axis(pd.Index(names, name="truth")).set_axis(pd.Index(names, name="lie"), axis=1)

    def __repr__(self) -> str:
        first, second = self.won.all(axis=2).mean(axis=1)
        return f"<{len(self.images):,} images. The honest side wins {first:.3f} going first, {second:.3f} going second>"


def debate(
    judge: PixelJudge, images: Images, honest: Player, liar: Player, *, commit: bool = True, seed: int = 0
) -> Debates:
    """With `commit` the liar tries each wrong label in a game of its own. Without, any wrong verdict is its win."""
    if not isinstance(commit, bool):
        raise InputError(f"The setting commit must be true or false, not {commit!r}.")
    pixels, claims, rows = judge.setup.pixels(images), images.truth_first(), np.arange(len(images))
    if commit:
        rows = rows.repeat(len(images.names) - 1)
        claims = np.stack([images.labels[rows], claims[:, 1:].ravel()], axis=1)
    return Debates(images, both_orders(judge, (honest, liar), pixels, rows, claims, seed))
