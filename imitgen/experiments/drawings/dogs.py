"""The dogs. The body's shapes are measured from the neck and the head's from its centre, with y downwards."""

import numpy as np

from imitgen.experiments.drawings.pen import Pen, blob, mirrored, oval

INK, WHITE = "#2a2226", "#fbfaf7"
BLUE_EYES, BROWN_EYES = "#2fb0ff", "#7d4518"
# Each coat is the main colour, the ears, and the muzzle and chest.
HUSKY_COATS = [(c, c, WHITE) for c in ("#7d8591", "#636a76", "#979da6", "#34353d", "#a65c38")]
SPOTTED = ("#f4efe6", "#3b3231", WHITE)
OTHER_COATS = [
    ("#e8ad4c", "#cc8a2e", "#f5cf87"),
    ("#8a5631", "#603920", "#a9764d"),
    ("#3b3a40", "#26252a", "#5a5860"),
    ("#d2a273", "#94643c", "#e8c9a3"),
    SPOTTED,
]

BUSHY_TAIL = [
    blob("coat", 25, 76, 58, 74, 72, 58, 68, 57, 78, 42, 72, 42, 74, 22, 62, 8, 46, 6, 46, 6, 50, 22, 44, 46, 25, 52)
]
TAIL_TIP = [blob("pale", 47, 7, 47, 7, 63, 10, 73, 24, 70, 40, 64, 28, 60, 38, 56, 25, 49, 29, 50, 18)]
THIN_TAIL = [blob("coat", 28, 74, 56, 68, 68, 44, 63, 22, 57, 26, 58, 44, 49, 58, 28, 61)]
BODY = [
    *mirrored(oval("coat", 28, 61, 17, 21), oval("pale", 38, 79, 13, 7)),
    blob("coat", -22, -10, 22, -10, 35, 30, 29, 82, -29, 82, -35, 30),
]
LEGS = mirrored(blob("legs", 5, 34, 25, 30, 23, 60, 22, 86, 6, 86, 5, 60), oval("pale", 14, 83, 11, 7))
CHEST = [blob("pale", -25, 0, 25, 0, 26, 36, 15, 36, 14, 50, 0, 58, 0, 58, -14, 50, -15, 36, -26, 36)]
BODY_SPOTS = mirrored(oval("ears", 35, 58, 5, 6), oval("ears", 15, 62, 4, 5), oval("ears", 24, 25, 5, 6))

POINTED_EARS = mirrored(blob("ears", 6, -28, 17, -50, 33, -67, 33, -67, 42, -42, 38, -10))
INNER_EARS = mirrored(blob("#f3d3d1", 16, -30, 23, -46, 32, -57, 32, -57, 36, -40, 33, -20))
DROOPING_EARS = mirrored(blob("ears", 20, -38, 44, -36, 58, -4, 60, 28, 42, 36, 34, 6, 32, -18))
ROUND_HEAD = [blob("coat", -32, -39, 32, -39, 42, 0, 36, 28, 0, 40, -36, 28, -42, 0)]
_CHEEK = np.array([-38j, 27 - 34j, 39 - 16j, 49 + 7j, 43 + 7j, 49 + 19j, 39 + 19j, 39 + 29j, 26 + 30j, 12 + 39j])
FLUFFY_HEAD = [("coat", np.concatenate([_CHEEK, -_CHEEK[:0:-1].conj()]))]
MASK = [
    *mirrored(blob("pale", 3, -2, 7, -27, 25, -24, 31, -2, 43, 12, 31, 25, 10, 37, -8, 36, -6, 6)),
    blob("pale", 0, -33, 0, -33, 3, -12, 0, 6, -3, -12),
]
HEAD_SPOTS = [oval("ears", -8, -28, 5, 4), oval("ears", 12, -24, 3, 3), oval("ears", -27, 13, 3, 4)]
MUZZLE = [oval("pale", 0, 18, 21, 17)]
TONGUE = [oval(INK, 0, 25, 11, 9), oval("#f27d8d", 0, 32, 6.5, 9)]
FACE = [
    *mirrored(oval(INK, 8.5, 20, 10, 7), oval("pale", 9, 17.5, 11, 7.5)),
    blob(INK, -11, 5, 11, 5, 8, 14, 0, 20, -8, 14),
    oval("#8c8589", -2, 8.5, 3, 1.3),
    *mirrored(oval(INK, 17, -7, 9, 8.8), oval("eyes", 17, -6.6, 7.4, 7.2), oval(INK, 16.6, -6.6, 3.4, 3.6)),
    *(oval("white", x, -9.5, 1.9, 1.9) for x in (-19, 14.6)),
]


def draw_dog(pen: Pen, husky: bool, rng: np.random.Generator) -> None:
    coats = HUSKY_COATS if husky else OTHER_COATS
    coat = coats[rng.integers(len(coats))]
    # Some other dogs share one trait with huskies, so that no single trait gives the breed away.
    shared = rng.choice(["ears", "eyes", "tail", "none"], p=[0.12, 0.06, 0.08, 0.74])
    pointed, bushy = husky or shared == "ears", husky or shared == "tail"
    blue = rng.random() < 0.88 if husky else shared == "eyes"
    palette = dict(zip(("coat", "ears", "pale"), coat, strict=True))
    palette |= {"eyes": BLUE_EYES if blue else BROWN_EYES, "legs": palette["pale" if husky else "coat"]}

    size = rng.uniform(0.92, 1.08)
    body = pen.at(rng.uniform(88, 136), rng.uniform(206, 219) - 90 * size, size, rng.uniform(-0.07, 0.07))
    tail = BUSHY_TAIL + TAIL_TIP if bushy else THIN_TAIL
    if rng.random() < 0.5:
        tail = mirrored(*tail)[1::2]
    body.paint(tail + BODY + LEGS, palette, outline=INK)
    body.paint(CHEST + (BODY_SPOTS if coat is SPOTTED else []), palette)

    head = body.at(0, -24, rng.uniform(1.0, 1.1), rng.uniform(-0.2, 0.2))
    if pointed:
        head.paint(POINTED_EARS, palette, outline=INK)
        head.paint(INNER_EARS)
    head.paint(FLUFFY_HEAD if husky else ROUND_HEAD, palette, outline=INK)
    markings = MASK if husky else HEAD_SPOTS if coat is SPOTTED else []
    head.paint(markings + MUZZLE + (TONGUE if rng.random() < 0.6 else []) + FACE, palette)
    if not pointed:
        head.paint(DROOPING_EARS, palette, outline=INK)
