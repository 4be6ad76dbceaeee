import io

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import imitgen
from imitgen import Guidebook, InputError, Rule
from imitgen.data import stream
from imitgen.judges import Simulated
from imitgen.labelers.embedding import Embedding
from imitgen.ledger import Verdict
from imitgen.likelihood.whole import WholeReader

datasets = pytest.importorskip("datasets")


def png(red):
    Image.new("RGB", (4, 4), (red, 0, 0)).save(file := io.BytesIO(), "png")
    return file.getvalue()


@pytest.fixture
def dataset(tmp_path):
    (tmp_path / "two.png").write_bytes(png(2))
    photos = [Image.new("RGB", (4, 4)), {"bytes": png(1), "path": None}, str(tmp_path / "two.png"), None]
    features = {
        "photo": datasets.Image(),
        "age": datasets.Value("int64"),
        "sky": datasets.ClassLabel(names=["clear", "grey"]),
        "pet": datasets.ClassLabel(names=["cat", "dog"]),
    }
    columns = {"photo": photos, "age": [0, 1, None, 3], "sky": [0, 1, 1, None], "pet": [0, 1, 1, -1]}
    return datasets.Dataset.from_dict(columns, datasets.Features(features))


def test_pictures_and_classes(dataset):
    examples = imitgen.load(dataset, label="pet")
    assert examples.kinds == {"photo": "picture", "age": "number", "sky": "category"}
    assert list(examples.labels) == ["cat", "dog", "dog", None]
    assert [each and each.open().getpixel((0, 0))[0] for each in examples.columns["photo"].values] == [0, 1, 2, None]
    assert list(imitgen.load(dataset, groups=["sky"]).groups["sky"]) == ["clear", "grey", "grey", ""]


def test_a_view_gives_what_it_shows(dataset):
    for view in (dataset.select([3, 0, 0]), dataset.shuffle(seed=1), dataset.select(range(1, 3)).with_format("pandas")):
        assert list(imitgen.load(view).table["age"]) == list(view.with_format(None)["age"])
    assert list(imitgen.load(dataset.with_format("numpy", ["age"])).table) == ["age"]
    assert list(imitgen.load(dataset.rename_column("pet", "y"), label="y").labels[:2]) == ["cat", "dog"]


@pytest.mark.parametrize("labels", [("cat", "dog"), ("0", "1")])
def test_a_guidebook_may_go_by_names_or_by_numbers(dataset, labels):
    book = Guidebook("Which?", labels, (Rule(labels[1], 1, "sky is grey"),), inputs={"sky": "category"})
    accuracy = imitgen.evaluate(book, dataset, label="pet").accuracy
    assert (accuracy.value, accuracy.n) == (1, 3)
    assert list(imitgen.label(book, dataset.select([1, 0]))["predicted"]) == [labels[1], labels[0]]


@pytest.fixture(params=["Dataset", "shards", "file"])
def skies(request, tmp_path):
    """The names are in another order than their numbers, and one of them could pass for two."""
    classes = datasets.Features(sky=datasets.ClassLabel(names=["red", "grey", "red or grey"]))
    dataset = datasets.Dataset.from_dict({"sky": [0, 1, 2, None]}, classes)
    dataset.to_parquet(tmp_path / "shards/train-0.parquet")
    return {"Dataset": dataset, "shards": tmp_path / "shards", "file": tmp_path / "shards/train-0.parquet"}[
        request.param
    ]


def test_a_rule_about_a_class_holds_whichever_source_it_was_learned_from(skies, tmp_path):
    for kind, cue, holds in [
        ("category", "sky is grey", "0100"),
        ("category", "sky is not grey", "1010"),
        ("category", "sky is red or grey", "0010"),
        ("category", "sky is 0 or 2", "1010"),
        ("number", "sky is above 0.5", "0110"),
    ]:
        book = Guidebook("Which?", ("0", "1"), (Rule("1", 1, cue),), inputs={"sky": kind})
        imitgen.label(book, skies, out=tmp_path / "streamed.parquet")
        for labelled in (imitgen.label(book, skies), pd.read_parquet(tmp_path / "streamed.parquet")):
            assert "".join(labelled["predicted"]) == holds


def test_a_network_and_a_judge_know_a_class_by_either(skies):
    examples = stream(skies, inputs={"sky": "category"}).take(np.arange(3))
    for levels in (["grey", "red"], ["1", "0"]):
        seen = Embedding({"sky": "category"}, {"sky": levels}, {})(examples, None).dense
        assert seen[:, 1:].argmax(1).tolist() == [1, 0, 2]
    book = Guidebook("Which?", ("dry", "wet"), (Rule("wet", 1, "sky is grey"),), inputs=examples.kinds)
    judge = Simulated(lambda question: Verdict.choosing(int(question.source.removeprefix("sky: ") == "grey"), 2))
    assert list(WholeReader(judge)(book, examples).predicted) == [0, 1, 0]


def test_what_is_not_one_table_is_explained(dataset):
    for source, message in [
        (datasets.DatasetDict(train=dataset, test=dataset), "splits 'train', 'test'"),
        (dataset.to_iterable_dataset(), "may have no end"),
        (dataset.with_transform(lambda rows: rows), "has a transform"),
        (dataset.select([]), "no examples"),
    ]:
        with pytest.raises(InputError, match=message):
            imitgen.load(source)
    endless = dataset.to_iterable_dataset()
    advised = datasets.Dataset.from_list(list(endless.take(2)), features=endless.features)
    assert list(imitgen.load(advised, label="pet").labels) == ["cat", "dog"]
