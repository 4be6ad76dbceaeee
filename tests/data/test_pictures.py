"""Pictures in tables and folders."""

import io
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from imitgen.data import Picture, load, pictures
from imitgen.errors import InputError

RED = Image.new("RGB", (4, 2), "red")


def encoded(image, kind="PNG", **options):
    image.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


def fill(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(encoded(RED) if name.lower().endswith(".png") else f"words of {name}".encode())


@pytest.mark.parametrize(
    ("content", "colour"),
    [
        (encoded(Image.new("L", (4, 2), 90)), (90, 90, 90)),
        (encoded(Image.new("1", (4, 2), 1)), (255, 255, 255)),
        (encoded(RED.convert("CMYK"), "TIFF"), (255, 0, 0)),
        (encoded(RED.convert("P"), "GIF"), (255, 0, 0)),
        (encoded(Image.new("P", (4, 2), 0), transparency=0), (255, 255, 255)),
        (encoded(Image.new("RGBA", (4, 2), (0, 0, 0, 51))), (204, 204, 204)),
        (encoded(Image.new("LA", (4, 2), (0, 0))), (255, 255, 255)),
        (encoded(Image.fromarray(np.full((2, 4), 100 * 257, np.uint16))), (100, 100, 100)),
        (encoded(Image.new("F", (4, 2), 0.2), "TIFF"), (51, 51, 51)),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else str(value[0]),
)
def test_every_mode_opens_as_it_looks(content, colour):
    image = Picture(content).open()
    assert (image.mode, image.getpixel((0, 0))) == ("RGB", colour)


def test_exif_rotation():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert Picture(encoded(RED, "JPEG", exif=exif)).open().size == (2, 4)


def test_damaged_and_oversized_pictures_are_named(tmp_path, monkeypatch):
    for content in (b"", b"<html>", encoded(Image.effect_noise((64, 64), 50))[:500]):
        (tmp_path / "bad.png").write_bytes(content)
        picture = load(tmp_path).columns["picture"].values[0]
        with pytest.raises(InputError, match=r"bad\.png"):
            picture.open()
    monkeypatch.setattr(pictures, "MAX_PIXELS", 7)
    with pytest.raises(InputError, match="more than 7 pixels"):
        Picture(encoded(RED)).open()


def test_paths_are_relative_to_the_table(tmp_path, monkeypatch):
    fill(tmp_path, "set/in/a.png", "set/in/b.PNG")
    (tmp_path / "set/rows.csv").write_text("photo,kilos\nin/a.png,1\n,2\nin\\b.PNG,3\n")
    monkeypatch.chdir(tmp_path)
    examples = load("set/rows.csv")
    from_frame = load(pd.DataFrame({"photo": [Path("set/in/a.png")]}))
    monkeypatch.chdir(tmp_path / "set/in")
    assert examples.kinds == {"photo": "picture", "kilos": "number"}
    first, empty, last = load(examples, inputs={"Photo": "picture"}).columns["Photo"].values
    assert empty is None
    assert first.digest() == last.digest() == from_frame.columns["photo"].values[0].digest()
    assert first.digest() == Picture(encoded(RED)).digest() != Picture(encoded(RED.convert("L"))).digest()


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("gone.png", "no picture"),
        ("x" * 999 + ".png", "no picture"),
        ("s3://a/b.png", "address"),
        ("a.heic", "Convert"),
    ],
    ids=lambda value: value[:12],
)
def test_missing_pictures_are_reported_at_load(tmp_path, cell, words):
    fill(tmp_path, "a.png")
    (tmp_path / "rows.csv").write_text(f"photo\na.png\n{cell}\n{cell}\n")
    with pytest.raises(InputError, match=f"row 2 .*{words}.* 2 rows"):
        load(tmp_path / "rows.csv")


def test_embedded_pictures(tmp_path):
    fill(tmp_path, "a.png")
    structs = [{"bytes": encoded(RED), "path": "x.png"}, None, {"bytes": None, "path": "a.png"}]
    pd.DataFrame({"struct": structs, "raw": [encoded(RED), None, encoded(RED)]}).to_parquet(tmp_path / "a.parquet")
    in_memory = load(pd.DataFrame({"image": pd.Series([RED, None, RED], dtype=object)}))
    for column in (*load(tmp_path / "a.parquet").columns.values(), in_memory.columns["image"]):
        assert (column.kind, column.known.tolist()) == ("picture", [True, False, True])
        assert [picture.open().getpixel((0, 0)) for picture in column.values[column.known]] == [(255, 0, 0)] * 2


def test_a_folder_for_each_label(tmp_path):
    fill(
        tmp_path, "cat/10.png", "cat/2.png", "dog/old/1.PNG", "cat/._2.png", ".DS_Store", "dog/Thumbs.db", "README.txt"
    )
    (tmp_path / "cat/loop").symlink_to(tmp_path)
    for source in (tmp_path, load(tmp_path)):
        examples = load(source, label="animal", inputs={"photo": "picture"})
        assert examples.kinds == {"photo": "picture"}
        assert examples.table["picture"].tolist() == ["cat/2.png", "cat/10.png", "dog/old/1.PNG"]
        assert examples.labels.tolist() == ["cat", "cat", "dog"]
    assert load(tmp_path / "cat", label="animal").labels is None
    with pytest.raises(InputError, match=r"no \.txt files"):
        load(tmp_path, inputs={"review": "text"})


def test_a_folder_of_texts(tmp_path):
    fill(tmp_path, "train/good/a.txt", "train/bad/b.txt")
    examples = load(tmp_path / "train")
    assert examples.columns["text"].values.tolist() == ["words of train/bad/b.txt", "words of train/good/a.txt"]
    assert examples.labels.tolist() == ["bad", "good"]
    shutil.copytree(tmp_path / "train", tmp_path / "test")
    with pytest.raises(InputError, match="parts of a data set"):
        load(tmp_path)
