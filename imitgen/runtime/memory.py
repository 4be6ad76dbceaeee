"""The memory that a job has left, so that work which cannot fit is refused before it starts.

Other programs' memory is not counted, as they may give it back.
"""

import math
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import jax
import psutil

from imitgen.errors import InputError
from imitgen.runtime import hosts, mesh

_OWN_GROUPS, _GROUPS = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")


class Need(NamedTuple):
    """Bytes on each host, and on each device."""

    host: float
    device: float = 0


class Room(NamedTuple):
    """The bytes that are left on the fullest host and device, and all that the smallest device has.

    CPU devices use their host's memory, and `sharing` is how many of them do. It is 0 for an accelerator.
    """

    host: float
    device: float
    device_limit: float
    sharing: int

    @classmethod
    def left(cls) -> "Room":
        """The same on every host, so that they all decide alike."""
        processes = hosts.count()
        rooms = hosts.gathered("measuring memory", lambda: list(_left_here(processes)))
        return cls(*map(min, zip(*rooms, strict=True)))

    def holds(self, need: Need) -> bool:
        return self._on_host(need) <= self.host and need.device <= self.device

    def check(self, need: Need, what: str, advice: str) -> None:
        if self._on_host(need) > self.host:
            wanted, left, where = self._on_host(need), self.host, "the machine"
        elif need.device > self.device:
            wanted, left, where = need.device, self.device, "each device"
        else:
            return
        raise InputError(
            f"{what} needs at least {_size(wanted)} of memory on {where}, and {_size(left)} is left. {advice}"
        )

    def _on_host(self, need: Need) -> float:
        return need.host + self.sharing * need.device


def host_limit() -> float:
    """The machine's memory or a container's share of it, with any swap."""
    return min(psutil.virtual_memory().total, _group_limit()) + psutil.swap_memory().total


def _left_here(processes: int) -> Room:
    devices = local.devices.ravel().tolist() if (local := mesh.local()) else jax.local_devices()[:1]
    own = psutil.Process().memory_info()
    used = own.rss - getattr(own, "shared", 0)  # The system can drop the pages of files.
    if devices[0].platform == "cpu":  # The hosts of such a cluster are processes on one machine.
        limit = host_limit() / processes
        return Room(limit - used, math.inf, limit / len(devices), len(devices))
    stats = [device.memory_stats() or {} for device in devices]
    limit = min(each.get("bytes_limit") or math.inf for each in stats)
    return Room(host_limit() - used, limit - max(each.get("bytes_in_use", 0) for each in stats), limit, 0)


def _group_limit() -> float:
    """The least limit on this process's control group and on those above it, in either version of their layout."""
    limits = [math.inf]
    with suppress(OSError, ValueError):
        for _, controllers, group in (line.split(":", 2) for line in _OWN_GROUPS.read_text().splitlines()):
            if controllers and "memory" not in controllers.split(","):
                continue
            root, name = (_GROUPS / "memory", "memory.limit_in_bytes") if controllers else (_GROUPS, "memory.max")
            for folder in (own := Path(group.lstrip("/")), *own.parents):
                with suppress(OSError, ValueError):  # A container hides the groups above it, and "max" is no limit.
                    limits.append(int((root / folder / name).read_text()))
    return min(limits)


def _size(count: float) -> str:
    return f"{count / 2**30:,.1f} GiB" if count >= 2**30 else f"{max(count, 0) / 2**20:,.0f} MiB"
