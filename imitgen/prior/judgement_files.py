"""The judgements that the prior model is trained on. The ones that ship are model-labelled."""

from enum import IntEnum
from pathlib import Path

import pandas as pd
import yaml

from imitgen.errors import InputError

SHIPPED = Path(__file__).parent / "judgements"


class Verdict(IntEnum):
    INCIDENTAL = 0
    PLAUSIBLE = 1
    CIRCULAR = 2


def read_judgements(folder: Path = SHIPPED) -> pd.DataFrame:
    """A row for each question and cue of each scenario: `field`, `about`, `question`, `cue` and `verdict`."""
    rows = []
    for path in sorted(Path(folder).glob("*.yaml")):
        try:
            for scenario in yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader):
                verdicts = {cue: _verdicts(mark, scenario["questions"]) for cue, mark in scenario["cues"].items()}
                for letter, question in scenario["questions"].items():
                    rows += [(path.stem, scenario["about"], question, cue, by[letter]) for cue, by in verdicts.items()]
        except (yaml.YAMLError, KeyError, TypeError, AttributeError, ValueError) as error:
            raise InputError(f"{path} is not a list of scenarios with about, questions and cues: {error}") from error
    if not rows:
        raise InputError(f"{folder} holds no .yaml file of judgements.")
    return pd.DataFrame(rows, columns=["field", "about", "question", "cue", "verdict"])


def _verdicts(mark: str, letters: dict[str, str]) -> dict[str, int]:
    """A mark is "none", the letters of the questions a cue is plausible for, or "!" and those it is circular for."""
    named = set() if mark == "none" else set(mark.removeprefix("!"))
    if not named <= letters.keys():
        raise ValueError(f"{mark!r} names a question that its scenario does not have")
    verdict = Verdict.CIRCULAR if mark.startswith("!") else Verdict.PLAUSIBLE
    return {letter: int(verdict if letter in named else Verdict.INCIDENTAL) for letter in letters}
