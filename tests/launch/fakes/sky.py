"""Plays `sky jobs launch` on folders under $CLOUD, with a new machine after each exit that asks for recovery."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

assert sys.argv[1:4] == ["jobs", "launch", "--yes"]
task = yaml.safe_load(Path(sys.argv[-1]).read_text())
secrets = [word.removeprefix("--secret=") for word in sys.argv[4:-1]]
assert secrets == list(task.get("secrets", ()))
status = None
while status is None or status in task["resources"]["job_recovery"]["recover_on_exit_codes"]:
    home = tempfile.mkdtemp(dir=os.environ["CLOUD"])
    variables = {name: os.environ[name] for name in ("PATH", "CLOUD", *secrets)} | {"HOME": home, "WORKER": "0"}
    variables |= {"SKYPILOT_NODE_RANK": "1", "SKYPILOT_NODE_IPS": "127.0.0.1\n127.0.0.2"}
    for target, source in task["file_mounts"].items():
        shutil.copy(source, target.replace("~", home))
    subprocess.run(["bash", "-c", task["setup"]], env=variables, check=True)
    status = subprocess.run(["bash", "-c", task["run"]], env=variables).returncode
sys.exit(status)
