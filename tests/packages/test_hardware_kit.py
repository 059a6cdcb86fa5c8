"""The hardware kit, away from the checkout, with a stand-in NVML, nvidia-smi and torch."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.dist import LINUX_DOWNLOAD
from support.pc import BUILD, PYTHON, ROOT, RTX_3060, Pc, files_under

UV = Path(sys.executable).with_name("uv")
A100 = ("NVIDIA A100-SXM4-40GB", "8.0", "20b0")
SMI = """#!/bin/sh
case "$1" in
--query-gpu=name,*) printf '%s\\n' "$SMI_CARDS" ;;
--query-gpu=compute_cap) [ -n "$SMI_CAPABILITIES" ] && printf '%s\\n' "$SMI_CAPABILITIES" ;;
*) echo "| NVIDIA-SMI 560.35.03    Driver Version: 560.35.03    CUDA Version: $SMI_CUDA |" ;;
esac
"""
ARCHS = "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    script = 'root=$1; source "$root/packaging/release/package.sh"; pack_hardware_kit "$2" "$3"'
    arguments = [ROOT, LINUX_DOWNLOAD, folder / "made"]
    subprocess.run(["bash", "-euo", "pipefail", "-c", script, "-", *arguments], check=True)
    return (folder / "made").rename(folder / "U 盘, #1")


@pytest.fixture(scope="module")
def env(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("env") / "lab env"
    subprocess.run([PYTHON, "-m", "venv", "--without-pip", folder], check=True)
    links = [f"--find-links={site / name}" for name in ("simple", "whl/cu126")]
    install = [UV, "pip", "install", "-q", "--no-cache", "--no-index", *links, "--python", folder]
    subprocess.run([*install, "torchvision"], check=True)
    with next(folder.glob("lib/*/site-packages/torch/__init__.py")).open("a") as torch:
        torch.write('cuda.get_arch_list = os.environ["STANDIN_ARCHS"].split\n')
    return folder


@pytest.fixture
def pc(tmp_path):
    pc = Pc(tmp_path)
    del pc.variables["TORCHSETUP_HOME"]
    pc.plug_in("560.35.03", RTX_3060, A100)
    pc.variables["LD_LIBRARY_PATH"] = str(tmp_path / "driver")
    (tmp_path / "driver").mkdir()
    shutil.copy(BUILD / "tests/standins/libnvidia-ml.so.1", tmp_path / "driver")
    (tmp_path / "bin/nvidia-smi").write_text(SMI)
    (tmp_path / "bin/nvidia-smi").chmod(0o755)
    cards = f"{RTX_3060[0]}, 8192, 560.35.03\n{A100[0]}, 8192, 560.35.03"
    pc.variables |= {"SMI_CARDS": cards, "SMI_CAPABILITIES": "8.6\n8.0", "SMI_CUDA": "12.6", "STANDIN_ARCHS": ARCHS}
    return pc


def check(pc, kit, *arguments, expect):
    """Gives the titles of the checks by their marks, and what was printed."""
    command = [PYTHON, kit / "check.py", "--out", pc.folder / "结果 1", *arguments]
    run = subprocess.run(command, env=pc.variables, cwd=pc.home, capture_output=True, encoding="utf-8")
    assert run.returncode == expect, run.stdout + run.stderr
    marks = ("PASS", "FAIL", "NOTE")
    titles = {mark: set(re.findall(rf"^{mark}  (\w+: [^:]+)", run.stdout, re.MULTILINE)) for mark in marks}
    return titles, run.stdout + run.stderr


def test_it_is_small_and_holds_the_linux_download(kit):
    assert sum(path.stat().st_size for path in files_under(kit)) < 50_000_000
    assert (kit / LINUX_DOWNLOAD.name).read_bytes() == LINUX_DOWNLOAD.read_bytes()


def test_agreeing_answers_pass_and_are_saved_and_nothing_else_changes(pc, kit, env):
    pc.variables["VIRTUAL_ENV"] = str(env)
    before = [files_under(folder) for folder in (pc.home, kit, env)]
    titles, _ = check(pc, kit, expect=0)
    assert (len(titles["PASS"]), titles["NOTE"]) == (19, set())
    assert [files_under(folder) for folder in (pc.home, kit, env)] == before
    results = pc.folder / "结果 1"
    answers = {
        name: json.loads((results / f"{name}.json").read_text()) for name in ("probe", "plan", "verify", "doctor")
    }
    assert (answers["verify"]["device"], answers["doctor"]["environments"][0]["folder"]) == ("cuda", str(env))
    assert "CUDA Version" in (results / "nvidia-smi.txt").read_text()
    assert not list(results.glob("scratch-*"))


def test_a_torch_outside_any_environment_on_an_old_system(pc, kit, env):
    site = next(env.glob("lib/*/site-packages"))
    (pc.home / ".local").mkdir()
    (pc.home / ".local/lib").symlink_to(site.parents[1])
    pc.variables |= {"SMI_CAPABILITIES": "", "LOCPATH": str(pc.home)}  # and no locale that can be read
    titles, _ = check(pc, kit, "--python", PYTHON, expect=0)
    assert titles["NOTE"] == {"probe: capability"}


def test_each_disagreement_fails_its_own_check(pc, kit, env):
    pc.variables |= {
        "SMI_CARDS": f"{RTX_3060[0]} Ti, 12288, 470.86\n{A100[0]}, 8192, 470.86",
        "SMI_CAPABILITIES": "3.0\n8.0",
        "SMI_CUDA": "11.4",
        "STANDIN_GPUS": f"{RTX_3060[0]}|8.9;{A100[0]}|8.0",
        "STANDIN_ARCHS": "sm_80 sm_86",
    }
    titles, printed = check(pc, kit, "--python", env / "bin/python", expect=1)
    probe = ("driver", "driver's CUDA", "card names", "capability", "memory in MiB", "lists torch's card")
    plan = ("has kernels for the card", "the driver runs the build", "kernels of the installed build")
    assert titles["FAIL"] == {f"probe: {name}" for name in probe} | {f"plan: {name}" for name in plan}
    assert "560.35.03, but nvidia-smi says 470.86" in printed


def test_a_gpu_that_does_not_compute_fails(pc, kit, env):
    pc.variables["STANDIN_FAULT"] = "no-kernels"
    titles, _ = check(pc, kit, "--python", env, expect=1)
    assert titles["FAIL"] == {
        "torch: computes on a GPU",
        "plan: verdict on the installed build",
        "verify: passes",
        "doctor: finds nothing wrong",
    }


@pytest.mark.parametrize("lack", ["nvidia-smi", "--python", "--out"])
def test_what_it_cannot_start_without_is_named(pc, kit, lack):
    if lack == "nvidia-smi":
        pc.variables["SMI_CARDS"] = ""
    if lack == "--out":
        (pc.folder / "结果 1").mkdir()
        (pc.folder / "结果 1/checks.txt").write_text("mine")
    assert lack in check(pc, kit, "--python", pc.home, expect=2)[1]
    assert lack != "--out" or (pc.folder / "结果 1/checks.txt").read_text() == "mine"
