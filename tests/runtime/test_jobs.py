import contextvars
import errno
import gzip
import json
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jax
import numpy as np
import pandas as pd
import pytest
from PIL import Image

from imitgen import InputError, load
from imitgen.cli import main
from imitgen.models.pretrained import Pretrained
from imitgen.runtime.fingerprints import of_examples, of_package
from imitgen.runtime.jobs import job, log_metrics, note_data
from imitgen.runtime.provenance import jobs_in, shareable

HOLDER = """
import sys
from imitgen.runtime.jobs import job, note_data
with job("learn", sys.argv[1], {}):
    note_data("rows", lambda: "0")
    print("held", flush=True)
    sys.stdin.read()
"""


def test_a_second_process_is_refused_and_a_killed_one_leaves_no_lock(tmp_path, capsys):
    (folder := tmp_path / "run").mkdir()
    (link := tmp_path / "link").symlink_to(folder)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLDER, folder], **pipes) as holder:
        assert holder.stdout.readline() == b"held\n"
        experiment = Path(__file__).parents[2] / "experiments" / "missed_flaws.yaml"
        for command in (
            ["learn", "x.csv", "--question", "Q", "--out"],
            ["review"],
            ["distil", "x.md", "x.csv", "--out"],
            ["debate", "x.csv", "--out"],
            ["run", str(experiment), "--out"],
            ["run", str(experiment), "--sweep", "seeds=0,1", "--out"],
        ):
            assert main([*command, str(link)]) == 2 and "Another job is writing" in capsys.readouterr().err
        holder.kill()
    with job("review", folder, {}):
        pass
    assert [(e["name"], e["state"]) for e in jobs_in(folder)] == [
        ("001-learn", "unfinished"),
        ("002-review", "finished"),
    ]


def test_a_job_inside_another_shares_its_lock_and_reports_to_it(tmp_path, curves):
    with job("run", tmp_path, {"seeds": [1]}):
        for seed, folder in enumerate([None, tmp_path, tmp_path / "inner"], 1):
            with job("learn", folder, {"seed": seed}):
                note_data("rows", str(seed).lower)
                log_metrics("round", 1, score=seed)
        with ThreadPoolExecutor() as pool, pytest.raises(InputError, match="Another job"):
            pool.submit(job("learn", tmp_path, {}).__enter__).result()
    (outer,), (inner,) = jobs_in(tmp_path), jobs_in(tmp_path / "inner")
    assert outer["seeds"] == [1, 2, 3] and outer["settings"] == {"seeds": [1]} and len(outer["data"]) == 3
    assert inner["data"] == [{"name": "rows", "fingerprint": "3"}] and inner["versions"]["jax"] == jax.__version__
    assert curves(tmp_path) == {
        "001-run/round-1": {"round/score": [(1, 1)]},
        "001-run/round-2": {"round/score": [(1, 2)]},
    }


def test_metrics_come_from_worker_threads_and_a_rerun_has_its_own_curves(tmp_path, curves):
    log_metrics("fit", 0, loss=9)
    for _ in range(2):
        with job("learn", tmp_path, {}), ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda k: [log_metrics("fit", step, loss=k, gap=None) for step in range(20)], range(3)))
    log_metrics("fit", 99, loss=9)
    found = curves(tmp_path)
    assert sorted(found) == [f"00{run}-learn/fit-{each}" for run in (1, 2) for each in (1, 2, 3)]
    wanted = [[(step, k) for step in range(20)] for k in (0, 0, 1, 1, 2, 2)]
    assert sorted(each["fit/loss"] for each in found.values()) == wanted


def test_jobs_side_by_side_do_not_mix(tmp_path, curves):
    together = threading.Barrier(2, timeout=60)

    def work(value):
        with job("learn", tmp_path / str(value), {}):
            together.wait(), log_metrics("fit", 0, loss=value), together.wait()

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(work, (0, 1)))
    assert all(curves(tmp_path / str(k)) == {"001-learn/fit-1": {"fit/loss": [(0, k)]}} for k in (0, 1))


def test_a_refused_job_leaves_nothing_and_one_that_broke_off_says_so(tmp_path):
    with pytest.raises(InputError), job("learn", tmp_path / "a" / "b", {}):
        raise InputError
    assert not list(tmp_path.iterdir())
    for error in (InputError, KeyboardInterrupt):
        with pytest.raises(error), job("learn", tmp_path, {}):
            log_metrics("fit", 0, loss=1)
            raise error
    assert [each["state"] for each in jobs_in(tmp_path)] == ["failed", "stopped"]
    (tmp_path / "provenance.json").write_text('{"written_by": "imitgen", "format": 2}')
    with pytest.raises(InputError, match="format 2"), job("learn", tmp_path, {}):
        pass


@pytest.mark.parametrize("own", ['{"format": 1, "jobs": [], "source": "a survey"}', "[1]", "notes"])
def test_a_users_files_are_neither_replaced_nor_in_the_way(tmp_path, own, caplog):
    for name in ("provenance.json", "metrics"):
        (tmp_path / name).write_text(own)
    for _ in range(2):
        with job("learn", tmp_path, {}):
            log_metrics("fit", 0, loss=1), log_metrics("fit", 1, loss=1)
    assert (tmp_path / "provenance.json").read_text() == (tmp_path / "metrics").read_text() == own
    assert [each["state"] for each in jobs_in(tmp_path)] == ["finished"] * 2
    assert caplog.text.count("without metrics") == 2


def test_a_shared_folder_can_be_locked_by_all_and_one_without_locks_can_be_used(tmp_path, monkeypatch, caplog):
    tmp_path.chmod(0o775)
    with job("learn", tmp_path, {}):
        assert (tmp_path / ".job.lock").stat().st_mode & 0o777 == 0o664

    def unsupported(*_, **__):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("imitgen.runtime.folders.FileLock", unsupported)
    with job("review", tmp_path, {}):
        pass
    assert len(jobs_in(tmp_path)) == 2 and "Cannot lock" in caplog.text


def test_work_that_outlives_its_job_leaves_later_records_alone(tmp_path):
    with job("learn", tmp_path, {}):
        context = contextvars.copy_context()
    with job("review", tmp_path, {}):
        pass
    context.run(note_data, "late", str), context.run(log_metrics, "late", 0, loss=1)
    assert [each["state"] for each in jobs_in(tmp_path)] == ["finished"] * 2 and not (tmp_path / "metrics").exists()


def test_tensorboard_reads_any_step_name_and_value(tmp_path, curves):
    points = [(-1, -1e300), (0, 0.0), (127, 0.5), (128, -2.0), (2**40, float("inf"))]
    with job("learn", tmp_path, {}):
        for step, value in points:
            log_metrics("fit", step, **{"é" * 200: value})
    assert curves(tmp_path) == {"001-learn/fit-1": {f"fit/{'é' * 200}": [(-1, float("-inf")), *points[1:]]}}


def test_the_packages_fingerprint_follows_its_sources_only(tmp_path):
    (tmp_path / "inner" / "__pycache__").mkdir(parents=True)
    found = [of_package(tmp_path)]
    for name in ("__pycache__/a.pyc", "a.py", "prompt.txt"):
        (tmp_path / "inner" / name).write_text("1")
        found.append(of_package(tmp_path))
    assert found[0] == found[1] and len(set(found)) == 3


@pytest.mark.parametrize(
    ("setting", "shown"),
    [
        ("llama@https://me:se cret@gpu7.lab/v1#KEY,reasoning=true", "llama@[server],reasoning=true"),
        ("/home/jo ann/models/m,examples=~/runs/a", "m,examples=a"),
        ("recorded:../../home/jo/answers.csv", "recorded:answers.csv"),
        (r"C:\Users\jo\train.csv", "train.csv"),
        (Path.home(), "~"),
        ("terminal:Jo Ann", "terminal"),
        ("recorded:a.csv,name=Jo Ann", "recorded:a.csv"),
        ("a,/home/jo/b", "a,b"),
        (range(10**9), "<1000000000 values>"),
        ({"api_key": "sk-1", "max_tokens": np.int64(5)}, {"api_key": "[hidden]", "max_tokens": 5}),
        (
            ["google/siglip", "Good and/or bad / so-so?", pd.DataFrame()],
            ["google/siglip", "Good and/or bad / so-so?", "<DataFrame>"],
        ),
    ],
)
def test_settings_give_nobody_away(setting, shown):
    assert shareable(setting) == shown


def test_only_models_that_are_used_are_recorded_even_if_loaded_before(tmp_path):
    references = Path(__file__).parents[1] / "models" / "references"
    used, idle = (Pretrained(str(references / name)) for name in ("qwen2", "qwen3"))
    identity = used.identity
    with job("learn", tmp_path, {}):
        assert idle.config and used.identity == used.identity
        log_metrics("fit", 0, loss=1)
    assert jobs_in(tmp_path)[0]["models"] == [{"name": "qwen2", "weights": identity.split("/")[0], "dtype": "bfloat16"}]
    assert not any(socket.gethostname() in path.name.split(".") for path in tmp_path.rglob("*"))


def test_a_fingerprint_follows_content_and_not_place(tmp_path):
    def fingerprint(name="a.png", colour="red", **cells):
        Image.new("RGB", (4, 4), colour).save(tmp_path / name)
        frame = pd.DataFrame({"p": [str(tmp_path / name), None], "x": [1.5, None], "c": ["u", None], "y": ["a", "b"]})
        return of_examples(load(frame.assign(**cells), label="y"))

    assert fingerprint() == fingerprint("b.png")
    changes = [{}, {"colour": "white"}, {"x": [1.5, 0]}, {"c": ["v", None]}, {"c": [None, "u"]}, {"y": ["b", "a"]}]
    assert len({fingerprint(**each) for each in changes}) == len(changes)


def test_a_profile_holds_the_jobs_programs_and_ends_with_its_window(tmp_path):
    def traced(name):
        def function(x):
            return x + 1

        function.__name__ = name
        jax.jit(function)(1.0).block_until_ready()

    with job("learn", tmp_path / "whole", {}, profile=True):
        traced("inside")
    with job("learn", tmp_path / "part", {}, profile=(0, 0.01)):
        [each.join() for each in threading.enumerate() if each.name == "profiler"]
        traced("afterwards")
    for folder, name, present in (("whole", "inside", True), ("part", "afterwards", False)):
        (trace,) = (tmp_path / folder).glob("metrics/001-learn/plugins/profile/*/perfetto_trace.json.gz")
        events = json.loads(gzip.decompress(trace.read_bytes()))["traceEvents"]
        assert any(name in each.get("name", "") for each in events) == present and list(
            trace.parent.glob("*.xplane.pb")
        )


@pytest.mark.parametrize("profile", [5, "yes", (5, 1), (-1, 1), (0, 601), (0, float("nan")), True])
def test_a_bad_profile_is_refused(tmp_path, profile):
    with pytest.raises(InputError, match="profile"), job("learn", None if profile is True else tmp_path, {}, profile):
        pass
