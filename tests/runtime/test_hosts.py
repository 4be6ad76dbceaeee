"""Two real processes of two CPU devices each, on loopback, beside one device."""

import importlib.util
import io
import json
import shutil
import sys
from collections import Counter
from pathlib import Path

import jax
import numpy as np
import pandas as pd
import pytest
from PIL import Image

import imitgen
from imitgen.cli import main
from imitgen.launch.local import run_processes
from imitgen.runtime.clusters import Cluster

PROGRAM = Path(__file__).with_name("host.py")
LOCAL = Path(__file__).parents[2] / "tpu_configs" / "local.yaml"
RESULTS = ("guidebook.md", "run.json", "labels.csv")


def reviews(count, seed):
    random = np.random.default_rng(seed)
    liked, rude = random.random((2, count)) < 0.5
    dishes = random.choice(["soup", "pasta", "curry", "salad", "pie", "steak", "fish", "rice"], count)
    verdicts = np.where(liked, random.choice(["delicious", "superb"], count), random.choice(["cold", "awful"], count))
    texts = [
        f"The {dish} was {verdict}. Our waiter was {'rude' if bad else 'kind'}."
        for dish, verdict, bad in zip(dishes, verdicts, rude, strict=True)
    ]
    return pd.DataFrame({"review": texts, "liked": np.where(liked ^ (random.random(count) < 0.1), "yes", "no")})


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosts")
    reviews(120, 0).to_parquet(folder / "train.parquet")
    reviews(40, 1).to_parquet(folder / "test.parquet", row_group_size=8)
    pictures = [io.BytesIO() for _ in range(40)]
    for shade, file in enumerate(pictures):
        Image.new("L", (2, 2), shade).save(file, "png")
    table = pd.DataFrame({"photo": [each.getvalue() for each in pictures], "weight": [np.nan, *range(39)]})
    table.to_parquet(folder / "pictures.parquet", row_group_size=8)
    (folder / "cluster.yaml").write_text(LOCAL.read_text() + "checkpoint_seconds: 0.2\n")
    return folder


def on_two_hosts(folder, name, *more):
    """The job's status, and what each host that lived did."""
    cluster, out = folder / "cluster.yaml", folder / name
    for old in folder.glob(f"{name}-?.json"):
        old.unlink()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JAX_COMPILATION_CACHE_DIR", str(folder / "compiled"))
        patch.setenv("JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS", "0")
        command = list(map(str, [sys.executable, PROGRAM, cluster, folder, out, *more]))
        status = run_processes(Cluster.load(cluster), command, grace=2)
    return status, [Counter(json.loads(each.read_text())) for each in sorted(folder.glob(f"{name}-?.json"))]


def on_one_device(folder, name):
    spec = importlib.util.spec_from_file_location("host", PROGRAM)
    spec.loader.exec_module(host := importlib.util.module_from_spec(spec))
    with pytest.MonkeyPatch.context() as patch:
        for each in host.counting(done := Counter()):
            patch.setattr(*each)
        done["accuracy"] = host.work(folder, folder / name)
    return done


def results(folder):
    return {name: (folder / name).read_text() for name in RESULTS}


def assert_close(one, other):
    """The stated tolerance: the same answers and rules, and scores within a millionth."""
    runs = [imitgen.Run.load(each) for each in (one, other)]
    assert runs[0].guidebook == runs[1].guidebook and runs[0].guidebook.rules
    pd.testing.assert_frame_equal(runs[0].cues, runs[1].cues, rtol=1e-6)
    assert runs[0].summary["pool"] == runs[1].summary["pool"]  # A hash of every answer.
    for term in ("log_prior", "log_likelihood"):
        assert runs[0].summary[term] == pytest.approx(runs[1].summary[term], rel=1e-6)
    assert (one / "labels.csv").read_text() == (other / "labels.csv").read_text()


@pytest.fixture(scope="module")
def unbroken(folder, module_server):
    status, done = on_two_hosts(folder, "unbroken", module_server.url)
    assert status == 0 and len(module_server.requests) == 3
    return done


def test_two_hosts_share_the_work_and_give_one_devices_results(folder, unbroken):
    alone = on_one_device(folder, "alone")
    assert_close(folder / "unbroken", folder / "alone")
    assert unbroken[0]["accuracy"] == unbroken[1]["accuracy"] == alone["accuracy"] > 0.7
    assert all(0.3 < each["pairs"] / (unbroken[0]["pairs"] + unbroken[1]["pairs"]) < 0.7 for each in unbroken)
    assert len(json.loads((folder / "unbroken" / "provenance.json").read_text())["jobs"]) == 1


def test_after_a_signal_to_one_host_all_stop_and_the_job_resumes(folder, unbroken):
    status, before = on_two_hosts(folder, "signalled", "SIGTERM", "pairs")
    assert status == 143 and len(before) == 2 and not (folder / "signalled" / "guidebook.md").exists()
    status, after = on_two_hosts(folder, "signalled")
    assert status == 0 and results(folder / "signalled") == results(folder / "unbroken")
    for work in ("pairs", "steps"):
        assert before[1][work] + after[1][work] <= unbroken[1][work]


def test_after_one_host_is_killed_the_job_resumes_on_the_same_devices_or_on_one(folder, unbroken):
    assert on_two_hosts(folder, "killed", "SIGKILL", "steps")[0] == 137
    shutil.copytree(folder / "killed", folder / "moved")
    status, after = on_two_hosts(folder, "killed")
    assert status == 0 and results(folder / "killed") == results(folder / "unbroken")
    assert after[1]["steps"] <= unbroken[1]["steps"] - 16
    assert on_one_device(folder, "moved")["steps"] <= unbroken[1]["steps"] - 16
    assert_close(folder / "moved", folder / "unbroken")


def test_the_command_starts_its_hosts_and_prints_the_result_once(tmp_path, capfd):
    (tmp_path / "book.md").write_text("# Is it big?\n## yes\n- Strong (4): size is above 2.\n## no (starts with 1)\n")
    (tmp_path / "data.csv").write_text("size,big\n1,no\n3,yes\n4,no\n5,yes\n")
    command = ["evaluate", str(tmp_path / "book.md"), str(tmp_path / "data.csv"), "--label", "big", "--json"]
    assert main([*command, "--cluster", str(LOCAL)]) == 0
    assert json.loads(capfd.readouterr().out)["accuracy"]["value"] == 0.75


@pytest.mark.parametrize(
    ("stated", "message"),
    [
        ("platform: GPU\nmesh: {data: 1}", "asks for 1 x 1 gpu devices, and JAX finds 1 x 1 cpu"),
        ("platform: cpu\nhosts: 2\nmesh: {data: 2}", "Start them with: imitgen launch"),
        ("platform: cpu\nmesh: {data: 2}", "the mesh has 2 places for 1 devices"),
    ],
)
def test_a_cluster_that_is_not_there_is_refused(tmp_path, stated, message):
    if jax.default_backend() != "cpu":
        pytest.skip("this machine has an accelerator")
    (tmp_path / "cluster.yaml").write_text(f"format: 1\n{stated}")
    with pytest.raises(imitgen.InputError, match=message), imitgen.cluster(tmp_path / "cluster.yaml"):
        pass
