"""Reading a cue about a picture: look where it points, and compare its caption with a neutral one."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial

import jax
import jax.numpy as jnp
import numpy as np
from einops import rearrange
from jaxtyping import Array, Float
from PIL import Image
from scipy.ndimage import gaussian_filter1d

from imitgen.data import Column, Picture
from imitgen.data.ahead import ahead
from imitgen.models.batching import batches, dealt, overlapped, padded, rows_per_batch
from imitgen.models.pretrained import Pretrained
from imitgen.models.siglip import CaptionTower, PictureTower, Pooling, caption_tokens, configuration
from imitgen.readers.grades import CLEARLY, ungraded
from imitgen.runtime import mesh
from imitgen.runtime.cache import cached, digest
from imitgen.runtime.threads import worker_count

# Views that are not a subject's name: the picture as SigLIP pools it, and its setting.
WHOLE, SETTING = "", "(setting)"
# The logits by which a cue must beat a neutral caption, where no calibration says. Almost any caption beats the mean
# that is neutral for the setting, while a subject's bare name is hard to beat. "Clearly" asks for more.
SETTING_MARGIN, SUBJECT_MARGIN, CLEAR_MARGIN = 3.0, -1.0, 1.0
# The logits of attention that the best patch gains over the worst. The setting's is gentle, as it has no outline.
SUBJECT_FOCUS, SETTING_FOCUS = 15.0, 5.0
PICTURES_AT_ONCE, MOST_AT_ONCE = 4096, 65_536  # For each device, and in all.
LOT = 128  # Pictures or captions that a host reads between two checkpoints.
DECODERS = 4  # The fewest threads. Each holds one picture at its full size.
BACKDROPS = ("a photo", "the background", "the ground", "the sky", "a wall", "plants")
THINGS = (
    "a photo of an animal",
    "a photo of a person",
    "a photo of an object",
    "a photo of a vehicle",
    "a photo of food",
)
# A cue about one of these has no subject.
_SETTINGS = re.compile(
    r"\b(?:air|background|branches|distance|floor|ground|horizon|image|land|landscape|light|lighting|moon|photo"
    r"|photograph|picture|room|scene|setting|sky|streets|sun|trees|walls|water|weather)$"
)
_SUBJECT = re.compile(r"the ((?:[\w-]+ ){0,2}?[\w-]+?)(?:'s| (?:has|have|is|are)\b)|the ([\w-]+) ", re.IGNORECASE)


def plain(statement: str) -> str:
    return ungraded(statement, CLEARLY)


def subject_of(statement: str) -> str:
    """What "the bird has a red beak" is about: "bird". Any other form of cue is about the setting."""
    found = _SUBJECT.match(plain(statement))
    subject = (found[1] or found[2]).lower() if found else SETTING
    return SETTING if _SETTINGS.search(subject) else subject


def photo_of(subject: str) -> str:
    return f"a photo of {'an' if subject[0] in 'aeiou' else 'a'} {subject}"


@jax.jit
def _focus(
    pooling: Pooling,
    patches: Float[Array, "batch patch width"],
    towards: Float[Array, "caption width"],
    away: Float[Array, "other width"],
    strength: float,
) -> Float[Array, "batch patch"]:
    """A bias to the patches that look more like `towards` than `away`. Pooled with it, a subject leaks less setting."""
    each = pooling.each(patches)
    likeness = (each @ towards.T).max(-1) - (each @ away.T).max(-1)
    side = math.isqrt(patches.shape[1])
    blur = gaussian_filter1d(np.eye(side, dtype=np.float32), 1.0, axis=0)
    grid = rearrange(likeness, "batch (y x) -> batch y x", y=side)
    smooth = rearrange(jnp.einsum("iy,byx,jx->bij", blur, grid, blur), "batch y x -> batch (y x)")
    low, high = jnp.quantile(smooth, 0.1, axis=1, keepdims=True), smooth.max(1, keepdims=True)
    return strength * (smooth - low) / jnp.maximum(high - low, 1e-6)


@dataclass(frozen=True)
class PictureReader:
    model: Pretrained

    @cached_property
    def picture_tower(self) -> PictureTower:
        return PictureTower(self.model)

    @cached_property
    def caption_tower(self) -> CaptionTower:
        return CaptionTower(self.model)

    @cached_property
    def _tokens(self) -> Callable[[Sequence[str]], np.ndarray]:
        return caption_tokens(self.model)

    def evidence(self, statements: Sequence[str], column: Column) -> Float[np.ndarray, "cue example"]:
        """The logits by which a statement's caption fits better than a neutral one."""
        subjects = [subject_of(statement) for statement in statements]
        neutral = {view: self._neutral(view) for view in dict.fromkeys(subjects)}
        directions = self.captions(list(map(plain, statements))) - np.stack([neutral[view] for view in subjects])
        directions *= np.exp(self.model.weights()["logit_scale"].astype(np.float32))
        margins = np.array([CLEAR_MARGIN * (plain(statement) != statement) for statement in statements])
        margins += [SETTING_MARGIN if subject == SETTING else SUBJECT_MARGIN for subject in subjects]
        views = list(neutral)
        evidence = np.full((len(statements), len(column.values)), np.nan, np.float32)
        known = np.flatnonzero(column.known)
        at_once = min(PICTURES_AT_ONCE * (devices.size if (devices := mesh.current()) else 1), MOST_AT_ONCE)
        for first in range(0, len(known), at_once):
            some = known[first : first + at_once]
            vectors = self.pictures(column.values[some], views)
            for index, view in enumerate(views):
                rows = np.flatnonzero([subject == view for subject in subjects])
                evidence[rows[:, None], some] = directions[rows] @ vectors[:, index].T - margins[rows, None]
        return evidence

    def captions(self, captions: Sequence[str]) -> Float[np.ndarray, "caption width"]:
        def compute(positions: list[int]) -> Iterator[tuple[Sequence[int], Array]]:
            rows = rows_per_batch(configuration(self.model).text_config.max_position_embeddings)
            for batch in batches(positions, rows):
                yield batch, self.caption_tower(padded(self._tokens([captions[at] for at in batch]), rows))

        keys = [digest("caption", self.model.identity, caption) for caption in captions]
        return np.stack(cached(keys, lambda positions: overlapped(compute(positions)), "Reading captions", LOT))

    def pictures(self, pictures: np.ndarray, views: Sequence[str]) -> Float[np.ndarray, "picture view width"]:
        """A vector for each picture and each view of it. The tower runs once a picture for all of them."""

        def look(wanted: list[int]) -> Iterator[tuple[Sequence[int], Array]]:
            tower = self.picture_tower
            rows = rows_per_batch(tower.patches)
            even = dealt(np.zeros((rows, tower.patches), np.float32))
            decoded = ahead(_decoded(([pictures[at] for at in each] for each in batches(wanted, rows)), tower.size))
            for batch, pixels in zip(batches(wanted, rows), decoded, strict=True):
                patches = tower(padded(pixels, rows))
                biases = [_focus(tower.pooling, patches, *aims[view]) if view in aims else even for view in views]
                yield batch, jnp.stack([tower.pooling(patches, bias) for bias in biases], axis=1)

        def compute(positions: list[int]) -> Iterator[tuple[int, np.ndarray]]:
            for at, vectors in overlapped(look(list(dict.fromkeys(each // len(views) for each in positions)))):
                yield from enumerate(vectors, at * len(views))

        aims = {view: self._aim(view) for view in views if view != WHOLE}
        contents = (picture.digest() for picture in pictures)
        keys = [digest("picture", self.model.identity, content, view) for content in contents for view in views]
        found = cached(keys, compute, "Looking at pictures", LOT * len(views))
        return np.reshape(found, (len(pictures), len(views), -1))

    def _neutral(self, view: str) -> Float[np.ndarray, " width"]:
        # No one caption is neutral about the setting, and its quirks would be noise in every cue.
        return self.captions([*BACKDROPS, *THINGS] if view == SETTING else [f"the {view}"]).mean(0)

    def _aim(self, view: str) -> tuple[np.ndarray, np.ndarray, float]:
        if view == SETTING:
            return self.captions(BACKDROPS), self.captions(THINGS), SETTING_FOCUS
        return self.captions([photo_of(view)]), self.captions(BACKDROPS), SUBJECT_FOCUS


def _decoded(groups: Iterable[Sequence[Picture]], size: int) -> Iterator[np.ndarray]:
    with ThreadPoolExecutor(worker_count(DECODERS)) as threads:
        for pictures in groups:
            yield np.stack(list(threads.map(partial(_pixels, size=size), pictures)))


def _pixels(picture: Picture, size: int) -> np.ndarray:
    return np.asarray(picture.open().resize((size, size), Image.Resampling.BICUBIC))
