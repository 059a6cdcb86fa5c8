"""The script that the workflow runs on real Windows, with the packaged programs and loopback servers."""

import shutil
import subprocess
import zipfile

import pytest

from support.dist import DIST, LINUX_DOWNLOAD
from support.nvidia import Site
from support.pc import ROOT
from support.registry import registry
from support.wine import WINDOWS, windows_path, wine


@pytest.fixture
def pc(windows, serve, site):
    nvidia = Site(windows.folder / "nvidia")
    components = {
        "cuda_nvcc": {"bin/nvcc.exe": (WINDOWS / "tests/standin_nvidia.exe").read_bytes()},
        "cuda_cudart": {"bin/cudart64_12.dll": "MZ", "lib/cudart.lib": ""},
    }
    nvidia.add_toolkit("12.6.3", components, "windows", ".zip")
    url = serve(site).url
    windows.catalog["nvidia"] |= {"sites": [f"{serve(nvidia.root).url}/"]}
    windows.catalog["sources"][0]["torch"] = f"{url}/whl/"
    windows.variables["PIP_INDEX_URL"] = f"{url}/simple"
    usual = registry(windows)
    registry(windows, usual | {"Path": ["%USERPROFILE%\\工具", 2]})
    yield windows
    registry(windows, usual)


def test_it_clicks_through_verifies_checks_the_variables_and_undoes(pc):
    script, work = ROOT / "packaging/release/check_windows.py", pc.folder / "check"
    paths = map(windows_path, (script, DIST, work))
    run = wine("C:\\Python311\\python.exe", *paths, *pc.command("")[1:], **pc.variables)
    assert run.returncode == 0, run.stdout + run.stderr
    for claim in ("Setup.exe is clicked through", "CUDA_PATH names the Toolkit", "undo removes the environment"):
        assert f"PASS  {claim}" in run.stdout
    assert "summary.txt" in zipfile.ZipFile(work / "torchsetup-log.zip").namelist()


def test_a_bundle_for_linux_takes_the_download_that_lies_beside_the_program(pc):
    for file in (DIST / "torchsetup.exe", LINUX_DOWNLOAD):
        shutil.copy(file, pc.folder)
    (pc.folder / "pc.json").write_text('{"os": "Ubuntu 22.04", "python": "3.11", "gpus": []}')
    flags = ("--machine", windows_path(pc.folder / "pc.json"), "--out", windows_path(pc.folder / "stick"))
    command = pc.command("", "bundle", *flags, "--wheels-only", "--lang", "en")[1:]
    run = wine(pc.folder / "torchsetup.exe", *command, **pc.variables)
    assert f"On Linux, unpack {LINUX_DOWNLOAD.name}" in run.stdout, run.stdout + run.stderr
    subprocess.run(["cmp", LINUX_DOWNLOAD, pc.folder / "stick" / LINUX_DOWNLOAD.name], check=True)
