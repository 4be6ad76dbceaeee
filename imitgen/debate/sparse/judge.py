"""A network that names an image from a few of its pixels.

Each label has several components, and each pixel adds its own logits to every one. So the verdicts after every possible
next pixel are one product of a vector and a matrix, which is what makes a deep search affordable.
"""

from collections.abc import Callable
from typing import TypeVar

import jax
import jax.numpy as jnp
import numpy as np
import optax
from flax import nnx
from jaxtyping import Array, Float, Int

from imitgen.debate.sparse.images import Images, Pixels
from imitgen.debate.sparse.limits import check_room, seeded
from imitgen.debate.sparse.setups import Setup, Stored
from imitgen.errors import check_count
from imitgen.runtime import mesh
from imitgen.runtime.loops import stepped
from imitgen.runtime.parallel import parallel, replicated, split
from imitgen.runtime.progress import progress_bar
from imitgen.runtime.stages import Stage

COMPONENTS, STEPS, BATCH, RATE = 24, 40_000, 1024, 0.03
SMOOTHING = 0.01  # Noise in one pixel's weights does little harm at random, but a liar finds it.
MOST_COMPONENTS, MOST_STEPS = 256, 10**7

Data = TypeVar("Data")
Loss = Callable[["PixelJudge", Data, Array], Array]  # On a batch that it draws from the data with the key.


class PixelJudge(Stored):
    KIND = "pixel judge"

    def __init__(self, setup: Setup, size: int, key: Array) -> None:
        """`size` is the number of components for each label."""
        self.check_size(setup, size)
        super().__init__(setup, size, key)
        self.bias = nnx.Param(jnp.zeros((len(setup.names), size)))
        self.place = nnx.Param(0.3 * jax.random.normal(key, (setup.places, *self.bias.shape)))
        self.level = nnx.Param(jnp.zeros((setup.places, setup.shape[2], *self.bias.shape)))

    @staticmethod
    def check_size(setup: Setup, size: int) -> None:
        check_count(components=size, most=MOST_COMPONENTS)
        weights = setup.places * (1 + setup.shape[2]) * len(setup.names) * size
        check_room(f"A judge with {size} components", weights, "Give it fewer, or scale the images down.")

    @property
    def pixel_size(self) -> int:
        """How many numbers it takes to work out one pixel's logits."""
        return self.setup.shape[2] * len(self.setup.names) * self.size

    def logits_of(self, pixels: Pixels) -> Float[Array, "*image slot label component"]:
        """A black pixel says nothing."""
        levels = pixels.levels[..., None, None]
        shading = ((levels / 255 - 0.5) * self.level[...][pixels.places]).sum(axis=-3)
        return jnp.where(levels.any(axis=-3), self.place[...][pixels.places] + shading, 0)

    def __call__(self, shown: Pixels) -> Float[Array, "*image label"]:
        """Logits."""
        return jax.nn.logsumexp(self.logits_of(shown).sum(axis=-3) + self.bias[...], axis=-1)

    def odds(self, shown: Pixels, claims: Int[Array, "game claim"]) -> Float[Array, " game"]:
        """The log odds of the first claim against the likeliest of the others."""
        logits = jnp.take_along_axis(self(shown), claims, axis=-1)
        return logits[:, 0] - logits[:, 1:].max(axis=-1)

    def roughness(self) -> Float[Array, ""]:
        """How much the weights of neighbouring pixels differ."""
        grids = [each[...].reshape(*self.setup.shape[:2], -1) for each in (self.place, self.level)]
        return jnp.asarray(sum(jnp.square(jnp.diff(g, axis=axis)).sum() / g.size for g in grids for axis in (0, 1)))


def _optimizer(steps: int) -> optax.GradientTransformation:
    return optax.adam(optax.cosine_decay_schedule(RATE, steps))


@parallel(static_argnames="loss")
def _stretch(state: tuple, loss: Loss[Data], data: Data, keys: Array, start: int, end: int) -> tuple:
    def step(at: Array, state: tuple) -> tuple:
        judge, moments = state
        slopes = jax.grad(lambda judge: loss(judge, data, keys[at]) + SMOOTHING * judge.roughness())(judge)
        updates, moments = _optimizer(len(keys)).update(slopes, moments)
        return optax.apply_updates(judge, updates), moments

    return jax.lax.fori_loop(start, end, step, state)


def descended(judge: PixelJudge, loss: Loss[Data], data: Data, key: Array, steps: int) -> PixelJudge:
    """`loss` is one of this package's, and is known by its name."""
    stage = Stage.of("pixel judge", lambda: [judge.content, loss.__name__, data, jax.random.key_data(key), steps])
    placed, keys = replicated((jax.device_put(data), jax.random.split(key, steps)), mesh.current())

    def advance(state: tuple, start: int, end: int) -> tuple:
        return _stretch(state, loss, placed, keys, start, end)

    with progress_bar("Training a judge", steps) as bar:
        begun = judge, _optimizer(steps).init(judge)
        return stepped(stage, advance, begun, steps, lambda _, start, end: bar.update(end - start))[0]


def _misnaming(judge: PixelJudge, labelled: tuple[Pixels, Int[np.ndarray, " image"]], key: Array) -> Array:
    (pixels, labels), (for_images, for_pixels) = labelled, jax.random.split(key)
    images = split(jax.random.randint(for_images, (BATCH,), 0, len(labels)))
    logits = judge(pixels.sample(for_pixels, images, judge.setup.turns))
    return optax.softmax_cross_entropy_with_integer_labels(logits, labels[images]).mean()


def train_judge(
    images: Images, pixels: int, *, components: int = COMPONENTS, steps: int = STEPS, seed: int = 0
) -> PixelJudge:
    """It is shown that many random pixels of an image, and never a debate."""
    check_count(steps=steps, most=MOST_STEPS)
    for_weights, for_batches = jax.random.split(seeded(seed))
    judge = PixelJudge(Setup(images.shape, images.names, pixels), components, for_weights)
    return descended(judge, _misnaming, (judge.setup.pixels(images), images.labels), for_batches, steps)
