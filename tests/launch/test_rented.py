"""The generated launch files, run against the fakes."""

import signal
import subprocess
import time
from pathlib import Path

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from imitgen.launch import launch

SLICES = '$(grep -c ^create "$CLOUD/calls")'
UNTIL_TAKEN = f"[ {SLICES} = 3 ] || exec /bin/sleep 30; echo resumed"
NASTY = ["'", '"', "$(touch x)", "`touch x`", "\n", "\r", "\\", "{{ 1 }}", "${HOME}", " #", ": ", "*", "~", "!", "--"]
TEXT = st.lists(st.sampled_from(NASTY) | st.text(st.characters(codec="utf-8", min_codepoint=1)), max_size=5).map(
    "".join
)


def run(script, **options):
    return launch("slice.yaml", ["sh", "-c", script], **options)


@pytest.mark.parametrize("via", ["queued", "skypilot"])
@settings(max_examples=3, deadline=None, derandomize=True, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(words=st.lists(TEXT, min_size=8, max_size=12), key=TEXT)
@example(words=["", *NASTY], key="".join(NASTY))
def test_words_keys_and_file_names_stay_text(cloud, project, monkeypatch, via, words, key):
    monkeypatch.setenv("MY_KEY", key)
    (project / (name := "a'\" $(b)\n.txt")).write_text("content")
    words = [word.replace("..", "") for word in words]
    script = 'printf "%s\\0" "$MY_KEY" "$(cat "$0")" "$@" >"$CLOUD/heard"'
    command = ["sh", "-c", script, name, *words]
    assert launch("slice.yaml", command, via=via, envs=["MY_KEY"], installs=[f"x{key}"]) == 0
    assert (cloud.folder / "heard").read_bytes().decode().split("\0") == [key, "content", *words, ""]
    assert (cloud.folder / "uv").read_bytes().decode().split("\0")[-2] == f"x{key}"
    assert not list(cloud.folder.rglob("x"))


def test_a_preempted_job_starts_again_on_a_new_slice(cloud, capfd, monkeypatch):
    monkeypatch.setenv("MY_KEY", "hunter2")
    (cloud.folder / "slices/imitgen").mkdir()
    cloud.plays("describe 1 queue", "install 1 preempt", "report 3 preempt")
    assert run(UNTIL_TAKEN, project="mine", zone="elsewhere", envs=["MY_KEY"]) == 0
    created = [call[4] for call in cloud.calls("create")]
    assert len(set(created)) == 3 and [call[4] for call in cloud.calls("delete")] == created
    assert cloud.rented() == {"imitgen"}
    assert {"--spot", "--project=mine", "--zone=elsewhere", "--accelerator-type=v4-16"} < set(cloud.calls("create")[0])
    out, err = capfd.readouterr()
    assert set(out.splitlines()) == {"resumed"}
    assert "hunter2" not in err + (cloud.folder / "calls").read_text()
    assert {each.stat().st_mode & 0o77 for each in cloud.folder.rglob("imitgen-job.env")} == {0}


def test_a_dropped_connection_neither_repeats_the_job_nor_loses_its_output(cloud, capfd):
    cloud.plays("scp 1 drop", "start 1 late", "start 2 twice", "report 1 late", "report 2 drop", "describe 4 refuse")
    assert run('echo "$WORKER" >>"$CLOUD/ran"; echo same; echo same; echo "from $WORKER"', on_demand=True) == 0
    assert sorted((cloud.folder / "ran").read_text().split()) == ["0", "1"]
    assert capfd.readouterr().out == "same\nsame\nfrom 0\nfrom 1\n"
    (request,) = cloud.calls("create")
    assert "--spot" not in request and not cloud.rented()


@pytest.mark.parametrize(
    ("mishaps", "script", "status", "slices", "said"),
    [
        ([], "exit 2", 2, 1, "status 2"),
        ([], '[ "$WORKER" = 1 ] && exit 7; exec /bin/sleep 30', 7, 1, "status 7"),
        ([], "exit 143", 143, 2, "after 1 restarts"),
        (["describe 3 preempt"], f"[ {SLICES} = 2 ]", 0, 2, "preempted"),
        (["describe 1 fail"], "true", 1, 1, "request failed"),
        (["create 1 refuse"], "true", 1, 1, "did not take"),
        (["create 1 late"], "true", 1, 1, "did not take"),
        (["install * drop"], "true", 1, 1, "Could not install"),
        (["report 1 user"], UNTIL_TAKEN, 1, 1, "Somebody else"),
        (["delete 1 refuse"], "true", 0, 1, "Deleting"),
    ],
)
def test_every_ending_gives_the_slice_back(cloud, capfd, mishaps, script, status, slices, said):
    cloud.plays(*mishaps)
    assert run(script, restarts=1) == status
    assert len(cloud.calls("create")) == slices and not cloud.rented()
    assert said in capfd.readouterr().err


def test_a_slice_that_cannot_be_deleted_is_reported(cloud, capfd):
    cloud.plays("delete * refuse")
    (cloud.folder / "bin/sleep").write_text("#!/bin/sh\n")
    assert run("true") == 1
    assert f"Run: gcloud compute tpus queued-resources delete {cloud.rented().pop()} " in capfd.readouterr().err


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_lets_the_job_save_and_deletes_the_slice(cloud, launcher, number):
    script = 'trap \'touch "$CLOUD/saved-$WORKER"; exit 143\' TERM; touch "$CLOUD/began-$WORKER"; '
    with launcher("slice.yaml", script + "for _ in $(seq 999); do sleep 1; done") as started:
        while len(list(cloud.folder.glob("began-*"))) < 2 and started.poll() is None:
            time.sleep(0.02)
        started.send_signal(number)
    assert started.returncode == 128 + number
    assert len(list(cloud.folder.glob("saved-*"))) == 2 and not cloud.rented()


def test_skypilot_recovers_after_notice_and_tells_gpu_hosts_of_each_other(cloud, capfd):
    Path("gpus.yaml").write_text("{format: 1, platform: gpu, hosts: 2, mesh: {data: 2}, cloud: {accelerator: L4}}")
    script = 'mkdir "$CLOUD/began" && exit 143; echo $IMITGEN_HOST $IMITGEN_COORDINATOR; grep hosts "$IMITGEN_CLUSTER"'
    assert launch("gpus.yaml", ["sh", "-c", script], via="skypilot") == 0
    assert capfd.readouterr().out == "1 127.0.0.1:8476\nhosts: 2\n"
    assert run("exit 5", via="skypilot") == 5


@pytest.mark.parametrize("via", ["queued", "skypilot"])
def test_a_dry_run_calls_nothing_and_shows_what_is_written(cloud, project, tmp_path, capfd, monkeypatch, via):
    monkeypatch.setenv("MY_KEY", "hunter2")
    assert run("true", via=via, envs=["MY_KEY"], dry_run=True) == 0
    shown = capfd.readouterr().out
    assert [each.name for each in project.iterdir()] == ["slice.yaml"]
    run("true", via=via, envs=["MY_KEY"], write=tmp_path / "kit")
    subprocess.run(["tar", "-xzf", "imitgen-job.tar.gz"], cwd=tmp_path / "kit", check=True)
    written = [*(tmp_path / "kit").glob("*.sh"), *(tmp_path / "kit").glob("*.yaml"), *tmp_path.glob("kit/*/*.toml")]
    assert len(written) == 4 and all(each.read_text().rstrip() in shown for each in written)
    assert "hunter2" not in shown and "\nslice.yaml" in shown
    assert not (cloud.folder / "calls").read_text() and not (cloud.folder / "uv").exists()
