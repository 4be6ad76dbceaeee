"""How well the prior model agrees with its training set on whole fields held out, and with people."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold

from imitgen.errors import InputError
from imitgen.experiments.outcome import Outcome
from imitgen.prior.judgement_files import Verdict, read_judgements
from imitgen.prior.model import PriorModel
from imitgen.prior.training import fit
from imitgen.readers import Readers
from imitgen.runtime.cache import keep_compilations

RESAMPLES = 300
RATERS = ["author0_rel", "author1_rel", "author2_rel"]  # Each gives 0, 1 or 2.


def prior(data: str | Path, ratings: str, seeds: Sequence[int] = (0,), folds: int = 5) -> Outcome:
    keep_compilations()
    try:
        rated = pd.read_csv(Path(data, ratings).expanduser(), usecols=["target", "hypothesis", *RATERS])
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read the ratings: {error}") from error
    model, judged = PriorModel.load(), read_judgements()
    features = model.features(list(zip(judged["question"], judged["cue"], strict=True)))
    verdicts, fields = judged["verdict"].to_numpy(), judged["field"].to_numpy()
    plausible, circular = verdicts == Verdict.PLAUSIBLE, verdicts == Verdict.CIRCULAR
    rows = []

    def measure(test: str, scorer: str, truth: np.ndarray, scores: np.ndarray, clusters: np.ndarray) -> None:
        rows.append((test, scorer, *_auc(truth, scores, clusters), len(truth)))

    # Circular cues are left out of this figure: they are easy to tell, and would flatter it.
    kept = ~circular
    for seed in seeds:
        held_out = np.empty((len(judged), len(Verdict)))
        for train, test in GroupKFold(folds, shuffle=True, random_state=seed).split(features, groups=fields):
            held_out[test] = fit(features[train], verdicts[train], seed).verdicts(features[test])
        scores, scorer = held_out[:, Verdict.PLAUSIBLE], f"prior model, seed {seed}"
        measure("held-out fields", scorer, plausible[kept], scores[kept], fields[kept])
        for about in judged["about"].unique():
            some = kept & (judged["about"] == about).to_numpy()
            measure(f"held-out fields: {about}", scorer, plausible[some], scores[some], fields[some])
        measure("held-out fields: circular", scorer, circular, held_out[:, Verdict.CIRCULAR], fields)
    measure(
        "held-out fields",
        "similarity",
        plausible[kept],
        _similarity(judged["question"], judged["cue"])[kept],
        fields[kept],
    )

    relevant, goals = (rated[RATERS].mean(axis=1) > 1).to_numpy(), rated["target"].to_numpy()
    scores = model.network.verdicts(model.features(list(zip(goals, rated["hypothesis"], strict=True))))
    measure("people's ratings", "prior model", relevant, scores[:, Verdict.PLAUSIBLE], goals)
    measure("people's ratings", "similarity", relevant, _similarity(rated["target"], rated["hypothesis"]), goals)

    table = pd.DataFrame(rows, columns=["test", "scorer", "auc", "low", "high", "n"]).sort_values("test", kind="stable")
    auc = table.groupby(["test", table["scorer"] == "similarity"])["auc"].mean()
    figures = {
        "held_out_auc": auc["held-out fields", False],
        "held_out_auc_of_similarity": auc["held-out fields", True],
        "people_auc": auc["people's ratings", False],
        "people_auc_of_similarity": auc["people's ratings", True],
        "questions": judged["question"].nunique(),
        "judgements": len(judged),
        "fields": len(set(fields)),
        "rows": table.to_dict("records"),
    }
    return Outcome(figures, {"AUC, with 95% intervals from resampling fields or goals": table})


def _similarity(questions: pd.Series, cues: pd.Series) -> np.ndarray:
    vectors = Readers.of().text.similarity.vectors
    return (vectors(questions.tolist()) * vectors(cues.tolist())).sum(1)


def _auc(truth: np.ndarray, scores: np.ndarray, clusters: np.ndarray) -> tuple[float, float, float]:
    codes, names = pd.factorize(clusters)
    draws = np.random.default_rng(0).dirichlet(np.ones(len(names)), RESAMPLES)
    low, high = np.quantile([roc_auc_score(truth, scores, sample_weight=draw[codes]) for draw in draws], [0.025, 0.975])
    return float(roc_auc_score(truth, scores)), float(low), float(high)
