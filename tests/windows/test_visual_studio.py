"""Finding, choosing and installing a toolset. Visual Studio, its finder and its installer are all stand-ins."""

import json
import shutil

import pytest

from support.compiling import publish_build_tools
from support.nvidia import toolkit
from support.signing import Authority
from support.source_packages import write_files
from support.wheels import publish_general, publish_torch
from support.wine import WINDOWS, drive, windows_path, wine

STANDIN = WINDOWS / "tests/standin_studio.exe"
STUDIOS = "Program Files (x86)/Microsoft Visual Studio"
ENV = "C:\\build env"
VCVARS = r"""@echo off
set "TOOLS=%~dp0..\..\Tools\MSVC\%3"
set "INCLUDE=%TOOLS%\include;C:\Windows Kits\10\include\ucrt"
set "LIB=%TOOLS%\lib\x64"
set "PATH=%TOOLS%\bin\Hostx64\x64;%PATH%"
"""


def studio(name, *toolsets):
    files = {f"VC/Tools/MSVC/{toolset}/bin/Hostx64/x64/cl.exe": "" for toolset in toolsets}
    write_files(drive() / STUDIOS / name, files | {"VC/Auxiliary/Build/vcvarsall.bat": VCVARS.replace("\n", "\r\n")})
    return {
        "installationPath": f"C:/{STUDIOS}/{name}".replace("/", "\\"),
        "displayName": f"Visual Studio 生成工具 {name}",
    }


def list_studios(file, *studios):
    (drive() / f"standin-{file}.txt").write_text(json.dumps(studios, indent=2, ensure_ascii=False))


@pytest.fixture
def pc(windows, serve):
    write_files(drive() / STUDIOS, {"Installer/vswhere.exe": STANDIN.read_bytes()})
    root = windows.folder / "site"
    publish_general(root / "simple")
    publish_build_tools(root / "simple")
    publish_torch(root / "whl/cu126", "2.7.1+cu126", "0.22.1+cu126")
    url = serve(root).url
    Authority(windows.folder).sign(STANDIN, "Microsoft Corporation", root / "vs_BuildTools.exe")
    facts = json.loads((WINDOWS.parents[1] / "resources/catalog/compilers.json").read_text())["buildTools"]
    windows.catalog["buildTools"] = facts | {"url": f"{url}/vs_BuildTools.exe"}
    windows.toolkit = windows_path(toolkit(windows.folder / "cuda", "12.6.3"))
    windows.flags = ("--torch", "2.7.1+cu126", "--cuda-root", windows.toolkit, "--python", "C:\\Python311")
    windows.flags += ("--index-url", f"{url}/simple", "--torch-index-url", f"{url}/whl/cu126")
    yield windows
    for folder in (STUDIOS, "build env"):
        shutil.rmtree(drive() / folder, ignore_errors=True)


def test_every_toolset_is_found_and_a_chinese_folder_gets_another_offered(pc):
    list_studios("studios", studio("2022", "14.29.30133", "14.44.35207"), studio("18", "14.50.35717"), studio("empty"))
    found = pc.run("probe")["compilers"]
    assert [compiler["version"] for compiler in found] == ["14.50.35717", "14.44.35207", "14.29.30133"]
    assert found[0]["product"] == "Visual Studio 生成工具 18"

    plan = ("plan", "--offline", "--profile", "full", *pc.flags)
    assert pc.run(*plan, "--env", ENV)["toolchain"]["compiler"]["version"] == "14.44.35207"
    assert pc.run(*plan, "--env", pc.ENV)["toolchain"]["offeredFolder"].endswith("\\torch-env")


def test_the_build_tools_are_installed_and_activation_selects_their_toolset(pc):
    too_new = studio("18", "14.50.35717")
    list_studios("studios", too_new)
    list_studios("installed", too_new, studio("2022", "14.44.35207"))
    install = ("install", "--yes", "--env", ENV, *pc.flags, "--only")
    (drive() / "standin-exit.txt").write_text("5003")
    (warning,) = pc.run(*install, "python,torch,compiler")["warnings"]
    assert "could not download" in warning

    (drive() / "standin-exit.txt").write_text("0")
    assert pc.run(*install, "compiler")["applied"] == ["compiler"]
    arguments = (drive() / "standin-build-tools.txt").read_text()
    for part in ("--wait --norestart", "Workload.VCTools", "Component.VC.Tools.x86.x64", "Windows11SDK", "en-US"):
        assert part in arguments

    show = ["set CUDA_HOME", "set INCLUDE", "set DISTUTILS", "set PATH", "echo end"]
    lines = ["@echo off", "set CUDA_HOME=own", "call %1\\activate.bat", *show, "call %1\\deactivate.bat", *show, ""]
    (pc.folder / "try.bat").write_text("\r\n".join(lines))
    active, after, _ = wine("cmd", "/c", windows_path(pc.folder / "try.bat"), ENV + "\\Scripts").stdout.split("end\n")
    ran = wine(WINDOWS / "torchsetup.exe", "run", "--env", ENV, "--", "cmd", "/c", "&".join(show)).stdout
    for shown in (active, ran):
        assert f"CUDA_HOME={pc.toolkit}" in shown and "DISTUTILS_USE_SDK=1" in shown
        assert "14.44.35207\\include" in shown and "14.44.35207\\bin\\Hostx64\\x64;" in shown
    assert "CUDA_HOME=own" in after and "14.44" not in after and "DISTUTILS_USE_SDK=1" not in after
