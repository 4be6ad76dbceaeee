"""What sharding and resuming rest on, as far as one device can show it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from imitgen import InputError, amplification
from imitgen.amplification.stages import stage_of
from imitgen.debate import sparse
from imitgen.debate.sparse import matches
from imitgen.debate.sparse.setups import Setup
from imitgen.labelers import correction
from imitgen.labelers.embedding import Inputs
from imitgen.models import splitting
from imitgen.models.llama import LlamaTrunk
from imitgen.models.pretrained import Pretrained, Weights
from imitgen.prior.model import PriorModel
from imitgen.runtime import hosts, loops
from imitgen.runtime.jobs import job
from imitgen.runtime.memory import Room
from imitgen.runtime.stages import Stage

SETUP = Setup((2, 2, 1), ("a", "b"), 2)
TASK, TRAINING = amplification.permutation_powers(3), amplification.Training(size=4, width=2)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.integers(1, 12), st.integers(1, 8), st.integers(1, 3), st.integers(1, 16))
def test_each_query_head_is_kept_once_and_beside_its_key_head(keys, group, depth, devices):
    queries, placed = (each.reshape(-1, depth) for each in splitting.by_heads(keys * group, keys, depth, devices))
    assert sorted(queries[queries != splitting.BLANK]) == list(range(keys * group * depth))
    assert len(placed) % devices == 0 and len(placed) // devices == -(-keys // devices)
    real, beside = queries[:, 0] != splitting.BLANK, placed.repeat(len(queries) // len(placed), axis=0)
    assert (beside[real] == queries[real] // depth // group * depth + np.arange(depth)).all()


def test_a_model_that_cannot_fit_is_refused_before_a_weight_is_read(monkeypatch):
    model = Pretrained(str(Path(__file__).parents[1] / "models" / "references" / "mistral"))
    weights = model.weights()
    size = sum(2 * np.prod(shape) for shape in map(weights.shape, weights.homes) if len(shape) == 2)
    monkeypatch.setattr(splitting, "room_here", lambda: Room(1e12, size, size, 0))
    LlamaTrunk(model)
    monkeypatch.setattr(splitting, "room_here", lambda: Room(1e12, size - 1, size, 0))
    LlamaTrunk(model, 1)
    monkeypatch.setattr(Weights, "__getitem__", lambda *_: pytest.fail("It began to load."))
    with pytest.raises(InputError, match=r"on each device.*--cluster"):
        LlamaTrunk(model)


def test_work_that_was_kept_is_not_done_again(tmp_path, monkeypatch):
    monkeypatch.setattr(loops, "WORK_FOR_A_KEEP", 0)
    done = []

    def work(at):
        done.append(at)
        return np.array(at)

    def advance(total, start, end):
        if len(done) > 30 and stopping:
            raise KeyboardInterrupt
        return total + sum(map(work, range(start, end)))

    for stopping in (True, False):
        with suppress(KeyboardInterrupt), job("test", tmp_path, {}):
            pieces = loops.in_pieces(Stage.of("pieces", list), work, range(100, 110), 0, "Working")
            piece = loops.once(Stage.of("piece", list), lambda: work(200), 0)
            total = loops.stepped(Stage.of("loop", list), advance, np.array(0), 100, lambda *_: None)
        assert (len(done) < 111) == stopping
    assert sorted(done) == [*range(110), 200]
    assert (pieces, piece, total) == (list(range(100, 110)), 200, 4950)


def test_amplification_knows_a_task_and_a_teacher_by_what_they_compute(tmp_path):
    def key(task=TASK, settings=TRAINING, seed=0, teacher=None):
        return stage_of("test", task, 4, teacher, settings, seed).key

    def looking_up(table):
        return lambda facts, query: table[query.x]

    def asking_python(facts, query):
        return jax.pure_callback(int, jnp.int32(0), query.x)

    tables = [jnp.asarray(np.arange(5000) == at, int) for at in (2500, 2501)]
    with job("test", tmp_path, {}):
        assert key() == key(amplification.permutation_powers(3))
        tasks = replace(TASK, step=lambda *_: amplification.answer(0)), replace(TASK, draw=lambda *_: tables[0][:4])
        keys = [key(), key(seed=1), key(settings=replace(TRAINING, rate=0.1)), *map(key, tasks)]
        keys += [key(teacher=each) for each in (TASK.truth, *map(looking_up, tables))]
        assert all(keys) and len(set(keys)) == len(keys)
        assert not key(teacher=asking_python)


def test_games_are_known_by_their_players_and_those_of_a_users_own_are_not_kept(tmp_path):
    class Own(sparse.Greedy): ...

    judge = sparse.PixelJudge(SETUP, 2, jax.random.key(0))
    policies = [sparse.Policy(SETUP, 2, jax.random.key(seed)) for seed in (0, 1)]
    with job("test", tmp_path, {}):
        known = [sparse.Greedy(), sparse.Random(), sparse.Search(5), sparse.Search(5, 3), *policies]
        assert len({matches._stage(judge, [each]).key for each in known} - {b""}) == len(known)
        assert not any(matches._stage(judge, [each]).key for each in (Own(), lambda key, game: 0))


def test_self_play_does_not_take_a_judge_of_a_users_class_for_one_with_the_same_weights(tmp_path, monkeypatch):
    class Contrary(sparse.PixelJudge):
        def odds(self, shown, claims):
            return -super().odds(shown, claims)

    played = []
    monkeypatch.setattr(sparse.training, "_stretch", lambda state, judge, *_: played.append(type(judge)) or state)
    images = sparse.Images(np.ones((2, 2, 2, 1), np.uint8), np.arange(2), SETUP.names)
    schedule = sparse.Schedule("overseer", rounds=1, steps=1, components=2, width=2)
    with job("test", tmp_path, {}):
        for kind in (sparse.PixelJudge, sparse.PixelJudge, Contrary):
            sparse.self_play(images, kind(SETUP, 2, jax.random.key(0)), schedule)
    assert played == [sparse.PixelJudge, Contrary]


def test_the_corrections_fits_are_told_apart_however_numpy_prints(tmp_path, monkeypatch):
    tried = []
    monkeypatch.setattr(correction, "_fit", lambda start, each, *_: tried.append(each) or (start, 0, np.zeros(1)))
    rows = np.eye(2, dtype=np.float32)
    with job("test", tmp_path, {}), np.printoptions(precision=0, suppress=True):
        correction.correct(correction.Seen(rows, rows, Inputs(rows, ())), rows)
    np.testing.assert_equal(tried, correction.SPREADS)


def test_only_the_lead_saves_a_network(tmp_path):
    network = next(amplification.iterate(TASK, TRAINING)).network
    judge, prior = sparse.PixelJudge(SETUP, 2, jax.random.key(0)), PriorModel.load()
    with hosts.joined(1, 2):
        judge.save(tmp_path / "judge")
        prior.save(tmp_path / "prior")
        amplification.save(TASK, network, tmp_path / "network")
    assert not list(tmp_path.iterdir())
