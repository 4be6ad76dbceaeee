import pickle
from dataclasses import replace
from enum import Enum
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import imitgen
from imitgen import Guidebook, GuidebookClassifier, InputError, Rule

X = np.random.default_rng(0).random((200, 2))
HIGH = X[:, 0] > 0.5
Answer = Enum("Answer", "NO YES")


@pytest.fixture
def given(monkeypatch):
    """Stands in for `learn`, with one rule for the second example's label, and keeps what it was called with."""
    seen = SimpleNamespace(cue="x0 is above 0.5")

    def learn(examples, **settings):
        seen.examples, seen.settings = examples, settings
        labels = tuple(examples.labels[:2])
        book = Guidebook(settings["question"], labels, (Rule(labels[1], 2, seen.cue),), inputs=examples.kinds)
        return SimpleNamespace(guidebook=book)

    monkeypatch.setattr("imitgen.pipeline.estimator.learn", learn)
    return seen


def test_in_a_pipeline_under_a_grid_search():
    steps = make_pipeline(StandardScaler(), GuidebookClassifier("Which?")).set_output(transform="pandas")
    grid = {"guidebookclassifier__rounds": [0, 1], "guidebookclassifier__prior": ["untrained"]}
    table = pd.DataFrame(X, columns=["size", "age"])
    search = GridSearchCV(steps, grid, cv=[(np.arange(150), np.arange(150, 200))], error_score="raise").fit(table, HIGH)
    assert search.best_params_["guidebookclassifier__rounds"] == 1 and search.best_score_ > 0.9
    fitted = search.best_estimator_
    assert fitted[-1].guidebook_.cues[0].startswith("size is")
    assert (pickle.loads(pickle.dumps(fitted)).predict_proba(table) == fitted.predict_proba(table)).all()
    assert not hasattr(clone(fitted)[-1], "guidebook_")
    with pytest.raises(ValueError, match="feature names"):
        fitted[-1].predict(table[["age", "size"]])


@pytest.mark.parametrize(
    "y",
    [
        [7, -1],
        [True, False],
        np.array([2, 1], np.uint8),
        np.array([1.0, 0.0]),
        ["a", "A"],
        ["NA", ""],
        [1, "1"],
        [Answer.YES, Answer.NO],
        pd.Series([5, 3], dtype="Int64"),
        pd.Series(["b", "a"], dtype="category"),
        np.array(["2021-01-01", "2020-01-01"], "datetime64[D]"),
    ],
    ids=str,
)
def test_labels_come_back_as_they_were_given(given, y):
    model = GuidebookClassifier("Which?").fit([[0.0], [1.0]], y)
    predicted = model.predict([[0.0], [1.0]])  # The first is a tie, which the guidebook gives to its first label.
    assert list(predicted) == list(y) and np.allclose(model.predict_proba([[1.0]]).sum(), 1)
    assert [np.asarray(each).dtype.kind for each in predicted] == [np.asarray(each).dtype.kind for each in y]


def test_each_form_of_examples(given, tmp_path):
    pixels = np.zeros((2, 4, 4, 3), np.uint8)
    Image.fromarray(pixels[0]).save(path := tmp_path / "a.png")
    for examples, kinds, prior in [
        (["fine", "bad"], {"example": "text"}, None),
        (pd.Series([None, "bad"], index=[5, 3]), {"example": "text"}, None),
        (pd.Series(["fine", "bad"]).array, {"example": "text"}, None),
        ([{"bytes": path.read_bytes(), "path": None}] * 2, {"example": "picture"}, None),
        ([{"age": 1, "sky": "red"}, {"sky": "blue", "age": 2}], {"age": "number", "sky": "category"}, None),
        ([path, str(path)], {"example": "picture"}, None),
        (list(map(Image.fromarray, pixels)), {"example": "picture"}, None),
        (pixels, {"example": "picture"}, None),
        (list(pixels[..., 0]), {"example": "picture"}, None),
        ([[1, "red"], [2, "blue"]], {"x0": "number", "x1": "category"}, "untrained"),
        (pd.DataFrame(X[:2]), {"x0": "number", "x1": "number"}, "untrained"),
        (pd.DataFrame({"y": [1, np.nan]}), {"y": "number"}, None),
    ]:
        GuidebookClassifier("Which?").fit(examples, [0, 1])
        assert (given.examples.kinds, given.settings["prior"]) == (kinds, prior)


def test_a_dataset_and_its_columns(given):
    datasets = pytest.importorskip("datasets")
    data = datasets.Dataset.from_dict({"text": ["fine", "bad"], "y": [1, 0]})
    data, given.cue = data.cast_column("y", datasets.ClassLabel(names=["down", "up"])), 'the text mentions "bad"'
    assert list(GuidebookClassifier("Which?").fit(data["text"], data["y"]).predict(data["text"])) == [1, 0]
    assert list(GuidebookClassifier("Which?", inputs={"text": "text"}).fit(data, data["y"]).predict(data)) == [1, 0]
    with pytest.raises(InputError, match="is y itself"):
        GuidebookClassifier("Which?").fit(data, data["y"])


def test_predictions_are_the_guidebooks_also_after_an_edit(given):
    given.cue, texts = 'the text mentions "bad"', ["fine", "bad", "too bad", None]
    model = GuidebookClassifier("Which?").fit(texts, ["up", "down", "down", "up"])
    labelled = imitgen.label(model.guidebook_, pd.DataFrame({"example": texts}))
    assert list(model.predict(texts)) == list(labelled["predicted"]) == ["up", "down", "down", "up"]
    model.guidebook_ = replace(model.guidebook_, rules=(Rule("down", 1, 'the text mentions "fine"'),))
    assert list(model.predict(texts)) == ["down", "up", "up", "up"]
    for examples, message in [("fine", "in a list"), (X, "form that it had")]:
        with pytest.raises(InputError, match=message):
            model.predict(examples)


@pytest.mark.parametrize(
    ("examples", "y", "message"),
    [
        (X[:2], [0.5, 0.7], "Unknown label type"),
        (X[:2], ["a", None], "missing values"),
        (X[:2], [1, 1], "1 class"),
        (pd.DataFrame({"x": [1, 2], "y": ["b", "a"]}), pd.Series(["b", "a"], name="y"), "is y itself"),
        (X[:3], [0, 1], "inconsistent numbers"),
        (X[:2, 0], [0, 1], "Reshape your data"),
        (np.zeros((2, 4, 4)), [0, 1], "uint8"),
    ],
)
def test_bad_input_is_named(examples, y, message):
    with pytest.raises(ValueError, match=message):
        GuidebookClassifier("Which?").fit(examples, y)
