"""The backgrounds: a snowfield, a meadow or a beach, in pixels from the top left corner."""

import numpy as np

from imitgen.experiments.drawings.pen import SIZE, Pen, blob, mirrored, oval

SNOWFIELD, MEADOW, BEACH = (
    {"sky": "#bccbdc", "far": "#e0e9f4", "ground": "#fafcff"},
    {"sky": "#62bdf7", "far": "#489f45", "ground": "#6fc348"},
    {"sky": "#62bdf7", "far": "#147fc4", "ground": "#f0cf85"},
)
CLOUD = [oval("white", 0, -5, 12, 10), *mirrored(oval("white", 10, 0, 14, 7))]
TRUNK = blob("#79512f", -4, 3, -4, 3, -2, -45, 2, -45, 4, 3, 4, 3)
TREE = [TRUNK, *mirrored(oval("#2c8038", 11, -34, 15, 14)), oval("#379441", 0, -48, 17, 16)]
PALM = [TRUNK, *mirrored(*(blob("#25964a", 0, -42, 0, -42, x / 3, y - 18, x, y, x, y, x / 2, y - 3)
                           for x, y in ((27, -30), (31, -45), (18, -59))))]  # fmt: skip
FIR = [TRUNK] + [
    blob(colour, 0, top, 0, top, w * k, top + 29 * k, w * k, top + 29 * k, 0, top + 35 * k,
         -w * k, top + 29 * k, -w * k, top + 29 * k)
    for top, w in ((-38, 24), (-52, 19), (-66, 13)) for colour, k in (("#2f6158", 1), ("white", 0.72))
]  # fmt: skip
FLOWER = [oval("petal", p.real, p.imag, 2.3, 2.3) for p in 3 * np.exp(0.4j * np.pi * np.arange(5))]
FLOWER += [oval("#ffc61a", 0, 0, 1.8, 1.8)]
STARFISH = [("#ee7950", np.tile([6, 2.5], 5) * np.exp(0.2j * np.pi * np.arange(10)))]
DRIFT = [blob("#dce7f5", -22, 0, -22, 0, 0, -8, 22, 0, 22, 0, 0, -2)]
FLAKE = [oval("white", 0, 0, 1, 1)]


def draw_scenery(pen: Pen, snow: bool, rng: np.random.Generator) -> None:
    palette = SNOWFIELD if snow else MEADOW if rng.random() < 0.7 else BEACH
    tree, litter, count = (FIR, DRIFT, 9) if snow else (TREE, FLOWER, 18) if palette is MEADOW else (PALM, STARFISH, 5)
    horizon = rng.uniform(95, 125)
    pen.paint([oval("sky", SIZE / 2, SIZE / 2, SIZE, SIZE)], palette)
    if not snow:
        pen.paint([oval("#ffe252", rng.uniform(15, 209), rng.uniform(15, 35), 14, 14)])
        for x, y, size in rng.uniform((0, 15, 0.7), (SIZE, 60, 1.2), (2, 3)):
            pen.at(x, y, size).paint(CLOUD)
    width = 3000 if palette is BEACH else 320
    for colour, top in (("far", horizon - 22), ("ground", horizon)):
        pen.paint([oval(colour, rng.uniform(40, 184), top + 100, width, 100)], palette)
        width *= 2
    # The trees keep to the sides, where the dog does not hide them.
    for x in rng.permutation([12, 42, 182, 212])[: rng.integers(2, 5)]:
        pen.at(x + rng.uniform(-10, 10), horizon + rng.uniform(10, 22), rng.uniform(0.9, 1.4)).paint(tree)
    for x, y, size in rng.uniform((0, horizon + 28, 0.7), (SIZE, SIZE, 1.2), (count, 3)):
        pen.at(x, y, size).paint(litter, {"petal": str(rng.choice(["#ff7fae", "#f4504a", "#fff08a", "#b58af2"]))})
    if snow:
        for x, y, size in rng.uniform((0, 0, 1), (SIZE, horizon + 20, 2.8), (70, 3)):
            pen.at(x, y, size).paint(FLAKE)
