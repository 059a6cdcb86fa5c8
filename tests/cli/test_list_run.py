"""`list` and `run`."""

import json
import shutil
import signal
import subprocess

import pytest

from support.pc import PROGRAMS, PYTHON


def listed(pc):
    process = subprocess.run(
        pc.command("list", "--json"), env=pc.variables, cwd=pc.home, capture_output=True, check=True
    )
    return {env["folder"]: env for env in json.loads(process.stdout)["environments"]}


def run(pc, *command, **more):
    words = [PROGRAMS / "torchsetup", "run", "--env", pc.env, "--", *command]
    return subprocess.run(words, env=pc.variables, capture_output=True, encoding="utf-8", check=False, **more)


def test_ours_are_listed_wherever_they_lie_and_the_doctor_knows_them(lab):
    assert listed(lab) == {}
    lab.env = lab.folder / "another/drive/env"
    lab.install("--torch", "2.7.1+cu126")
    theirs = lab.home / "projects/paper/.venv"
    subprocess.run([PYTHON, "-m", "venv", "--without-pip", theirs], check=True)
    lab.run("cache", "--clear-backups")
    found = listed(lab)
    assert {folder: env["ours"] for folder, env in found.items()} == {str(lab.env): True, str(theirs): False}
    ours = found[str(lab.env)]
    assert (ours["torch"], ours["python"][:5], ours["verification"]["device"]) == ("2.7.1+cu126", "3.11.", "cuda")
    files = [path for path in lab.env.rglob("*") if path.is_file() and not path.is_symlink()]
    assert ours["bytes"] == sum(path.stat().st_size for path in files) == lab.run("cache")["environmentBytes"]
    assert (found[str(theirs)]["torch"], found[str(theirs)]["name"]) == (None, "paper")
    assert str(lab.env) in [env["folder"] for env in lab.run("doctor")["environments"]]


def test_listing_starts_no_program_of_an_environment(pc):
    pc.install("--no-verify")
    (pc.env / "bin/python").unlink()
    (pc.env / "bin/python").write_text(f"#!/bin/sh\ntouch '{pc.folder}/started'\n")
    (pc.env / "bin/python").chmod(0o755)
    assert listed(pc)[str(pc.env)]["torch"] == "2.7.1+cpu"
    assert not (pc.folder / "started").exists()


def test_missing_moved_and_broken_environments_are_shown_as_such(pc, a, b):
    for env in (pc.env, a, b):
        pc.run("install", "--env", env, "--yes", "--python", PYTHON, "--no-verify")
    moved = pc.env.with_name(pc.env.name[:-1])
    pc.env.rename(moved)
    shutil.rmtree(a)
    (b / "torchsetup.json").write_text('{"format": 99, "lock": []}')
    (pc.data / "environments/junk.json").write_text("[")
    states = {folder: env["state"] for folder, env in listed(pc).items()}
    assert states == {str(pc.env): "missing", str(moved): "moved", str(a): "missing", str(b): "broken"}
    assert run(pc, "python").returncode == 2
    assert pc.run("remove", "--env", a, "--yes")["ok"]
    assert str(a) not in listed(pc)


def test_an_undone_environment_leaves_the_list_and_an_undone_upgrade_its_verification(lab):
    lab.install("--torch", "2.7.1")
    lab.run("upgrade", "--env", lab.env, "--yes")
    lab.run("undo", "--yes")
    assert listed(lab)[str(lab.env)]["verification"] is None
    lab.run("undo", "--yes")
    assert listed(lab) == {}


def test_run_activates_and_hands_everything_over(pc):
    pc.install("--no-verify")
    pc.variables["PYTHONHOME"] = "/nowhere"
    words = ["--json", "--lang", "zh_CN", "-h", "--", "", "a b", "$HOME", "中", "--token=hunter2"]
    script = "import json, os, sys, torch; print(json.dumps([sys.prefix, input(), sys.argv[1:]])); sys.exit(7)"
    result = run(pc, "python", "-c", script, *words, input="typed\n")
    assert (result.returncode, json.loads(result.stdout), result.stderr) == (7, [str(pc.env), "typed", words], "")
    assert "hunter2" not in (pc.data / "logs/torchsetup.log").read_text()
    assert run(pc, "sh", "-c", "echo $VIRTUAL_ENV ${UV_CONSTRAINT%%:*}").stdout == f"{pc.env} file\n"
    assert run(pc, "sh", "-c", "kill -TERM $$").returncode == -signal.SIGTERM

    script = pc.home / "train.sh"
    script.write_text("pip --version\n")
    script.chmod(0o755)
    assert str(pc.env) in run(pc, "./train.sh", cwd=pc.home).stdout


@pytest.mark.parametrize(("command", "words"), [([], "No command"), (["pyhton"], "no program")])
def test_run_names_what_is_missing(pc, command, words):
    subprocess.run([PYTHON, "-m", "venv", "--without-pip", pc.env], check=True)
    result = run(pc, *command)
    assert result.returncode == 2 and words in result.stderr
