"""What `packaging/dev package` left in build/dist, and `cmake --install`, each used away from the checkout."""

import json
import os
import subprocess
import tarfile
import zipfile

import pytest

from support.desktop import enter_until_it_ends
from support.dist import DIST, LINUX_DOWNLOAD, WINDOWS_DOWNLOAD, components_of
from support.pc import BUILD, PYTHON


def output(*command, **options):
    return subprocess.check_output(command, encoding="utf-8", **options)


@pytest.fixture
def deb():
    (path,) = DIST.glob("torchsetup_*_amd64.deb")
    return path


def test_the_checksums_cover_all_that_is_published(deb):
    checked = output("sha256sum", "--check", "SHA256SUMS", cwd=DIST, env={"LC_ALL": "C"}).splitlines()
    names = ["Setup.exe", "torchsetup.exe", WINDOWS_DOWNLOAD.name, LINUX_DOWNLOAD.name, deb.name]
    names += ["catalog.json", "components.cdx.json"]
    assert sorted(checked) == sorted(f"{name}: OK" for name in names)
    assert {path.name for path in DIST.iterdir()} == {*names, "SHA256SUMS"}


def test_each_package_has_a_notice_for_each_of_its_components(deb, tmp_path):
    output("dpkg-deb", "--extract", deb, tmp_path)
    with tarfile.open(LINUX_DOWNLOAD) as tar, zipfile.ZipFile(WINDOWS_DOWNLOAD) as archive:
        texts = [
            ("linux", tar.extractfile("torchsetup-linux-x86_64/LICENSES.txt").read().decode()),
            ("linux", (tmp_path / "usr/share/doc/torchsetup/copyright").read_text()),
            ("windows", archive.read("LICENSES.txt").decode()),
        ]
    for system, text in texts:
        components = components_of(system)
        assert {"Qt", "GCC-runtime", "OpenSSL" if system == "linux" else "mingw-w64"} <= components.keys()
        assert components["Qt"]["version"].startswith("6.8.")
        assert all(row["version"][0].isdigit() for row in components.values())
        for name in ["TorchSetup", "pci.ids", "text-LGPL-3", *components]:
            assert len(text.split(f"======== {name} ========")[1].split("\n======== ")[0]) > 100, name


def test_the_windows_zip_holds_the_loose_programs():
    with zipfile.ZipFile(WINDOWS_DOWNLOAD) as archive:
        assert all(archive.read(name) == (DIST / name).read_bytes() for name in ("Setup.exe", "torchsetup.exe"))


def test_the_published_catalog_plans_as_the_built_in_one(pc):
    (machine := pc.folder / "pc.json").write_text('{"os": "Windows 11", "driver": "581.29", "gpus": ["RTX 5070"]}')
    plan = [pc.programs / "torchsetup", "plan", "--offline", "--builds", "--json", "--machine", machine]
    assert output(*plan, "--catalog", DIST / "catalog.json", env=pc.variables) == output(*plan, env=pc.variables)


def test_the_deb_names_what_it_needs(deb):
    needed = {entry.split()[0] for entry in output("dpkg-deb", "--field", deb, "Depends").split(",")}
    assert needed == {"libc6", "ca-certificates", "libfontconfig1", "libfreetype6", "libx11-6", "libxcb1", "xkb-data"}
    assert all(" root/root " in line for line in output("dpkg-deb", "--contents", deb).splitlines())


def test_the_debs_desktop_entry_installs_pytorch(deb, pc):
    output("dpkg-deb", "--extract", deb, pc.folder / "root")
    usr = pc.folder / "root/usr"
    entry = usr / "share/applications/torchsetup.desktop"
    assert output("desktop-file-validate", entry) == ""
    fields = dict(line.split("=", 1) for line in entry.read_text().splitlines()[1:])
    assert list(usr.glob(f"share/icons/hicolor/*/apps/{fields['Icon']}.png"))

    display = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY")}
    command = [usr / "bin" / fields["Exec"], *pc.command("--env", pc.env, "--python", PYTHON)[1:]]
    assert enter_until_it_ends(subprocess.Popen(command, env=pc.variables | display, cwd=pc.home), 300) == 0
    verify = [usr / "bin/torchsetup", "verify", "--env", pc.env, "--json"]
    assert json.loads(output(*verify, env=pc.variables, cwd=pc.home))["ok"]


def test_the_cmake_install_installs_pytorch(pc):
    output("cmake", "--install", BUILD, "--prefix", pc.folder / "prefix")
    program = pc.folder / "prefix/bin/torchsetup"
    assert str(BUILD) not in output("ldd", program)
    arguments = pc.command(*pc.install_arguments("--json"))[1:]
    assert json.loads(output(program, *arguments, env=pc.variables, cwd=pc.home))["verification"]["ok"]
