"""`imitgen launch`: checking a job, and handing it to what starts its hosts."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from imitgen.errors import InputError, check_count
from imitgen.launch.kits import CLUSTER_ON_HOST, Kit, kit_for
from imitgen.launch.local import CLUSTER, check_fits_here, on_signals, run_processes
from imitgen.launch.programs import PASSWORD, Program
from imitgen.launch.uploads import files_to_upload
from imitgen.runtime.clusters import Cloud, Cluster
from imitgen.runtime.joining import COORDINATOR, HOST

RESTARTS = 20
TOOLS = {"queued": "gcloud", "skypilot": "sky"}
DEFAULT_WAYS = {"cpu": "local", "tpu": "queued"}


def launch(
    cluster: str | Path,
    command: Sequence[str | Path],
    *,
    via: str | None = None,
    dry_run: bool = False,
    write: str | Path | None = None,
    name: str | None = None,
    project: str | None = None,
    zone: str | None = None,
    on_demand: bool = False,
    restarts: int | None = None,
    envs: Sequence[str] = (),
    installs: Sequence[str] = (),
    uploads: Sequence[str | Path] = (),
) -> int:
    """Run `command` on every host of the cluster, and give its status. `dry_run` prints the plan instead.

    `write` puts the launch files in that folder, and starts nothing.
    """
    stated, program = Cluster.load(cluster), Program.of(command)
    via = via or DEFAULT_WAYS.get(stated.platform)
    if via not in ("local", *TOOLS):
        raise InputError("Say how to launch it: --via local (this machine), queued (TPUs) or skypilot (TPUs or GPUs).")
    lists = {"env": envs, "install": installs, "upload": uploads}
    for flag, values in lists.items():
        if not isinstance(values, list | tuple) or not all(isinstance(each, str | Path) and each for each in values):
            raise InputError(f"--{flag} takes names, in Python as a list, not {values!r}.")
    if via == "local":
        options = {"write": write, "name": name, "project": project, "zone": zone, "restarts": restarts, **lists}
        if idle := [flag for flag, value in (options | {"on-demand": on_demand}).items() if value]:
            raise InputError(f"--{idle[0]} is for rented machines, and this job runs here.")
        return _launch_here(stated, Path(cluster).expanduser().absolute(), program, dry_run)

    cloud = _cloud(stated, via, project=project, zone=zone, spot=False if on_demand else None)
    if via == "skypilot" and restarts is not None:
        raise InputError("--restarts is for queued resources. SkyPilot restarts after every preemption.")
    check_count(restarts=(restarts := RESTARTS if restarts is None else restarts), least=0, most=10_000)
    name = "imitgen" if name is None else name
    _check_names(name, envs, installs)
    joined = program.on(stated, CLUSTER_ON_HOST)
    joined.check_for_cloud(envs)
    folder = Path.cwd()
    work = {path.as_posix(): folder / path for path in files_to_upload(folder, uploads, joined.named_paths())}
    words, env = joined.in_cloud(), list(dict.fromkeys(map(str, envs)))
    kit = kit_for(via, stated, cloud, words, work, name=name, restarts=restarts, env=env, installs=installs)
    if dry_run:
        print(kit)
        return 0
    if write is not None:
        _write(kit, Path(write).expanduser())
        return 0
    if not shutil.which(TOOLS[via]):
        raise InputError(f"--via {via} needs the program {TOOLS[via]}, installed and logged in. --dry-run does not.")
    if unset := [each for each in envs if each not in os.environ]:
        raise InputError(f"--env names a variable that is not set: {unset[0]}.")
    if via == "skypilot":
        print(f"imitgen: The job goes on after Ctrl-C. To end it: sky jobs cancel --name {name}", file=sys.stderr)
    return _start(kit)


def _launch_here(cluster: Cluster, file: Path, program: Program, dry_run: bool) -> int:
    check_fits_here(cluster)
    command = program.on(cluster, str(file)).here()
    if not dry_run:
        return run_processes(cluster, command, variables={CLUSTER: str(file)})
    for host in range(cluster.hosts):
        print(f"{HOST}={host} {COORDINATOR}=127.0.0.1:PORT {CLUSTER}={shlex.quote(str(file))} {shlex.join(command)} &")
    return 0


def _cloud(cluster: Cluster, via: str, **changes: object) -> Cloud:
    if cluster.cloud is None:
        raise InputError("The cluster's file has no `cloud`, which says what to rent.")
    given = {key: each for key, each in changes.items() if each is not None}
    try:
        cloud = Cloud.model_validate(cluster.cloud.model_dump() | given)
    except ValidationError as error:
        raise InputError(f"--{error.errors()[0]['loc'][0]} takes letters, digits and hyphens.") from None
    if via == "queued" and cluster.platform != "tpu":
        raise InputError("Queued resources are TPUs. Rent GPUs with --via skypilot.")
    if via == "skypilot" and (cloud.project or cloud.create_flags):
        raise InputError("A project and create_flags are for queued resources. SkyPilot takes its own configuration.")
    return cloud


def _check_names(name: str, envs: Sequence[str], installs: Sequence[str]) -> None:
    if not isinstance(name, str) or not re.fullmatch(r"[a-z]([a-z0-9-]{0,38}[a-z0-9])?", name):
        raise InputError(f"--name takes up to 40 small letters, digits and inner hyphens, from a letter: not {name!r}.")
    if not all(re.fullmatch(r"[A-Z_][A-Z0-9_]*", str(each)) for each in envs):  # It may be a key, so it is not shown.
        raise InputError("--env takes only the name of a variable that is set here, in capitals, and never its value.")
    if any(str(each).startswith("-") or PASSWORD.search(str(each)) for each in installs):
        raise InputError("--install takes a package as pip does, with no option or password.")


def _write(kit: Kit, folder: Path) -> None:
    if folder.is_dir() and any(folder.iterdir()):
        raise InputError(f"{folder} is not empty. Write the launch files to a new folder.")
    kit.write(folder)
    print(f"Launch it with: cd {shlex.quote(str(folder))} && {shlex.join(kit.starter)}", file=sys.stderr)


def _start(kit: Kit) -> int:
    """The starter hears each signal once, through this process, and is always left to clean up."""
    with tempfile.TemporaryDirectory(prefix="imitgen-launch-") as folder:
        kit.write(Path(folder))
        started = subprocess.Popen(kit.starter, cwd=folder, stdin=subprocess.DEVNULL, start_new_session=True)
        with on_signals(started.send_signal):
            status = started.wait()
    return status if status >= 0 else 128 - status
