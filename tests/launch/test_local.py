import os
import signal
from pathlib import Path

import pytest

from imitgen.errors import InputError
from imitgen.launch import launch
from imitgen.launch.local import run_processes
from imitgen.runtime.clusters import Cluster

LOCAL = Path(__file__).parents[2] / "tpu_configs/local.yaml"


def run(script, grace=20):
    return run_processes(Cluster.load(LOCAL), ["sh", "-c", script], grace=grace)


def test_each_host_knows_its_place_and_only_the_lead_is_heard(tmp_path, capfd):
    script = 'echo $IMITGEN_COORDINATOR "$IMITGEN_CLUSTER" $(cat) >"$0/$IMITGEN_HOST"; echo I am $IMITGEN_HOST'
    assert launch(LOCAL, ["sh", "-c", script, tmp_path]) == 0
    first, second = ((tmp_path / host).read_text() for host in "01")
    assert first == second and first.startswith("127.0.0.1:") and first.endswith(f" {LOCAL}\n")
    assert capfd.readouterr() == ("I am 0\n", "")


def test_a_host_that_fails_by_itself_is_shown_and_the_rest_may_save(tmp_path, capfd):
    waiting = f"trap 'echo saved; exit 143' TERM; touch {tmp_path}/ready; while :; do sleep 0.02; done"
    failing = f"until [ -e {tmp_path}/ready ]; do sleep 0.02; done; echo my fault; exit 7"
    assert run(f"if [ $IMITGEN_HOST = 1 ]; then {failing}; fi; {waiting}", grace=1.5) == 7
    assert capfd.readouterr() == ("saved\n", "imitgen: Host 1 ended with status 7.\nmy fault\n")


def test_bad_input_is_told_once(capfd):
    assert run("echo bad input >&2; exit 2") == 2
    assert capfd.readouterr().err == "bad input\n"


def test_a_host_that_will_not_stop_is_killed():
    assert run("trap '' TERM; [ $IMITGEN_HOST = 0 ] && kill -KILL $$; sleep 999", grace=0.1) == 137


def test_a_missing_program_is_bad_input():
    with pytest.raises(InputError, match="Cannot start no-such-program"):
        launch(LOCAL, ["no-such-program"])


@pytest.mark.parametrize(
    ("signals", "on_term", "status", "saved"),
    [
        ([signal.SIGTERM], "exit 143", 143, 2),
        ([signal.SIGINT], "exit 143", 130, 2),
        ([signal.SIGINT, signal.SIGINT], "wait", 130, 2),
        ([signal.SIGKILL], "exit 143", -9, 0),
    ],
)
def test_signals_reach_every_host_and_leave_no_orphan(tmp_path, launcher, signals, on_term, status, saved):
    os.mkfifo(pipe := tmp_path / "pipe")
    script = f"exec >{pipe}; trap 'echo saved; {on_term}' TERM; sleep 999 & echo ready; wait"
    started = launcher(LOCAL, script)
    with pipe.open() as hosts:
        assert [hosts.readline(), hosts.readline()] == ["ready\n"] * 2
        started.send_signal(signals[0])
        assert [hosts.readline() for _ in range(saved)] == ["saved\n"] * saved
        for number in signals[1:]:
            started.send_signal(number)
        assert hosts.read() == ""  # The pipe ends only once the hosts and their children have.
    assert started.wait() == status
