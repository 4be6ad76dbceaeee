"""A small network that imitates the text reader's answers to a fixed list of cues, clause by clause.

A clause seldom has both a reason and a shortcut in it, so texts where they always go together still teach well.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice

import jax
import jax.numpy as jnp
import numpy as np
import optax
import pandas as pd
from flax import nnx
from jaxtyping import Array, Bool, Float, Int
from scipy.special import expit

from imitgen.data import Column, Examples
from imitgen.labelers.embedding import Bag, split
from imitgen.models.batching import map_tokens
from imitgen.models.layers import MASKED, unit
from imitgen.models.pretrained import Pretrained
from imitgen.readers import Readers
from imitgen.readers.grades import PROBABLY, ungraded
from imitgen.readers.routing import route
from imitgen.readers.texts import NEAR_THE_BEST, NO_EVIDENCE, SHORTLIST, as_sentence, topic_of
from imitgen.runtime import mesh
from imitgen.runtime.jobs import log_metrics
from imitgen.runtime.loops import stepped
from imitgen.runtime.parallel import parallel, replicated
from imitgen.runtime.parallel import split as split_batch
from imitgen.runtime.stages import Stage

WIDTH = 96
MOST_CLAUSES = 20_000
LENGTHS = (8, 14, 40)  # Of a training batch's clauses, in tokens.
BATCH, EPOCHS, STEPS = 64, 10, (400, 2000)
RATE, DECAY, DROPOUT = 3e-3, 0.1, 0.2
TEMPERATURE = 1.5  # Softened answers also tell which clauses come close.
TOPIC_GAIN = 25.0  # A topic's evidence is a difference of cosines. This makes log-odds of it.
LOGGED = 20  # A point of the loss curve is the mean of so many steps.


class Student(nnx.Module):
    """Two convolutions over a sentence model's token vectors, which it leaves as they are."""

    def __init__(self, width: int, cues: int, rngs: nnx.Rngs) -> None:
        self.narrow = nnx.Linear(width, WIDTH, rngs=rngs)
        self.first, self.second = (nnx.Linear(3 * WIDTH, WIDTH, rngs=rngs) for _ in range(2))
        self.context = nnx.Linear(WIDTH, WIDTH, rngs=rngs)
        self.hidden = nnx.Linear(2 * WIDTH, 2 * WIDTH, rngs=rngs)
        self.output = nnx.Linear(2 * WIDTH, cues, rngs=rngs)

    def __call__(
        self, words: Float[Array, "clause token width"], real: Bool[Array, "clause token 1"]
    ) -> tuple[Float[Array, "clause cue"], Float[Array, "clause hidden"]]:
        x = self.narrow(words) * real
        x += jax.nn.relu(self.first(_with_neighbours(x))) * real
        whole = self.context(x.max(1, where=real, initial=MASKED, keepdims=True))
        x += jax.nn.relu(self.second(_with_neighbours(x)) + whole) * real
        hidden = jax.nn.relu(self.hidden(jnp.hstack([x.max(1, where=real, initial=MASKED), x.sum(1) / real.sum(1)])))
        return self.output(hidden), hidden

    def read(self, column: Column, model: Pretrained) -> tuple[Float[np.ndarray, "cue example"], Bag]:
        """The log-odds of each cue in each text, which are its best clause's; and the clauses as vectors."""
        said, owners = split(column)
        cues = self.output.out_features
        rows = np.empty((len(said), cues + self.narrow.in_features + self.hidden.out_features), np.float32)
        graph, state = nnx.split(self)
        network = partial(_read, graph, *replicated((nnx.to_pure_dict(state), _vocabulary(model)), mesh.local()))
        for at, row in map_tokens(network, model.tokenizer, dict(enumerate(map(str.lower, said)))):
            rows[at] = row
        evidence = Bag(rows[:, :cues], owners).pooled(np.maximum, len(column.values), NO_EVIDENCE)
        evidence[~column.known] = np.nan
        return evidence.T, Bag(rows[:, cues:], owners)


def _with_neighbours(x: Float[Array, "clause token width"]) -> Array:
    wide = jnp.pad(x, ((0, 0), (1, 1), (0, 0)))
    return jnp.concatenate([wide[:, :-2], x, wide[:, 2:]], axis=-1)


@lru_cache(maxsize=2)
def _vocabulary(model: Pretrained) -> Float[Array, "token width"]:
    return jax.nn.standardize(model.weights()["embeddings.word_embeddings.weight"].astype(np.float32))


@partial(jax.jit, static_argnums=0)
def _read(graph: nnx.GraphDef, state: dict, vocabulary: Array, tokens: Array, _: Array, real: Array) -> Array:
    words, real = vocabulary[tokens], real[..., None]
    odds, hidden = nnx.merge(graph, state)(words, real)
    # The hidden state knows only what the cues ask. The words also tell what a text is about.
    return jnp.hstack([TEMPERATURE * odds, unit(words.sum(1, where=real) + 1e-6), unit(hidden + 1e-6)])


def imitate(cues: Mapping[str, float], name: str, texts: Sequence[str], readers: Readers, seed: int) -> Student:
    """Learn the `cues`, each with its threshold, from as many of the first `texts` as have `MOST_CLAUSES`."""
    said, owners = split(Column("text", np.array(texts[:MOST_CLAUSES], dtype=object)))
    said, owners = said[:MOST_CLAUSES], owners[:MOST_CLAUSES]
    targets = expit(_answers(cues, name, said, owners, readers) / TEMPERATURE)
    model = readers.text.similarity.model
    tokens = np.full((len(said), LENGTHS[-1]), -1, np.int32)
    for row, encoding in zip(tokens, model.tokenizer.encode_batch_fast(list(map(str.lower, said))), strict=True):
        row[: len(encoding)] = encoding.ids[: len(row)]
    return fit_student(tokens, targets, model, seed)


def fit_student(
    tokens: Int[np.ndarray, "clause token"], targets: Float[np.ndarray, "clause cue"], model: Pretrained, seed: int
) -> Student:
    """Each clause is filled up with -1."""
    lengths = np.array(LENGTHS)[np.searchsorted(LENGTHS, (tokens >= 0).sum(1))]
    alike = {length: np.flatnonzero(lengths == length) for length in LENGTHS}

    vocabulary = replicated(_vocabulary(model), mesh.current())
    steps = int(np.clip(EPOCHS * len(tokens) // BATCH, *STEPS))
    graph, weights = nnx.split(Student(vocabulary.shape[1], targets.shape[1], nnx.Rngs(seed)))

    def batches(random: np.random.Generator) -> Iterator[tuple[np.ndarray, ...]]:
        for length in random.choice(lengths, steps):
            rows = random.choice(alike[length], BATCH)
            yield tokens[rows, :length], targets[rows], random.random((BATCH, 1, vocabulary.shape[1])) > DROPOUT

    coming = enumerate(batches(np.random.default_rng(seed)))

    def advance(state: tuple, start: int, end: int) -> tuple:
        (weights, moments, before), losses = state, []
        # The batches of steps that were restored are drawn and passed over, so that the later ones are the same.
        for batch in islice((batch for at, batch in coming if at >= start), end - start):
            weights, moments, loss = _step.staying(graph, steps, weights, moments, vocabulary, batch)
            losses.append(loss)
        return weights, moments, np.append(before, jax.device_get(losses))

    def heard(state: tuple, start: int, end: int) -> None:
        for done in range(start - start % LOGGED + LOGGED, end + 1, LOGGED):
            log_metrics("student", done, loss=np.asarray(state[2])[done - LOGGED : done].mean())

    stage = Stage.of("student", lambda: [tokens, targets, model.identity, seed])
    start = weights, _optimizer(steps).init(weights), np.zeros(0, np.float32)
    return nnx.merge(graph, stepped(stage, advance, start, steps, heard)[0])


def _optimizer(steps: int) -> optax.GradientTransformation:
    return optax.adamw(optax.warmup_cosine_decay_schedule(0, RATE, 50, steps), weight_decay=DECAY)


@parallel(static_argnums=(0, 1))
def _step(
    graph: nnx.GraphDef, steps: int, weights: nnx.State, moments: optax.OptState, vocabulary: Array, batch: tuple
) -> tuple:
    tokens, targets, kept = split_batch(batch)

    def loss(weights: nnx.State) -> Array:
        odds, _ = nnx.merge(graph, weights)(vocabulary[tokens] * kept / (1 - DROPOUT), tokens[..., None] >= 0)
        return optax.sigmoid_binary_cross_entropy(odds, targets).mean()

    value, slopes = jax.value_and_grad(loss)(weights)
    updates, moments = _optimizer(steps).update(slopes, moments, weights)
    return optax.apply_updates(weights, updates), moments, value


def _answers(
    cues: Mapping[str, float], name: str, said: Sequence[str], owners: Int[np.ndarray, " clause"], readers: Readers
) -> Float[np.ndarray, "clause cue"]:
    """The reader is asked about the clauses that it would pick from each text, so this costs no more than labelling."""
    statements = [route(cue, {name: "text"}).statement for cue in cues]
    claims = [topic_of(each) or as_sentence(ungraded(each, PROBABLY)) for each in statements]
    vectors = readers.text.similarity.vectors
    closeness = vectors(list(map(as_sentence, said))) @ vectors(claims).T
    by_text = pd.DataFrame(closeness).groupby(owners)
    picked = by_text.rank("first", ascending=False).to_numpy() <= SHORTLIST
    picked &= closeness >= by_text.transform("max").to_numpy() - NEAR_THE_BEST
    clauses = Examples({name: Column("text", np.array(said, dtype=object))}, None, {}, pd.DataFrame(owners), "clauses")
    evidence = np.full(closeness.shape, NO_EVIDENCE, np.float32)
    for at, ((cue, threshold), statement) in enumerate(zip(cues.items(), statements, strict=True)):
        gain = TOPIC_GAIN if topic_of(statement) else 1.0
        evidence[picked[:, at], at] = gain * (readers.evidence([cue], clauses.take(picked[:, at]))[0] - threshold)
    return np.nan_to_num(evidence, nan=NO_EVIDENCE)
