"""The NNX modules against outputs that record_references.py took from transformers."""

import json
from pathlib import Path

import jax.numpy as jnp
import numpy as np
import pytest

from imitgen import InputError
from imitgen.data import Picture
from imitgen.models.pretrained import Pretrained
from imitgen.models.sentences import SentenceModel
from imitgen.readers.pictures import WHOLE, PictureReader
from imitgen.readers.readers import DEFAULTS
from imitgen.readers.texts import TextReader

FOLDER = Path(__file__).parent / "references"
INPUTS = json.loads((FOLDER / "inputs.json").read_text())
OUTPUTS = np.load(FOLDER / "outputs.npz")
PRECISIONS = pytest.mark.parametrize(("dtype", "tolerance"), [(jnp.float32, 1e-3), (jnp.bfloat16, 0.04)])


def error(found, name):
    return (np.linalg.norm(found - OUTPUTS[name], axis=-1) / np.linalg.norm(OUTPUTS[name], axis=-1)).max()


@PRECISIONS
def test_siglip(dtype, tolerance):
    reader = PictureReader(Pretrained(DEFAULTS["picture"], dtype))
    assert error(reader.pictures(np.array([Picture(FOLDER / "picture.png")]), [WHOLE])[:, 0], "picture") < tolerance
    assert error(reader.captions(INPUTS["captions"]), "captions") < tolerance


@PRECISIONS
def test_text_models(dtype, tolerance):
    reader = TextReader(Pretrained(DEFAULTS["text"], dtype), SentenceModel(Pretrained(DEFAULTS["similarity"], dtype)))
    assert error(reader.entails([tuple(pair) for pair in INPUTS["pairs"]]), "pairs") < tolerance
    assert error(reader.similarity.vectors(INPUTS["sentences"]), "sentences") < tolerance


def test_prompts_packed_into_one_row_match_prompts_read_alone(prior):
    assert error(prior.features(INPUTS["judged"]), "judged") < 0.08


def test_a_model_in_a_folder_is_known_by_its_weights(tmp_path):
    hub = Pretrained(DEFAULTS["similarity"])
    for file in hub.folder.iterdir():
        if file.is_file():
            (tmp_path / file.name).write_bytes(file.read_bytes())
    assert Pretrained(str(tmp_path)).revision == hub.revision
    (tmp_path / "model.safetensors").write_bytes(b"damaged")
    with pytest.raises(InputError, match="damaged"):
        SentenceModel(Pretrained(str(tmp_path))).vectors(["a text"])


def test_a_folder_without_weights_is_refused(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    with pytest.raises(InputError, match=r"no model\.safetensors"):
        Pretrained(str(tmp_path)).weights()
