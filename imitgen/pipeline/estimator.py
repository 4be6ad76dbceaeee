"""Learning and labelling as a scikit-learn classifier."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from jaxtyping import Float
from PIL import Image
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags, check_array, check_consistent_length, check_random_state, column_or_1d
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from imitgen.data import Examples, load
from imitgen.data.cells import as_text, fold, holds_picture, is_empty
from imitgen.data.datasets import from_dataset, is_dataset
from imitgen.errors import InputError
from imitgen.guidebook import Guidebook
from imitgen.pipeline.labelling import needed_inputs
from imitgen.pipeline.learning import UNTRAINED, learn
from imitgen.pipeline.options import Options
from imitgen.pipeline.overseeing import VERDICTS, Judges
from imitgen.pipeline.reading import desk_for

ONLY = "example"  # The column of a list of texts or pictures.


class GuidebookClassifier(ClassifierMixin, BaseEstimator):
    """Learns a guidebook that answers `question`. Labels weigh equally, as with `class_weight="balanced"`.

    The parameters are those of `learn`, whose `score` is here `objective` and whose `seed` is `random_state`.

    Attributes:
        classes_: the labels, of the type that they were given in.
        names_: what the guidebook calls each of them.
        guidebook_: what predicts. Set it to an edited one, and the predictions follow.
        run_: the run that learned it.
    """

    def __init__(
        self,
        question: str,
        *,
        inputs: Sequence[str] | Mapping[str, str] | None = None,
        cues: Sequence[str] = (),
        start: Guidebook | str | Path | None = None,
        allow_words: Sequence[str] = (),
        prior: str | Path | None = None,
        objective: str = Options.score,
        max_rules: int | None = None,
        rounds: int = Options.rounds,
        sample: int | None = None,
        readers: Sequence[Any] = (),
        proposers: Sequence[Any] = (),
        judge: Judges | None = None,
        verdicts: int = VERDICTS,
        ledger: str | Path | None = None,
        random_state: int | np.random.RandomState | None = 0,
    ) -> None:
        self.question = question
        self.inputs = inputs
        self.cues = cues
        self.start = start
        self.allow_words = allow_words
        self.prior = prior
        self.objective = objective
        self.max_rules = max_rules
        self.rounds = rounds
        self.sample = sample
        self.readers = readers
        self.proposers = proposers
        self.judge = judge
        self.verdicts = verdicts
        self.ledger = ledger
        self.random_state = random_state

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "guidebook_")

    def fit(self, X: Any, y: Any) -> "GuidebookClassifier":
        """`X` is a DataFrame, a Dataset, an array with a row an example, or a list of texts, pictures or dicts."""
        for name in ("guidebook_", "n_features_in_", "feature_names_in_"):
            self.__dict__.pop(name, None)
        if not isinstance(self.question, str):
            raise InputError(f"The question must be text that says what the labels answer, not {self.question!r}.")
        X = _usual(X)
        frame, (classes, codes) = self._frame(X, reset=True), _classes(y)
        check_consistent_length(frame, codes)
        examples, names = load(frame, inputs=self.inputs), _names(classes)
        if _is_list(X) and not self.inputs:  # A few words are still a text, which a table would take for a category.
            kind = "picture" if examples.kinds[ONLY] == "picture" else "text"
            examples = load(frame, inputs={ONLY: kind})
        _check_not_among(examples, y, codes)
        settings = self.get_params(deep=False)
        state, score = settings.pop("random_state"), settings.pop("objective")
        seed = state if hasattr(state, "__index__") else check_random_state(state).randint(2**31 - 1)
        if self.prior is None and not (hasattr(self, "feature_names_in_") or _has_media(examples)):
            settings["prior"] = UNTRAINED  # Nothing can be said for or against "x3 is above 2".
        self.run_ = learn(replace(examples, labels=names[codes]), **settings | {"inputs": None}, score=score, seed=seed)
        self.classes_, self.names_, self._columns = classes, names, list(frame)
        self.guidebook_ = self.run_.guidebook
        return self

    def predict_proba(self, X: Any) -> Float[np.ndarray, "example label"]:
        check_is_fitted(self)
        book, frame = self.guidebook_, self._frame(_usual(X), reset=False)
        if sorted(book.labels) != sorted(self.names_):
            raise InputError(f"The guidebook's labels must stay {list(self.names_)}, and are {list(book.labels)}.")
        examples = load(frame.set_axis(self._columns, axis=1), inputs=needed_inputs(book, ()))
        with desk_for(book, examples, readers=self.readers) as desk:
            tally = desk(book, examples)
        # A guidebook breaks a tie by its own order of labels, which must outlast the sorting of the classes.
        shares, winners = tally.probabilities.copy(), (np.arange(len(examples)), tally.predicted)
        shares[winners] = np.nextafter(shares[winners], 1)
        return shares[:, [book.labels.index(name) for name in self.names_]]

    def predict(self, X: Any) -> np.ndarray:
        best = self.predict_proba(X).argmax(1)
        return self.classes_[best]

    def _frame(self, X: Any, *, reset: bool) -> pd.DataFrame:
        if not reset and _is_list(X) != (self._columns == [ONLY] and not hasattr(self, "n_features_in_")):
            if np.ndim(np.asarray(X, object)) == 1 and not _is_list(X):
                check_array(X)  # It says how to reshape a row of numbers.
            raise InputError(f"X must have the form that it had in fit: {'a list' if not _is_list(X) else 'a table'}.")
        if _is_list(X):
            return pd.DataFrame({ONLY: pd.Series([_cell(each) for each in X], dtype=object)})
        if isinstance(X, pd.DataFrame):
            validate_data(self, X, reset=reset, skip_check_array=True)
            frame = X
        else:
            named = hasattr(X, "columns")  # Such as a polars table, whose columns differ in type.
            cells = np.array(X, object) if isinstance(X, list | tuple) else X
            frame = pd.DataFrame(validate_data(self, cells, reset=reset, dtype=None, ensure_all_finite=False))
            frame = frame.set_axis(list(X.columns), axis=1) if named else frame
        if reset and not hasattr(self, "feature_names_in_"):
            return frame.set_axis([f"x{at}" for at in range(frame.shape[1])], axis=1)
        return frame


def _usual(X: Any) -> Any:
    """A Dataset or a list of records as a DataFrame, and a single column of any library as a list."""
    if isinstance(X, str | bytes | Path):
        raise InputError("X must hold the examples. Put a single one in a list, and read a file with pandas.")
    if is_dataset(X):
        return from_dataset(X).frame
    if isinstance(X, pd.Index | pd.api.extensions.ExtensionArray) or _dataset_column(X):
        X = list(X)
    if _is_list(X) and all(isinstance(each, dict) and not holds_picture(each) for each in X):
        return pd.DataFrame(list(X))
    return X


def _dataset_column(values: Any) -> str | None:
    """Its name, if it is one."""
    return values.column_name if type(values).__module__.startswith("datasets.") and not is_dataset(values) else None


def _check_not_among(examples: Examples, y: Any, codes: np.ndarray) -> None:
    """`fit(data, data["label"])` would learn to read the answer off, and score perfectly."""
    name = y.name if isinstance(y, pd.Series) else _dataset_column(y)
    column = examples.columns.get(name) if isinstance(name, str) else None
    if column and np.array_equal(pd.factorize(column.values)[0], pd.factorize(codes)[0]):
        raise InputError(f"The column {name!r} of X is y itself. Drop it from X, or name the others as `inputs`.")


def _is_list(X: Any) -> bool:
    """Whether it has one text or picture for each example. Pictures may be arrays of bytes."""
    if isinstance(X, np.ndarray) and X.ndim > 2:
        return True
    if not isinstance(X, list | tuple | np.ndarray | pd.Series) or getattr(X, "ndim", 1) != 1:
        return False
    first = next((each for each in X if not is_empty(each)), "" if len(X) else 0)
    return (
        first.ndim > 1
        if isinstance(first, np.ndarray)
        else not isinstance(first, list | tuple | int | float | np.number)
    )


def _cell(example: Any) -> Any:
    if not isinstance(example, np.ndarray):
        return os.fspath(example) if isinstance(example, os.PathLike) else example
    if example.dtype != np.uint8 or example.shape[2:] not in ((), (1,), (3,), (4,)):
        raise InputError(
            "A picture as an array is uint8, and height by width, or that by 1, 3 or 4 channels. "
            f"This is {example.dtype} with the shape {example.shape}."
        )
    return Image.fromarray(example[..., 0] if example.shape[2:] == (1,) else example)


def _has_media(examples: Examples) -> bool:
    return not {"picture", "text"}.isdisjoint(examples.kinds.values())


def _classes(y: Any) -> tuple[np.ndarray, np.ndarray]:
    """The distinct labels, sorted if they can be, and each example's place among them."""
    if y is None:
        raise InputError("GuidebookClassifier requires y to be passed, but the target y is None.")
    dtype = getattr(y, "dtype", None)
    if isinstance(dtype, pd.api.extensions.ExtensionDtype) or (dtype is None and hasattr(y, "__iter__")):
        # scikit-learn would turn nullable whole numbers into floats, and numpy a mixed list into strings.
        listed = list(y)
        y = np.array(listed, None if len(set(map(type, listed))) == 1 else object)
    labels = column_or_1d(np.asarray(y), warn=True)
    if labels.dtype.kind == "f":
        check_classification_targets(check_array(labels, ensure_2d=False, input_name="y"))
    if pd.isna(labels).any():
        raise InputError("y has missing values. Leave those examples out.")
    try:
        classes, codes = np.unique(labels, return_inverse=True)
    except TypeError:
        codes, classes = pd.factorize(labels)
    if len(classes) < 2:
        raise InputError(f"y has {len(classes)} class{'es' * (not len(classes))}, and learning takes at least two.")
    return classes, codes


def _names(classes: np.ndarray) -> np.ndarray:
    """A guidebook's labels must not be empty, and must differ in more than case."""
    names: dict[str, str] = {}
    for each in classes:
        name = " ".join(as_text(each).split()) or "(empty)"
        while fold(name) in names:
            name += "'"
        names[fold(name)] = name
    return np.array(list(names.values()), object)
