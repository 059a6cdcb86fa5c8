"""Bundles of real Windows PyTorch, made by the Linux program and installed under Wine with no server running."""

import contextlib
import json
import os
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

from support.bundles import flip_a_byte, machine_file, manifest
from support.mirror import Mirror, closed_url, sha256
from support.nvidia import cudnn_files, pack, under
from support.pc import Pc
from support.registry import registry
from support.signing import Authority
from support.wine import WINDOWS, drive, moved_away, windows_path, wine

STANDINS = WINDOWS / "tests"
NO_NETWORK = {name: closed_url() for name in ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy")}
TOOLKIT = "Program Files/NVIDIA GPU Computing Toolkit"


def make_bundle(folder, facts, *flags):
    """Wheels come from the general index, and Python and the installers from a loopback server that then stops."""
    (folder / "maker").mkdir()
    pc = Pc(folder / "maker")
    # This home is not that of tests/real, which runs at the same time and holds its lock.
    pc.variables = {**os.environ, "TORCHSETUP_HOME": f"{os.environ['TORCHSETUP_TEST_CACHE']}/real-bundles"}
    files = folder / "files"
    (files / "3.8.10").mkdir(parents=True)
    installer = shutil.copy(STANDINS / "standin_python_setup.exe", files / "3.8.10/python-3.8.10-amd64.exe")
    shutil.copy(STANDINS / "standin_installer.exe", files / "runtime.exe")
    with tarfile.open(files / "python.tar.gz", "w:gz", compresslevel=1) as archive:
        if facts["system"] == "10":
            archive.add(drive() / "Python311", "python")
    with Mirror(files) as server:
        python = {"version": "3.11.9", "os": "windows", "path": "python.tar.gz"}
        pc.catalog |= {
            "sources": [{"name": "official", "origin": True, "torch": closed_url(), "python": f"{server.url}/"}],
            "pythons": [python | {"sha256": sha256(files / "python.tar.gz")}],
            "pythonInstallers": {
                "origin": f"{server.url}/",
                "files": [{"version": "3.8.10", "sha256": sha256(installer)}],
            },
            "vcRuntime": {"urls": [f"{server.url}/runtime.exe"]},
            "oldWindowsRuntime": {"urls": [f"{server.url}/runtime.exe"]},
        }
        bundle = folder / "U 盘 (1) & co"
        pc.run("bundle", "--machine", machine_file(folder, "lab", python=None, **facts), "--out", bundle, *flags)
    return bundle


def computes(pc):
    script = "import torch, torchvision; print(torch.ones(2, 2).sum().item())"
    return wine(f"{pc.ENV}\\Scripts\\python.exe", "-c", script).stdout.strip() == "4.0"


def test_the_bundles_own_program_installs_it_on_a_pc_with_no_python(windows, tmp_path):
    bundle = make_bundle(tmp_path, {"system": "10"}, "--python", "3.11")
    assert (bundle / "Setup.exe").read_bytes() == (WINDOWS / "Setup.exe").read_bytes()
    windows.add_standin("bcryptprimitives.dll")
    command = [
        bundle / "torchsetup.exe",
        "install",
        "--from",
        windows_path(bundle),
        "--env",
        windows.ENV,
        "--yes",
        "--json",
    ]
    with moved_away(drive() / "Python311"):
        result = wine(*command, TORCHSETUP_HOME=windows_path(windows.data), **NO_NETWORK)
        assert result.returncode == 0, result.stderr
        assert json.loads(result.stdout)["verification"]["ok"]
        assert computes(windows)


@pytest.fixture(scope="module")
def old_bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("old")
    toolkit = folder / "cuda_10.1.243_426.00_windows.exe"
    Authority(folder).sign(STANDINS / "standin_nvidia.exe", "NVIDIA Corporation", toolkit)
    cudnn = pack(folder / "cudnn-10.1-windows7-x64-v7.6.5.32.zip", under("cuda", cudnn_files("7.6.5", "windows")))
    nvidia = ("--profile", "full", "--cuda-installer", toolkit, "--cudnn-archive", cudnn)
    return make_bundle(folder, {"system": "7"}, *nvidia)


@contextlib.contextmanager
def windows_7():
    certutil = drive() / "windows/system32/certutil.exe"
    wine("winecfg", "-v", "win7")
    try:
        with moved_away(drive() / "Python311"), moved_away(certutil):
            shutil.copy(STANDINS / "standin_certutil.exe", certutil)
            yield
    finally:
        wine("winecfg", "-v", "win10")


@pytest.fixture
def old(windows):
    usual = registry(windows)

    def run(script, *arguments):
        """From the bundle's folder, as a double-click does."""
        variables = {**os.environ, **NO_NETWORK, **windows.variables, "TORCHSETUP_HOME": windows_path(windows.data)}
        variables["WINEDLLOVERRIDES"] += ";certutil.exe=n"
        command = ["wine", "cmd", "/c", script.name, *arguments]
        with windows_7():
            return subprocess.run(
                command, cwd=script.parent, env=variables, input="", capture_output=True, errors="replace", timeout=900
            )

    windows.cmd = run
    yield windows
    registry(windows, usual)
    for folder in (*drive().glob("users/*/AppData/Local/Programs/Python"), drive() / TOOLKIT):
        shutil.rmtree(folder, ignore_errors=True)


def test_install_cmd_does_it_all_on_windows_7(old, old_bundle):
    old.add_standin("nvml.dll")
    old.variables["STANDIN_NVML"] = "441.22;10020;Quadro P4000|6.1|1bb1"
    result = old.cmd(
        old_bundle / "install.cmd", "--yes", "--env", old.ENV, "--report", windows_path(old.folder / "r.json")
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert "/quiet" in (drive() / "standin-python.txt").read_text()
    checks = json.loads((old.folder / "r.json").read_text())["verification"]["checks"]
    assert {"deviceQuery", "bandwidthTest", "matmul", "conv", "torchvision"} <= {c["id"] for c in checks if c["ok"]}
    assert (drive() / TOOLKIT / "CUDA/v10.1/bin/cudnn64_7.dll").exists()
    arguments = (drive() / "standin-nvidia.txt").read_text().split("|")
    assert ("-s" in arguments, "nvcc_10.1" in arguments, "Display.Driver" in arguments) == (True, True, False)
    assert registry(old)["CUDA_PATH"][0].endswith("v10.1")
    assert "works, on the CPU" in (old.data / "logs/install-cmd.log").read_text()
    assert computes(old)


def test_install_cmd_names_a_damaged_file_and_changes_nothing(old, old_bundle):
    copy = Path(shutil.copytree(old_bundle, old.folder / "copy", copy_function=os.link))
    wheel = next(copy.glob("wheels/numpy-*"))
    flip_a_byte(wheel)
    result = old.cmd(copy / "install.cmd", "--yes", "--env", old.ENV)
    assert (result.returncode, f"{wheel.name} is missing or damaged" in result.stdout) == (1, True)
    assert not old.env.exists()
    assert not (drive() / "standin-python.txt").exists()


def test_probe_cmd_writes_a_machine_file_that_plans(old, old_bundle, tmp_path):
    device = r"HKLM\SYSTEM\CurrentControlSet\Enum\PCI\VEN_10DE&DEV_1BB1&SUBSYS_11A310DE&REV_A1"
    ids = r"PCI\VEN_10DE&CC_030000\0PCI\CC_0300"
    wine("reg", "add", f"{device}\\4&0", "/v", "CompatibleIDs", "/t", "REG_MULTI_SZ", "/d", ids, "/f")
    try:
        result = old.cmd(old_bundle / "probe.cmd", windows_path(tmp_path / "pc.json"))
    finally:
        wine("reg", "delete", device, "/f")
    assert result.returncode == 0, result.stdout
    (tmp_path / "linux").mkdir()
    pc = Pc(tmp_path / "linux")
    pc.catalog["sources"] = []
    plan = pc.run("plan", "--offline", "--machine", tmp_path / "pc.json")
    assert json.loads((tmp_path / "pc.json").read_text())["osVersion"] == "7"
    assert (plan["python"], "P4000" in plan["gpus"][0]) == (manifest(old_bundle)["targets"][0]["python"], True)
