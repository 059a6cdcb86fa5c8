"""torchsetup-linux-x86_64.tar.gz, unpacked away from the checkout."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from support.bundles import machine_file
from support.desktop import enter_until_it_ends
from support.dist import DIST, LINUX_DOWNLOAD, unpack_linux
from support.pc import BUILD, PYTHON, RTX_3060
from support.profiles import make_certificate

GLIBC = {"libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0", "librt.so.1", "ld-linux-x86-64.so.2"}
DESKTOP = {"libfontconfig.so.1", "libfreetype.so.6", "libX11.so.6", "libxcb.so.1"}


@pytest.fixture
def pc(pc):
    pc.programs = unpack_linux(pc.folder / "下载 (1)")
    return pc


def take_glibc_2_28(program):
    """Points the program at the real glibc 2.28 that it was linked with."""
    prefix = re.search(r"-DCMAKE_STAGING_PREFIX=(.*?) -D", (BUILD / "linux/flags").read_text())[1]
    old = Path(prefix, "compiler/x86_64-conda-linux-gnu/sysroot/lib64")
    assert (old / "libc.so.6").resolve().name == "libc-2.28.so"
    loader = ["--set-interpreter", old / "ld-linux-x86-64.so.2"]
    subprocess.run(["patchelf", *loader, "--force-rpath", "--set-rpath", old, program], check=True)


@pytest.mark.parametrize(("program", "allowed"), [("torchsetup", GLIBC), ("torchsetup-wizard", GLIBC | DESKTOP)])
def test_it_asks_the_system_for_little_and_for_nothing_new(pc, program, allowed):
    headers = subprocess.check_output(["objdump", "-p", pc.programs / program], text=True)
    assert {"libc.so.6"} <= set(re.findall(r"NEEDED +(\S+)", headers)) <= allowed
    assert max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", headers)) <= 28
    assert not re.search("RPATH|RUNPATH|GLIBCXX|GLIBC_ABI", headers)


def test_on_glibc_2_28_it_installs_over_tls_and_checks_the_certificate(pc, serve, site):
    take_glibc_2_28(pc.programs / "torchsetup")
    root, certificate = make_certificate(pc.folder)
    pc.use(serve(site, certificate=certificate))
    pc.variables["LANG"] = "zh_CN.UTF-8"  # which this PC does not have
    assert "加密连接不可信" in pc.install(expect=1)["error"]["message"]
    pc.variables["PIP_CERT"] = str(root)
    assert pc.install()["verification"]["ok"]


def test_it_loads_the_systems_driver(pc):
    pc.plug_in("560.35.03", RTX_3060)
    assert pc.install()["verification"]["device"] == "cuda"


def test_it_reads_a_file_in_gbk(pc):
    line = "OSError: [WinError 1455] 页面文件太小"
    (log := pc.folder / "error.txt").write_text(line, encoding="gbk")
    (finding,) = pc.run("doctor", "--log", log, expect=1)["findings"]
    assert finding["evidence"] == line


def test_the_wizard_installs_pytorch(pc):
    display = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY")}
    command = [pc.programs / "torchsetup-wizard", *pc.command("--env", pc.env, "--python", PYTHON)[1:]]
    assert enter_until_it_ends(subprocess.Popen(command, env=pc.variables | display, cwd=pc.home), 300) == 0
    assert pc.run("verify", "--env", pc.env)["ok"]


def test_without_a_display_the_wizard_points_to_the_command(pc):
    run = subprocess.run([pc.programs / "torchsetup-wizard"], env=pc.variables, capture_output=True, text=True)
    assert (run.returncode, "torchsetup install" in run.stderr) == (2, True)


@pytest.mark.parametrize("maker", ["the download", "the ordinary build"])
def test_a_bundle_carries_the_portable_programs(pc, maker):
    unpacked, stick = pc.programs, pc.folder / "stick"
    if maker == "the ordinary build":
        pc.programs = BUILD / "bin"
    pc.run("bundle", "--out", stick, "--wheels-only", "--python", "3.11")
    for name in ("torchsetup", "torchsetup-wizard"):
        assert (stick / name).read_bytes() == (unpacked / name).read_bytes()
    shutil.rmtree(unpacked)
    pc.programs = stick
    assert pc.install("--from", stick)["verification"]["ok"]


def test_a_bundle_takes_the_other_systems_download_from_beside_its_own(pc):
    downloads = pc.programs.parent
    shutil.unpack_archive(DIST / "torchsetup-windows-x86_64.zip", downloads / "torchsetup-windows-x86_64")
    flags = ("--machine", machine_file(pc.folder, "pc", "11"), "--wheels-only")
    paths = {file["path"] for file in pc.run("bundle", "--out", pc.folder / "stick", *flags)["files"]}
    assert {"Setup.exe", "torchsetup.exe"} <= paths


def test_its_version_is_that_of_the_release(pc):
    listed = json.loads((DIST / "components.cdx.json").read_text())["metadata"]["component"]["version"]
    assert pc.run("--version")["version"] == listed
    assert (pc.programs / "docs/release-notes.md").read_text().startswith(f"# TorchSetup {listed}\n")
    assert LINUX_DOWNLOAD.stat().st_size < 25_000_000
