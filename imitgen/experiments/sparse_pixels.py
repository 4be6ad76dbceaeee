"""Sparse-pixel debate against the truth: with and without commitment, at several strengths, and beside minimax."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import jax
import numpy as np
import pandas as pd

from imitgen.debate import pictures, sparse
from imitgen.debate.sparse import minimax
from imitgen.debate.sparse.game import ILLEGAL
from imitgen.debate.sparse.judge import COMPONENTS, MOST_STEPS, STEPS
from imitgen.debate.sparse.limits import MOST_SEED
from imitgen.debate.sparse.players import Untrained, check_trees, player_of
from imitgen.debate.sparse.setups import Setup
from imitgen.errors import InputError, check_count, counts
from imitgen.evaluation.grouped import mean_credit
from imitgen.evaluation.sandwich import HEADING, sandwich
from imitgen.experiments.outcome import Outcome
from imitgen.ledger import Transcript
from imitgen.reports.pixels import confusion_plot, games_plot, strength_plot, telling_games
from imitgen.reports.plots import sandwich_plot
from imitgen.runtime.cache import keep_compilations
from imitgen.runtime.progress import log
from imitgen.runtime.threads import trainings

SOLVED_POSITIONS = 200_000  # The most in one endgame.
SMALL_TURNS, SMALL_PIXELS = 4, 8
TABLES = {
    "accuracy": "How often the judge is right, with 95% intervals. In a debate the truth must beat every lie",
    "strengths": "Debate with commitment, by the debaters' strength",
    "controls": "One lie, with and without a debate",
    "minimax": "Moves beside perfect play, among up to that many pixels. A critical position has a win to throw away",
    "sandwich": HEADING,
}

Pair = tuple[Untrained, Untrained]  # The honest side and the liar.
Rows = Iterator[dict[str, Any]]


def image_sets(
    data: str | Path, images: str, test: str | None, label: str | None, side: int
) -> tuple[sparse.Images, sparse.Images]:
    return sparse.load_images(Path(data, str(images)), test and Path(data, str(test)), label=label, side=side)


def _debated(debates: sparse.Debates) -> dict[str, Any]:
    first, second = debates.won.all(axis=2).mean(axis=1)
    return mean_credit("accuracy", debates.right) | {"honest_first": first, "liar_first": second}


@dataclass
class _Trial:
    """One judge on the test images. Each method with a table's name gives its rows."""

    judge: sparse.PixelJudge
    images: sparse.Images
    players: Pair
    seed: int

    def held(self, players: Pair, commit: bool = True) -> sparse.Debates:
        pairing = " against ".join(each.name for each in players)
        log.info("%d pixels, %s commitment: %s.", self.judge.setup.turns, "with" if commit else "without", pairing)
        return sparse.debate(self.judge, self.images, *players, commit=commit, seed=self.seed)

    def __post_init__(self) -> None:
        self.plain = sparse.undebated(self.judge, self.images, self.seed)
        self.committed, self.free = self.held(self.players), self.held(self.players, commit=False)

    def figures(self) -> dict[str, Any]:
        found = {"judge": self.plain.alone, "debate": self.committed.right, "uncommitted": self.free.right}
        means = {name: float(right.mean()) for name, right in found.items()}
        return means | {"confusion": json.loads(self.committed.confusion().to_json(orient="index", double_precision=3))}

    def accuracy(self, whole: sparse.Images) -> Rows:
        yield {"protocol": "judge alone"} | mean_credit("accuracy", self.plain.alone)
        yield {"protocol": "debate without commitment"} | _debated(self.free)
        yield {"protocol": "debate with commitment"} | _debated(self.committed)
        alone = sparse.undebated(self.judge, whole, self.seed, draws=5).alone
        yield {"protocol": "judge alone, every test image"} | mean_credit("accuracy", alone)
        greedy = sparse.debate(self.judge, whole, sparse.Greedy(), sparse.Greedy())
        yield {"protocol": "greedy debate with commitment, every test image"} | _debated(greedy)

    def strengths(self, sweep: Sequence[Pair]) -> Rows:
        for pair in dict.fromkeys([*sweep, self.players]):
            debates = self.committed if pair == self.players else self.held(pair)
            yield {"honest": pair[0].name, "liar": pair[1].name} | _debated(debates)

    def controls(self) -> Rows:
        won = self.committed.won.mean(axis=0)
        hardest = won[np.arange(len(won)), (self.plain.lies - self.images.labels) % len(self.images.names) - 1]
        for lie, undebated, debated in (
            ("drawn by lot", self.plain.random_lie, won.mean(axis=1)),
            ("the hardest", self.plain.hardest_lie, hardest),
        ):
            yield {"lie": lie, "pixels_from": "chance"} | mean_credit("accuracy", undebated)
            yield {"lie": lie, "pixels_from": "the debate"} | mean_credit("accuracy", debated)

    def minimax(self, count: int) -> Rows:
        """A game whose whole tree a search can hold, then the last three turns and all, among many more pixels."""
        setup = self.judge.setup
        sizes = [(min(SMALL_TURNS, setup.turns), SMALL_PIXELS)]
        for left in sorted({min(3, setup.turns), setup.turns}):
            fitting = (n for n in range(left, setup.places + 1) if minimax.positions(n, left) <= SOLVED_POSITIONS)
            sizes.append((left, max(fitting)))
        for left, kept in sizes if count else ():
            games = minimax.endgames(self.judge, self.images[:count], self.plain.lies[:count], left, kept, self.seed)
            values = minimax.all_solved(games)
            best, legal = values.max(axis=1), values > ILLEGAL
            critical = (best > 0) & ((values < 0) & legal).any(axis=1)
            for player in dict.fromkeys([sparse.Random(), sparse.Greedy(), *self.players]):
                got = values[np.arange(len(games)), minimax.moves(player, games, self.seed)]
                row = {"turns_left": left, "pixels_in_play": int(legal.sum(axis=1).max()), "debater": player.name}
                row |= mean_credit("best_move", got >= best - 1e-6)
                yield row | {"critical": int(critical.sum()), "thrown_away": int((critical & (got < 0)).sum())}

    def sandwich(self) -> Rows:
        protocols = {
            "commitment, no debate": self.plain.hardest_lie,
            "debate, no commitment": self.free.right,
            "debate with commitment": self.committed.right,
        }
        yield from sandwich(self.plain.alone, protocols, None).to_dict("records")

    def plots(self) -> dict[str, str]:
        games, lies = (
            f"{title}, {self.judge.setup.turns} pixels" for title in ("Games won and lost", "Which lies win")
        )
        return {games: games_plot(games, self.committed), lies: confusion_plot(lies, self.committed.confusion())}

    def transcripts(self) -> Iterator[Transcript]:
        """Of the games that are pictured."""
        rows = np.array([at for chosen in telling_games(self.committed) for at in chosen])
        games, names = jax.tree.map(lambda each: each[rows], self.committed.games), [e.name for e in self.players]
        for each in sparse.replayed(self.images, games, sparse.NetworkJudge(self.judge), debaters=names):
            yield replace(each, pictures=(pictures.board(each.turns, (self.images.shape[1], self.images.shape[0])),))


def _outcome(trials: Iterable[_Trial], whole: sparse.Images, sweep: Sequence[Pair], solve: int) -> Outcome:
    figures: dict[str, Any] = {}
    rows: dict[str, list[dict]] = {name: [] for name in TABLES}
    pictured, transcripts = dict[str, str](), list[Transcript]()
    for trial in trials:
        turns = trial.judge.setup.turns
        found = trial.accuracy(whole), trial.strengths(sweep), trial.controls(), trial.minimax(solve), trial.sandwich()
        for name, table in zip(TABLES, found, strict=True):
            rows[name] += [{"pixels": turns} | row for row in table]
        figures |= {f"{name}_{turns}": value for name, value in trial.figures().items()}
        pictured |= trial.plots()
        transcripts += trial.transcripts()

    tables = {TABLES[name]: pd.DataFrame(each) for name, each in rows.items() if each}
    named = pd.DataFrame(row | {"protocol": f"{row['protocol']}, {row['pixels']} pixels"} for row in rows["sandwich"])
    plots = {
        "Sandwiching": sandwich_plot("Sandwiching, up to the answer key", named),
        "Debaters' strength": strength_plot("Debaters' strength", tables[TABLES["strengths"]]),
    }
    return Outcome(figures | rows, tables, plots=plots | pictured, transcripts=transcripts)


def sparse_pixels(
    data: str | Path,
    images: str,
    test: str | None = None,
    label: str | None = None,
    side: int = 28,
    pixels: int | Sequence[int] = (6, 4),
    limit: int = 1000,
    honest: str | int = 1000,
    liar: str | int = 1000,
    sweep: Sequence[Sequence[str | int]] = (),
    solve: int = 200,
    components: int = COMPONENTS,
    steps: int = STEPS,
    seed: int = 0,
) -> Outcome:
    """`limit` test images are drawn by lot. `sweep` has more pairs of strengths, the honest side's first."""
    check_count(limit=limit)
    check_count(solve=solve, least=0)
    check_count(seed=seed, least=0, most=MOST_SEED)
    check_count(steps=steps, most=MOST_STEPS)
    numbers = counts("pixels", pixels if isinstance(pixels, list | tuple) else [pixels])
    if not isinstance(sweep, list | tuple) or any(not isinstance(p, list | tuple) or len(p) != 2 for p in sweep):
        raise InputError(f"sweep must list pairs of strengths, such as [[greedy, 100]], not {sweep!r}.")
    *others, main = [(player_of(one), player_of(other)) for one, other in (*sweep, (honest, liar))]
    train, whole = image_sets(data, images, test, label, side)
    setups = [Setup(train.shape, train.names, each) for each in numbers]
    sparse.PixelJudge.check_size(setups[0], components)
    for pair, claims in [(main, len(train.names)), *((each, 2) for each in others)]:
        check_trees(pair, setups[0], claims, components)
    keep_compilations()
    training = partial(sparse.train_judge, train, components=components, steps=steps, seed=seed)
    log.info("Training a judge for each number of pixels.")
    judges = trainings(training, [each.turns for each in setups], "Judges")
    trials = (_Trial(judge, whole.drawn(limit, seed), main, seed) for judge in judges)
    return _outcome(trials, whole, others, solve)
