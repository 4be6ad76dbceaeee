"""Running a command as a job that can be preempted, and on a cluster if one is named."""

import logging
import os
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path

from imitgen.errors import InputError
from imitgen.runtime import hosts
from imitgen.runtime.joining import HOST, cluster, preemptible


def run_on(file: str | None, command: Callable[[], object], arguments: Sequence[str]) -> int:
    if file is None:
        with preemptible():
            command()
        return 0
    from imitgen.runtime.clusters import Cluster

    stated = Cluster.load(file)
    several_cpus = stated.platform == "cpu" and stated.hosts > 1
    if several_cpus and HOST not in os.environ:
        from imitgen.launch.local import run_processes

        return run_processes(stated, [sys.executable, "-m", "imitgen", *arguments])
    with ExitStack() as stack:
        if several_cpus:
            stack.enter_context(_only_results_printed())
        if stated.hosts > 1:
            stack.enter_context(_failing_at_once())
        stack.enter_context(cluster(file))
        if hosts.follows():
            stack.enter_context(_silent())
        command()
    return 0


@contextmanager
def _failing_at_once() -> Iterator[None]:
    """On its way out, JAX would wait for the other hosts, which know nothing of this error, and then abort."""
    try:
        yield
    except InputError:
        raise
    except Exception:
        traceback.print_exc()
        sys.stderr.flush()
        os._exit(1)


@contextmanager
def _only_results_printed() -> Iterator[None]:
    """The library that connects CPU processes reports each connection on standard output."""
    with os.fdopen(os.dup(1), "w", encoding=sys.stdout.encoding) as results, Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 1)
        with redirect_stdout(results):
            yield


@contextmanager
def _silent() -> Iterator[None]:
    """The lead speaks for all. An error that ends this host is still shown."""
    logging.getLogger("imitgen").setLevel(logging.ERROR)
    with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere), redirect_stderr(nowhere):
        yield
