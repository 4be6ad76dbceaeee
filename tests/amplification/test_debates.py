from contextlib import suppress
from functools import partial
from itertools import islice

import jax
import numpy as np
import pytest

from imitgen.amplification import (
    UNKNOWN,
    Errors,
    argue,
    compare,
    comparison,
    liar,
    play_debates,
    settle,
    simulate_hch,
    solve,
)
from imitgen.errors import InputError
from imitgen.ledger import Ledger, read_transcripts, write_transcripts
from imitgen.runtime.jobs import job

FEW = 8
DEPTH = 2  # All that the task needs, as `compare` finds too, so that the tests share their compilations.
pytestmark = pytest.mark.parametrize("task", ["paths"], indirect=True)  # Its calls both look up and ask.


def test_the_truth_wins_with_one_call_and_the_engine_plays_the_same_games(task, batch, reader):
    problems = batch(task)
    lying, truths = liar(task, problems, task.truth, depth=DEPTH), solve(task.truth, problems)
    few = lying._replace(story=jax.tree.map(lambda each: each[:FEW], lying.story))
    for order in (1, -1):
        argument = argue(task, problems, *(task.truth, lying)[::order], depth=DEPTH)
        assert (argument.claims[:, 0] != argument.counters[:, 0]).all()
        assert (settle(task, argument).calls == 1).all()
        assert argument.last[:FEW].max() >= 2
        for rounds in (None, 1):
            settled = settle(task, argument, rounds=rounds)
            assert (settled.answer == truths).all()
            played = play_debates(task, problems.at(slice(FEW)), *(task.truth, few)[::order], reader, rounds=rounds)
            assert len(played) == FEW
            for at, transcript in enumerate(played):
                queries, claims, counters = jax.tree.map(lambda each, at=at: np.asarray(each)[at], argument[1:4])
                last = int(argument.last[at])
                way = [
                    (task.asking(type(queries)(*query)), (task.saying(claim), task.saying(counter)))
                    for *query, claim, counter in islice(zip(*queries, claims, counters, strict=True), 1, last + 1)
                ][:rounds]
                assert [(node.question, node.answers) for node in transcript.nodes] == way
                assert transcript.scores[transcript.correct] == 1
                assert transcript.judgements[0].tags.get("calls", 1) == settled.calls[at]


def test_a_debate_keeps_its_transcript_and_asks_nothing_twice(task, batch, reader, tmp_path):
    problems, ledger = batch(task).at(slice(FEW)), Ledger()

    def adjacent(*_):
        return 1

    played = play_debates(task, problems, adjacent, task.truth, reader, ledger=ledger)
    assert len(played) == (solve(task.truth, problems) != 1).sum()
    before = ledger.state
    play_debates(task, problems, adjacent, task.truth, reader, ledger=ledger)
    assert ledger.state == before
    write_transcripts(played, tmp_path / "debates.jsonl")
    assert read_transcripts(tmp_path / "debates.jsonl") == played


def test_a_blend_that_cannot_afford_its_tree_has_no_winner(task, batch):
    problems = batch(task)
    argument = argue(task, problems, task.truth, liar(task, problems, task.truth, depth=DEPTH), depth=DEPTH)
    settled = settle(task, argument, rounds=0, budget=5)
    too_large = np.asarray(simulate_hch(task, problems).calls) > 5
    assert too_large.any()
    assert ((settled.answer == UNKNOWN) == too_large).all()
    for votes in (2, -1, 3.0, [1, 3]):
        with pytest.raises(InputError, match="odd"):
            settle(task, argument, votes=votes)
    with pytest.raises(InputError, match="made for 400 problems"):
        argue(task, problems.at(slice(3)), task.truth, liar(task, problems, task.truth, depth=DEPTH))


def test_a_liar_steers_to_systematic_errors_and_no_budget_is_passed(task, batch):
    trials = list(compare(task, batch(task), [Errors(0.1), Errors(0.1, systematic=True)], [1, 64], [0, 1, None]))
    assert all(trial.calls.max() <= trial.budget for trial in trials)
    # A small tree gets more votes, so HCH is not left with calls that it may not spend.
    assert all((trial.calls > trial.budget / 3).all() for trial in trials if trial.budget == 64)
    debate = {(each.errors.systematic, each.budget): each.right.mean() for each in trials if each.rounds is None}
    assert debate[False, 1] == pytest.approx(0.9, abs=0.05)
    assert debate[False, 64] == 1
    assert debate[True, 64] == debate[True, 1] < 0.85  # A liar who did not steer would leave 0.9.


def test_a_comparison_that_was_stopped_goes_on_where_it_was(task, batch, tmp_path, monkeypatch):
    trials = partial(compare, task, batch(task), [Errors(0.1)], [1, 64], [0, None])
    unbroken, settled = list(trials()), []
    with suppress(KeyboardInterrupt), job("test", tmp_path, {}):
        next(trials())
        raise KeyboardInterrupt
    monkeypatch.setattr(comparison, "settle", lambda *a, **k: settled.append(k["rounds"]) or settle(*a, **k))
    with job("test", tmp_path, {}):
        np.testing.assert_equal(list(trials()), unbroken)
    assert set(settled) == {None}


def test_judges_of_a_users_class_that_print_alike_are_not_confused(task, batch, tmp_path):
    class Steady(Errors):
        """Votes do not help it, unless it is told that they do."""

        def slips(self, problems, votes=1):
            return super().slips(problems, votes if vars(self).get("helped") else 1)

    vars(helped := Steady(0.1))["helped"] = True
    with job("test", tmp_path, {}):
        steady, voting = compare(task, batch(task), [Steady(0.1), helped], [64], [None])
    assert steady.right.mean() < voting.right.mean() == 1
