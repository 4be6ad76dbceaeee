"""The prior model: how plausible a person would find a cue as a reason for the answer to a question."""

import dataclasses
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
from flax import nnx
from jaxtyping import Array, Float
from scipy.special import softmax

from imitgen.errors import InputError
from imitgen.models.batching import padded
from imitgen.prior.features import Features
from imitgen.prior.judgement_files import Verdict
from imitgen.runtime import hosts
from imitgen.runtime.checkpoints import load_network, save_network
from imitgen.runtime.mesh import local_devices

FORMAT = 1
SHIPPED = Path(__file__).parent / "weights"
DESCRIPTION, STATE = "prior.json", "state"
HIDDEN = 64
ROWS = 128


class Statistic(nnx.Variable):
    """Measured on the training set, and not trained."""


class PriorNetwork(nnx.Module):
    def __init__(self, width: int, rngs: nnx.Rngs) -> None:
        self.mean = Statistic(jnp.zeros((1, width)))
        self.spread = Statistic(jnp.ones((1, width)))
        self.hidden = nnx.Linear(width, HIDDEN, rngs=rngs)
        self.output = nnx.Linear(HIDDEN, len(Verdict), kernel_init=nnx.initializers.zeros, rngs=rngs)

    @jax.jit
    def __call__(
        self, features: Float[Array, "pair feature"], kept: Array | float = 1.0
    ) -> Float[Array, "pair verdict"]:
        """`kept` scales the standardized features, for dropout."""
        return self.output(jax.nn.gelu(self.hidden((features - self.mean[...]) / self.spread[...] * kept)))

    def verdicts(self, features: Float[np.ndarray, "pair feature"]) -> Float[np.ndarray, "pair verdict"]:
        rows = ROWS * len(local_devices())
        logits = [self(padded(features[first : first + rows], rows)) for first in range(0, len(features), rows)]
        return softmax(np.concatenate(logits)[: len(features)], axis=1)


@dataclass(frozen=True)
class PriorModel:
    features: Features
    network: PriorNetwork

    def judge(self, question: str, cues: Sequence[str]) -> tuple[Float[np.ndarray, " cue"], Float[np.ndarray, " cue"]]:
        """The probabilities that each cue is a plausible reason, and that it is circular."""
        verdicts = self.network.verdicts(self.features([(question, cue) for cue in cues]))
        return verdicts[:, Verdict.PLAUSIBLE], verdicts[:, Verdict.CIRCULAR]

    def save(self, folder: str | Path) -> None:
        if hosts.follows():
            return
        folder = Path(folder).expanduser().absolute()
        check_replaceable(folder)
        save_network(self.network, folder / STATE)
        description = {"format": FORMAT, "width": self.network.mean.shape[1], **dataclasses.asdict(self.features)}
        (folder / DESCRIPTION).write_text(json.dumps(description, indent=1) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, folder: str | Path | None = None) -> "PriorModel":
        folder = Path(folder or SHIPPED).expanduser().absolute()
        try:
            stated = json.loads((folder / DESCRIPTION).read_text(encoding="utf-8"))
            if stated["format"] != FORMAT:
                raise ValueError(f"its format is {stated['format']}, and this imitgen reads {FORMAT}")
            network = load_network(lambda: PriorNetwork(stated["width"], nnx.Rngs(0)), folder / STATE)
            return cls(Features(stated["model"], tuple(stated["layers"]), stated["prompt"]), network)
        except (OSError, ValueError, KeyError) as error:
            raise InputError(f"{folder} does not hold a prior model: {error}.") from error


def check_replaceable(folder: str | Path) -> None:
    folder = Path(folder).expanduser()
    if folder.is_file() or ((folder / STATE).exists() and not (folder / DESCRIPTION).exists()):
        raise InputError(f"Saving a prior model in {folder} would replace something else. Choose another folder.")
