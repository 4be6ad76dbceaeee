"""All that a job on rented machines needs, in one folder: a launch file, and a bundle for each host."""

import io
import json
import re
import shlex
import sys
import tarfile
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import jinja2
import yaml

import imitgen
from imitgen.errors import InputError
from imitgen.files import replacing, write_text
from imitgen.launch.local import CLUSTER
from imitgen.launch.uploads import files_under
from imitgen.runtime.clusters import Cloud, Cluster
from imitgen.runtime.joining import COORDINATOR, HOST

BUNDLE = "imitgen-job.tar.gz"
CLUSTER_ON_HOST = "../cluster.yaml"  # From the working folder.
INSTALLING = f"mkdir -p imitgen-job && tar -xzf {BUNDLE} -C imitgen-job && bash imitgen-job/host.sh install"
PACKAGE = Path(imitgen.__file__).parent
UNPINNED = ("fsspec",)  # gcsfs and s3fs choose its version.


@dataclass(frozen=True)
class Kit:
    starter: Sequence[str]  # The command that launches it, from its folder.
    launch_files: Mapping[str, str]
    written: Mapping[str, str]  # The bundle's generated files.
    copied: Mapping[str, Path]

    def write(self, folder: Path) -> None:
        for name, text in self.launch_files.items():
            write_text(folder / name, text)
        with replacing(folder / BUNDLE) as path, tarfile.open(path, "w:gz", compresslevel=1, dereference=True) as tar:
            work = tarfile.TarInfo("work")
            work.type, work.mode = tarfile.DIRTYPE, 0o755
            tar.addfile(work)
            for name, text in self.written.items():
                entry = tarfile.TarInfo(name)
                entry.size = len(text.encode())
                tar.addfile(entry, io.BytesIO(text.encode()))
            for name, source in self.copied.items():
                tar.add(source, name, recursive=False)

    def __str__(self) -> str:
        work = [name.removeprefix("work/") for name in self.copied if name.startswith("work/")]
        megabytes = sum(path.stat().st_size for path in self.copied.values()) / 1e6
        sections = {
            "The command, in a folder with the files below": shlex.join(self.starter),
            **self.launch_files,
            **{f"{name}, in {BUNDLE}": text for name, text in self.written.items()},
            f"Also in {BUNDLE} ({megabytes:,.1f} MB): imitgen, and {len(work):,} files from the working folder": (
                "\n".join(ascii(name)[1:-1] if not name.isprintable() else name for name in work)
            ),
        }
        return "\n\n".join(f"==> {title}\n{text.rstrip()}" for title, text in sections.items())


def kit_for(
    via: str,
    cluster: Cluster,
    cloud: Cloud,
    command: Sequence[str],
    work: Mapping[str, Path],
    *,
    name: str,
    restarts: int,
    env: Sequence[str],
    installs: Sequence[str],
) -> Kit:
    """The command's words stand only in host.sh, where one shell reads them once."""
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("imitgen.launch"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {"quote": lambda word: shlex.quote(str(word)), "toml": json.dumps}
    templates.globals |= {"BUNDLE": BUNDLE, "INSTALLING": INSTALLING}
    templates.globals |= {"CLUSTER": CLUSTER, "HOST": HOST, "COORDINATOR": COORDINATOR}
    templates.globals |= {"via": via, "cluster": cluster, "cloud": cloud, "name": name, "env": env}

    def filled(file: str, **values: object) -> dict[str, str]:
        return {file: templates.get_template(f"{Path(file).name}.jinja").render(values)}

    version, needs = _project()
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    written = filled("host.sh", command=command, installs=installs)
    written |= filled("package/pyproject.toml", version=version, python=python, requirements=map(_pinned, needs))
    written["cluster.yaml"] = yaml.safe_dump(cluster.model_dump(exclude={"cloud"}), sort_keys=False)
    copied = {f"package/imitgen/{path.as_posix()}": PACKAGE / path for path in files_under(PACKAGE)}
    copied |= {f"work/{path}": source for path, source in work.items()}
    if via == "queued":
        return Kit(["bash", "queued.sh"], filled("queued.sh", restarts=restarts), written, copied)
    starter = ["sky", "jobs", "launch", "--yes", *(f"--secret={each}" for each in env), "skypilot.yaml"]
    return Kit(starter, filled("skypilot.yaml"), written, copied)


def _project() -> tuple[str, list[str]]:
    """imitgen's version and dependencies. In a checkout, what pip recorded of them may be out of date."""
    if (file := PACKAGE.parent / "pyproject.toml").is_file():
        stated = tomllib.loads(file.read_text(encoding="utf-8")).get("project", {})
        if stated.get("name") == "imitgen":
            return stated["version"], stated["dependencies"]
    try:
        return metadata.version("imitgen"), [
            each for each in metadata.requires("imitgen") or () if "extra ==" not in each
        ]
    except metadata.PackageNotFoundError:
        raise InputError("Install imitgen with pip first, so that the machines can be told what it needs.") from None


def _pinned(requirement: str) -> str:
    """To the release that is installed here, so that a job does not resume under another JAX."""
    name = re.split(r"[^\w.-]", requirement)[0]
    version = next((each.version for each in metadata.distributions(name=name)), "")
    released = re.fullmatch(r"[0-9.]+(post[0-9]+)?", version)
    return f"{name}=={version}" if released and name not in UNPINNED else requirement
