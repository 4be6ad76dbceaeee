import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from imitgen.data import Column, Picture
from imitgen.experiments.drawings import draw
from imitgen.proposers import proposer_for
from imitgen.proposers.columns import roundest
from imitgen.proposers.statements import composed, quoted
from imitgen.proposers.visual import vocabulary
from imitgen.readers.pictures import SETTING, subject_of


def propose(readers, kind, values, wrong, question="Why?", unsayable=lambda noun: False):
    errors = np.stack([wrong, np.negative(wrong, dtype=float)], axis=1)
    column = Column(kind, np.array(values, float if kind == "number" else object))
    return [each.statement for each in proposer_for("x", column, question, readers, unsayable).propose(errors, set())]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.floats(-1e12, 1e12, allow_subnormal=False), min_size=2, max_size=2, unique=True))
def test_a_cut_stays_in_its_gap(ends):
    assert min(ends) <= roundest(*sorted(ends)) < max(ends)


def test_a_cut_is_aimed_at_the_errors(readers):
    values = np.arange(100) + 0.31
    assert propose(readers, "number", values, values > 93)[:2] == ["is above 93", "is at most 93"]


def test_values_that_err_alike_form_a_set_and_single_rows_are_not_memorized(readers):
    values = [*"abcdef" * 5, "once"]
    found = propose(readers, "category", values, [value in "be" for value in values])
    assert "is b or e" in found and not any("once" in each for each in found)


def test_statements_are_plain_and_single():
    said = ["The seats were very comfy", "really comfy seats", "we waited an hour", "we sat and waited", "Wow"]
    assert set(composed(said)) == {"the seats were comfy"}
    assert set(quoted(said)) == {"the seats were very comfy", "we waited an hour"}


def test_the_fields_are_equally_detailed():
    assert len({len(field.traits) for field in vocabulary().values()}) == 1
    assert {subject_of(cue) for cue in vocabulary()["scenes"].traits} == {SETTING}


@pytest.mark.parametrize(("unsayable", "subject"), [((), "dog"), (("dog",), "animal")])
def test_the_vocabulary_is_fitted_to_what_the_pictures_show(readers, unsayable, subject):
    pictures = [Picture(draw(n % 2 == 0, n % 2 == 0, np.random.default_rng(n))) for n in range(8)]
    found = propose(readers, "picture", pictures, [1, 0] * 4, "Which kind is it?", unsayable.__contains__)
    assert {subject_of(cue) for cue in found} == {subject, SETTING}
    assert not any("beak" in cue for cue in found)
