"""`remove` deletes what TorchSetup made, and nothing else."""

import shutil
import subprocess

import pytest

from support import interruptions
from support.environments import contents, differences
from support.pc import PYTHON
from support.projects import publish


def remove(pc, *arguments, expect=0):
    return pc.run("remove", "--env", pc.env, "--yes", *arguments, expect=expect)


def outside(pc):
    return {name for name in contents(pc.home) if not name.startswith("data")}


def test_it_goes_with_its_kernel_link_and_backups(lab, tmp_path):
    a = lab.home / "other"
    (tmp_path / "wheels").mkdir()
    publish(tmp_path / "wheels", "ipykernel", "6.0")
    kernel = ("--with", "ipykernel", "--find-links", tmp_path / "wheels", "--no-verify")
    lab.run("install", "--env", a, "--yes", *kernel)
    before = outside(lab)
    lab.install("--torch", "2.7.1", *kernel)
    lab.run("upgrade", "--env", lab.env, "--yes")
    size = lab.run("cache")
    lab.env = lab.home / ".virtualenvs" / lab.env.name
    result = remove(lab)
    assert (result["userFiles"], outside(lab)) == ([], before)
    after = lab.run("cache")
    assert result["freedBytes"] == sum(size[key] - after[key] for key in ("environmentBytes", "backupBytes"))
    lab.run("undo", "--yes")
    assert not a.exists()


def test_the_users_files_are_named_first_and_kept_and_no_link_is_followed(lab):
    lab.install("--no-verify")
    lab.python("-m", "pip", "install", "plain")
    data = lab.home / "datasets"
    data.mkdir()
    (data / "mnist").write_text("digits")
    (lab.env / "data").symlink_to(data)
    (lab.env / "runs/1").mkdir(parents=True)
    own = ["notes.txt", "runs/1/model.pt", "lib/python3.11/site-packages/torch/patch.py"]
    for name in own:
        (lab.env / name).write_text(name)
    shutil.move(lab.site_packages() / "numpy", lab.home / "numpy")
    (lab.site_packages() / "numpy").symlink_to(lab.home / "numpy")
    before, numpy = contents(lab.env), contents(lab.home / "numpy")

    asked = lab.start("remove", "--env", lab.env)
    plan = asked.communicate()[0]
    assert asked.returncode == 2 and differences(before, contents(lab.env)) == []
    assert all(name in plan for name in ("notes.txt", "runs", "patch.py", "data", "plain"))

    kept = lab.env.with_name(lab.env.name + "-files-2")
    kept.with_name(lab.env.name + "-files").mkdir()
    assert remove(lab)["keptIn"] == str(kept)
    assert not lab.env.exists() and [(kept / name).read_text() for name in own] == own
    assert ((data / "mnist").read_text(), contents(lab.home / "numpy")) == ("digits", numpy)


@pytest.mark.parametrize("kind", ["theirs", "changed", "copied record", "plain folder"])
def test_what_we_did_not_make_is_refused(pc, a, kind):
    if kind in ("theirs", "changed"):
        subprocess.run([PYTHON, "-m", "venv", "--without-pip", pc.env], check=True)
    else:
        pc.env.mkdir()
        (pc.env / "thesis.tex").write_text("mine")
    if kind == "changed":
        pc.install("--no-verify")
    if kind == "copied record":
        pc.run("install", "--env", a, "--yes", "--no-verify")
        shutil.copy(a / "torchsetup.json", pc.env)
    before = contents(pc.env)
    assert remove(pc, expect=2)["error"]["code"] in ("not-ours", "no-environment")
    assert differences(before, contents(pc.env)) == []


def test_it_has_no_default_folder(pc):
    pc.run("install", "--yes", "--no-verify")
    assert pc.run("remove", "--yes", expect=2)["error"]["code"] == "usage"
    assert (pc.home / "torch-env/pyvenv.cfg").exists()


@pytest.mark.parametrize(
    "start", ['exec "$1/bin/python"', 'cd "$1"; exec bin/python', '. "$1/bin/activate"; exec python']
)
def test_one_that_is_in_use_is_refused(pc, start):
    pc.install("--no-verify")
    command = ["bash", "-c", start + " -c 'print(flush=True); input()'", "bash", pc.env]
    with subprocess.Popen(command, env=pc.variables, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as python:
        python.stdout.readline()
        before = contents(pc.env)
        error = remove(pc, expect=1)["error"]
        assert error["code"] == "environment-in-use" and str(python.pid) in error["message"]
        assert differences(before, contents(pc.env)) == []
        python.communicate(b"\n")
    assert remove(pc)["ok"]


@pytest.mark.parametrize("deleted", [5, 900])
def test_a_removal_that_was_killed_goes_on(pc, deleted):
    pc.install("--no-verify")
    outcome = interruptions.run_until_change(pc, ("remove", "--env", pc.env, "--yes"), pc.env, deleted, 0)
    assert outcome.status == interruptions.KILLED
    assert (remove(pc)["userFiles"], pc.env.exists()) == ([], False)
