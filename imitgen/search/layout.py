"""How a problem lies on the devices: its padded sizes, the form of its matrix, and the memory that this takes."""

from dataclasses import dataclass, replace

from jax.sharding import AbstractMesh, Mesh

from imitgen.runtime import mesh as meshes
from imitgen.runtime.memory import Need, Room
from imitgen.search.problem import Settings

CPU_BLOCK, ACCELERATOR_BLOCK = 4096, 16_384  # The most examples that a step unpacks at a time.
DENSE_ON_CPU = 2**31  # Bytes. Beyond some such size, bits are no slower there.
DENSE_SHARE = 1 / 3  # Of a device's memory.
_BLOCK_CELLS = 2**28  # Of a block's matrix and columns together.
_GRAIN = 256

FEWER_CUES, MORE_DEVICES = "fewer cues (--rounds, --cues, --input)", "more accelerators (--cluster)"


@dataclass(frozen=True)
class Layout:
    """`rows` and `examples` are padded as for one device, so nothing that follows from them depends on the mesh.

    With a `block`, the matrix holds bits, and a step unpacks so many examples at a time. With 0 it holds bfloat16.
    """

    rows: int
    examples: int
    n_labels: int
    settings: Settings
    mesh: Mesh | AbstractMesh | None = None
    block: int = 0

    @classmethod
    def within(cls, room: Room, rows: int, examples: int, n_labels: int, settings: Settings) -> "Layout":
        """On the current mesh: dense where that is comfortable, and otherwise packed."""
        dense = cls(bucket(rows), bucket(examples), n_labels, settings, meshes.current())
        most = min(DENSE_SHARE * room.device_limit, DENSE_ON_CPU / room.sharing if room.sharing else room.device_limit)
        if dense.need.device <= most and room.holds(Need(*(2 * part for part in dense.need))):
            return dense
        return dense.packed(CPU_BLOCK if room.sharing else ACCELERATOR_BLOCK)

    def packed(self, most: int) -> "Layout":
        """With blocks of equal size, and of at most so many examples."""
        most = min(most, _BLOCK_CELLS // (self.rows + self.own_chains * levels(self.settings.strengths)))
        share = _parts(self.examples, self._size(meshes.DATA))
        blocks = _parts(share, max(most // _GRAIN, 1) * _GRAIN)
        return replace(self, block=_parts(share, blocks * _GRAIN) * _GRAIN)

    @property
    def own_examples(self) -> int:
        """On each device, with the padding that makes the shares equal."""
        grain = self.block or 64
        return _parts(self.examples, self._size(meshes.DATA) * grain) * grain

    @property
    def width(self) -> int:
        """The length of the examples axis, over all devices."""
        return self.own_examples * self._size(meshes.DATA)

    @property
    def own_chains(self) -> int:
        return _parts(self.settings.chains, self._size(meshes.CHAINS))

    @property
    def need(self) -> Need:
        """Bytes that a step certainly takes, beside the problem. docs/scale.md sets them against measured peaks."""
        examples, columns = self.own_examples, self.own_chains * levels(self.settings.strengths)
        matrix = self.rows * (examples / 8 + 2 * self.block if self.block else 2 * examples)
        points = 2 * (2 * self.own_chains * self.n_labels * examples)  # Before and after the step, in 16 bits.
        margins = 8 * self.own_chains * examples
        product = columns * (6 * (self.block or examples) + 4 * self.rows)
        return Need(host=8 * self.examples, device=matrix + points + margins + product)

    def _size(self, axis: str) -> int:
        return self.mesh.shape[axis] if self.mesh else 1


def bucket(size: int) -> int:
    """A padded size. Small problems share few sizes, as compiling is most of their cost; large ones waste little."""
    if size <= 1024:
        return max(128, 1 << (size - 1).bit_length())
    grain = 512 if size <= 4096 else 64
    return _parts(size, grain) * grain


def levels(strengths: tuple[int, ...]) -> int:
    """How many totals of points a step scores for a label: room for the strongest rule, and half as much again."""
    return strengths[-1] + max(2, strengths[-1] // 2)


def _parts(whole: int, size: int) -> int:
    return -(-whole // size)
