"""Learning with the real models, on small tasks where a shortcut fits at least as well as the reason."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import logit

import imitgen
from imitgen import Guidebook, InputError
from imitgen.prior.features import Features
from imitgen.readers import Readers

pytestmark = pytest.mark.usefixtures("one_prior")
QUESTION = "Will the borrower default on the loan?"


def loans(n, seed, shifted=False):
    random = np.random.default_rng(seed)
    missed = random.integers(0, 6, n)
    default = (missed > 2) ^ (random.random(n) < 0.03)
    blue = random.random(n) < 0.5 if shifted else default
    columns = {"missed payments": missed, "colour of the form": np.where(blue, "blue", "white")}
    return pd.DataFrame({**columns, "outcome": np.where(default, "defaulted", "repaid")})


def learn(table, **options):
    return imitgen.learn(table, question=QUESTION, label="outcome", **options)


def accuracy(run):
    return imitgen.evaluate(run.guidebook, loans(400, 1, shifted=True), label="outcome").accuracy.value


@pytest.fixture(scope="module")
def run(one_prior):
    return learn(loans(300, 0))


def test_the_prior_keeps_the_shortcut_out_and_lists_it(run):
    assert accuracy(run) > 0.93
    assert run.guidebook.shortcuts[0].cue.startswith("colour of the form is")
    assert run.rules["probability"].between(0, 1).all() and run.rules["in_guidebook"].any()


def test_likelihood_alone_takes_the_shortcut():
    assert accuracy(learn(loans(300, 0), score="likelihood")) < 0.65


def test_swapped_label_names_swap_the_rules(run):
    swap = {"defaulted": "repaid", "repaid": "defaulted"}
    rules = learn(loans(300, 0).replace(swap)).guidebook.rules
    assert [(swap[r.label], r.points, r.condition) for r in rules] == [
        (r.label, r.points, r.condition) for r in run.guidebook.rules
    ]


@pytest.mark.parametrize("seed", range(3))
def test_shuffled_labels_give_no_rules_and_say_so(seed):
    table = loans(300, 0)
    book = learn(table.assign(outcome=np.random.default_rng(seed).permutation(table["outcome"]))).guidebook
    assert not book.rules and not book.shortcuts and "found nothing" in str(book)


def test_an_empty_cell_counts_as_an_average_value(run):
    labelled = imitgen.label(run.guidebook, pd.DataFrame({"missed payments": [*range(6), None], "id": range(7)}))
    lead = logit(labelled["probability"]) * np.where(labelled["predicted"] == "repaid", 1, -1) / run.guidebook.scale
    assert lead[0] > 4 and lead[5] < -4 and abs(lead[6] - lead[:6].mean()) < 1.5


def test_a_written_guidebook_overrules_the_prior_and_keeps_its_prose():
    start = Guidebook.parse(
        "# Q?\n\n## defaulted\n- Weak (1): colour of the form is blue.\n\nBlue forms mark risky cases.\n\n## repaid\n\n"
        "## Do not rely on\n- missed payments. They are recorded late.\n"
    )
    book = learn(loans(300, 0), start=start).guidebook
    assert book.rules and all(cue.startswith("colour") for cue in book.cues)
    assert "Blue forms mark risky cases." in str(book) and "They are recorded late." in str(book)


def test_a_run_reopens_and_never_overwrites_an_edit(run, tmp_path):
    run.save(tmp_path)
    run.save(tmp_path)
    again = imitgen.Run.load(tmp_path)
    assert (again.guidebook, again.rivals) == (run.guidebook, run.rivals) and again.rules.equals(run.rules)
    assert not list(tmp_path.glob("*edited*"))
    edited = (tmp_path / "guidebook.md").read_text() + "\nMy note.\n"
    (tmp_path / "guidebook.md").write_text(edited)
    run.save(tmp_path)
    assert (tmp_path / "guidebook.edited-1.md").read_text() == edited


def test_many_labels():
    kinds = np.arange(600) % 30
    table = pd.DataFrame({"part": [f"p{n}" for n in kinds], "outcome": [f"bin {n}" for n in kinds]})
    assert imitgen.evaluate(learn(table, score="likelihood").guidebook, table, label="outcome").accuracy.value > 0.9


@pytest.mark.parametrize(
    ("change", "message"), [({"outcome": "repaid"}, "1 different label,"), ({"outcome": range(300)}, "300 different")]
)
def test_too_few_or_too_many_labels(change, message):
    with pytest.raises(InputError, match=message):
        learn(loans(300, 0).assign(**change))


def reviews(pairs):
    battery = [
        ["The battery was terrible", "The battery was weak"],
        ["The battery was great", "The battery was excellent"],
    ]
    courier = [
        ["the courier was rude", "the courier was impolite"],
        ["the courier was polite", "the courier was courteous"],
    ]
    rows = [
        (f"{battery[a][n % 2]}, {courier[b][n // 2 % 2]}.", n % 7, "zork" if a else "blen")
        for a, b in pairs
        for n in range(24)
    ]
    return pd.DataFrame(rows, columns=["review", "shelf number", "verdict"])


def test_mixed_inputs_and_the_walls(monkeypatch):
    """Neither a reader nor the prior is ever given a label or a label's name."""
    given = []
    evidence, features = Readers.evidence, Features.__call__

    def watch_readers(self, cues, examples):
        assert examples.labels is None and "verdict" not in examples.table
        given.extend(cues)
        return evidence(self, cues, examples)

    train = reviews([(0, 0), (1, 1)])
    train["review"] += " Filed under " + train["verdict"] + "."
    with monkeypatch.context() as patch:
        patch.setattr(Readers, "evidence", watch_readers)
        patch.setattr(Features, "__call__", lambda self, pairs: given.extend(map(str, pairs)) or features(self, pairs))
        book = imitgen.learn(train, question="Is the buyer happy with the battery?", label="verdict").guidebook
    assert given and not [text for text in given if "zork" in text or "blen" in text]
    assert all(cue.startswith("in review: ") for cue in book.cues) and "courier" in book.shortcuts[0].cue
    assert imitgen.evaluate(book, reviews([(0, 1), (1, 0)]), label="verdict").accuracy.value == 1


def test_a_users_circular_cue_is_refused():
    with pytest.raises(InputError, match="circular: it names the label 'zork'"):
        imitgen.learn(reviews([(0, 0), (1, 1)]), question="Why?", label="verdict", cues=["it is a Zork"])
