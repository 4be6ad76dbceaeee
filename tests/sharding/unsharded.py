"""A call of each compiled function that the checks on a mesh do not reach."""

from unittest.mock import patch

import jax
import numpy as np
from mesh_checks import TASK, images

from imitgen import amplification
from imitgen.data import Column, Examples, Picture
from imitgen.debate import obfuscation, sparse
from imitgen.debate.sparse import matches, minimax, spoken
from imitgen.debate.sparse.setups import Setup
from imitgen.evaluation import baselines


def call_the_rest(recorder, folder):
    problems, arguments = amplification.draw(TASK, jax.random.key(0), 6, 2), obfuscation.generate("sums", 4, 2)
    judge = sparse.PixelJudge(Setup(images().shape, images().names, 2), 2, key := jax.random.key(0))
    pixels, claims = judge.setup.pixels(images()), np.array([[0, 1]])
    game = minimax.endgames(judge, images()[:1], (images().labels[:1] + 1) % 3, 2, 4)
    slips = amplification.Errors().slips(2)
    with recorder.dry(), patch.object(amplification.Errors, "slips", lambda *_: slips):
        liar = amplification.liar(TASK, problems, TASK.truth, depth=2)
        amplification.settle(TASK, amplification.argue(TASK, problems, TASK.truth, liar, depth=2))
        amplification.simulate_hch(TASK, problems, depth=2)
        amplification.solve(TASK.truth, problems)
        amplification.games._says(liar.at(0), *problems.at(0))
        amplification.calls._replayed(TASK, *problems.at(0), np.zeros(TASK.turns, np.int32))
        obfuscation.challenge(arguments, [1], obfuscation.practise(arguments))
        sparse.undebated(judge, images(), draws=2)
        minimax.moves(sparse.Greedy(), game)
        spoken._judged(judge, *pixels.of(0)[:2])
        spoken._move(sparse.Greedy(), judge, pixels, claims[0], np.full(2, -1), 2, key)
        # A CPU plays searched games one after another, and an accelerator side by side.
        matches.batch_of(judge, (sparse.Search(2), sparse.Random()), pixels, claims[:, 0], claims, 0, key[None], False)
    photos = Examples({"photo": Column("picture", np.array([Picture(folder / "0.png")], object))}, None, {}, None, "")
    with patch.object(baselines, "STEPS", 1):
        baselines.pixel_network(photos, np.array([1]), photos, 0)
