"""A distilled network as a folder."""

from pathlib import Path
from typing import Any

from flax import nnx

from imitgen.amplification.network import Network
from imitgen.amplification.task import Task
from imitgen.errors import InputError
from imitgen.runtime import hosts
from imitgen.runtime.checkpoints import load_described, save_described

KIND = "distilled network"


def _signature(task: Task) -> dict[str, Any]:
    columns = [[column.words, *column.values] for column in task.columns]
    return {"question": task.question, "levels": task.levels, "columns": columns, "answers": list(task.answers)}


def save(task: Task, network: Network, folder: str | Path) -> None:
    if nnx.eval_shape(lambda: Network(task, network.width, network.passes, nnx.Rngs(0))).form != network.form:
        raise InputError("This network was trained on another task, so it could not be loaded for this one.")
    if not hosts.follows():
        save_described(network, folder, KIND, task=_signature(task), width=network.width, passes=network.passes)


def load(task: Task, folder: str | Path) -> Network:
    def build(stated: dict[str, Any]) -> Network:
        if stated["task"] != _signature(task):
            raise InputError("It was trained on a task with other words, levels or answers.")
        return Network(task, stated["width"], stated["passes"], nnx.Rngs(0))

    return load_described(build, folder, KIND)
