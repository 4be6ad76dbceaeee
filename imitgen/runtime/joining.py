"""Making this process one host of a cluster."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from imitgen.errors import InputError, Preempted
from imitgen.runtime import hosts
from imitgen.runtime.progress import log

if TYPE_CHECKING:
    from imitgen.runtime.clusters import Cluster

HOST, COORDINATOR = "IMITGEN_HOST", "IMITGEN_COORDINATOR"  # Variables that a launcher sets, where JAX cannot tell.
CHECKPOINT_SECONDS = 60.0
PATIENCE = 30  # Seconds for which a host may be silent, or keep the others waiting at the end.

_joined: list["Cluster"] = []


def joined_cluster() -> "Cluster | None":
    return next(iter(_joined), None)


def checkpoint_seconds() -> float:
    return _joined[0].checkpoint_seconds if _joined else CHECKPOINT_SECONDS


@contextmanager
def cluster(file: str | Path) -> Iterator[None]:
    """Run the block on the cluster in `file`. Every host must run the same program, and enter this before using JAX."""
    import jax

    from imitgen.runtime import mesh
    from imitgen.runtime.clusters import Cluster

    stated = Cluster.load(file)
    if _joined:
        raise InputError("This process is already part of a cluster.")
    _start(stated, file)
    with ExitStack() as stack:
        _joined.append(stated)
        stack.callback(_joined.clear)
        stack.enter_context(hosts.joined(jax.process_index(), stated.hosts))
        devices = jax.devices()[: stated.hosts * stated.devices]
        stack.enter_context(mesh.using(mesh.over(devices, stated.mesh.data, stated.mesh.chains)))
        if stated.hosts == 1:  # Among several, JAX hears the signal, and they stop together.
            stack.enter_context(preemptible())
        hosts.meet(stated.model_dump_json())
        try:
            with hosts.in_step("the end"):  # The lead may yet fail to write the results.
                yield
        except jax.errors.JaxRuntimeError as error:
            if "Gloo" not in str(error):  # Which connects CPU hosts.
                raise
            log.warning("Another host has stopped answering.")
            raise Preempted from error


def _start(stated: "Cluster", file: str | Path) -> None:
    import jax

    from imitgen.runtime.mesh import split_cpu

    if stated.platform == "cpu" and stated.hosts > 1 and HOST not in os.environ:
        raise InputError(f"{file} has {stated.hosts} processes. Start them with: imitgen launch {file} -- COMMAND")
    try:
        if stated.platform == "cpu":
            jax.config.update("jax_platforms", "cpu")
            if stated.devices > 1:
                split_cpu(stated.devices)
        if stated.hosts > 1 and not jax.distributed.is_initialized():
            _connect(stated)
        found = jax.default_backend(), jax.process_count(), jax.local_device_count()
    except InputError:
        raise
    except (RuntimeError, ValueError, KeyError) as error:
        raise InputError(
            f"Cannot join the cluster in {file}, which must come before any use of JAX: {error}"
        ) from error
    enough = found[2] == stated.devices or (stated.hosts == 1 and found[2] > stated.devices)
    if found[:2] != (stated.platform, stated.hosts) or not enough:
        raise InputError(
            f"{file} asks for {stated.hosts} x {stated.devices} {stated.platform} devices, and JAX finds "
            f"{found[1]} x {found[2]} {found[0]}. Choose another file, or install JAX for that accelerator."
        )


def _connect(stated: "Cluster") -> None:
    import jax

    if HOST in os.environ:
        address = os.environ[COORDINATOR]
        jax.distributed.initialize(
            address,
            stated.hosts,
            int(os.environ[HOST]),
            cluster_detection_method="deactivate",
            coordinator_bind_address=address,  # JAX would listen on every address, and asks no caller who it is.
            heartbeat_timeout_seconds=PATIENCE,
            shutdown_timeout_seconds=PATIENCE,
        )
    elif find_spec({"tpu": "libtpu", "gpu": "jax_plugins"}[stated.platform]):
        jax.distributed.initialize(shutdown_timeout_seconds=4 * PATIENCE)
    else:  # JAX would look for the other hosts by calling a cloud that is not there.
        raise InputError(f"This cluster needs JAX for a {stated.platform.upper()}, which is not installed here.")


@contextmanager
def preemptible() -> Iterator[None]:
    """SIGTERM, which is how clouds and schedulers give notice, stops the block as Ctrl-C would."""

    def stop(*_: object) -> NoReturn:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A second one must not cut the last checkpoint short.
        raise Preempted

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
