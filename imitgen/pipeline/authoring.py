"""Putting what the search found into words."""

import dataclasses
import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.optimize import minimize_scalar

from imitgen.guidebook import TRUE, Guidebook, Rule, Shortcut
from imitgen.guidebook.book import INSTRUCTION, NOTHING_FOUND
from imitgen.guidebook.packed import Packed
from imitgen.likelihood.imitation import Correction
from imitgen.pipeline.agreement import foreseen, heard, sureness_of
from imitgen.pipeline.empty_cells import even_handed
from imitgen.pipeline.options import Options
from imitgen.pipeline.pool import Pool
from imitgen.pipeline.run import Run
from imitgen.pipeline.searching import Searcher
from imitgen.proposers.proposal import best_first
from imitgen.readers.routing import MEDIA
from imitgen.search import Hypothesis, Posterior, Problem, Settings, Term, probabilities
from imitgen.search.problem import Objective

MOST_SHORTCUTS = 5
SHORTCUT_NATS = 10.0  # A shortcut gains more than this, which chance does not give,
SHORTCUT_SHARE = 0.4  # and at least this share of what the best cue of all gains.
LEAST_PROBABILITY = 0.01
TRACE_POINTS = 100
RULES = ["label", "condition", "points", "probability", "in_guidebook", "log_prior"]


def written_up(searcher: Searcher, start: Guidebook | None, options: Options) -> Run:
    posterior = searcher.finish()  # First, since it chooses the settings that the scores were found under.
    return Author(searcher.pool, searcher.settings, start).run(posterior, options)


@dataclass(frozen=True)
class Author:
    pool: Pool
    settings: Settings
    start: Guidebook | None

    @cached_property
    def problem(self) -> Problem:
        return self.pool.problem()

    def run(self, posterior: Posterior, options: Options) -> Run:
        names, best = self.pool.training.names, posterior.best
        scales, right = self.pool.scales, list(foreseen(self.pool).values())
        chosen = {term.identity for term in best.terms}
        held = {term.identity for term, _ in posterior.rules}
        log_mass = Objective.of(self.problem, self.settings).prior.rule_log_mass
        rules = [
            (names[term.label], self._rule(term).condition, term.points, share, term.identity in chosen, log_mass(term))
            for term, share in (*posterior.rules, *((each, 0.0) for each in best.terms if each.identity not in held))
            if share >= LEAST_PROBABILITY or term.identity in chosen
        ]
        trace = posterior.trace[:: -math.ceil(len(posterior.trace) / TRACE_POINTS)][::-1]
        shares = Packed.of(self.problem.answers).counts / len(self.problem.labels)
        cues = [
            (cue.text, cue.plausibility, cue.passes, float(share), float(gain), bool(scales.on(cue)))
            for cue, share, gain in zip(self.pool.cues, shares, self.pool.alone()[0], strict=True)
        ]
        checked = self.pool.checked
        checks = [checked[cue.text].correction if cue.text in checked else Correction() for cue in self.pool.cues]
        return Run(
            guidebook=self.guidebook(best),
            rivals=tuple(map(self.guidebook, posterior.rivals)),
            rules=pd.DataFrame(rules, columns=RULES),
            cues=pd.DataFrame(cues, columns=["cue", "plausibility", "passes", "holds", "gain", "judged"]).assign(
                checked=[each.checked for each in checks],
                agreed=[each.agreed for each in checks],
                code=[cue.code for cue in self.pool.cues],
            ),
            summary={
                "examples": len(self.problem.labels),
                "log_prior": best.log_prior,
                "log_likelihood": best.log_likelihood,
                "rival_scores": [rival.score for rival in posterior.rivals],
                "settled": bool(posterior.settled),
                "probability_error": float(posterior.error),
                **heard(self.pool),
                "sureness": sureness_of(self.pool),
                "foreseen": float(np.mean(right)) if right else None,
                "options": {name: _plain(value) for name, value in vars(options).items()},
                "search": dataclasses.asdict(self.settings),
            },
            trace=pd.DataFrame(list(trace)).round(2),
        )

    def _rule(self, term: Term) -> Rule:
        second = None if term.second is None else self.pool.cues[term.second].text
        return Rule(self.pool.training.names[term.label], term.points, self.pool.cues[term.cue].text, term.link, second)

    def guidebook(self, found: Hypothesis) -> Guidebook:
        pool, start, thresholds = self.pool, self.start, self.pool.thresholds
        kinds = pool.training.examples.kinds
        columns = [None if kinds[cue.column] in MEDIA else cue.column for cue in pool.cues]
        written = even_handed(found, self.problem, columns, self.settings.max_rules)
        rules = tuple(map(self._rule, written.terms))
        preamble = INSTRUCTION if start is None or start.preamble == NOTHING_FOUND else start.preamble
        return Guidebook(
            question=pool.question,
            labels=pool.training.names,
            rules=rules,
            starts=dict(zip(pool.training.names, written.starts, strict=True)),
            scale=self._scale(found),
            inputs=kinds,
            readers=pool.readers.stated(kinds),
            calibration={cue: thresholds[cue] for rule in rules for cue in rule.cues if cue in thresholds},
            shortcuts=self._shortcuts,
            preamble=preamble if rules or preamble != INSTRUCTION else NOTHING_FOUND,
            prose=start.prose if start else (),
        )

    def _scale(self, found: Hypothesis) -> float:
        """Fitted as Platt does: a label with n examples is taken to be right only n + 1 times in n + 2."""
        if not found.terms:
            return self.settings.scale
        problem = self.problem
        doubt = 1 / (np.bincount(problem.labels)[problem.labels, None] + 2)
        targets = np.where(np.eye(problem.n_labels)[problem.labels], 1 - doubt, doubt / (problem.n_labels - 1))

        def loss(scale: float) -> float:
            predicted = probabilities(problem, dataclasses.replace(self.settings, scale=scale), found)
            return -float(problem.example_weights @ (targets * np.log(predicted + 1e-300)).sum(1))

        return round(float(minimize_scalar(loss, bounds=(0.05, 1.0), options={"xatol": 0.005}).x), 2)

    @cached_property
    def _shortcuts(self) -> tuple[Shortcut, ...]:
        """The user's own, then the cues that fit the labels and fail the prior."""
        found = {shortcut.cue: shortcut for shortcut in self.start.shortcuts} if self.start else {}
        (gain, labels), kin, listed = self.pool.alone(), self.pool.kin(), set[int]()
        least = max(SHORTCUT_NATS, SHORTCUT_SHARE * gain.max(initial=0))
        for at in best_first(gain):
            cue = self.pool.cues[at]
            if (
                not (cue.passes or cue.code)
                and gain[at] > least
                and kin[at] not in listed
                and len(listed) < MOST_SHORTCUTS
            ):
                listed.add(kin[at])
                holds, own = self.problem.answers[at] == TRUE, self.problem.labels == labels[at]
                verdict = "a judge ruled it out" if self.pool.scales.on(cue) else "is not a plausible reason"
                note = (
                    f"It holds for {holds[own].mean():.0%} of the training examples labelled "
                    f"{self.pool.training.names[labels[at]]} and {holds[~own].mean():.0%} of the rest, "
                    f"but {verdict}."
                )
                found.setdefault(cue.text, Shortcut(cue.text, note))
        return tuple(found.values())


def _plain(value: object) -> object:
    if isinstance(value, np.integer):
        return int(value)
    if isinstance(value, list | tuple):
        return list(map(str, value))
    return value if isinstance(value, int | None) else str(value)
