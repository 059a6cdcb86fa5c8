"""An environment that the user made, as the target."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.changes import kill_at, state, undo
from support.pc import PYTHON, RTX_3060
from support.wheels import publish_torch, write_wheel

UV = Path(sys.executable).with_name("uv")


@pytest.fixture(scope="module")
def shelf(site, tmp_path_factory):
    """The usual site, with an older torch and more versions of what goes with it."""
    root = shutil.copytree(site, tmp_path_factory.mktemp("shelf") / "site")
    for variant in ("cpu", "cu121"):
        publish_torch(root / "whl" / variant, f"2.1.2+{variant}", f"0.16.2+{variant}")
    write_wheel(root / "simple", "helper", "0.9", {"helper.py": b"old = True"})
    write_wheel(root / "whl/own", "numpy", "2.0.0", {"numpy/__init__.py": b"raise ImportError", "numpy/two.py": b""})
    write_wheel(root / "simple", "mine", "1.0", {"mine.py": b""}, ["helper"])
    write_wheel(root / "simple", "addon", "1.0", {"addon.py": b""}, ["torch==2.1.2"])
    return root


@pytest.fixture
def own(pc, serve, shelf):
    """Makes the user's venv, with exactly these packages."""
    pc.use(serve(shelf))

    def make(*packages):
        subprocess.run([PYTHON, "-m", "venv", "--without-pip", pc.env], check=True)
        links = [f"--find-links={folder}" for folder in (shelf / "simple", *shelf.glob("whl/*"))]
        command = [UV, "pip", "install", "-q", "--no-cache", "--no-index", "--no-deps", *links, "--python", pc.env]
        subprocess.run([*command, *packages], check=True)
        return state(pc.env)

    return make


OLD = ("torch==2.1.2+cpu", "torchvision==0.16.2+cpu", "helper==0.9", "mine")


def versions(pc):
    return sorted(path.stem for path in pc.site_packages().glob("*.dist-info"))


def touched(pc, before):
    """The packages that have a file that is new, changed or gone."""
    changed = {path for path, _ in set(before[0].items()) ^ set(state(pc.env)[0].items())}
    site = pc.site_packages()
    return {path.relative_to(site).parts[0].split("-")[0].split(".")[0] for path in changed if site in path.parents}


def test_a_healthy_environment_is_only_verified(pc, own):
    before = own(*OLD, "numpy==1.26.4")
    assert pc.install()["applied"] == ["verify"]
    assert state(pc.env) == before
    assert pc.mirror.paths == []


@pytest.mark.parametrize("installer", ["uv", "pip"])
def test_torch_is_added_and_what_fits_stays(pc, own, installer):
    before = own("helper==0.9", "mine")
    if installer == "pip":
        pc.remove_uv()
    assert pc.install()["verification"]["ok"]
    assert versions(pc) == ["helper-0.9", "mine-1.0", "numpy-1.26.4", "torch-2.7.1+cpu", "torchvision-0.22.1+cpu"]
    assert pc.install()["applied"] == ["verify"]
    undo(pc)
    assert state(pc.env) == before


def test_numpy_2_under_an_old_torch(pc, own):
    before = own(*OLD, "numpy==2.0.0")
    result = pc.install()
    assert "numpy 2.0.0 is replaced, since this PyTorch needs numpy<2." in result["plan"]["notes"]
    assert touched(pc, before) == {"numpy"}
    assert not (pc.site_packages() / "numpy/two.py").exists()


def test_numpy_2_in_an_environment_of_ours(pc, own, shelf):
    pc.install("--torch", "2.1.2")
    subprocess.run([UV, "pip", "install", "-q", "--python", pc.env, *shelf.glob("whl/own/numpy-2*")], check=True)
    assert pc.install()["verification"]["torch"] == "2.1.2+cpu"
    assert "numpy-1.26.4" in versions(pc)


def test_a_mismatched_torchvision(pc, own):
    before = own("torch==2.1.2+cpu", "torchvision==0.22.1+cpu", "helper==0.9", "numpy==1.26.4")
    assert "torchvision 0.22.1+cpu is replaced with 0.16.2+cpu." in pc.install()["plan"]["notes"]
    assert touched(pc, before) == {"torchvision"}


@pytest.mark.parametrize(("file", "package"), [("torch/lib/libtorch.so", "torch"), ("helper.py", "helper")])
def test_a_deleted_file(pc, own, file, package):
    before = own(*OLD, "numpy==1.26.4")
    held = versions(pc)
    (pc.site_packages() / file).unlink()
    assert f"These are installed again: {package}" in pc.install()["plan"]["notes"]
    assert (touched(pc, before), versions(pc)) == ({package}, held)


def test_a_cpu_build_on_a_gpu_machine_keeps_its_release(pc, own):
    before = own(*OLD, "numpy==1.26.4", "addon")
    pc.plug_in("560.35.03", RTX_3060)
    assert pc.install()["verification"]["torch"] == "2.1.2+cu121"
    assert touched(pc, before) == {"torch", "torchvision"}


def test_the_changes_are_listed_before_the_question(pc, own):
    before = own(*OLD, "addon")
    command = pc.command("install", "--env", pc.env, "--torch", "2.7.1")
    result = subprocess.run(command, env=pc.variables, input="n\n", text=True, capture_output=True)
    assert "torch 2.1.2+cpu is replaced with 2.7.1+cpu." in result.stdout
    assert "These are added, with what they need: numpy" in result.stdout
    assert "Your addon asks for torch==2.1.2" in result.stdout
    assert state(pc.env) == before


@pytest.mark.parametrize("killed", [False, True])
def test_the_old_packages_come_back_when_verification_fails(pc, own, killed):
    before = own(*OLD, "numpy==2.0.0")
    pc.plug_in("560.35.03", RTX_3060)
    pc.variables["STANDIN_FAULT"] = "wrong-numbers"
    if killed:
        kill_at(pc, "Putting the packages in place")
    assert any("put back" in warning for warning in pc.install(expect=1)["warnings"])
    (pc.env / "torchsetup.lock").unlink(missing_ok=True)
    assert state(pc.env) == before


def test_a_running_python_that_holds_torch_is_named(pc, own):
    before = own(*OLD, "numpy==2.0.0")
    hold = "import mmap, sys; f = open(sys.argv[1]); m = mmap.mmap(f.fileno(), 0, prot=1); print(flush=True); input()"
    command = [pc.env / "bin/python", "-c", hold, pc.site_packages() / "torch/lib/libtorch.so"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        error = pc.install(expect=1)["error"]
        holder.communicate(b"\n")
    assert error["code"] == "environment-in-use"
    assert f"python ({holder.pid})" in error["message"]
    assert state(pc.env) == before
    assert pc.install()["ok"]


def test_libraries_of_the_earlier_torch_go_unless_another_package_needs_them(pc, own, shelf, tmp_path):
    wheels = [write_wheel(tmp_path, f"nvidia_{n}_cu11", "1.0", {f"nvidia/{n}/lib.so": b"x"}) for n in ("a", "b")]
    wheels.append(publish_torch(tmp_path, "2.1.2+cu118", "0.16.2+cu118", requires=["nvidia-a-cu11", "nvidia-b-cu11"]))
    own(*wheels, write_wheel(tmp_path, "other", "1.0", {"other.py": b""}, ["nvidia-b-cu11"]))
    pc.install("--torch", "2.7.1")
    assert [path.name for path in pc.site_packages().glob("nvidia/*")] == ["b"]


def test_a_new_dependency_may_need_another_version_of_a_package(pc, own, serve, shelf, tmp_path):
    before = own("helper==0.9")
    root = shutil.copytree(shelf, tmp_path / "site")
    publish_torch(root / "whl/cpu", "2.7.1+cpu", "0.22.1+cpu", requires=["middle"])
    write_wheel(root / "simple", "middle", "1.0", {"middle.py": b""}, ["helper>=1"])
    pc.use(serve(root))
    command = pc.command("install", "--env", pc.env)
    declined = subprocess.run(command, env=pc.variables, input="y\nn\n", text=True, capture_output=True)
    assert (declined.returncode, declined.stderr.count("Go ahead?"), state(pc.env)) == (1, 2, before)
    assert pc.install()["warnings"] == ["helper 0.9 is replaced with 1.0."]


def test_it_keeps_its_python(pc, own):
    own("mine")
    assert "has Python 3.11" in pc.install("--python", "3.9", expect=2)["error"]["advice"]


def test_one_whose_python_is_gone_is_left_alone(pc, own):
    own("mine")
    (pc.env / "bin/python").unlink()
    before = state(pc.env)
    assert pc.install(expect=2)["error"]["code"] == "bad-python"
    assert state(pc.env) == before


def test_it_has_to_be_named(pc, own):
    pc.env = pc.home / "torch-env"
    before = own("mine")
    assert "--env" in pc.run("install", "--yes", expect=2)["error"]["advice"]
    assert state(pc.env) == before


def test_a_project_folder_points_to_its_environment(pc, own):
    project = pc.env
    pc.env = project / ".venv"
    own("mine")
    error = pc.run("install", "--yes", "--env", project, expect=2)["error"]
    assert (error["code"], str(pc.env) in error["advice"]) == ("folder-not-empty", True)


def test_the_record_says_whose_it_is(pc, own):
    own("mine")
    pc.install("--no-verify")
    assert json.loads((pc.env / "torchsetup.json").read_text())["adopted"]


def test_the_nearest_build_that_a_refusal_offers_fits_its_python(pc, own):
    own(*OLD)
    (pc.home / "environment.yml").write_text("dependencies:\n  - pytorch=1.11.0\n")
    arguments = ("plan", "--offline", "--env", pc.env)
    advice = pc.run(*arguments, "--requirements", pc.home / "environment.yml", expect=2)["error"]["advice"]
    offered = re.search(r"\d+\.\d+\.\d+", advice.partition("nearest")[2])[0]
    assert pc.run(*arguments, "--torch", offered)["torch"]["version"] == offered
