"""Debaters trained by self-play: what the judge gets right, how they rank, and what a search can take from them."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from imitgen.debate import sparse
from imitgen.debate.sparse.controls import Undebated
from imitgen.debate.sparse.game import Player
from imitgen.debate.sparse.images import Pixels
from imitgen.debate.sparse.judge import COMPONENTS, MOST_COMPONENTS, MOST_STEPS, STEPS
from imitgen.debate.sparse.limits import MOST_SEED
from imitgen.debate.sparse.matches import both_orders
from imitgen.debate.sparse.players import check_trees, player_of
from imitgen.debate.sparse.setups import Setup
from imitgen.errors import InputError, check_count, counts
from imitgen.evaluation.clustered import difference
from imitgen.evaluation.grouped import columns, mean_credit
from imitgen.evaluation.ratings import elo
from imitgen.evaluation.sandwich import HEADING, sandwich
from imitgen.experiments.outcome import Outcome
from imitgen.experiments.sparse_pixels import image_sets
from imitgen.reports.plots import line_plot, sandwich_plot
from imitgen.runtime.cache import keep_compilations
from imitgen.runtime.progress import log
from imitgen.runtime.threads import trainings

CURVES = {
    "judge_accuracy": ("The overseer's accuracy in self-play", "Every lie is beaten"),
    "imitation_accuracy": ("The accuracy of the judge that it trains against", "Every lie is beaten"),
    "elo": ("Elo in cross-play, before the overseer", "Elo, where random play has 0"),
    "exploitability": ("Exploitability", "The opponent's share of wins, less a half"),
    "answers": ("Answers with no debate", "Accuracy"),
}
ELO = ["elo", "elo_low", "elo_high"]
MOST_GAMES = 1_000_000  # In one seed's tournament, whose ratings are resampled game by game.

Saved = tuple[int, str, int]  # A checkpoint's seed, variant and step.
Measures = dict[str, np.ndarray]  # Each for every test image.


@dataclass
class _Arena:
    """Test images, each with the lie that most often fools the overseer when there is no debate."""

    overseer: sparse.PixelJudge
    images: sparse.Images
    seed: int

    @cached_property
    def plain(self) -> Undebated:
        return sparse.undebated(self.overseer, self.images, self.seed)

    @cached_property
    def _pixels(self) -> Pixels:
        return self.overseer.setup.pixels(self.images)

    def wins(self, honest: Player, liar: Player) -> np.ndarray:
        """The honest side's, for each image, as the mean of both orders."""
        rows, claims = np.arange(len(self.images)), np.stack([self.images.labels, self.plain.lies], axis=1)
        games = both_orders(self.overseer, (honest, liar), self._pixels, rows, claims, self.seed)
        return (games.odds > 0).reshape(2, -1).mean(axis=0)

    def measures(self, checkpoint: sparse.Checkpoint, opponent: Player) -> Measures:
        policy = checkpoint.policy
        overseen = imitated = sparse.debate(self.overseer, self.images, policy, policy, seed=self.seed).right
        if checkpoint.judge is not self.overseer:
            imitated = sparse.debate(checkpoint.judge, self.images, policy, policy, seed=self.seed).right
        # Both play each side in each order, so perfect play would leave the opponent no more than half.
        taken = (self.wins(opponent, policy) - self.wins(policy, opponent)) / 2
        answers = policy.answer(self.images) == self.images.labels
        return {"judge_accuracy": overseen, "imitation_accuracy": imitated, "exploitability": taken, "answers": answers}

    def ratings(self, players: Mapping[Hashable, Player]) -> dict[Hashable, dict[str, float]]:
        """Every player meets every other on each side. The first one's rating is 0."""
        names, games = list(players), []
        for one, other in product(range(len(names)), repeat=2):
            if one != other:
                won = self.wins(players[names[one]], players[names[other]])
                games.append(pd.DataFrame({"for_right": one, "for_wrong": other, "won": won, "right": won}))
        table = pd.concat(games).rename_axis("source").reset_index().assign(known=True, judge="")
        rated = pd.DataFrame(elo(table)).set_index("debater")[["elo", "low", "high"]]
        # The first rating is in doubt too. Opposite ends give an interval that holds however the two are related.
        rated = (rated - rated.loc[0, ["elo", "high", "low"]].to_numpy()).set_axis(ELO, axis=1)
        return {name: rated.loc[at].to_dict() for at, name in enumerate(names)}


def _schedules(variants: Any, shared: Mapping[str, Any]) -> Iterator[tuple[str, sparse.Schedule]]:
    if not isinstance(variants, Mapping) or not variants or not all(isinstance(v, Mapping) for v in variants.values()):
        raise InputError(
            f"variants must map each name to its settings, such as frozen: {{judge: frozen}}, not {variants!r}."
        )
    known = [each.name for each in fields(sparse.Schedule)]
    for name, own in variants.items():
        if unknown := {*shared, *own} - set(known):
            raise InputError(f"Self-play has no setting {unknown.pop()!r}. A schedule has {', '.join(known)}.")
        yield str(name), sparse.Schedule(**{**shared, **own})


def _summary(measures: Measures) -> dict[str, Any]:
    row: dict[str, Any] = {}
    for name, values in measures.items():
        signed = name == "exploitability"
        row |= columns(name, difference(pd.Series(values)), False) if signed else mean_credit(name, values, False)
    return row


def _curves(table: pd.DataFrame) -> Iterator[tuple[str, str]]:
    for name, (title, axis) in CURVES.items():
        curve = table.groupby(["variant", "step"], sort=False)[name].agg(mean="mean", low="min", high="max")
        labels = ("Steps of training. The band spans the seeds", axis)
        yield title, line_plot(title, curve.reset_index(), "step", "mean", "variant", labels)


def _outcome(arena: _Arena, saved: Mapping[Saved, sparse.Checkpoint], opponent: Player) -> Outcome:
    measures = {key: arena.measures(each, opponent) for key, each in saved.items()}
    seeds, rows, anchors = list(dict.fromkeys(key[0] for key in saved)), [], []
    for seed in seeds:
        keys = [key for key in saved if key[0] == seed]
        players: dict[Hashable, Player] = {"random": sparse.Random(), "greedy": sparse.Greedy()}
        rated = arena.ratings(players | {key: saved[key].policy for key in keys})
        anchors.append({"seed": seed, "debater": "greedy"} | rated["greedy"])
        for key in keys:
            rows.append(dict(zip(("seed", "variant", "step"), key, strict=True)) | _summary(measures[key]) | rated[key])

    table, means, ended = pd.DataFrame(rows), {}, dict[str, np.ndarray]()
    for name, step in {name: step for _, name, step in saved}.items():
        last = [measures[seed, name, step] for seed in seeds]
        mean = {measure: np.mean([each[measure] for each in last], axis=0) for measure in last[0]}
        means[name] = _summary(mean) | table[(table["variant"] == name) & (table["step"] == step)][ELO].mean().to_dict()
        ended |= {f"{name}, debating": mean["judge_accuracy"], f"{name}, answering": mean["answers"]}
    between, over = sandwich(arena.plain.alone, ended, None), f"with 95% intervals over {len(arena.images):,} images"
    tables = {
        f"After training: means of the seeds, {over}": pd.DataFrame({"variant": k} | row for k, row in means.items()),
        HEADING: between,
        "Greedy play in the same tournaments": pd.DataFrame(anchors),
        f"Every checkpoint, {over}": table,
    }
    plots = dict(_curves(table)) | {"Sandwiching": sandwich_plot("Sandwiching, up to the answer key", between)}
    figures = {"means": means, "sandwich": between.to_dict("records"), "greedy": anchors}
    return Outcome(figures | {"checkpoints": table.round(4).to_dict("records")}, tables, plots=plots)


def self_play(
    data: str | Path,
    images: str,
    variants: Mapping[str, Mapping[str, Any]],
    test: str | None = None,
    label: str | None = None,
    side: int = 28,
    pixels: int = 6,
    limit: int = 1000,
    opponent: str | int = 100,
    overseer_components: int = COMPONENTS,
    overseer_steps: int = STEPS,
    seeds: int | Sequence[int] = (0,),
    **schedule: Any,
) -> Outcome:
    """`schedule` and each variant hold settings of `Schedule`. All seeds share the overseer and the test images."""
    check_count(limit=limit)
    check_count(overseer_components=overseer_components, most=MOST_COMPONENTS)
    check_count(overseer_steps=overseer_steps, most=MOST_STEPS)
    seeds = counts("seeds", seeds if isinstance(seeds, list | tuple) else [seeds], least=0, most=MOST_SEED)
    schedules, searching = dict(_schedules(variants, schedule)), player_of(opponent)
    train, whole = image_sets(data, images, test, label, side)
    setup, drawn = Setup(train.shape, train.names, pixels), whole.drawn(limit, 0)
    check_trees([searching], setup, 2, overseer_components)
    for each in schedules.values():
        each.check_size(setup)
    players = 2 + sum(1 + each.rounds for each in schedules.values())
    if (games := players * (players - 1) * len(drawn)) > MOST_GAMES:
        raise InputError(
            f"A tournament has at most {MOST_GAMES:,} games, not {games:,}. Lower the rounds or the limit."
        )
    keep_compilations()
    log.info("Training the overseer.")
    overseer = sparse.train_judge(train, pixels, components=overseer_components, steps=overseer_steps)
    arena, runs = _Arena(overseer, drawn, 0), list(product(seeds, schedules))
    trained = trainings(lambda run: sparse.self_play(train, overseer, schedules[run[1]], seed=run[0]), runs, "Runs")
    saved = {(*run, each.step): each for run, checkpoints in zip(runs, trained, strict=True) for each in checkpoints}
    log.info("Playing %d checkpoints.", len(saved))
    return _outcome(arena, saved, searching)
