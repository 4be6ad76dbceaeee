"""Each kind of work on the current mesh, beside one device. Every host of a job may call `check_networks`."""

import os
import tempfile
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from unittest.mock import patch

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import Mesh
from PIL import Image
from tiny_models import VOCABULARY, WORDS, write_models

from imitgen import amplification
from imitgen.data import Column, Picture
from imitgen.debate import sparse
from imitgen.debate.sparse import minimax
from imitgen.labelers import correction, student, units
from imitgen.labelers.embedding import Bag, Inputs
from imitgen.models.batching import padded, rows_per_batch
from imitgen.models.generation import Generator, Request
from imitgen.models.llama import Head, LlamaTrunk
from imitgen.models.pretrained import Pretrained
from imitgen.models.sentences import SentenceModel
from imitgen.prior import training as prior_training
from imitgen.prior.features import Features
from imitgen.readers.pictures import PictureReader
from imitgen.readers.texts import TextReader
from imitgen.runtime import hosts, jobs, mesh
from imitgen.runtime.parallel import parallel, split
from imitgen.runtime.threads import trainings

TASK = amplification.permutation_powers(3)
# No batch of this size, nor of 37 examples, divides among four devices.
TRAINING = amplification.Training(size=6, iterations=3, problems=2, steps=6, batch=3, rate=0.05, sure=0.4, width=4)
SCHEDULE = sparse.Schedule(rounds=2, steps=4, verdicts=64, judge_steps=6, components=2, width=4)
EXAMPLES = 37


@contextmanager
def one_device():
    with hosts.alone(), mesh.using(Mesh(np.array([jax.local_devices()[:1]]), mesh.AXES)):
        yield


def _texts(count):
    random = np.random.default_rng(0)
    return [" ".join(random.choice(WORDS[2:], 4)) for _ in range(count)]


def _parts(array):
    """The shapes that the devices hold."""
    return [each.data.shape for each in array.addressable_shards]


def _local_count():
    return mesh.local().size if mesh.local() else 1


def texts(folder):
    reader = TextReader(Pretrained(str(folder / "roberta")), SentenceModel(Pretrained(str(folder / "bert"))))
    said = _texts(600)
    return reader.similarity.vectors(said), reader.entails(list(zip(said, said[::-1], strict=True)))


def pictures(folder):
    random, reader = np.random.default_rng(0), PictureReader(Pretrained(str(folder / "siglip")))
    for at in range(19):
        Image.fromarray(random.integers(256, size=(32, 32, 3), dtype=np.uint8)).save(folder / f"{at}.png")
    column = Column("picture", np.array([Picture(folder / f"{at}.png") for at in range(19)], object))
    patches = reader.picture_tower(padded(np.zeros((1, 32, 32, 3), np.uint8), rows_per_batch(256)))
    assert _parts(patches) == [(4, 256, 18)] * _local_count()
    return reader.evidence(["the dog has ears", "the snow is good"], column)


def _language(model):
    trunk, count = LlamaTrunk(model), _local_count()
    generator, block = Generator(trunk, Head(model, trunk.words)), trunk.blocks[0]
    tokens = np.random.default_rng(0).integers(VOCABULARY, size=30).tolist()
    prompts = {0: tokens[:20], 1: tokens[:8] + tokens[20:]}
    logits = dict(generator.next_logits(prompts))
    written = dict(generator.generate({at: Request(each, 6, at, 5) for at, each in prompts.items()}, ()))
    denses = (block.query, block.key, block.value, block.output, block.gate, block.up, block.down)
    for each in (
        *(dense.kernel.get_value() for dense in (*denses, generator.head.output)),
        *generator.read.trail[1][0],
    ):
        assert [np.prod(shape) * count for shape in _parts(each)] == [each.size] * count
    assert logits[0].shape == (VOCABULARY,)
    return logits, {at: np.array(each) for at, each in written.items()}


def language(folder):
    found = [_language(Pretrained(str(folder / name), jnp.float32)) for name in ("llama", "qwen")]
    features = Features(str(folder / "llama"), (1, 2), "{question} {cue}")
    vars(features)["_pretrained"] = Pretrained(features.model, jnp.float32)
    return found, features([("is the dog good", each) for each in _texts(4)])


def prior(_):
    random = np.random.default_rng(0)
    features = random.normal(size=(EXAMPLES, 6)).astype(np.float32)
    with patch.object(prior_training, "STEPS", 40):
        return prior_training.fit(features, random.integers(3, size=EXAMPLES), 0).verdicts(features)


def _inputs(random):
    owners = np.sort(random.integers(EXAMPLES, size=71)).astype(np.int32)
    dense, clauses = (random.normal(0, 0.3, size).astype(np.float32) for size in ((EXAMPLES, 5), (71, 7)))
    return Inputs(dense, (Bag(clauses, owners),)), np.eye(2, dtype=np.float32)[(dense[:, 0] > 0).astype(int)]


def corrections(_):
    inputs, labels = _inputs(random := np.random.default_rng(0))
    seen = correction.Seen(random.normal(size=(EXAMPLES, 2)).astype(np.float32), inputs.dense[:, :3], inputs)
    with patch.object(correction, "STEPS", 10):
        fitted = correction.correct(seen, labels)
    assert fitted.spreads[...].any()
    return fitted(seen)


def annotated_units(_):
    inputs, labels = _inputs(np.random.default_rng(0))
    holds, held = (inputs.dense.T > 0).astype(np.float32), np.arange(EXAMPLES) % 4 == 1
    lesson = units.Lesson(inputs, labels, held, holds, np.zeros((5, 12), bool), np.ones(5), np.arange(units.UNITS) % 5)
    with patch.object(units, "STEPS", 10):
        network, described, fits = units.fit_units(lesson, 0, True)
    return network(inputs), described, fits


def students(folder):
    random, model = np.random.default_rng(0), Pretrained(str(folder / "bert"))
    tokens = np.pad(random.integers(VOCABULARY, size=(EXAMPLES, 5)), [(0, 0), (0, 35)], constant_values=-1)
    with patch.multiple(student, STEPS=(52, 52), WIDTH=8):
        taught = student.fit_student(tokens.astype(np.int32), (tokens[:, :2] % 2).astype(np.float32), model, 0)
    return taught.read(Column("text", np.array(_texts(20), object)), model)[0]


@cache
def images():
    random = np.random.default_rng(0)
    labels = random.integers(3, size=EXAMPLES)
    levels = random.integers(1, 256, (EXAMPLES, 3, 3, 1)) * (np.arange(3) != labels[:, None])[..., None, None]
    return sparse.Images(levels.astype(np.uint8), labels, ("a", "b", "c"))


def pixel_judges(_):
    return trainings(lambda seed: sparse.train_judge(images(), 2, components=2, steps=12, seed=seed), [0, 1], "Judges")


def self_play(_):
    def overseer(images, games):
        return (games.shown.levels.sum(axis=(1, 2)) % 7) / 7

    return sparse.self_play(images(), overseer, SCHEDULE, pixels=2)


def games(_):
    judge = sparse.PixelJudge(sparse.setups.Setup(images().shape, images().names, 2), 2, jax.random.key(0))
    with patch.object(sparse.matches, "BATCH", 16):
        played = sparse.debate(judge, images(), sparse.Greedy(), sparse.Random()).games
    return played, minimax.all_solved(minimax.endgames(judge, images()[:5], (images().labels[:5] + 1) % 3, 2, 4))


def amplifying(_):
    amplified = list(amplification.iterate(TASK, TRAINING))
    assert amplified[-1].taught > amplified[1].taught > 0  # So the network's answers have gone into targets.
    taught = list(amplification.iterate(TASK, TRAINING, teacher=TASK.truth))
    return [each._replace(network=each.network.gates[...]) for each in (*amplified[1:], taught[-1])]


def own_steps(_):
    """One calls another, and gives back a random key."""
    inner = parallel()(lambda rows: split(rows).sum())
    key, total = parallel()(lambda key, rows: (key, inner(rows) + inner(2 * rows)))(jax.random.key(3), np.arange(7))
    return jax.random.key_data(key), total


# Each with the most by which a number may differ from one device's. Rounding can tip one of a student's ReLUs.
READING, LANGUAGE, LEARNING = 1e-5, 1e-4, 1e-3
CHECKS = {texts: READING, pictures: READING, language: LANGUAGE, games: 0, own_steps: 0, students: 2e-2}
CHECKS |= dict.fromkeys([prior, corrections, annotated_units, pixel_judges, self_play, amplifying], LEARNING)


def observed(work, folder):
    """What the work gives with an empty cache, and last the metrics that it logs."""
    points = []

    def log(loop, step, /, **values):
        points.extend((step, *map(float, values.values())))
        jobs.log_metrics(loop, step, **values)

    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, IMITGEN_CACHE=tempfile.mkdtemp(dir=folder)))
        for module in (correction, student, sparse.training, amplification.training):
            stack.enter_context(patch.object(module, "log_metrics", log))
        found = work(folder)
    for leaf in jax.tree.leaves(found):
        assert not getattr(leaf, "committed", False), "It could not meet the arrays of another mesh."
    return [np.asarray(each, float) for each in (*jax.tree.leaves(found), points)]


def compare(found, wanted, tolerance):
    """The largest difference. Losses are held to no more than `LEARNING`."""
    np.testing.assert_allclose(found[-1], wanted[-1], rtol=0, atol=LEARNING)
    for one, other in zip(found, wanted, strict=True):
        assert np.isfinite(other).all()
        np.testing.assert_allclose(one, other, rtol=0, atol=tolerance)
    return max(float(np.abs(one - other).max(initial=0)) for one, other in zip(found, wanted, strict=True))


def check_networks(names=None):
    """Fails unless the mesh gives what one device does. Returns the largest difference in each check, by its name."""
    assert mesh.current() is not None
    differences = {}
    with tempfile.TemporaryDirectory() as scratch:
        write_models(folder := Path(scratch))
        for work, tolerance in CHECKS.items():
            if names is None or work.__name__ in names:
                with one_device():
                    wanted = observed(work, folder)
                differences[work.__name__] = compare(observed(work, folder), wanted, tolerance)
    return differences
