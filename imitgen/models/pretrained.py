"""Finding a pretrained model's files, and reading its weights."""

import hashlib
import json
import re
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

WEIGHTS = "model.safetensors"
ESSENTIAL = ["config.json", "tokenizer.json", "tokenizer_config.json", WEIGHTS]
# Nothing that could hold code or a pickle is ever fetched.
FILES = [*ESSENTIAL, "spiece.model"]


@dataclass(frozen=True)
class Weights:
    """The tensors of a safetensors file whose names start with `prefix`."""

    path: Path
    dtype: DTypeLike
    prefix: str = ""

    def __truediv__(self, name: str) -> "Weights":
        return Weights(self.path, self.dtype, f"{self.prefix}{name}.")

    def __getitem__(self, name: str) -> np.ndarray:
        # Opened for each tensor: pages of a file that stayed mapped would double the memory of loading.
        try:
            with safe_open(self.path, "np") as file:
                return file.get_tensor(self.prefix + name)
        except SafetensorError as error:
            raise InputError(
                f"Cannot read the weights in {self.path}: {error}. If the file is damaged, delete it and run again."
            ) from error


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
                folder = (
                    Path(str(stored[0])).parent if whole else Path(snapshot_download(self.name, allow_patterns=FILES))
                )
            except (OSError, ValueError) as error:
                raise InputError(
                    f"The model {self.name!r} is not a folder, and could not be fetched from the hub: {error}"
                ) from error
        for needed in ("config.json", WEIGHTS):
            if not (folder / needed).is_file():
                raise InputError(f"The model {self.name!r} has no {needed}.")
        return folder

    @cached_property
    def revision(self) -> str:
        """The start of the weights' SHA-256, which is also what the hub's cache calls the file."""
        path = (self.folder / WEIGHTS).resolve()
        if re.fullmatch("[0-9a-f]{64}", path.name):
            return path.name[:16]
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:16]

    @property
    def identity(self) -> str:
        """What a cache of this model's outputs is keyed by."""
        return f"{self.revision}/{jnp.dtype(self.dtype).name}"

    @cached_property
    def config(self) -> dict[str, Any]:
        path = self.folder / "config.json"
        try:
            return json.loads(path.read_text(encoding="utf-8"))
        except ValueError as error:
            raise InputError(f"{path} is damaged: {error}. Delete it and fetch the model again.") from error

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
        return Weights(self.folder / WEIGHTS, self.dtype)
