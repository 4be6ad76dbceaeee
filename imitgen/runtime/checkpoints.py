"""Arrays, such as a network's weights, as an orbax checkpoint that is tied to no device and no place."""

import json
import shutil
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import jax
import numpy as np
import orbax.checkpoint as ocp
from flax import nnx

from imitgen.errors import InputError
from imitgen.files import WRITING, check_writable

FORMAT = 1
CHECKPOINT, DESCRIPTION, MARKER = "checkpoint", "network.json", "commit_success.txt"

Network = TypeVar("Network", bound=nnx.Module)


def _checkpointer() -> ocp.StandardCheckpointer:
    """Left to itself, orbax would wait for every host of a job to save too."""
    own = jax.process_index()
    options = ocp.options.MultiprocessingOptions(
        primary_host=own, active_processes={own}, barrier_sync_key_prefix=f"{own}"
    )
    return ocp.StandardCheckpointer(multiprocessing_options=options)


def save_arrays(arrays: Mapping[Any, Any], folder: Path, stated: Mapping[str, Any] | None = None) -> None:
    """Takes the place of `folder` only once it is whole."""
    folder = folder.absolute()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=WRITING) as scratch, _checkpointer() as checkpointer:
        written = Path(scratch, folder.name)
        checkpointer.save(written, jax.device_get(arrays))
        checkpointer.wait_until_finished()
        # Orbax notes the folder's full path in this marker, which a shared model should not give away.
        (written / MARKER).write_text("")
        if stated is not None:
            (written / DESCRIPTION).write_text(json.dumps(stated, indent=1) + "\n")
        shutil.rmtree(folder, ignore_errors=True)
        written.rename(folder)


def load_arrays(folder: Path, like: Any = None) -> Any:
    """Raises OSError or ValueError for a checkpoint that is missing, or does not fit the NumPy arrays of `like`."""
    with _checkpointer() as checkpointer:
        return checkpointer.restore(folder.absolute(), like)


def save_network(network: nnx.Module, folder: Path, stated: Mapping[str, Any] | None = None) -> None:
    save_arrays(nnx.to_pure_dict(nnx.state(network)), folder, stated)


def load_network(build: Callable[[], Network], folder: Path) -> Network:
    """`build` gives the shapes. It fails as `load_arrays` does."""
    graph, state = nnx.split(nnx.eval_shape(build))
    like = jax.tree.map(lambda leaf: np.zeros(leaf.shape, leaf.dtype), nnx.to_pure_dict(state))
    nnx.replace_by_pure_dict(state, jax.device_put(load_arrays(folder, like)))
    return nnx.merge(graph, state)


def save_described(network: nnx.Module, folder: str | Path, kind: str, **stated: Any) -> None:
    """With what it takes to build the network again. It replaces only an earlier one of the same `kind`."""
    inner = Path(folder, CHECKPOINT).expanduser()
    check_writable(inner)
    if inner.exists():
        try:
            _described(inner, kind)
        except (OSError, ValueError, KeyError, TypeError):
            raise InputError(f"Saving would replace {inner}, which is not a {kind}. Choose another folder.") from None
    save_network(network, inner, {"format": FORMAT, "kind": kind, **stated})


def load_described(build: Callable[[dict[str, Any]], Network], folder: str | Path, kind: str) -> Network:
    """`build` is given what was stated."""
    inner = Path(folder, CHECKPOINT).expanduser()
    try:
        stated = _described(inner, kind)
        return load_network(lambda: build(stated), inner)
    except (OSError, ValueError, KeyError, TypeError, IndexError) as error:
        raise InputError(f"Cannot load a {kind} from {folder}: {error}") from error


def _described(inner: Path, kind: str) -> dict[str, Any]:
    stated = json.loads((inner / DESCRIPTION).read_text(encoding="utf-8"))
    if stated["format"] != FORMAT:
        raise InputError(f"It has format {stated['format']}, and this imitgen reads {FORMAT}. Upgrade it.")
    if stated["kind"] != kind:
        raise InputError(f"It holds a {stated['kind']}.")
    return stated
