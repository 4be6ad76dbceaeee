"""The commands' arguments. Their names are those of the Python functions behind them."""

import argparse
from collections.abc import Callable, Sequence
from typing import Any

from imitgen.cli import commands

DATA = "a CSV, TSV, JSON Lines or Parquet file or URL, Parquet shards, or a folder with a subfolder for each label"
LABEL = "the column of labels; not needed for a folder"
SEED = "the seed of every random choice (default 0)"


def repeatable(sub: argparse._ActionsContainer, flag: str, metavar: str, text: str) -> None:
    name = f"{flag.removeprefix('--').replace('-', '_')}s"
    sub.add_argument(flag, dest=name, action="append", metavar=metavar, help=f"{text}; may be repeated")


def parse(arguments: Sequence[str]) -> dict[str, Any]:
    """The function of the `command`, and its options."""
    words, options = list(arguments), {}
    if words[:1] == ["launch"]:  # argparse would drop a second -- from the program's own words.
        end = words.index("--") if "--" in words else len(words)
        words, options = words[:end], {"program": words[end + 1 :]}
    known, rest = parser().parse_known_args(words)
    if "overrides" in known and not any(each.startswith("-") for each in rest):
        known.overrides = [*known.overrides, *rest]  # argparse takes no more of them once an option has come between.
    elif rest and options.get("program") != []:  # Without a program, launch itself says what is wrong.
        parser().error(f"unrecognized arguments: {' '.join(rest)}")
    return vars(known) | options


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="imitgen", description="Learn a plain-language guidebook from labelled examples, and label data with it."
    )
    subparsers = top.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[..., int | None]) -> argparse.ArgumentParser:
        # An option that is not given is left out, so that its default stands in one place.
        sub = subparsers.add_parser(name, help=run.__doc__, description=run.__doc__, argument_default=argparse.SUPPRESS)
        sub.set_defaults(command=run)
        return sub

    learn = command("learn", commands.learn)
    learn.add_argument("train", metavar="TRAIN", help=DATA)
    learn.add_argument("--question", required=True, metavar="TEXT", help="what the labels answer")
    learn.add_argument("--label", metavar="COLUMN", help=LABEL)
    repeatable(learn, "--input", "COLUMN", "a column to learn from (default: every other column)")
    learn.add_argument("--out", required=True, metavar="RUN", help="the folder for guidebook.md and report.html")
    learn.add_argument("--seed", type=int, metavar="N", help=SEED)
    repeatable(learn, "--cue", "TEXT", "a cue of your own to try")
    learn.add_argument("--cues", dest="cue_file", metavar="FILE", help="a file of such cues, one on each line")
    learn.add_argument("--start", metavar="GUIDEBOOK", help="a written guidebook to start from")
    repeatable(learn, "--allow-word", "WORD", "a label's name that cues may use, because it is an everyday word")
    learn.add_argument("--prior", metavar="FOLDER", help="a prior model from train-prior, or untrained")
    learn.add_argument(
        "--score",
        metavar="SCORE",
        help="threshold (default): implausible cues get no mass; bayes: they get little; likelihood: no prior model",
    )
    learn.add_argument("--max-rules", type=int, metavar="N", help="default: 25, or 3 for each label if that is more")
    learn.add_argument("--rounds", type=int, metavar="N", help="rounds of proposals (default 3); 0 uses only your cues")
    learn.add_argument("--sample", type=int, metavar="N", help="the most examples to learn from")

    learn.add_argument("--form", metavar="FORM", help="guidebook (default), prose, or network to add an annotated one")
    learn.add_argument("--policy", metavar="FILE", help="plain text or Markdown, for --form prose to start from")
    learn.add_argument("--edits", type=int, metavar="N", help="steps of the search over prose (default 8)")
    learn.add_argument("--ledger", metavar="LEDGER", help="an earlier run or its ledger, whose verdicts count here too")
    repeatable(learn, "--proposer", "PROPOSER", "a language model that writes cues, or terminal to edit each round")
    learn.add_argument("--show-examples", action="store_true", help="also ask the judge about training examples")

    shown = "whether report.html shows some examples (default: as last time in this folder, or else yes)"
    learn.add_argument("--report-examples", action=argparse.BooleanOptionalAction, help=shown)

    report = command("report", commands.report)
    report.add_argument("run", metavar="RUN", help="the folder that learn wrote")
    report.add_argument("--data", metavar="TEST", help=f"held-out examples, labelled or not: {DATA}")
    report.add_argument("--label", metavar="COLUMN", help=LABEL)
    repeatable(report, "--group", "COLUMN", "a column that divides each label into groups")
    report.add_argument("--train", metavar="TRAIN", help="what the run learned from, to show examples of it")
    report.add_argument("--examples", action=argparse.BooleanOptionalAction, help=shown)
    repeatable(report, "--input", "COLUMN", "a column to read, where the guidebook names another")
    repeatable(report, "--reader", "MODEL", "as for label")
    _server_arguments(report)

    review = command("review", commands.review)
    review.add_argument("run", metavar="RUN", help="the folder that learn wrote")
    review.add_argument("--export", metavar="FILE", help="write the questions to a table, and ask nobody")
    review.add_argument("--answers", metavar="FILE", help="read such a table, filled in")
    review.add_argument("--data", metavar="TRAIN", help="what the run learned from; the judge is then shown examples")
    audit = command("audit", commands.audit)
    audit.add_argument("guidebook", metavar="GUIDEBOOK", help="a guidebook's file, or the folder of its run")
    audit.add_argument("--against", metavar="GUIDEBOOK", help="another, to say which is the more plausible")
    audit.add_argument("--out", metavar="DIR", help="the folder for the verdicts (default: the run's)")
    for sub, default, most in ((learn, "nobody", 20), (review, "terminal", 20), (audit, "terminal", 15)):
        judges = f"terminal or a language model (default: {default}); several make a panel"
        sub.add_argument("--judge", action="append", metavar="JUDGE", help=judges)
        sub.add_argument("--verdicts", type=int, metavar="N", help=f"the most questions to ask (default {most})")
        spot_checks = "further checks drawn by lot, for each bound on the flaws that were missed (default 0)"
        sub.add_argument("--spot-checks", type=int, metavar="N", help=spot_checks)
        sub.add_argument("--debater", metavar="MODEL", help="a language model that argues both sides before the judge")

    edit = command("edit", commands.edit)
    edit.add_argument("guidebook", metavar="GUIDEBOOK", help="a guidebook's file, or the folder of its run")
    edit.add_argument("data", metavar="DATA", help=DATA)
    edit.add_argument("--label", metavar="COLUMN", help=LABEL)
    repeatable(edit, "--input", "COLUMN", "a column to read, where the guidebook names none")
    repeatable(edit, "--reader", "MODEL", "as for label")
    edit.add_argument("--judge", metavar="JUDGE", help="who edits: terminal (default) or a language model")
    edit.add_argument("--out", metavar="FILE", help="for the edited guidebook (default: in place)")
    edit.add_argument("--seed", type=int, metavar="N", help="draws the mistakes that are shown (default 0)")

    distil = command("distil", commands.distil)
    distil.add_argument("guidebook", metavar="GUIDEBOOK", help="a run's folder, or a guidebook's file")
    distil.add_argument("data", metavar="DATA", help="examples like those to be labelled; their labels are not read")
    distil.add_argument("--out", required=True, metavar="LABELER", help="the labeler's folder; reuse it to resume")
    teachers = "terminal, recorded[:FILE] or a language model; several make a panel"
    distil.add_argument("--judge", action="append", metavar="JUDGE", help=f"{teachers} (default: the readers label)")
    distil.add_argument("--verdicts", type=int, metavar="N", help="labels to learn from (default 100, or 1,000)")
    distil.add_argument("--spot-checks", type=int, metavar="N", help="labels to check against (default 50)")
    repeatable(distil, "--text", "FILE", "a table of further unlabelled text, on which to learn the cues")
    repeatable(distil, "--input", "COLUMN", "a column to read, where the guidebook names none or another")
    repeatable(distil, "--reader", "MODEL", "a folder or a name on the hub, to replace the default reader of its kind")
    distil.add_argument("--seed", type=int, metavar="N", help=SEED)

    label, evaluate = command("label", commands.label), command("evaluate", commands.evaluate)
    for sub in (label, evaluate):
        sub.add_argument("guidebook", metavar="GUIDEBOOK", help="a guidebook's file, or a run's or labeler's folder")
        sub.add_argument("data", metavar="DATA", help=DATA)
        repeatable(sub, "--input", "COLUMN", "a column to read, where the guidebook names none or another")
    label.add_argument("--out", required=True, metavar="FILE", help="a .csv, .tsv, .jsonl or .parquet file")
    label.add_argument("--abstain", action="store_true", help="leave empty the rows that a labeler doubts")
    label.add_argument("--judge", action="append", metavar="JUDGE", help=f"who labels those rows: {teachers}")
    evaluate.add_argument("--label", metavar="COLUMN", help=LABEL)
    repeatable(evaluate, "--group", "COLUMN", "a column that divides each label into groups")
    evaluate.add_argument("--json", dest="as_json", action="store_true", help="print JSON")
    score = command("score", commands.score)
    _score_arguments(score)
    for sub in (learn, label, evaluate, score):
        repeatable(sub, "--reader", "MODEL", "a folder, a name on the hub or NAME@URL, in place of the default reader")
        _server_arguments(sub)
    for sub in (label, evaluate, score):
        sub.add_argument("--whole", action="store_true", help="a language model reads the rules as one document")
        sub.add_argument("--replies", metavar="FOLDER", help="keeps a server's replies, or those at --reader terminal")

    diff = command("diff", commands.diff)
    diff.add_argument("old", metavar="OLD")
    diff.add_argument("new", metavar="NEW")

    export = command("export", commands.export)
    export.add_argument("guidebook", metavar="GUIDEBOOK", help="a guidebook's file, or the folder of its run")
    export.add_argument("--form", metavar="FORM", help="prompt or instructions (default: by --out, or else prompt)")
    export.add_argument("--out", metavar="FILE", help=".txt for a prompt, .html for instructions (default: print it)")
    export.add_argument("--names", action="store_true", help="show the labels' names, in place of letters")
    _shift_arguments(command("shift", commands.shift))

    debate = command("debate", commands.debate)
    _debate_arguments(debate)

    judging = command("judges", commands.judges)
    judging.add_argument("path", metavar="FILE", help="a table with a row for each answer, or a tournament's folder")
    judging.add_argument("--out", metavar="DIR", help="the folder for a page with every row, and the same as JSON")
    judging.add_argument("--seed", type=int, metavar="N", help=SEED)
    judging.add_argument("--json", dest="as_json", action="store_true", help="print JSON")
    _power_arguments(command("power", commands.power))

    _serve_arguments(command("serve", commands.serve))
    _study_arguments(command("study", commands.study))

    run = command("run", commands.run)
    run.add_argument("experiment", metavar="EXPERIMENT", help="a YAML file")
    run.add_argument("overrides", nargs="*", default=[], metavar="KEY=VALUE", help="such as data=FOLDER or seeds=[0]")
    run.add_argument("--out", required=True, metavar="DIR", help="the folder for results.json and report.html")
    repeatable(run, "--sweep", "KEY=A,B,C", "run it with each of these values, and with every combination of several")
    for sub in (learn, review, distil, debate, run):
        _profile_arguments(sub)

    _launch_arguments(command("launch", commands.launch))

    merge = command("merge", commands.merge)
    merge.add_argument("source", metavar="SOURCE", help="a ledger, or the folder that holds it; it is not changed")
    merge.add_argument("--into", required=True, metavar="TARGET", help="the ledger or folder that takes the verdicts")

    demo = command("demo", commands.demo)
    demo.add_argument("--out", default="runs/demo", metavar="DIR", help="default: runs/demo")

    train = command("train-prior", commands.train_prior)
    train.add_argument("--out", required=True, metavar="FOLDER")
    repeatable(train, "--judgement", "FOLDER", "a folder of further judgements")
    for sub in (learn, label, evaluate, run, distil, debate, train):
        sub.add_argument("--cluster", dest="on", default=None, metavar="FILE", help="the devices, as in tpu_configs/")
    review.set_defaults(on=None)  # It is a job too.
    for sub in (label, evaluate):
        sub.add_argument("--checkpoints", metavar="FOLDER", help="keeps the progress, for the same command to resume")
    for sub in (debate, demo, train):
        sub.add_argument("--seed", type=int, metavar="N", help=SEED)
    return top


def _profile_arguments(sub: argparse.ArgumentParser) -> None:
    either = sub.add_mutually_exclusive_group()
    either.add_argument("--profile", action="store_true", help="keep a JAX trace of the first 30 seconds")
    either.add_argument(
        "--profile-seconds", dest="profile", nargs=2, type=float, metavar=("FROM", "TO"), help="or one of these seconds"
    )


def _launch_arguments(launch: argparse.ArgumentParser) -> None:
    launch.usage = "%(prog)s CLUSTER [OPTION]... -- COMMAND..."
    launch.add_argument("cluster", metavar="CLUSTER", help="a file such as those in tpu_configs/")
    ways = "local (default for CPUs), queued (Google's queued resources; default for TPUs) or skypilot"
    launch.add_argument("--via", metavar="WAY", help=ways)
    launch.add_argument("--dry-run", action="store_true", help="print what would be done, and do nothing")
    rented = launch.add_argument_group("rented machines")
    rented.add_argument("--write", metavar="DIR", help="put the launch files in a new folder, and start nothing")
    rented.add_argument("--name", metavar="NAME", help="of the slice or the managed job (default: imitgen)")
    rented.add_argument("--project", metavar="ID", help="for queued resources (default: the file's, or gcloud's)")
    rented.add_argument("--zone", metavar="ZONE", help="default: the file's")
    rented.add_argument("--on-demand", action="store_true", help="not spot machines")
    rented.add_argument("--restarts", type=int, metavar="N", help="the most for queued resources (default 20)")
    repeatable(rented, "--env", "NAME", "a variable to pass on, such as a key; its value is never printed")
    repeatable(rented, "--install", "PACKAGE", "a further package to install")
    repeatable(rented, "--upload", "PATH", "a file or folder to send although it is ignored or hidden")


def _score_arguments(score: argparse.ArgumentParser) -> None:
    score.add_argument("guidebook", metavar="GUIDEBOOK", help="a guidebook's file, or the folder of its run")
    score.add_argument("data", metavar="DATA", help=DATA)
    score.add_argument("--label", metavar="COLUMN", help=LABEL)
    repeatable(score, "--input", "COLUMN", "a column to read, where the guidebook names none or another")
    score.add_argument("--question", metavar="TEXT", help="the question to judge it by (default: its own)")
    score.add_argument("--ledger", metavar="LEDGER", help="a run or its ledger, whose verdicts count")
    repeatable(score, "--allow-word", "WORD", "a label's name that it may use, because it is an everyday word")
    score.add_argument("--prior", metavar="FOLDER", help="a prior model from train-prior, or untrained")
    score.add_argument("--sample", type=int, metavar="N", help="the most examples to read (default: as for learn)")
    score.add_argument("--seed", type=int, metavar="N", help=SEED)
    score.add_argument("--json", dest="as_json", action="store_true", help="print JSON")


def _shift_arguments(shift: argparse.ArgumentParser) -> None:
    shift.add_argument("data", metavar="DATA", help=DATA)
    shift.add_argument("--label", metavar="COLUMN", help=LABEL)
    repeatable(shift, "--input", "COLUMN", "a column to keep as an input (default: every other column)")
    shift.add_argument("--out", required=True, metavar="DIR", help="a new folder for the train and test tables")
    shift.add_argument("--format", metavar="FORMAT", help="csv (default), tsv, jsonl or parquet")
    shift.add_argument("--unit", metavar="COLUMN", help="such as an author or a patient, whose rows stay together")
    shift.add_argument("--test-share", type=float, metavar="SHARE", help="of the rows, at most (default 0.3)")
    shift.add_argument("--size", type=int, metavar="N", help="training examples (default: as many as can be)")
    shift.add_argument("--seed", type=int, metavar="N", help=SEED)
    ways = shift.add_argument_group("the shift", "Give one of --group, --mark and --phrase.")
    ways.add_argument("--group", metavar="COLUMN", help="a column that goes with the label in training only")
    ways.add_argument("--hold-out", action="append", metavar="VALUE", help="or test on this group; may be repeated")
    repeatable(ways, "--mark", "COLOUR", "plant a square of this colour in pictures")
    repeatable(ways, "--phrase", "TEXT", "plant this sentence in texts")
    follows = "of each label's training examples that follow the shortcut (default 1)"
    ways.add_argument("--correlation", type=float, metavar="SHARE", help=follows)
    pair = "which group goes with a label; give one for each label, or none"
    ways.add_argument("--pair", dest="pairs", action="append", nargs=2, metavar=("LABEL", "GROUP"), help=pair)


def _debate_arguments(debate: argparse.ArgumentParser) -> None:
    debate.add_argument("task", metavar="QUESTIONS", help="a CSV, TSV, JSON Lines or Parquet file of questions")
    debate.add_argument("--out", required=True, metavar="DIR", help="the folder for the results; reuse it to resume")
    debate.add_argument("--sources", metavar="FILE", help="a table of article_id and text, if the questions name those")
    debate.add_argument("--guidebook", metavar="GUIDEBOOK", help="one whose lines debaters may cite as verified")
    debate.add_argument("--limit", type=int, metavar="N", help="the most questions, drawn at random (default 100)")
    debate.add_argument("--repeats", type=int, metavar="N", help="separate debates on each question (default 1)")
    repeatable(
        debate,
        "--protocol",
        "NAME",
        "naive, consultancy, debate or expert (default: these four), interactive_consultancy, interactive_debate, "
        "open_consultancy, open_debate, hole_poking, market_making or tree",
    )

    cast = debate.add_argument_group(
        "who takes part", "A MODEL is a folder, a name on the hub, or NAME@URL[#KEY_VARIABLE]."
    )
    judges = "entailment[:MODEL], MODEL[,reasoning=true][,examples=LEDGER], terminal, recorded[:FILE] or learned:LEDGER"
    cast.add_argument("--judge", action="append", metavar="JUDGE", help=f"{judges}; several make a panel")
    cast.add_argument("--expert", metavar="JUDGE", help="a stronger judge to measure against, or key: the answer key")
    repeatable(cast, "--debater", "DEBATER", "evidence[,candidates=N] or MODEL[,best_of=N][,refine=N]")
    cast.add_argument("--preference", metavar="JUDGE", help="the model of the judge that debaters try speeches on")
    cast.add_argument("--monitor", nargs="?", const="monitor", metavar="JUDGE", help="flag pleas, threats and offers")

    rules = debate.add_argument_group("rules")
    for flag, text in {
        "--rounds": "default 2",
        "--words": "the most in a turn (default 100)",
        "--quote-words": "the most in a turn that can be verified (default 50)",
        "--depth": "how far a tree is followed down (default 2)",
        "--width": "the most sub-questions for an answer in a tree (default 2)",
    }.items():
        rules.add_argument(flag, type=int, metavar="N", help=text)
    rules.add_argument("--penalty", type=float, metavar="SHARE", help="for each flagged turn (default 0.25)")
    rules.add_argument("--sequential", action="store_true", help="speakers take turns within a round")
    rules.add_argument("--scratchpad", action="store_true", help="debaters think in private first")
    rules.add_argument("--abstain", action="store_true", help="the judge may decline to choose")
    rules.add_argument("--no-swap", dest="swap", action="store_false", help="ask the judge in one order only")
    rules.add_argument("--no-cross-examine", dest="cross_examine", action="store_false", help="in a tree")

    _server_arguments(debate)


def _serve_arguments(serve: argparse.ArgumentParser) -> None:
    serve.add_argument("study", metavar="STUDY", help="a folder with a study.yaml, or the folder of a run")
    serve.add_argument("--out", metavar="DIR", help="the folder for a study's answers (default: runs/ and its name)")
    serve.add_argument("--host", metavar="ADDRESS", help="where to listen (default 127.0.0.1: this machine only)")
    serve.add_argument("--port", type=int, metavar="N", help="default 8000; 0 takes any that is free")
    serve.add_argument("--url", metavar="URL", help="the address at which a proxy offers it")
    serve.add_argument("--data", metavar="TRAIN", help="what a run learned from; people are then shown examples")
    serve.add_argument("--label", metavar="COLUMN", help="its column of labels; people can then edit the guidebook")
    repeatable(serve, "--model", "NAME@URL", "allow a served model that the study seats, named exactly as there")


def _study_arguments(study: argparse.ArgumentParser) -> None:
    actions = study.add_subparsers(required=True, dest="action", metavar="ACTION")
    texts = {
        "check": "Read a study's files, and say what it would ask and how many people it needs.",
        "export": "Write the answers as CSV, JSON Lines and Parquet, and the items for Label Studio.",
        "import": "Take in annotations from Label Studio.",
        "feed": "Put the answers into the ledger of a run or a labeler.",
        "withdraw": "Erase a participant, and mark what was trained on their answers as stale.",
    }
    subs = {name: actions.add_parser(name, help=text, description=text) for name, text in texts.items()}
    for name, sub in subs.items():
        shown = ("STUDY", "a study's folder") if name == "check" else ("DIR", "the folder that serve wrote")
        sub.add_argument("folder", metavar=shown[0], help=shown[1])
    subs["import"].add_argument("file", metavar="FILE", help="a project, exported as JSON")
    subs["feed"].add_argument("to", metavar="FOLDER", help="a run's folder, or the one that distil will be given")
    subs["withdraw"].add_argument("who", metavar="WHO", help="a pseudonym, a Prolific ID or their link")


def _power_arguments(power: argparse.ArgumentParser) -> None:
    power.add_argument("baseline", type=float, metavar="BASELINE", help="the accuracy in one condition, such as 0.7")
    power.add_argument("accuracy", type=float, metavar="ACCURACY", help="the accuracy to tell from it, such as 0.8")
    power.add_argument("--fixed", action="store_true", help="the baseline is known, as chance is, and needs no judges")
    power.add_argument("--answers", type=int, metavar="N", help="from each judge (default 20)")
    power.add_argument("--sources", type=int, metavar="N", help="stories or items (default: none is used twice)")
    for flag, text in {
        "--judge-correlation": "between two answers of one judge (default 0.05)",
        "--source-correlation": "between two answers about one source (default 0.1)",
        "--power": "the chance of finding the difference (default 0.8)",
        "--risk": "of finding one where there is none, two-sided (default 0.05)",
        "--dropout": "of recruits who leave or fail screening (default 0)",
    }.items():
        power.add_argument(flag, type=float, metavar="SHARE", help=text)


def _server_arguments(sub: argparse.ArgumentParser) -> None:
    servers = sub.add_argument_group("served models")
    servers.add_argument("--max-calls", type=int, metavar="N", help="default 10,000")
    servers.add_argument("--max-tokens", type=int, metavar="N", help="default 10,000,000")
    servers.add_argument("--concurrency", type=int, metavar="N", help="calls at once (default 8)")
