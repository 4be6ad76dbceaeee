"""The one mesh of a job's devices. With none, everything runs on JAX's default device."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import jax
import numpy as np
from jax.experimental.mesh_utils import create_device_mesh
from jax.sharding import Mesh

from imitgen.runtime import hosts

DATA, CHAINS = AXES = "data", "chains"  # The search's examples and chains. A batch is split over both.

_meshes: list[Mesh] = []


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def split_cpu(devices: int) -> None:
    """Before any use of JAX.

    When many programs are queued, a launch waits in one of XLA's threads for each device, and the program that it waits
    for needs as many again. With only a thread for each core, both would wait for ever.
    """
    jax.config.update("jax_num_cpu_devices", devices)
    os.environ["PJRT_NPROC"] = str(max(3 * devices, int(os.environ.get("PJRT_NPROC") or cores())))


def over(devices: Sequence[jax.Device], data: int, chains: int) -> Mesh:
    """Neighbours in the mesh are neighbours in the slice. `jax.make_mesh` refuses to cut a side of one in two."""
    return Mesh(create_device_mesh((data, chains), devices, allow_split_physical_axes=True), AXES)


@contextmanager
def using(mesh: Mesh) -> Iterator[None]:
    _meshes.append(mesh)
    try:
        yield
    finally:
        _meshes.pop()


def current() -> Mesh | None:
    """The devices that share this piece of work: the job's, or this host's while it works alone. None for one."""
    if not _meshes or _meshes[-1].size == 1:
        return None
    return local() if _meshes[-1].is_multi_process and hosts.count() == 1 else _meshes[-1]


def local_devices() -> list[jax.Device]:
    """Those of this host that the job may use. With no mesh, that is the one which JAX puts new arrays on."""
    if devices := local():
        return devices.local_devices
    chosen = jax.config.values["jax_default_device"]
    return [chosen] if isinstance(chosen, jax.Device) else jax.local_devices(backend=chosen)[:1]


def local() -> Mesh | None:
    """This host's devices, all along `DATA`. None for one. Pretrained networks lie on these."""
    devices = _meshes[-1].local_devices if _meshes else ()
    return Mesh(np.array(devices)[:, None], AXES) if len(devices) > 1 else None
