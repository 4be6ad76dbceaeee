"""A search that is cut short resumes, ends as an unbroken one does, and does nothing twice."""

import shutil
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest

from imitgen.likelihood.pencil import PencilLikelihood, tally
from imitgen.runtime.jobs import job
from imitgen.runtime.stages import Stage
from imitgen.search import Packed, Problem, Settings, Term, improve, kernel, score, search
from imitgen.search.journal import Journal

SETTINGS = Settings(steps=24)


def planted():
    random = np.random.default_rng(0)
    answers = random.integers(-1, 2, size=(40, 120)).astype(np.int8)
    points = tally(answers, [Term(0, 8, 0), Term(1, 8, 3, "unless", 4), Term(1, 4, 5)], [0, 0])
    return Problem(
        answers, (0.5 * points + random.gumbel(size=points.shape)).argmax(0), 2, np.full(40, -2.0), np.arange(40)
    )


@pytest.fixture
def work(monkeypatch):
    """Counts the steps, refits and exact scores that are really worked out."""
    done = Counter()

    def counted(name, function):
        return lambda *arguments: (done.update([name]), function(*arguments))[1]

    step = counted("steps", kernel._compiled_step())
    monkeypatch.setattr(kernel, "_compiled_step", lambda: step)
    monkeypatch.setattr(kernel, "refit", counted("refits", kernel.refit))
    monkeypatch.setattr(PencilLikelihood, "of_guidebook", counted("scores", PencilLikelihood.of_guidebook))
    return done


def interrupted(folder, problem, at):
    def stop(done, _):
        if done == at:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), job("search", folder, {}):
        search(problem, SETTINGS, progress=stop)


def test_a_search_that_is_cut_short_again_and_again_ends_as_an_unbroken_one(tmp_path, work):
    problem = planted()
    unbroken, needed = search(problem, SETTINGS), work.copy()
    work.clear()
    for at in (1, needed["steps"] // 3, needed["steps"] // 2, needed["steps"] - 1):
        interrupted(tmp_path, problem, at)
    with job("search", tmp_path, {}):
        assert search(replace(problem, answers=Packed.of(problem.answers)), SETTINGS) == unbroken
    assert work == needed


def test_a_search_with_anything_changed_takes_nothing_from_another(tmp_path, work):
    problem, settings = planted(), Settings(steps=1)
    start, flipped, unknown = score(problem, settings, [Term(0, 8, 0)], [0, 0]), *np.array([problem.answers] * 2)
    flipped[39, 119], unknown[39] = flipped[39, 119] != 1, np.where(unknown[39] == 0, -1, unknown[39])
    changes = {"labels": np.roll(problem.labels, 1), "log_prior": problem.log_prior - 1, "family": np.arange(40) // 2}
    problems = [replace(problem, **{name: value}) for name, value in {**changes, "weights": np.ones(120)}.items()]
    calls = [
        *(lambda p=p: improve(p, settings, start) for p in (problem, *problems)),
        *(lambda a=a: improve(replace(problem, answers=a), settings, start) for a in (flipped, unknown)),
        lambda: improve(problem, replace(settings, rule_cost=2.0), start),
        lambda: improve(problem, settings, replace(start, starts=(1, 0))),
        *(lambda seed=seed: search(problem, settings, seed=seed) for seed in (0, 1)),
    ]
    with job("search", tmp_path, {}):
        for call in calls:
            work.clear()
            first = call()
            assert work["steps"]
            work.clear()
            assert call() == first and not work


def test_after_a_lost_page_none_that_followed_it_is_used(tmp_path, monkeypatch):
    monkeypatch.setattr("imitgen.runtime.jobs.checkpoint_seconds", lambda: 0)

    def run(values):
        with pytest.raises(KeyboardInterrupt), job("search", tmp_path, {}):
            journal = Journal(Stage.of("test", list))
            found = [journal.result(lambda value=value: [value], tick=True).item() for value in values]
            raise KeyboardInterrupt
        return found

    assert run([1, 2, 3]) == run([4, 5, 6]) == [1, 2, 3]
    shutil.rmtree(next(tmp_path.glob("checkpoints/*/000002")))
    assert run([7, 8]) == [1, 8]
    assert run([0, 0, 9]) == [1, 8, 9]


def test_an_interrupt_at_any_line_of_the_journal_leaves_no_entry_out_of_place():
    def run(pages, values, stop=None):
        lines, found, before = count(), [], sys.gettrace()

        def trace(frame, event, _):
            if event == "line" and next(lines) == stop:
                raise KeyboardInterrupt
            return trace if frame.f_globals["__name__"] == Journal.__module__ else None

        def keep(page, name):
            pages[name] = page

        journal = Journal(SimpleNamespace(key=b"key", keep=keep, restored=lambda _, name: pages.get(name)), 2)
        sys.settrace(trace)
        with suppress(KeyboardInterrupt), journal.kept():
            found += (journal.result(lambda value=value: [value], tick=True).item() for value in values)
        sys.settrace(before)
        return found, next(lines)

    kept = set()
    for stop in range(run({}, range(1, 8))[1]):
        run(pages := {}, range(1, 4))
        run(pages, range(1, 8), stop)
        found, _ = run(pages, [0] * 7)
        kept.add(last := max(found))
        assert found == [*range(1, int(last) + 1), *[0] * (7 - int(last))]
    assert kept == {3, 4, 5, 6, 7}
