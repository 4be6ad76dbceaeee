"""Long stages of a job that resume. A job that was cut short runs again from its start, and finds its work done.

A stage is known by all that it depends on, so work from other data, settings or code is never taken for its own.
"""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

import jax
import numpy as np
from flax.serialization import msgpack_restore, msgpack_serialize

from imitgen.errors import InputError
from imitgen.runtime import hosts
from imitgen.runtime.cache import digest
from imitgen.runtime.jobs import job_shelves
from imitgen.runtime.progress import log

Tree = TypeVar("Tree")


@dataclass(frozen=True)
class Stage:
    """Trees of arrays or numbers, by name. Outside a job with a folder, it keeps nothing.

    The hosts must all make the same calls. `restored` costs an exchange between them, and `keep` none.
    """

    key: bytes

    @classmethod
    def of(cls, name: str, depends_on: Callable[[], Iterable[Any]]) -> "Stage":
        """`depends_on` gives arrays, and values that their `repr` tells apart. All hosts must have the same."""
        if job_shelves() is None and hosts.count() == 1:
            return cls(b"")
        hashed = hashlib.sha256(name.encode())
        for leaf in jax.tree.leaves(list(depends_on())):
            if isinstance(leaf, np.ndarray | jax.Array):
                array = np.ascontiguousarray(leaf)
                hashed.update(f"{array.dtype}{array.shape}".encode())
                hashed.update(array.reshape(-1).view(np.uint8).data)
            else:
                hashed.update(digest(repr(leaf)))
        hosts.meet(f"{name} {hashed.hexdigest()}")
        return cls(hashed.digest())

    def restored(self, like: Tree, name: object = "") -> Tree | None:
        """What was last kept under that name, as NumPy arrays in the structure of `like`, whatever its shapes."""
        if (shelves := job_shelves()) is None:
            return None
        key = digest(self.key, str(name))
        if not (found := hosts.agreed(key.hex(), lambda: shelves.progress().get([key]).get(key, b""))):
            return None
        return jax.tree.unflatten(jax.tree.structure(like), msgpack_restore(found))

    def keep(self, tree: Any, name: object = "") -> None:
        """Each array must be whole on this host. After a preemption signal, the job stops here."""
        if (shelves := job_shelves()) and not hosts.follows():
            arrays = msgpack_serialize(list(map(np.asarray, jax.tree.leaves(tree))), in_place=True)
            try:
                shelves.progress().put({digest(self.key, str(name)): arrays})
            except InputError as error:  # The other hosts would wait for this one in their next step, for ever.
                log.warning("The job goes on without this checkpoint. %s", error)
        hosts.safe_point()
