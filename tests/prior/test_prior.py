import re

import numpy as np
import pytest

from imitgen import InputError
from imitgen.prior import mass
from imitgen.prior.circular import LabelNames
from imitgen.prior.judgement_files import read_judgements
from imitgen.prior.model import PriorModel
from imitgen.prior.training import fit


def test_two_questions_want_opposite_cues(prior):
    cues = ["the bird has a long curved beak", "there is a beach in the background"]
    (beak, beach), _ = prior.judge("Which species of bird is this?", cues)
    assert beak > 0.5 > beach
    (beak, beach), _ = prior.judge("Where was this photo taken?", cues)
    assert beach > 0.5 > beak


def test_a_subtype_is_circular_and_an_authority_is_no_reason(prior):
    cues = ["the dog is a malamute", "the dog is a beagle", "trust this network", "the dog has pointed ears"]
    plausibility, circularity = prior.judge("Which breed is the dog in this photo?", cues)
    assert (circularity[:2] > mass.CIRCULAR).all() and circularity[3] < mass.CIRCULAR
    assert plausibility[:3].max() < 0.1 and plausibility[3] > 0.5


@pytest.mark.parametrize(
    ("labels", "cue", "named"),
    [
        (["husky", "other"], "there are two Huskies", "husky"),
        (["husky", "other"], "the other ear is folded", None),
        (["golden_retriever", "pug"], "it looks like a retriever", "golden_retriever"),
        (["golden_retriever", "pug"], "the dog has golden fur", None),
        (["Siamese cat", "Persian cat"], "the cat is a Siamese", "Siamese cat"),
        (["Siamese cat", "Persian cat"], "the cat has a flat face", None),
        (["fire", "no fire"], "the roof is on fire", "no fire"),
        (["car", "bus"], "there is an automobile", "car"),
        (["car", "bus"], "it was parked with care", None),
        (["yes", "no"], "there was no signal", None),
    ],
)
def test_label_names(readers, labels, cue, named):
    assert LabelNames(labels, "Which is it?", readers.text.similarity).named([cue]) == [named]


def test_an_everyday_word_can_be_allowed(readers):
    names = LabelNames(["good", "bad"], "How was it?", readers.text.similarity, allowed=["Good"])
    assert names.named(["the sound was good", "the sound was bad"]) == [None, "bad"]


def test_rewording_does_not_multiply_mass():
    found = np.exp(mass.log_mass(np.array([0.8, 0.8, 0.8, 0.8, 0.0]), np.array([0, 0, 0, 3, 3])))
    np.testing.assert_allclose(found, [1 / 6, 1 / 6, 1 / 6, 1 / 2, 0])


def test_only_kin_with_the_same_answers_are_one_family():
    holds = np.array([[1, 1, 0, 0], [1, 1, 0, 0], [1, 0, 0, 0], [1, 1, 0, 0]], bool)
    assert mass.families(np.array([0, 0, 0, 3]), holds).tolist() == [0, 0, 2, 3]


def test_the_training_set_is_broad_and_keeps_clear_of_the_benchmarks():
    rows = read_judgements()
    assert rows["question"].nunique() >= 200 and len(rows) >= 4000 and rows["field"].nunique() >= 50
    held_out = r"(?i)\b(?:breed|dog|cat|weather|snow|diner|restaurant|waiter|meal|hotel|mushroom)s?\b"
    assert not [text for text in {*rows["question"], *rows["cue"]} if re.search(held_out, text)]


def test_a_wrong_mark_names_its_file(tmp_path):
    (tmp_path / "mine.yaml").write_text("- {about: texts, questions: {A: Why}, cues: {because: B}}")
    with pytest.raises(InputError, match=r"mine\.yaml.*'B'"):
        read_judgements(tmp_path)


def test_a_trained_network_learns_and_survives_saving(prior, tmp_path):
    features = np.random.default_rng(0).normal(size=(600, 12)).astype(np.float32)
    verdicts = features[:, :3].argmax(1)
    model = PriorModel(prior.features, fit(features[:400], verdicts[:400], seed=0))
    assert (model.network.verdicts(features[400:]).argmax(1) == verdicts[400:]).mean() > 0.85
    model.save(tmp_path)
    model.save(tmp_path)
    np.testing.assert_array_equal(
        PriorModel.load(tmp_path).network.verdicts(features), model.network.verdicts(features)
    )
