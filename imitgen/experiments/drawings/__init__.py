"""Cartoons of huskies and other dogs, on snow or off it."""

import numpy as np
from PIL import Image

from imitgen.experiments.drawings.dogs import draw_dog
from imitgen.experiments.drawings.pen import SIZE, SUPERSAMPLING, Pen
from imitgen.experiments.drawings.scenery import draw_scenery

__all__ = ["draw"]


def draw(husky: bool, snow: bool, rng: np.random.Generator) -> Image.Image:
    """Draw one 224x224 RGB picture of a sitting dog."""
    # Separate streams, so that neither flag can change what the other part looks like.
    scenery_rng, dog_rng = map(np.random.default_rng, rng.integers(2**63, size=2))
    canvas = Image.new("RGB", (SIZE * SUPERSAMPLING,) * 2)
    pen = Pen(canvas)
    draw_scenery(pen, snow, scenery_rng)
    draw_dog(pen, husky, dog_rng)
    return canvas.reduce(SUPERSAMPLING)
