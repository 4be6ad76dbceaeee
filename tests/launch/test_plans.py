"""What is checked and packed before anything starts. `python tests/launch/test_plans.py` rewrites the examples."""

import subprocess
import tarfile
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
import yaml

import imitgen
from imitgen.cli import main
from imitgen.cli.parser import parse
from imitgen.errors import InputError
from imitgen.launch import launch
from imitgen.launch.kits import CLUSTER_ON_HOST, kit_for
from imitgen.launch.programs import TAKE_CLUSTER, Program
from imitgen.launch.uploads import files_to_upload
from imitgen.runtime.clusters import Cluster

CONFIGS = Path(__file__).parents[2] / "tpu_configs"
LEARN = ["imitgen", "learn", "gs://BUCKET/train", "--question", "Which breed?", "--out", "gs://BUCKET/run"]


def kit(config, via):
    cluster = Cluster.load(CONFIGS / f"{config}.yaml")
    words = Program.of(LEARN).on(cluster, CLUSTER_ON_HOST).in_cloud()
    return kit_for(via, cluster, cluster.cloud, words, {}, name="imitgen", restarts=20, env=[], installs=[])


def examples():
    queued = kit("v5e-16", "queued")
    tasks = {
        f"skypilot-{each}.yaml": kit(each, "skypilot").launch_files["skypilot.yaml"] for each in ("v5e-16", "gpu-8")
    }
    return {"queued-v5e-16.sh": queued.launch_files["queued.sh"], "host.sh": queued.written["host.sh"], **tasks}


def test_the_committed_launch_files_are_what_is_generated():
    assert {path.name: path.read_text() for path in (CONFIGS / "examples").iterdir()} == examples()


@pytest.mark.parametrize("config", sorted(each.stem for each in CONFIGS.glob("*.yaml") if each.stem != "local"))
def test_each_shipped_cluster_is_rented_as_it_is_described(project, config):
    cluster, made = Cluster.load(CONFIGS / f"{config}.yaml"), kit(config, "skypilot")
    wanted = {"tpu": f"tpu-{cluster.cloud.accelerator}", "gpu": {"H100": cluster.devices}}[cluster.platform]
    resources = yaml.safe_load(made.launch_files["skypilot.yaml"])["resources"]
    assert resources["accelerators"] == wanted and resources["use_spot"]
    assert Cluster(**yaml.safe_load(made.written["cluster.yaml"])) == cluster.model_copy(update={"cloud": None})
    assert 32 % cluster.mesh.chains == 0


def test_the_bundle_holds_this_imitgen_and_its_versions(tmp_path):
    kit("v4-32", "queued").write(tmp_path)
    with tarfile.open(tmp_path / "imitgen-job.tar.gz") as bundle:
        sent = {name.removeprefix("package/imitgen/") for name in bundle.getnames()}
        needs = tomllib.load(bundle.extractfile("package/pyproject.toml"))["project"]["dependencies"]
    own = Path(imitgen.__file__).parent
    files = [each for each in own.rglob("[!.]*") if each.is_file() and "__pycache__" not in each.parts]
    assert {each.relative_to(own).as_posix() for each in files} < sent
    stated = tomllib.loads((CONFIGS.parent / "pyproject.toml").read_text())["project"]["dependencies"]
    assert all(
        need.split(">")[0].split("=")[0] == each.split(">")[0] for need, each in zip(needs, stated, strict=False)
    )
    assert {f"jax=={metadata.version('jax')}", "jax[tpu]", "gcsfs"} < set(needs)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("v4-16", "v4-32", "hosts: 4 and devices: 4"),
        ("v4-16", "v6e-8", "hosts: 1 and devices: 8"),
        ("v4-16", "v5e-16", "v5litepod-16"),
        ("zone:", "zoen:", "zoen"),
        ("us-central2-b", "'a; b'", "zone"),
        ("runtime: tpu-ubuntu2204-base, ", "", "needs cloud.runtime"),
        ("zone:", "create_flags: [reserved], zone:", "create_flags"),
        ("platform: tpu", "platform: cpu", "takes no cloud"),
        ("platform: tpu", "platform: gpu", "for TPUs"),
    ],
)
def test_a_cluster_that_cannot_be_rented_is_refused(project, old, new, message):
    Path("slice.yaml").write_text(Path("slice.yaml").read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        Cluster.load("slice.yaml")


@pytest.mark.parametrize(
    ("command", "options", "message"),
    [
        ("imitgen learn", {}, "list of its words"),
        ([], {}, "after --"),
        (LEARN[:-2], {}, "--out in a bucket"),
        ([*LEARN, "--out=runs/a"], {}, "--out in a bucket"),
        (["imitgen", "evaluate", "a", "b", "--checkpoints=c"], {}, "--checkpoints in a bucket"),
        (["python", "x.py", "--out", "gs://"], {}, "--out in a bucket"),
        (["python3", "-m", "imitgen", "review", "gs://a/b"], {}, "that run on a cluster"),
        ([*LEARN, "--cluster", CONFIGS / "v4-32.yaml"], {}, "another cluster"),
        ([*LEARN, "--judge=m@https://me:hunter2@localhost/v1"], {}, "password"),
        ([*LEARN, "--judge=m@https://localhost/v1#hunter2"], {}, "--env NAME"),
        ([*LEARN, "--cues", __file__], {}, "will not have"),
        ([*LEARN, "--cue", "\udcff"], {}, "not UTF-8"),
        (LEARN, {"envs": ["KEY=hunter2"]}, "never its value"),
        (LEARN, {"envs": "KEY"}, "as a list"),
        (LEARN, {"envs": ["IMITGEN_NEVER_SET"]}, "not set"),
        (LEARN, {"installs": ["--pre"]}, "no option"),
        (LEARN, {"uploads": [".."]}, "not in the working folder"),
        (LEARN, {"name": "A b"}, "--name"),
        (LEARN, {"zone": "$(x)"}, "--zone"),
        (LEARN, {"restarts": -1}, "restarts"),
        (LEARN, {"write": "."}, "not empty"),
        (LEARN, {"via": "slurm"}, "--via"),
        (LEARN, {"via": "local"}, "cannot share this machine"),
        (LEARN, {"via": "local", "zone": "a"}, "for rented machines"),
        (LEARN, {"via": "skypilot", "project": "a"}, "own configuration"),
        (LEARN, {"via": "skypilot", "restarts": 0}, "--restarts"),
    ],
)
def test_a_bad_job_is_refused_before_anything_is_rented(cloud, command, options, message):
    with pytest.raises(InputError, match=message) as refusal:
        launch("slice.yaml", command, **options)
    assert "hunter2" not in str(refusal.value) and not cloud.calls("create")


def test_the_command_line_finds_slips_and_keeps_the_program_whole(project, capsys):
    with pytest.raises(SystemExit):
        main(["launch", "slice.yaml", "--dry-run", "--", *LEARN, "--sede", "1"])
    assert main(["launch", "slice.yaml", "python", "x.py"]) == 2
    assert "after --" in capsys.readouterr().err
    assert main(["launch", "slice.yaml", "--dry-run", "--", "/my/bin/python3.12", "x.py", "--", "--name"]) == 0
    assert "exec -- python x.py -- --name\n" in capsys.readouterr().out
    assert main(["launch", str(CONFIGS / "gpu-1.yaml"), "--via=local", "--", "sh", "-c", "exit 9"]) == 9


@pytest.mark.parametrize("name", TAKE_CLUSTER)
def test_an_imitgen_command_is_told_its_cluster_once(project, name):
    needs = {"learn": ["a", "--question=b"], "label": ["a", "b"], "distil": ["a", "b"], "train-prior": []}
    rest = ["a", "b"] if name == "evaluate" else [*needs.get(name, ["a"]), "--out", "c"]
    for stated in ([], ["--cluster", "slice.yaml"], ["--cluster=slice.yaml"]):
        program = Program.of([".venv/bin/imitgen", name, *rest, *stated]).on(Cluster.load("slice.yaml"), "there")
        assert parse(program.words[1:])["on"] == "there"


@pytest.mark.parametrize("repository", [True, False])
def test_secrets_and_junk_stay_behind(project, repository):
    key = "-----BEGIN " + "PRIVATE KEY-----"
    left = [".env", ".aws/config", "prod.env", "a/id_rsa", "a/my_credentials.json", "env/pyvenv.cfg", "env/lib/x.py"]
    left += ["a/__pycache__/x.pyc", "data/train.csv", "data/.token", "../outside.txt"]
    contents = dict.fromkeys([*left, "a/x.py"], "") | {".gitignore": "data/\n", "a/project-1f3.json": key}
    for name, text in contents.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    for link, target in {"to-outside": "../outside.txt", "to-env": ".env", "to-nothing": "b", "to-x": "a/x.py"}.items():
        Path(link).symlink_to(target)
    if repository:
        subprocess.run("git init --quiet && git add --force prod.env", shell=True, check=True)

    def sent(*also):
        return set(map(str, files_to_upload(project, also, [])))

    assert sent() == {"slice.yaml", "a/x.py", "to-x"}
    assert sent("data", ".env") - sent() == {"data/train.csv", ".env"}
    with pytest.raises(InputError, match=r"--upload data/train\.csv"):
        launch("slice.yaml", ["imitgen", "run", "a/x.py", "data=data/train.csv", "--out=gs://a/b"], dry_run=True)


def test_a_huge_upload_is_refused(project):
    with Path("huge").open("wb") as sparse:
        sparse.truncate(2**31 + 1)
    with pytest.raises(InputError, match="at huge"):
        launch("slice.yaml", LEARN, dry_run=True)


if __name__ == "__main__":
    for name, text in examples().items():
        (CONFIGS / "examples" / name).write_text(text)
