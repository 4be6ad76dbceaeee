"""From labelled examples to a guidebook."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from imitgen.data import stream
from imitgen.debate import Debater
from imitgen.errors import InputError
from imitgen.guidebook import Guidebook, diff
from imitgen.judges import Judge
from imitgen.judges.judge import remembers
from imitgen.ledger import Question
from imitgen.models.language import LanguageModel
from imitgen.pipeline.annotating import annotate, network_folder
from imitgen.pipeline.asking import open_questions
from imitgen.pipeline.authoring import written_up
from imitgen.pipeline.bounding import run_bounds
from imitgen.pipeline.checks import keys_of
from imitgen.pipeline.labelling import Source, fetched, opened
from imitgen.pipeline.options import Options
from imitgen.pipeline.overseeing import VERDICTS, Judges, check_budget, overseeing
from imitgen.pipeline.pool import Pool
from imitgen.pipeline.pool_file import save_pool
from imitgen.pipeline.prose import ProseWriter, prose_plan
from imitgen.pipeline.reading import catalogue_for
from imitgen.pipeline.report_writing import check_choice, keep_report
from imitgen.pipeline.rounds import Rounds, cast_proposers
from imitgen.pipeline.run import Run, check_run_folder
from imitgen.pipeline.searching import Searcher
from imitgen.pipeline.spending import affordable, learning_readers, until_spent
from imitgen.pipeline.training_set import TrainingSet
from imitgen.pipeline.weighing import Scales
from imitgen.pipeline.written import read_own_cues, read_start
from imitgen.prior.circular import LabelNames
from imitgen.prior.model import SHIPPED, PriorModel
from imitgen.proposers.own import OwnProposer
from imitgen.readers.own import check_needed, chosen_readers
from imitgen.runtime.cache import keep_compilations
from imitgen.runtime.fingerprints import of_examples, of_parts, of_path
from imitgen.runtime.jobs import as_job, note_data, note_model, note_settings
from imitgen.runtime.profiling import Profile
from imitgen.runtime.progress import log

LONGEST_QUESTION = 1000
UNTRAINED = "untrained"


@as_job("learn")
def learn(
    train: Source,
    *,
    question: str,
    label: str | None = None,
    inputs: Sequence[str] | Mapping[str, str] | None = None,
    out: str | Path | None = None,
    judge: Judges | None = None,
    verdicts: int = VERDICTS,
    spot_checks: int = 0,
    ledger: str | Path | None = None,
    show_examples: bool = False,
    debater: Debater | str | None = None,
    proposers: Sequence[LanguageModel | Judge | OwnProposer | str] | str = (),
    form: str = "guidebook",
    choose: Callable[..., list[Question]] = open_questions,
    report_examples: bool | None = None,
    profile: Profile = False,
    **options: Any,
) -> Run:
    """Learn a guidebook that answers `question` as the `label` column does. `options` are the fields of `Options`.

    A `judge` is asked up to `verdicts` questions on the way, which `choose` picks. Verdicts that are already in
    `out`, or in `ledger`, count too. With `show_examples`, some are about training examples. `proposers` are
    language models that write cues, or judges who edit the guidebook. The `form` "network" also trains an annotated
    network, in `out`/network. The form "prose" gives free text. At the end, the judge makes `spot_checks` checks by lot
    of each term, which tighten `Run.bounds`. `out`/report.html shows some training examples, unless `report_examples`
    is False or was so last time.
    """
    check_budget(verdicts, spot_checks)
    check_choice("report_examples", report_examples)
    if spot_checks and (not judge or form == "prose"):
        raise InputError("Spot checks need a judge, and a guidebook of rules, which free text is not.")
    chosen = Options.of(options | {"readers": chosen_readers(options.get("readers", ()))})
    note_settings(vars(chosen))
    question = " ".join(question.split())
    if not 0 < len(question) <= LONGEST_QUESTION:
        raise InputError(f"The question must have 1 to {LONGEST_QUESTION} characters. Say what the labels answer.")
    folder = None if out is None else Path(out).expanduser()
    if folder is not None:
        check_run_folder(folder)
    network = network_folder(form, folder)
    keep_compilations()
    start: Guidebook | None = None if chosen.start is None else opened(fetched(chosen.start))
    training = TrainingSet.of(stream(train, label=label, inputs=inputs), chosen.sample, chosen.seed)
    check_needed(chosen.readers, () if form == "prose" else training.examples.kinds.values())
    catalogue = catalogue_for(folder, chosen.max_calls, chosen.max_tokens, chosen.concurrency)
    prose = prose_plan(form, chosen, training, catalogue)
    readers = learning_readers(start, chosen, catalogue, prose=prose is not None)
    training = affordable(training, readers, chosen)
    names = LabelNames(training.names, question, readers.text.similarity, chosen.allow_words)
    untrained = chosen.score == "likelihood" or chosen.prior == UNTRAINED
    prior_folder = None if untrained else fetched(chosen.prior or None)
    prior = None if untrained else PriorModel.load(prior_folder)
    _note_inputs(training, start, chosen, None if untrained else prior_folder or SHIPPED)
    scales = Scales(training.examples.kinds, readers.text.similarity, thresholded=chosen.score == "threshold")
    pool = Pool(question, training, readers, prior, scales)
    searcher = Searcher(pool, chosen)
    pool.checks.keys = keys_of(training.examples)
    models, editors, own = cast_proposers(proposers, catalogue)
    recording = any(map(remembers, editors))
    with overseeing(folder, judge, ledger, debater, catalogue, recording, resumes=True) as overseer:
        overseer.choose, overseer.shows_examples = choose, show_examples
        pool.heed(overseer.ledger)
        if start is not None:
            searcher.begin_at(*read_start(start, pool, names))
        read_own_cues(chosen.cues, pool, names)
        with until_spent(searcher):
            Rounds(searcher, overseer, names, models, editors, own).play(chosen.rounds, verdicts)
        if overseer.ledger.catch_up():  # Such as verdicts that were merged in while the job was stopped.
            overseer.retrain(searcher)
        run = written_up(searcher, start, chosen)
        if prose is None:
            run.summary["bounds"] = run_bounds(pool, run.guidebook, overseer, spot_checks)

    run.summary["imitation"] = overseer.imitation
    if network is not None:
        run.summary["form"] = form
    if prose is not None:
        run = replace(run, trace=run.trace[:0])  # That was the search for rules.
        run = ProseWriter(pool, names, prose.model, run, chosen).run(prose.policy)
    if start is not None:
        log.info("Changes to the written guidebook:\n%s", diff(start, run.guidebook))
    if folder is not None:
        run.summary["pool"] = save_pool(pool, start, folder)
        run.save(folder)
        keep_report(folder, pool, has_content=True, examples=report_examples)
    if network is not None:
        annotate(pool, chosen.seed, network)
    return run


def _note_inputs(training: TrainingSet, start: Guidebook | None, chosen: Options, prior: str | Path | None) -> None:
    labels = (training.names[at] for at in training.labels)
    note_data("training examples", lambda: of_parts([of_examples(training.examples), *labels]), len(training.labels))
    if start is not None:
        note_data("start", lambda: of_parts([start.to_markdown()]))
    if policy := chosen.policy:
        note_data("policy", lambda: of_path(policy))
    if prior is not None:
        note_model("prior", lambda: {"weights": of_path(prior)})
