import os
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

FAKES = Path(__file__).parent / "fakes"
SLICE = """
format: 1
platform: tpu
hosts: 2
devices: 4
mesh: {data: 8}
cloud: {accelerator: v4-16, runtime: tpu-ubuntu2204-base, zone: us-central2-b}
"""


@dataclass
class FakeCloud:
    folder: Path

    def plays(self, *mishaps):
        (self.folder / "mishaps").write_text("".join(f"{each}\n" for each in mishaps))

    def calls(self, kind):
        lines = (self.folder / "calls").read_text().splitlines()
        return [line.split()[1:] for line in lines if line.startswith(f"{kind} ")]

    def rented(self):
        return {each.name for each in (self.folder / "slices").iterdir()}


@pytest.fixture
def launcher():
    """Starts `imitgen launch`. Were the tests run in a shell's background, it would not hear Ctrl-C by itself."""
    code = "import signal; signal.signal(2, signal.default_int_handler); import imitgen.__main__"
    return lambda file, script: subprocess.Popen([sys.executable, "-c", code, "launch", file, "--", "sh", "-c", script])


@pytest.fixture
def project(tmp_path, monkeypatch):
    """The working folder. To save time, the package that is sent is a small one."""
    (folder := tmp_path / "my project").mkdir()
    (folder / "slice.yaml").write_text(SLICE)
    monkeypatch.chdir(folder)
    monkeypatch.setattr("imitgen.launch.kits.PACKAGE", FAKES)
    return folder


@pytest.fixture
def cloud(tmp_path, project, monkeypatch):
    """Puts fakes of gcloud, sky, uv and sleep first on the PATH."""
    if not (shutil.which("flock") and shutil.which("setsid")):
        pytest.skip("the hosts' script is for Linux")
    folder = tmp_path / "cloud"
    shutil.copytree(FAKES, folder / "bin")
    (folder / "bin/sky").write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, str(FAKES / "sky.py")])} "$@"\n')
    (folder / "bin/sky").chmod(0o755)
    for each in ("slices", "deleted"):
        (folder / each).mkdir()
    (folder / "calls").touch()
    monkeypatch.setenv("CLOUD", str(folder))
    monkeypatch.setenv("PATH", f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}")
    (fake := FakeCloud(folder)).plays()
    return fake
