"""The folder that keeps a trained labeler. Opening one runs no code from it."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import jax
import numpy as np
from flax import nnx

from imitgen.errors import InputError
from imitgen.files import check_writable, write_text
from imitgen.labelers.embedding import Embedding
from imitgen.labelers.labeler import DESCRIPTION, holds_labeler
from imitgen.ledger.staleness import clear_stale
from imitgen.readers import Readers
from imitgen.readers.own import own_for
from imitgen.readers.readers import CUES, Asked, asked_among
from imitgen.runtime import hosts
from imitgen.runtime.cache import digest
from imitgen.runtime.checkpoints import Network, load_network, save_network

FORMAT = 1
STATE = "state"


def described(folder: Path) -> dict[str, Any]:
    with reading(folder):
        stated = json.loads((folder / DESCRIPTION).read_text(encoding="utf-8"))
        version, _, _ = stated["format"], stated["kind"], stated["documents"].keys()
    if version != FORMAT:
        raise InputError(f"{folder / DESCRIPTION} has format {version}, and this imitgen reads {FORMAT}. Upgrade it.")
    return stated


@contextmanager
def reading(folder: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{folder} does not hold a whole labeler ({error!r}). Train one in a new folder.") from error


def edited(folder: Path, name: str) -> bool:
    """Whether a document is other than a labeler left it."""
    written = described(folder)["documents"].get(name) if holds_labeler(folder) else None
    return _digest((folder / name).read_text(encoding="utf-8", errors="replace")) != written


def check_replaceable(folder: Path, kind: str, documents: Sequence[str]) -> None:
    check_writable(folder)
    foreign = described(folder)["kind"] != kind if holds_labeler(folder) else (folder / STATE).exists()
    if foreign:
        raise InputError(f"Saving a labeler in {folder} would replace something else. Choose another folder.")
    for path in (folder / name for name in documents):
        if path.exists() and (not path.is_file() or edited(folder, path.name)):
            raise InputError(f"Saving a labeler would replace {path}, which is not its own. Choose another folder.")


def save(folder: Path, stated: Mapping[str, Any], documents: Mapping[str, str], network: nnx.Module) -> None:
    """The description vouches for the rest, so a folder that was left half written does not open."""
    if hosts.follows():
        return
    check_replaceable(folder, stated["kind"], list(documents))
    digests = {"documents": {name: _digest(text) for name, text in documents.items()}, "state": _state(network)}
    write_text(folder / DESCRIPTION, json.dumps({"format": FORMAT, **stated, **digests}, indent=1) + "\n")
    for name, text in documents.items():
        write_text(folder / name, text)
    save_network(network, folder / STATE)
    clear_stale(folder)


def restored(build: Callable[[], Network], folder: Path) -> Network:
    network = load_network(build, folder / STATE)
    if _state(network) != described(folder)["state"]:
        raise InputError(f"The weights in {folder / STATE} are not those of {DESCRIPTION}. Train the labeler again.")
    return network


def sources(embedding: Embedding, readers: Readers, own: Asked | None = None) -> dict[str, Any]:
    """Where a network's inputs come from. A language model may have taught it, and only the `own` reader stays."""
    names = replace(readers, asked=None).stated(embedding.kinds) | ({CUES: own.name} if own else {})
    return {"embedding": asdict(embedding), "readers": names, "weights": embedding.weights(readers)}


def readers_for(stated: Mapping[str, Any], embedding: Embedding, chosen: Sequence[str]) -> Readers:
    asked, others = asked_among(chosen)
    if asked:
        raise InputError("A labeler asks no language model or person to read. Use --judge for the rows that it doubts.")
    if (own := own_for(stated["readers"].get(CUES), chosen)) and CUES not in stated["readers"]:
        raise InputError(f"This labeler does not read with {own}. Leave it out, or distil the guidebook with it.")
    readers = replace(Readers.of(stated["readers"], others), asked=own)
    if embedding.weights(readers) != stated["weights"]:
        raise InputError(
            "The labeler was trained on the vectors of other weights than its reader now has, and would give wrong "
            "labels. Name the reader that it was trained with, or train it again."
        )
    return readers


def _digest(text: str) -> str:
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()


def _state(network: nnx.Module) -> str:
    return digest(*sorted(np.asarray(leaf).tobytes() for leaf in jax.tree.leaves(nnx.state(network)))).hex()
