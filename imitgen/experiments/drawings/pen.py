"""Paints lists of shapes. A point is the complex number x + yj, so one product scales and tilts it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np
from PIL import Image, ImageDraw

SIZE = 224
SUPERSAMPLING = 3

Shape = tuple[str, np.ndarray]  # A colour, or its name in a palette, and the points around it.


def oval(colour: str, x: float, y: float, rx: float, ry: float) -> Shape:
    return colour, x + rx * _circle().real + 1j * (y + ry * _circle().imag)


def blob(colour: str, *xy: float) -> Shape:
    """A polygon with its corners rounded off. A corner given twice stays sharp."""
    points = np.array(xy, dtype=float).view(complex)
    for _ in range(2):
        step = np.roll(points, -1) - points
        points = np.column_stack([points + step / 4, points + 3 * step / 4]).ravel()
    return colour, points


def mirrored(*shapes: Shape) -> list[Shape]:
    return [(colour, side) for colour, points in shapes for side in (points, -points.conj())]


@cache
def _circle() -> np.ndarray:
    return np.exp(1j * np.linspace(0, 2 * np.pi, 32, endpoint=False))


@dataclass(frozen=True)
class Pen:
    canvas: Image.Image
    origin: complex = 0
    scale: complex = SUPERSAMPLING

    def at(self, x: float, y: float, size: float = 1, tilt: float = 0) -> "Pen":
        return Pen(self.canvas, self.origin + self.scale * complex(x, y), self.scale * size * np.exp(1j * tilt))

    def paint(self, shapes: Iterable[Shape], palette: Mapping[str, str] | None = None, outline: str = "") -> None:
        draw = ImageDraw.Draw(self.canvas)
        for colour, points in shapes:
            xy = (self.origin + self.scale * points).view(float).tolist()
            draw.polygon(xy, fill=(palette or {}).get(colour, colour))
            if outline:
                draw.line(xy + xy[:2], fill=outline, width=SUPERSAMPLING)
