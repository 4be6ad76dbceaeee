"""A cluster's hosts as processes on this machine."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import IO

from imitgen.errors import InputError
from imitgen.runtime.clusters import Cluster
from imitgen.runtime.joining import COORDINATOR, HOST

CLUSTER = "IMITGEN_CLUSTER"  # Tells a user's own program where its cluster's file is.
GRACE = 10.0  # Seconds between one host's death and the killing of the others. Halfway, they get SIGTERM.
MOST_PROCESSES = 64
SHOWN_BYTES = 20_000  # From the end of a failed host's output.
AT_ONCE = 1.0  # Seconds within which it is chance which of two failures is seen first.
STOPPED, PREEMPTED = 128 + signal.SIGINT, 128 + signal.SIGTERM
TOLD = (2, STOPPED, PREEMPTED)  # Statuses that the hosts agree on, so that host 0 speaks for all.


@dataclass(frozen=True)
class _Failure:
    host: int | None  # None for a signal to the launcher.
    status: int
    seen: float


def run_processes(
    cluster: Cluster, command: Sequence[str], *, variables: Mapping[str, str] | None = None, grace: float = GRACE
) -> int:
    """Run `command` once for each host. The status is 0 if all succeed, or else that of the first cause."""
    check_fits_here(cluster)
    failures: list[_Failure] = []
    with ExitStack() as stack:
        stack.enter_context(on_signals(lambda number: failures.append(_Failure(None, 128 + number, time.monotonic()))))
        logs = {host: stack.enter_context(tempfile.TemporaryFile()) for host in range(1, cluster.hosts)}
        processes = stack.enter_context(_started(command, {**os.environ, **(variables or {})}, [None, *logs.values()]))
        _watch(processes, failures, grace)
        if all(process.returncode == 0 for process in processes):
            return 0
        _explain(failures, logs)
    return failures[0].status


def check_fits_here(cluster: Cluster) -> None:
    if os.name != "posix":
        raise InputError("Launching needs Linux or macOS.")
    if cluster.hosts > 1 and cluster.platform != "cpu":
        raise InputError(
            f"The {cluster.hosts} hosts of a {cluster.platform.upper()} cluster cannot share this machine."
        )
    if cluster.hosts > MOST_PROCESSES:
        raise InputError(f"A local cluster has at most {MOST_PROCESSES} hosts, not {cluster.hosts}.")


@contextmanager
def on_signals(hear: Callable[[int], object]) -> Iterator[None]:
    """Ctrl-C, SIGTERM and a closed terminal only call `hear`. One that is ignored, as under nohup, stays so."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                if signal.getsignal(number) != signal.SIG_IGN:
                    stack.callback(signal.signal, number, signal.signal(number, lambda heard, _: hear(heard)))
        yield


@contextmanager
def _started(
    command: Sequence[str], shared: dict[str, str], logs: Sequence[IO[bytes] | None]
) -> Iterator[list[subprocess.Popen[bytes]]]:
    """The hosts form a process group, which Ctrl-C does not reach.

    Its leader kills the group when its input closes, and that happens however this process ends.
    """
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    leading = ["/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"]
    processes: list[subprocess.Popen[bytes]] = []
    try:
        with subprocess.Popen(leading, stdin=subprocess.PIPE, process_group=0) as leader:
            for host, log in enumerate(logs):
                variables = shared | {HOST: str(host), COORDINATOR: address}
                try:
                    process = subprocess.Popen(
                        command,
                        stdin=subprocess.DEVNULL,
                        stdout=log,
                        stderr=log,
                        env=variables,
                        process_group=leader.pid,
                    )
                except OSError as error:
                    raise InputError(f"Cannot start {command[0]}: {error.strerror}.") from error
                processes.append(process)
            yield processes
    finally:
        for process in processes:
            process.kill()
            process.wait()


def _watch(processes: Sequence[subprocess.Popen[bytes]], failures: list[_Failure], grace: float) -> None:
    """Until all hosts have ended, or it is time to kill the rest."""
    running, warned = dict(enumerate(processes)), False
    while running:
        now = time.monotonic()
        for host, process in list(running.items()):
            if (status := process.poll()) is not None:
                del running[host]
                if status:
                    failures.append(_Failure(host, status if status > 0 else 128 - status, now))
        signals = [each.status for each in failures if each.host is None]
        since_death = next((now - each.seen for each in failures if each.host is not None), -1)
        if since_death >= grace or STOPPED in signals[1:]:
            return
        if not warned and (signals or since_death >= grace / 2):
            warned = True
            if STOPPED in signals:
                print("imitgen: Stopping at the next safe point. Press Ctrl-C again to kill.", file=sys.stderr)
            for process in running.values():
                process.terminate()
        time.sleep(0.02)


def _explain(failures: Sequence[_Failure], logs: Mapping[int, IO[bytes]]) -> None:
    """Show the output of a host that failed by itself, and not because the job was ending."""
    first, lead = failures[0], next((each.status for each in failures if each.host == 0), None)
    if first.host is None:
        return
    early = (each for each in failures if each.seen - first.seen < AT_ONCE)
    other = next((each for each in early if each.host and not (each.status == lead and lead in TOLD)), None)
    if first.host == 0 and first.status > 128 and first.status not in TOLD:
        print(f"imitgen: Host 0 ended with status {first.status}.", file=sys.stderr)
    if other and other.host and (first.host or first.status != 128 + signal.SIGKILL):
        log = logs[other.host]
        log.seek(max(0, log.seek(0, os.SEEK_END) - SHOWN_BYTES))
        output = log.read().decode(errors="replace").rstrip()
        print(f"imitgen: Host {other.host} ended with status {other.status}.\n{output}".rstrip(), file=sys.stderr)
