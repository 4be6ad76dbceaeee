"""Networks on a mesh of four CPU devices. One process runs all the checks, and these tests read what it found."""

import json
import subprocess
import sys
from pathlib import Path
from runpy import run_path

import pytest

HERE = Path(__file__).parent
LOWERING = run_path(str(HERE / "lowering.py"))
RESUMED = ["corrections", "annotated_units", "students", "pixel_judges", "self_play", "games", "amplifying"]
LLAMA = "models/llama.py"


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    folder = tmp_path_factory.mktemp("devices")
    command = [sys.executable, HERE / "four_devices.py", folder]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=900)
    assert ended.returncode == 0, ended.stderr
    return json.loads((folder / "found.json").read_text())


@pytest.mark.parametrize("work", ["texts", "pictures", "language", "prior", "own_steps", *RESUMED])
def test_a_mesh_gives_what_one_device_does(found, work):
    assert found["outcomes"][work] == "passed", found["outcomes"][work]


@pytest.mark.parametrize("work", RESUMED)
def test_interrupted_work_ends_as_unbroken_work_does_and_also_on_other_devices(found, work):
    assert found["outcomes"][f"resuming {work}"] == "passed", found["outcomes"][f"resuming {work}"]


def test_each_device_does_only_its_part(found):
    """By XLA's count of one device's arithmetic. A step that mostly looks things up has too little to tell by."""
    steps = LOWERING["sites"]()
    counted = {site: each for site, each in found["flops"].items() if "true" in each and each["false"] > 1000}
    assert sum(map(steps.get, counted)) >= 8 and sum(site.startswith(LLAMA) for site in counted) == 3
    for site, flops in counted.items():
        share = flops["true"] / flops["false"]
        # A reader's batch is four times as long, so each device has as much to do as one had.
        assert share < 0.5 if steps[site] or site.startswith(LLAMA) else share == 1, site


def test_a_language_model_gathers_only_its_logits_and_a_reader_exchanges_nothing(found):
    """The model has a width of 18, and 52 words with the blank ones. A layer adds up two results, and the words one."""
    exchanged = {site: each for site, each in found["exchanged"].items() if each}
    assert all(site.startswith(LLAMA) for site in exchanged) and len(found["exchanged"]) > len(exchanged)
    last_axes = sorted([(kind, shape.split(",")[-1]) for shape, kind in each] for each in exchanged.values())
    added = ("all-reduce", "18")
    assert last_axes == [[("all-gather", "52")], [added], [added, added], [added, added]]


def test_every_compiled_function_lowers_for_tpu_on_each_shipped_mesh(found):
    assert found["outcomes"]["the rest"] == "passed", found["outcomes"]["the rest"]
    assert not found["faults"]
    whole, local = LOWERING["shipped"]()
    assert len(whole) > 1 and len(local) > 1
    for site, parallel in LOWERING["sites"]().items():
        wanted = whole if parallel else local if site.startswith(("models/", "readers/")) else []
        missing = {(1, 1), *wanted} - set(map(tuple, found["lowered"][site]))
        assert not missing, f"Nothing in mesh_checks.py or unsharded.py calls the function at {site} on {missing}."


def test_the_scan_finds_a_compiled_function_however_it_is_written(tmp_path):
    forms = ["@jax.jit\ndef f(): ...", "g = partial(nnx.jit)(f)", "from jax import jit as fast", "h = parallel()(f)"]
    (tmp_path / "new.py").write_text("\n".join(forms))
    assert LOWERING["sites"](tmp_path) == {"new.py:1": False, "new.py:3": False, "new.py:4": False, "new.py:5": True}
