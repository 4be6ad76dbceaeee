"""One host of the job in test_hosts.py: python host.py CLUSTER FOLDER OUT [SIGNAL STAGE | SERVER].

Host 1 sends itself the signal in the midst of that stage. Given a chat server, the hosts also make their checks.
Each host notes what it did in OUT-N.json.
"""

import faulthandler
import json
import os
import signal
import sys
from collections import Counter
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import jax
import numpy as np
import pytest
from jax.sharding import NamedSharding, PartitionSpec

import imitgen
from imitgen.data import stream
from imitgen.errors import InputError, Preempted
from imitgen.experiments import sweep, sweeping
from imitgen.judges import Simulated, TerminalJudge
from imitgen.judges.reasons import reason_question
from imitgen.ledger import Ledger, Verdict
from imitgen.likelihood.asked import Cost
from imitgen.models.budget import Budget, BudgetSpent
from imitgen.models.catalogue import Catalogue
from imitgen.models.language import Prompt
from imitgen.pipeline import sharing
from imitgen.pipeline.overseeing import overseeing
from imitgen.readers import texts
from imitgen.runtime import hosts, mesh
from imitgen.runtime.fingerprints import of_examples
from imitgen.runtime.jobs import job
from imitgen.search import kernel
from imitgen.search.effort import Effort

CUES = ["the food was delicious", "the food was cold", "the waiter was rude", "the room was loud"]


def work(folder, out):
    """The same on a cluster and off one."""
    judge = Simulated(lambda question: Verdict.choosing(int("food" not in question.cue), 2), version="1")
    run = imitgen.learn(
        folder / "train.parquet",
        question="Did the diner like the food?",
        label="liked",
        out=out,
        cues=CUES,
        rounds=0,
        prior="untrained",
        judge=judge,
        verdicts=2,
    )
    imitgen.label(out, folder / "test.parquet", out=out / "labels.csv")
    return imitgen.evaluate(run.guidebook, folder / "test.parquet", label="liked").accuracy.value


def counting(done, sent=None, stage=None):
    """Counts the pairs that are read and the steps that are taken here, and makes the job a small one."""

    def count(owner, name, what, size):
        inner = getattr(owner, name)

        def counted(*arguments):
            before = done[what]
            done[what] += size(*arguments)
            if what == stage and before < {"pairs": 1, "steps": 40}[what] <= done[what]:
                os.kill(os.getpid(), getattr(signal, sent))
            return inner(*arguments)

        return owner, name, counted

    return [
        count(texts, "map_tokens", "pairs", lambda network, tokenizer, pairs: len(pairs)),
        count(kernel, "_compiled_step", "steps", lambda *_: 1),
        (sharing, "MEDIA_AT_ONCE", 8),
        (kernel, "_STEPS_A_PAGE", 8),
        (Effort, "of", lambda *_: Effort(2, 4, (24,))),
    ]


def check_exchanges(host):
    hosts.BYTES_AT_ONCE = 4096
    assert hosts.gathered("sizes", lambda: bytes([host]) * (3 + 5000 * host)) == [bytes(3), b"\1" * 5003]
    assert hosts.agreed("plain", lambda: {"\ud800": [host, 0.5, None]}) == {"\ud800": [0, 0.5, None]}
    with pytest.raises(InputError, match="Host 1 is not doing what host 0 is"):
        hosts.meet(f"host {host}")
    with pytest.raises(InputError, match=r"On host 1: .*missing\.md"):
        hosts.gathered("reading", lambda: host and imitgen.Guidebook.load("missing.md"))
    with pytest.raises(InputError, match="no terminal"):
        TerminalJudge()
    hosts.BYTES_AT_ONCE = 2**26


def check_a_long_queue_of_programs_that_span_devices():
    whole, split = (NamedSharding(mesh.local(), PartitionSpec(*axes)) for axes in ([], [mesh.DATA]))
    weights = jax.device_put(np.full((512, 512), 1 / 512, np.float32), split)
    x = jax.device_put(np.ones((512, 512), np.float32), whole)
    layer = jax.jit(lambda x, weights: x @ weights.T @ weights, out_shardings=whole)
    for _ in range(100):
        x = layer(x, weights)
    assert x[0, 0] == pytest.approx(1)


def check_a_server_is_called_within_one_budget(url):
    model = Catalogue(Budget(calls=3))(f"any@{url}")
    assert [each.text for each in model([Prompt("a"), Prompt("b")])] == ["Hello"] * 2
    with pytest.raises(BudgetSpent):
        model([Prompt("c"), Prompt("d")])
    assert Cost(1, 1).share_of(model.budget, False) > 1


def check_a_failure_on_one_host(host, out):
    with pytest.raises(InputError, match="its own"), hosts.in_step("a block"):
        if host:
            raise InputError("its own")
        hosts.safe_point()
        with suppress(InputError):
            hosts.meet("one that is passed over")
    assert len(set(hosts.gathered("safe points", lambda: hosts._process.safe_points))) == 1

    def run(point, folder):
        if not host and point.values["lots"] == 10:
            raise InputError("the disk is full")
        hosts.meet("within the point")
        return {}

    sweeping._run = run
    with pytest.raises(InputError, match=r"Only 1 of 2 points .* the disk is full"):
        sweep(Path(__file__).parents[2] / "experiments" / "missed_flaws.yaml", {"lots": [10, 20]}, out=out / "sweep")


def check_jobs_within_a_job(host, out):
    with job("outer", out / "outer", {}) as outer:
        with job("same", out / "outer", {}) as same, job("other", out / "other", {}) as other:
            assert same == outer and (other == out / "other") == (host == 0)
        with job("own", outer / "own", {}) as own:
            assert own == outer / "own"


def check_verdicts_that_come_during_a_job(host, out):
    def give(ledger, cue):
        ledger.record("ada", [(reason_question("Why?", cue), Verdict.choosing(0, 2))])

    with job("hearing", out / "hearing", {}) as folder:
        hosts.agreed("early", lambda: give(Ledger(folder), "early"))
        with overseeing(folder, None) as overseer:
            give(overseer.ledger, "its own")
            hosts.agreed("late", lambda: give(Ledger(folder), "late"))
            assert [question.cue for _, question, _ in overseer.ledger.standing()] == ["its own"]
        assert host or len(Ledger(folder).standing()) == 3


def check_labels_for_tables_that_differ(host, out):
    book = imitgen.Guidebook.parse("# Is it big?\n## yes\n- Strong (4): size is above 2.\n## no (starts with 1)\n")
    (data := out / f"sizes-{host}.csv").write_text("size\n1\n3\n4\n" if host else "size\n1\n4\n3\n")
    sharing.ROWS_AT_ONCE = 1
    with pytest.raises(InputError, match="not the same on every host"):
        imitgen.label(book, data, out=out / "sizes.csv")


def check_a_sample_of_pictures(folder):
    whole, rows = stream(folder / "pictures.parquet"), np.array([0, 7, 8, 30, 39])
    assert whole.embeds and of_examples(sharing.taken(whole, rows)) == of_examples(whole.take(rows))


if __name__ == "__main__":
    faulthandler.dump_traceback_later(300, exit=True)  # Hosts that wait for each other fail the test.
    cluster, folder, out, *more = sys.argv[1:]
    done, host = Counter(), int(os.environ["IMITGEN_HOST"])
    os.environ["IMITGEN_CACHE"] = f"{out}-cache-{os.getpid()}"  # As on machines that are new each time.
    for patch in counting(done, *(more if host == 1 and len(more) == 2 else ())):
        setattr(*patch)
    try:
        with imitgen.cluster(cluster):
            assert hosts.index() == host
            done["accuracy"] = work(Path(folder), Path(out))
            if len(more) == 1:
                check_exchanges(host)
                check_a_long_queue_of_programs_that_span_devices()
                check_a_server_is_called_within_one_budget(*more)
                check_a_sample_of_pictures(Path(folder))
                for check in (
                    check_a_failure_on_one_host,
                    check_jobs_within_a_job,
                    check_verdicts_that_come_during_a_job,
                    check_labels_for_tables_that_differ,
                ):
                    check(host, Path(out))
                sys.path.append(str(Path(__file__).parents[1] / "sharding"))
                trainings = ["prior", "pixel_judges"]
                assert list(import_module("mesh_checks").check_networks(trainings)) == trainings
    except Preempted:
        sys.exit(143)
    finally:
        Path(f"{out}-{host}.json").write_text(json.dumps(done))
