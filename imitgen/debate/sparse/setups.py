"""What a network of this game is made for, which is kept with its weights."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, ClassVar, Self, cast

import jax
from flax import nnx
from jaxtyping import Array

from imitgen.debate.sparse.images import Images, Pixels
from imitgen.errors import InputError, check_count
from imitgen.runtime import hosts
from imitgen.runtime.checkpoints import load_described, save_described

MOST_TURNS = 16


@dataclass(frozen=True)
class Setup:
    """Images of this shape, with these labels, of which `turns` pixels are revealed."""

    shape: tuple[int, ...]
    names: tuple[str, ...]
    turns: int

    def __post_init__(self) -> None:
        check_count(pixels=self.turns, most=min(MOST_TURNS, self.places))
        object.__setattr__(self, "turns", int(self.turns))  # JSON cannot hold NumPy's.

    @property
    def places(self) -> int:
        return self.shape[0] * self.shape[1]

    def check(self, images: Images) -> None:
        if (images.shape, images.names) != (self.shape, self.names) or not len(images):
            raise InputError(f"The network is for images of shape {self.shape} labelled {self.names}, not {images}.")

    def pixels(self, images: Images) -> Pixels:
        self.check(images)
        return Pixels.lit(images.levels, self.turns)


class Stored(nnx.Module):
    """A network that `setup` and `size` are enough to build."""

    KIND: ClassVar[str]

    def __init__(self, setup: Setup, size: int, key: Array) -> None:
        self.setup, self.size = setup, int(size)

    @property
    def content(self) -> list[Any]:
        """All that tells it from another network of its class."""
        return [self.KIND, self.setup, jax.tree.leaves(self)]

    def save(self, folder: str | Path) -> None:
        if not hosts.follows():
            save_described(self, folder, self.KIND, size=self.size, **asdict(self.setup))

    @classmethod
    def load(cls, folder: str | Path) -> Self:
        def build(stated: dict[str, Any]) -> Stored:
            setup = Setup(tuple(stated["shape"]), tuple(stated["names"]), stated["turns"])
            return cls(setup, stated["size"], jax.random.key(0))

        return cast(Self, load_described(build, folder, cls.KIND))
