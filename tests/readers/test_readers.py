import numpy as np
import pandas as pd
import pytest

from imitgen import InputError, load
from imitgen.experiments.drawings import draw
from imitgen.readers import Readers
from imitgen.readers.calibration import answers, threshold
from imitgen.readers.pictures import SETTING, subject_of


def dog(husky, snow, seed=0):
    return draw(husky, snow, np.random.default_rng(seed))


def examples(kind, values):
    return load(pd.DataFrame({"x": values, "row": range(len(values))}), inputs={"x": kind})


# For each kind: a cue, a value that it holds for, one that it does not, and some others.
CASES = {
    "picture": ("the dog has blue eyes", dog(True, False), dog(False, False), [dog(True, True, n) for n in range(5)]),
    "text": (
        "the seats were comfortable",
        "Lovely comfortable seats.",
        "The seats hurt my back.",
        ["So, so long. " * 40, "?"],
    ),
    "number": ("x is above 3", 3.5, 3, [0, 9]),
    "category": ("x is Red or green", "red", "blue", ["green"]),
}


@pytest.mark.parametrize("kind", CASES)
def test_every_reader_answers_true_false_and_unknown_whatever_else_is_in_the_file(readers, kind, tmp_path, monkeypatch):
    cue, holds, fails, others = CASES[kind]
    alone = readers.evidence([cue], examples(kind, [holds, fails, None]))
    assert answers(alone, np.zeros(1)).tolist() == [[1, 0, -1]]
    monkeypatch.setenv("IMITGEN_CACHE", str(tmp_path))
    among = readers.evidence([cue], examples(kind, [*others, holds, fails, None]))
    np.testing.assert_allclose(among[:, -3:], alone, atol=1e-4)


def test_a_rule_reaches_the_end_of_a_long_text(readers):
    filler = " ".join(f"On day {n} we walked to the harbour." for n in range(400))
    texts = examples("text", [filler + " The battery was terrible.", filler])
    assert (readers.evidence(["the battery was poor"], texts) > 0).tolist() == [[True, False]]


def test_a_cue_about_one_thing_does_not_hear_praise_of_another(readers):
    texts = examples("text", ["The screen is wonderful but the keyboard is awful", "Awful screen, wonderful keyboard."])
    assert (readers.evidence(["the screen was good", "the keyboard was good"], texts) > 0).tolist() == [[1, 0], [0, 1]]


@pytest.mark.parametrize(
    ("phrase", "expected"), [("refund", [1, 0, 0]), ("in full", [1, 0, 0]), ("5%", [0, 1, 0]), ("fund", [0, 0, 0])]
)
def test_mentions(readers, phrase, expected):
    texts = examples("text", ["REFUND me in  full!", "Refunds of 5% only", "5 days"])
    assert (readers.evidence([f'the text mentions "{phrase}"'], texts) > 0).tolist() == [expected]


def test_topics(readers):
    texts = examples("text", ["The striker scored twice in the cup final.", "Preheat the oven and whisk the eggs."])
    assert (readers.evidence(["the text is about football", "the text is about baking"], texts) > 0).tolist() == [
        [1, 0],
        [0, 1],
    ]


@pytest.mark.parametrize(
    ("cue", "subject"),
    [
        ("the dog clearly has blue eyes", "dog"),
        ("The fire engine is red", "fire engine"),
        ("the bird's beak is long", "bird"),
        ("the horse stands on four legs", "horse"),
        ("the sky is overcast", SETTING),
        ("there is sand on the ground", SETTING),
    ],
)
def test_where_a_cue_points(cue, subject):
    assert subject_of(cue) == subject


def test_a_threshold_falls_between_two_groups_and_a_strict_one_higher():
    evidence = np.array([0, 0.1, 0.2, 0.1, np.nan, 5, 5.1, 7, 7.1])
    assert 0.2 < threshold(evidence, strict=False) < 5 < 5.1 < threshold(evidence, strict=True) < 7


def test_a_calibration_is_not_used_with_other_weights(readers):
    with pytest.raises(InputError, match="other weights"):
        readers.check_calibrated_for({"picture weights": "0123"})


def test_a_chosen_model_takes_the_role_that_fits_it(readers):
    folder = str(readers.text.entailment.folder.resolve())
    assert Readers.of(chosen=[folder]).stated({"x": "text"}) == readers.stated({"x": "text"}) | {"text": folder}
