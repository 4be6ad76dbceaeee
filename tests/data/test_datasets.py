import io

import pytest
from PIL import Image

import imitgen
from imitgen import Guidebook, InputError, Rule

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
