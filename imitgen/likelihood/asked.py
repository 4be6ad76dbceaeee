"""Cue readers that are asked in words: a served model about many cues at once, and any judge about one."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import pandas as pd
from jaxtyping import Float

from imitgen.data import Column, Examples
from imitgen.errors import InputError
from imitgen.judges import Judge, ask
from imitgen.judges.exhibits import cue_question, exhibit
from imitgen.judges.prompting import NO, YES, render
from imitgen.ledger import Ledger
from imitgen.models.budget import Budget
from imitgen.models.language import Prompt, Reply
from imitgen.models.served import PICTURE_TOKENS, ServedModel
from imitgen.readers.readers import SERVED
from imitgen.readers.routing import MEDIA
from imitgen.runtime import hosts
from imitgen.runtime.progress import log

CUES_A_CALL = 40
ROWS_AT_ONCE = 256  # Prompts held in memory, with their pictures.
TOKENS_AN_ANSWER = 8
# For estimates, on the high side of what servers charge.
BYTES_A_TOKEN, TOKENS_A_CALL, TOKENS_A_PICTURE, TOKENS_A_CUE = 3, 150, 1200, 20

# "3: Yes", "**3.** no, it is red" or "3. the sky is blue: Yes", but not "3: No idea" or "3: Yes/No".
_ANSWER = re.compile(
    rf"""^[\W_]*(\d{{1,4}})(?:[\W_]+|[.:)].*?\s*[:>\u2013\u2014-][\s*]+)({"|".join((*YES, *NO))})\b
    (?![ \t]*[/?\w]|[^\n]*[:>][\s*]*(?:{"|".join((*YES, *NO))}|unsure)\W*$)""",
    re.I | re.M | re.X,
)


class Cost(NamedTuple):
    calls: int
    tokens: int

    def __str__(self) -> str:
        return f"{self.calls:,} calls and about {self.tokens:,} tokens"

    @classmethod
    def of(cls, columns: Sequence[Column], calls: int, besides: int) -> "Cost":
        """Of showing every example in `calls` calls, which together have `besides` more tokens."""
        shown = int(np.any([column.known for column in columns], axis=0).sum())
        content = sum(
            TOKENS_A_PICTURE if column.kind == "picture" else len(str(cell).encode(errors="replace")) / BYTES_A_TOKEN
            for column in columns
            for cell in column.values[column.known]
        )
        return cls(shown * calls, round(calls * (content + shown * TOKENS_A_CALL) + shown * besides))

    @classmethod
    def of_cues(cls, count: int, column: Column) -> "Cost":
        return cls.of([column], math.ceil(count / CUES_A_CALL), count * TOKENS_A_CUE)

    def share_of(self, budget: Budget, pictures: bool) -> float:
        """Of what is left. A call is made only while the most that it could cost still fits."""
        held = PICTURE_TOKENS * pictures + BYTES_A_TOKEN * self.tokens / max(self.calls, 1)
        spent = hosts.agreed("the budget", lambda: (budget.calls, budget.tokens))  # Only the lead makes calls.
        calls, tokens = budget.most_calls - spent[0], budget.most_tokens - spent[1] - held
        return max(self.calls / max(calls, 1e-9), self.tokens / max(tokens, 1e-9))


def announce(model: ServedModel, doing: str, cost: Cost) -> None:
    left = Cost(model.budget.most_calls - model.budget.calls, model.budget.most_tokens - model.budget.tokens)
    log.info(
        "%s with %s takes up to %s, less any replies that are kept. The budget has %s calls and %s tokens left.",
        *(doing, model.name, cost, f"{left.calls:,}", f"{left.tokens:,}"),
    )


def _alone(column: Column) -> Examples:
    return Examples({"example": column}, None, {}, pd.DataFrame(index=range(len(column.values))), "")


def numbered_answers(reply: Reply, count: int) -> Float[np.ndarray, " cue"]:
    """1 for yes and -1 for no. An answer that is missing, unclear or given both ways is NaN."""
    said: dict[int, set[float]] = {}
    for number, word in () if reply.refused else _ANSWER.findall(re.sub(r"[,;] *(?=\W?\d+\W?:)", "\n", reply.text)):
        said.setdefault(int(number), set()).add(1.0 if word.lower() in YES else -1.0)
    # A reply that counts from zero may be out by one throughout.
    return np.array(
        [said[n].pop() if len(said.get(n, ())) == 1 and 0 not in said else np.nan for n in range(1, count + 1)]
    )


@dataclass(frozen=True)
class ServedReader:
    """A column may come in chunks, so whether the model answers at all is judged over every call."""

    model: ServedModel
    kinds: tuple[str, ...] = MEDIA
    _shown: Counter[tuple[str, ...]] = field(default_factory=Counter, init=False, repr=False, compare=False)
    _answered: set[tuple[str, ...]] = field(default_factory=set, init=False, repr=False, compare=False)

    @property
    def name(self) -> str:
        return self.model.name + SERVED

    def evidence(self, statements: Sequence[str], column: Column) -> Float[np.ndarray, "cue example"]:
        evidence = np.full((len(statements), len(column.values)), np.nan, np.float32)
        groups = [slice(first, first + CUES_A_CALL) for first in range(0, len(statements), CUES_A_CALL)]
        known, examples = np.flatnonzero(column.known), _alone(column)
        for first in range(0, len(known), ROWS_AT_ONCE):
            shown = {row: exhibit(examples, row) for row in known[first : first + ROWS_AT_ONCE]}
            places = [(group, row) for group in groups for row in shown]
            prompts = [
                Prompt(
                    render("judges/prompts/cues.txt", statements=statements[group], source=shown[row]["source"]),
                    TOKENS_AN_ANSWER * (len(statements[group]) + 2),
                    pictures=shown[row]["pictures"],
                )
                for group, row in places
            ]
            for (group, row), reply in zip(places, self.model(prompts), strict=True):
                evidence[group, row] = numbered_answers(reply, len(statements[group]))
            self._shown[asked := tuple(statements)] += len(shown)
            if not np.isnan(evidence).all():
                self._answered.add(asked)
            if asked not in self._answered and self._shown[asked] >= 5:
                raise InputError(f"{self.model.name} answered no cue. Its last reply was {reply.text[:200]!r}.")
        if unclear := int(np.isnan(evidence[:, known]).sum()):
            log.info("%d of %d answers are unknown.", unclear, evidence[:, known].size)
        return evidence


@dataclass(frozen=True)
class JudgeReader:
    """A local model keeps its own replies. A person's go into `ledger`."""

    judge: Judge
    name: str
    kinds: tuple[str, ...]
    ledger: Ledger | None = None

    def evidence(self, statements: Sequence[str], column: Column) -> Float[np.ndarray, "cue example"]:
        evidence, examples = np.full((len(statements), len(column.values)), np.nan, np.float32), _alone(column)
        known = np.flatnonzero(column.known)
        for rows in np.array_split(known, math.ceil(len(known) / 16) or 1):
            questions = [cue_question(f"in example: {each}", examples, row) for row in rows for each in statements]
            verdicts = self.judge(questions) if self.ledger is None else ask(self.judge, questions, self.ledger)
            said = [each.probabilities[0] - 0.5 or np.nan if each.probabilities else np.nan for each in verdicts]
            evidence[:, rows] = np.sign(said).reshape(len(rows), len(statements)).T
        return evidence
