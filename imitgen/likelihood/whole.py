"""The free-text likelihood: a judge reads the whole guidebook, with its labels masked, and then an example."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from jaxtyping import Bool, Float, Int
from scipy.optimize import minimize
from scipy.special import log_softmax

from imitgen.data import Examples
from imitgen.guidebook import Guidebook
from imitgen.judges import Judge, ask
from imitgen.judges.exhibits import label_question
from imitgen.ledger import Ledger

POINTS_A_NAT = 20  # Starting points are whole numbers, and must be fine enough to cancel a model's bias.
LEAST_SHARE = 1e-3  # A reply with no doubt in it still leaves this much to the other labels.
SCALES = (0.05, 5.0)
BIAS_SPREAD = 8.0  # In nats.
AT_ONCE = 256  # Questions held in memory, with their pictures.


@dataclass(frozen=True, eq=False)
class Reading:
    """What a judge made of some examples. Where it gave no answer, the labels are equally likely."""

    said: Float[np.ndarray, "example label"]  # The judge's own log-probabilities.
    answered: Bool[np.ndarray, " example"]
    reader: str
    starts: Int[np.ndarray, " label"]
    scale: float = Guidebook.scale

    @cached_property
    def log_probabilities(self) -> Float[np.ndarray, "example label"]:
        """With the default scale and no starting points, they are the judge's own."""
        nats = self.said + self.starts[None] / POINTS_A_NAT
        return log_softmax(nats * self.answered[:, None] * self.scale / Guidebook.scale, axis=1)

    @property
    def probabilities(self) -> Float[np.ndarray, "example label"]:
        return np.exp(self.log_probabilities)

    @property
    def predicted(self) -> Int[np.ndarray, " example"]:
        return self.log_probabilities.argmax(1)

    def reasons(self) -> list[str]:
        read, silent = f"{self.reader} read the guidebook whole", f"a guess: {self.reader} gave no answer"
        return np.where(self.answered, read, silent).tolist()

    def log_likelihood(self, labels: Int[np.ndarray, " example"]) -> float:
        return float(even_weights(labels) @ self.log_probabilities[np.arange(len(labels)), labels])

    def fitted(self, labels: Int[np.ndarray, " example"]) -> "Reading":
        """With the starting points and scale that suit `labels`. The scale stays positive: the text has the say."""
        count = self.said.shape[1]
        # As Platt does: a label with n examples is taken to be right only n + 1 times in n + 2.
        doubt = 1 / (np.bincount(labels)[labels, None] + 2)
        targets = np.where(np.eye(count)[labels], 1 - doubt, doubt / (count - 1))
        weights = (even_weights(labels) * self.answered)[:, None]

        def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
            gain, bias = values[0], values[1:]
            log_p = log_softmax(gain * self.said + bias[None], axis=1)
            gaps, pull = weights * (np.exp(log_p) - targets), bias / BIAS_SPREAD**2
            slope = np.array([(gaps * self.said).sum(), *(gaps.sum(0) + pull)])
            return bias @ pull / 2 - (weights * targets * log_p).sum(), slope

        bounds = [tuple(each / Guidebook.scale for each in SCALES), *[(None, None)] * count]
        gain, *bias = minimize(loss, np.array([1.0, *[0.0] * count]), jac=True, bounds=bounds).x
        starts = np.round(POINTS_A_NAT * np.array(bias) / gain).astype(int)
        return replace(self, starts=starts - starts.min(), scale=round(float(gain) * Guidebook.scale, 2))

    def like(self, other: "Reading") -> "Reading":
        return replace(self, starts=other.starts, scale=other.scale)

    def written_into(self, book: Guidebook) -> Guidebook:
        return replace(book, starts=dict(zip(book.labels, self.starts.tolist(), strict=True)), scale=self.scale)


def even_weights(labels: Int[np.ndarray, " example"]) -> Float[np.ndarray, " example"]:
    """Labels weigh equally."""
    counts = np.bincount(labels)
    return len(labels) / (np.count_nonzero(counts) * counts[labels])


@dataclass(frozen=True)
class WholeReader:
    """A model keeps its own replies. A person's go into `ledger`."""

    judge: Judge
    ledger: Ledger | None = field(default=None, compare=False)

    def __call__(self, book: Guidebook, examples: Examples) -> Reading:
        """With no starting points: those of a pencil guidebook are in its text."""
        count, examples = len(book.labels), examples.named_as_in(str(book))
        shares, answered = np.full((len(examples), count), 1 / count), np.zeros(len(examples), bool)
        for first in range(0, len(examples), AT_ONCE):
            questions = [label_question(book, examples, row) for row in range(len(examples))[first : first + AT_ONCE]]
            verdicts = self.judge(questions) if self.ledger is None else ask(self.judge, questions, self.ledger)
            for row, verdict in enumerate(verdicts, first):
                if verdict.probabilities:
                    shares[row], answered[row] = verdict.probabilities, True
        said = np.log(shares * (1 - LEAST_SHARE) + LEAST_SHARE / count)
        return Reading(said, answered, self.judge.name, np.zeros(count, int))
