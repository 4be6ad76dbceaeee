"""Finding a pretrained model's files, and reading its weights."""

import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import jax.numpy as jnp
import numpy as np
from huggingface_hub import snapshot_download, try_to_load_from_cache
from jax.typing import DTypeLike
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer

from imitgen.errors import InputError
from imitgen.runtime.jobs import note_model

WEIGHTS, INDEX = "model.safetensors", "model.safetensors.index.json"
ESSENTIAL = ["config.json", "tokenizer.json", "tokenizer_config.json"]
# Nothing that could hold code or a pickle is ever fetched. A chat template is rendered in a sandbox.
FILES = [*ESSENTIAL, WEIGHTS, INDEX, "model-*-of-*.safetensors", "spiece.model", "chat_template.jinja"]
FILES += ["generation_config.json"]


def transformers_library() -> Any:
    """Imported only when needed, as it is slow to, and without its advice to install PyTorch."""
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    import transformers

    return transformers


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        with safe_open(path, "np") as file:
            yield file
    except (SafetensorError, OSError) as error:
        raise InputError(
            f"Cannot read the weights in {path}: {error}. If the file is damaged, delete it and run again."
        ) from error


def _json(path: Path) -> dict[str, Any]:
    try:
        return json.loads(path.read_text(encoding="utf-8"))
    except ValueError as error:
        raise InputError(f"{path} is damaged: {error}. Delete it and fetch the model again.") from error


def _sha256(path: Path) -> str:
    if re.fullmatch("[0-9a-f]{64}", path.name):
        return path.name
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _weight_files(folder: Path) -> list[Path]:
    if (folder / WEIGHTS).is_file() or not (folder / INDEX).is_file():
        return [folder / WEIGHTS]
    return [folder / Path(name).name for name in sorted(set(_json(folder / INDEX)["weight_map"].values()))]


@dataclass(frozen=True)
class Weights:
    """The tensors whose names start with `prefix`. `homes` gives each tensor's file."""

    homes: Mapping[str, Path]
    dtype: DTypeLike
    prefix: str = ""

    def __truediv__(self, name: str) -> "Weights":
        return Weights(self.homes, self.dtype, f"{self.prefix}{name}.")

    def __contains__(self, name: str) -> bool:
        return self.prefix + name in self.homes

    def __getitem__(self, name: str) -> np.ndarray:
        with self._home(name) as file:
            return file.get_tensor(self.prefix + name)

    def shape(self, name: str) -> tuple[int, ...]:
        with self._home(name) as file:
            return tuple(file.get_slice(self.prefix + name).get_shape())

    def part(self, name: str, index: tuple[slice, ...]) -> np.ndarray:
        with self._home(name) as file:
            return file.get_slice(self.prefix + name)[index]

    def _home(self, name: str) -> AbstractContextManager[Any]:
        if name not in self:
            raise InputError(f"The model has no tensor {self.prefix + name}, so it is not of the kind that is needed.")
        # Opened for each tensor: pages of a file that stayed mapped would double the memory of loading.
        return _opened(self.homes[self.prefix + name])


@dataclass(frozen=True)
class Pretrained:
    """A model by its name on the hub, or by its folder. Matrix products take inputs of `dtype` and sum in float32."""

    name: str
    dtype: DTypeLike = jnp.bfloat16

    @cached_property
    def folder(self) -> Path:
        """A model that was fetched before is used as it is, with no call to the hub."""
        folder = Path(self.name).expanduser()
        if not folder.is_dir():
            try:
                stored = [try_to_load_from_cache(self.name, file) for file in ESSENTIAL]
                whole = all(isinstance(path, str) for path in stored)
                folder = Path(str(stored[0])).parent
                if not whole or not all(path.is_file() for path in _weight_files(folder)):
                    folder = Path(snapshot_download(self.name, allow_patterns=FILES))
            except (OSError, ValueError) as error:
                raise InputError(
                    f"The model {self.name!r} is not a folder, and could not be fetched from the hub: {error}"
                ) from error
        for needed in (folder / "config.json", *_weight_files(folder)):
            if not needed.is_file():
                raise InputError(f"The model {self.name!r} has no {needed.name}.")
        return folder

    @cached_property
    def revision(self) -> str:
        """The start of the weights' SHA-256, which is also what the hub's cache calls the file."""
        digests = [_sha256(path.resolve()) for path in _weight_files(self.folder)]
        return (digests[0] if len(digests) == 1 else hashlib.sha256("".join(digests).encode()).hexdigest())[:16]

    @property
    def identity(self) -> str:
        """What a cache of this model's outputs is keyed by."""
        self._note_use()
        return f"{self.revision}/{jnp.dtype(self.dtype).name}"

    def _note_use(self) -> None:
        def revision() -> dict[str, str]:
            commit = {"commit": self.folder.name} if self.folder.parent.name == "snapshots" else {}
            return {"weights": self.revision, **commit, "dtype": jnp.dtype(self.dtype).name}

        note_model(self.name, revision)

    @cached_property
    def config(self) -> dict[str, Any]:
        return _json(self.folder / "config.json")

    @cached_property
    def generation_config(self) -> dict[str, Any]:
        path = self.folder / "generation_config.json"
        return _json(path) if path.is_file() else {}

    @cached_property
    def tokenizer(self) -> Tokenizer:
        if not (self.folder / "tokenizer.json").is_file():
            raise InputError(f"The model {self.name!r} has no tokenizer.json.")
        tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))
        tokenizer.no_padding()
        tokenizer.no_truncation()
        # A user's "</s>" is text, and must not end the sequence.
        tokenizer.encode_special_tokens = True
        return tokenizer

    def weights(self) -> Weights:
        self._note_use()
        homes: dict[str, Path] = {}
        for path in _weight_files(self.folder):
            with _opened(path) as file:
                homes |= dict.fromkeys(file.keys(), path)
        return Weights(homes, self.dtype)
