"""The memory that a job has left, so that work which cannot fit is refused before it starts.

Other programs' memory is not counted, as they may give it back.
"""

import math
import platform
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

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
        everyone, rooms = list(map(_Host._make, hosts.gathered("measuring memory", lambda: list(_here())))), []
        for own in everyone:
            used = [other.used for other in everyone if other.machine == own.machine]
            device_limit = own.limit / len(used) / own.sharing if own.sharing else own.device_limit
            rooms.append(((own.limit - sum(used)) / len(used), own.device, device_limit, own.sharing))
        return cls(*map(min, zip(*rooms, strict=True)))

    def holds(self, need: Need) -> bool:
        return self._on_host(need) <= self.host and need.device <= self.device

    def check(self, need: Need, what: str, advice: str) -> None:
        if self._on_host(need) > self.host:
            wanted, left, where = self._on_host(need), self.host, "the machine" if hosts.count() == 1 else "each host"
        elif need.device > self.device:
            wanted, left, where = need.device, self.device, "each device"
        else:
            return
        raise InputError(
            f"{what} needs at least {_size(wanted)} of memory on {where}, and {_size(left)} is left. {advice}"
        )

    def advice(self, others: Mapping[str, Need]) -> str:
        """For work that grows with the examples. `others` are more ways to shrink it, with the least it then needs."""
        *first, last = "fewer examples (--sample)", *(way for way, need in others.items() if self.holds(need))
        return f"Use {', '.join(first)} or {last}." if first else f"Use {last}."

    def _on_host(self, need: Need) -> float:
        return need.host + self.sharing * need.device


class _Host(NamedTuple):
    """Hosts on one `machine` share its `limit`. The last three are as in `Room`."""

    machine: str
    limit: float
    used: float
    device: float
    device_limit: float
    sharing: int


def host_limit() -> float:
    """The machine's memory and swap, or a container's share of them."""
    memory, swap = psutil.virtual_memory().total, psutil.swap_memory().total
    if sys.platform != "linux":  # macOS and Windows add swap as it is needed, so today's says little.
        return memory + max(swap, memory)
    memory = min(memory, _group_limit("memory.max"), _group_limit("memory.limit_in_bytes"))
    return min(memory + min(swap, _group_limit("memory.swap.max")), _group_limit("memory.memsw.limit_in_bytes"))


def _here() -> _Host:
    devices = mesh.local_devices()
    own = psutil.Process().memory_info()
    used = own.rss - getattr(own, "shared", 0)  # The system can drop the pages of files.
    host = f"{platform.node()} {_own_group()}", host_limit(), used
    if devices[0].platform == "cpu":
        return _Host(*host, math.inf, math.inf, len(devices))
    stats = [device.memory_stats() or {} for device in devices]
    limit = min(each.get("bytes_limit") or math.inf for each in stats)
    return _Host(*host, limit - max(each.get("bytes_in_use", 0) for each in stats), limit, 0)


def _own_group() -> tuple[Path, Path]:
    """Where the control groups of memory lie, in either version of their layout, and this process's among them."""
    groups: dict[str, Path] = {}
    with suppress(OSError, ValueError):
        for _, controllers, group in (line.split(":", 2) for line in _OWN_GROUPS.read_text().splitlines()):
            groups |= dict.fromkeys(controllers.split(","), Path(group.lstrip("/")))
    return (_GROUPS / "memory", groups["memory"]) if "memory" in groups else (_GROUPS, groups.get("", Path()))


def _group_limit(name: str) -> float:
    """The least on this process's control group and on those above it."""
    (root, own), limits = _own_group(), [math.inf]
    for folder in (own, *own.parents):
        with suppress(OSError, ValueError):  # A container hides the groups above it, and "max" is no limit.
            limits.append(int((root / folder / name).read_text()))
    return min(limits)


def _size(count: float) -> str:
    return f"{count / 2**30:,.1f} GiB" if count >= 2**30 else f"{max(count, 0) / 2**20:,.0f} MiB"
