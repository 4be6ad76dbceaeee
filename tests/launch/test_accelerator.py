import json

import pytest

from benchmarks import accelerator

STEP = {"step_ms": 2.0, "matmul_ms": 1.0, "matmul_gflops": 400_000.0, "share_of_matmul": 0.5}


@pytest.mark.parametrize("platform", ["gpu", "cpu"])
def test_only_a_gpu_is_held_to_the_targets_and_never_beside_pytorch_elsewhere(monkeypatch, capsys, platform):
    found = {"jax_device": (platform, "a chip"), "torch_platform": {"gpu": "cpu", "cpu": "gpu"}[platform]}
    monkeypatch.setattr(accelerator, "in_new_process", lambda job: found.get(job.__name__, STEP))
    monkeypatch.setattr("sys.argv", ["accelerator", "--only=search", "--only=models"])
    monkeypatch.setattr("os.environ", {})
    assert accelerator.main() == (platform == "gpu")
    shown = capsys.readouterr().out
    figures = json.loads(shown.splitlines()[-1])
    assert figures["edits_per_second"] == 1e10 and figures["not_run"] == ["models"]
    assert ("MISSED" in shown) == figures["gpu"] != ("NO GPU RESULT" in shown)
