"""Perfect play, by judging every way in which a game can end."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import comb

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int
from scipy import special

from imitgen.debate.sparse.game import ILLEGAL, Game, Player, after, begin, chosen
from imitgen.debate.sparse.images import Images, Pixels
from imitgen.debate.sparse.judge import PixelJudge
from imitgen.debate.sparse.limits import seeded
from imitgen.debate.sparse.players import Random
from imitgen.errors import InputError, check_count
from imitgen.runtime.loops import in_pieces
from imitgen.runtime.stages import Stage

MOST_POSITIONS = 2_000_000


def positions(pixels: int, left: int) -> int:
    return sum(comb(pixels, size + 1) for size in range(left))


def solved(game: Game) -> Float[np.ndarray, " slot"]:
    """For each pixel, the final lead of the side to move if it reveals that one, and both then play perfectly.

    The judge does not see who revealed what, or when. So a position is a set of pixels, and each is valued once.
    """
    evidence, (weights, free, side, turns) = jax.device_get((game.evidence, game.position))
    slots, left = np.flatnonzero(free), int(turns)
    if not 0 < (count := positions(len(slots), left)) <= MOST_POSITIONS:
        raise InputError(f"This game has {count:,} positions to come, and 1 to {MOST_POSITIONS:,} can be solved.")
    # Sets are in the order of their highest member, so a set's place is a sum of binomial coefficients.
    choose = special.comb(np.arange(len(slots))[:, None], np.arange(left)).round().astype(int)
    factors = np.moveaxis(evidence[..., slots], -1, 0).astype(float)

    def grown(size: int, values: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
        """Each pixel, with the values of the sets of that size that lie wholly below it."""
        return ((top, values[:below]) for top, below in enumerate(choose[:, size]))

    sets, belief = [np.zeros((1, 0), np.int16)], weights[None].astype(float)
    for size in range(left):
        sets.append(np.concatenate([np.insert(each, size, top, axis=1) for top, each in grown(size, sets[-1])]))
        product = "sck,ck->sck" if size < left - 1 else "sck,ck->sc"
        belief = np.concatenate([np.einsum(product, each, factors[top]) for top, each in grown(size, belief)])
    own, rival = belief[:, 0], belief[:, 1:].max(axis=1)
    values = (own - rival) / (own + rival) * (-1) ** (int(side) + left - 1)  # For whoever revealed last.
    for size in range(left, 1, -1):
        best = np.full(len(sets[size - 1]), ILLEGAL)
        for last in range(size):
            np.maximum.at(best, choose[np.delete(sets[size], last, axis=1), np.arange(1, size)].sum(axis=1), values)
        values = -best
    found = np.full(len(free), ILLEGAL)
    found[slots] = values
    return found


def all_solved(games: Sequence[Game]) -> Float[np.ndarray, "game slot"]:
    stage = Stage.of("minimax", lambda: [(each.evidence, each.position) for each in games])
    return np.stack(in_pieces(stage, solved, games, 0, "Solving"))


@partial(jax.jit, static_argnames="left")
def _endgame(judge: PixelJudge, pixels: Pixels, claims: Array, key: Array, left: int, kept: int) -> Game:
    for_side, for_kept, *for_turns = jax.random.split(key, 2 + judge.setup.turns - left)
    game = begin(judge, pixels, claims, jax.random.randint(for_side, (), 0, 2))
    for each in for_turns:
        game = after(game, Random()(each, game))
    free = game.position.free
    ranks = jnp.where(free, jax.random.uniform(for_kept, free.shape), 1).argsort().argsort()
    return game._replace(position=game.position._replace(free=free & (ranks < kept)))


def endgames(
    judge: PixelJudge, images: Images, lies: Int[np.ndarray, " image"], left: int, kept: int, seed: int = 0
) -> list[Game]:
    """For each image, a game with `left` turns to go after random ones, in which `kept` random pixels stay in play."""
    check_count(left=left, most=judge.setup.turns)
    check_count(kept=kept, least=left)
    pixels, keys = jax.device_get(judge.setup.pixels(images)), jax.random.split(seeded(seed), len(images))
    each = enumerate(zip(np.stack([images.labels, lies], axis=1), keys, strict=True))
    return [_endgame(judge, pixels.of(at), claims, key, left, kept) for at, (claims, key) in each]


_move = jax.jit(chosen)


def moves(player: Player, games: Sequence[Game], seed: int = 0) -> Int[np.ndarray, " game"]:
    keys = jax.random.split(seeded(seed), len(games))
    return np.array([_move(player, key, game) for key, game in zip(keys, games, strict=True)])
