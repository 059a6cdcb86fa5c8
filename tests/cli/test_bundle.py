"""Making offline bundles and installing from them, on the stand-in torch."""

import hashlib
import json
import shutil
import socket
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from support.bundles import flip_a_byte, machine_file, manifest, packages, publish_for_all_systems
from support.mirror import closed_url, sha256
from support.pc import GTX_1080, PYTHON, ROOT, RTX_3060, Pc, files_under
from support.wheels import publish_torch, write_wheel

pytestmark = pytest.mark.slow

RTX_5090 = ("NVIDIA GeForce RTX 5090", "12.0", "2b85")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    publish_for_all_systems(root)
    return root


@pytest.fixture
def lab(tmp_path, serve, site):
    """The offline PC. Its settings name a server, which must never be asked."""
    (tmp_path / "lab").mkdir()
    machine = Pc(tmp_path / "lab")
    machine.use(serve(site))
    machine.variables["PIP_FIND_LINKS"] = f"{machine.mirror.url}/simple/"
    yield machine
    assert machine.mirror.paths == []


def make(pc, *machines, flags=("--wheels-only",), out="U 盘, #1", expect=0):
    """Each machine is the keywords of a machine file."""
    files = [machine_file(pc.folder, f"pc{i}", **facts) for i, facts in enumerate(machines or [{}])]
    named = [word for file in files for word in ("--machine", file)]
    pc.made = pc.run("bundle", *named, "--out", pc.folder / out, *flags, expect=expect)
    return pc.folder / out


def words(result):
    return " ".join(result["plan"]["notes"] + result["warnings"])


@pytest.mark.parametrize("tool", ["uv", "pip"])
def test_wheels_are_resolved_for_each_target_and_shared(pc, tool):
    if tool == "pip":
        pc.remove_uv()
    bundle = make(pc, {"system": "10"}, {}, {"system": "7", "python": "3.6"})
    common = {"torch", "torchvision", "numpy", "helper"}
    assert packages(bundle, 0) == common | {"onwindows"}
    assert packages(bundle, 1) == common | {"onlinux"}
    assert packages(bundle, 2) == common | {"onwindows", "backport"}
    tags = [next(path for path in target["files"] if "numpy" in path) for target in manifest(bundle)["targets"]]
    assert "cp311-win_amd64" in tags[0] and "cp311-manylinux" in tags[1] and "cp36m-win_amd64" in tags[2]
    assert len(list(bundle.rglob("helper-*"))) == len(list(bundle.rglob("torch-2.7.1*"))) == 1
    on_disk = {str(path.relative_to(bundle)): sha256(path) for path in files_under(bundle)}
    del on_disk["manifest.json"]
    assert {file["path"]: file["sha256"] for file in manifest(bundle)["files"]} == on_disk
    assert {"install.cmd", "probe.cmd", "torchsetup"} <= set(on_disk)
    subprocess.run(["sha256sum", "--check", "--quiet", "SHA256SUMS"], cwd=bundle, check=True)


def test_the_cmd_scripts_are_in_a_form_that_windows_7_runs(pc):
    script = (make(pc, {"system": "7", "python": "3.8"}) / "install.cmd").read_bytes()
    assert script.count(b"\n") == script.count(b"\r\n")
    assert script.decode("gb2312").replace("\r", "").startswith((ROOT / "resources/offline/install.cmd").read_text())
    alone = Path(pc.run("bundle", "--probe-script", "--out", pc.folder / "stick")["file"])
    assert b"\r\n:findPython\r\n" in alone.read_bytes()


@pytest.mark.parametrize("tool", ["uv", "pip"])
def test_it_installs_with_no_network_and_leaves_the_bundle_alone(pc, lab, tool):
    bundle = make(pc)
    write_wheel(bundle / "wheels", "helper", "9.0", {"helper.py": b"raise SystemExit"})
    if tool == "pip":
        lab.remove_uv()
    before = files_under(bundle)
    result = lab.install("--from", bundle)
    assert result["verification"]["ok"] and "Nothing is downloaded" in result["plan"]["summary"]
    assert "helper==1.0" in lab.python("-m", "pip", "freeze")
    assert lab.install("--from", bundle / "manifest.json")["applied"] == ["verify"]
    assert files_under(bundle) == before


def test_python_pip_and_uv_travel_with_it(pc, lab, serve, site, tmp_path):
    root = shutil.copytree(site, tmp_path / "site")
    program = f'#!/bin/sh\nexec "{Path(sys.executable).with_name("uv")}" "$@"\n'.encode()
    write_wheel(root / "simple", "uv", "0.13.0", {"uv-0.13.0.data/scripts/uv": program})
    write_wheel(root / "simple", "pip", "99.0", {"pip/__init__.py": b""})
    (tmp_path / "python/bin").mkdir(parents=True)
    (tmp_path / "python/bin/python").write_text(f'#!/bin/sh\nexec {PYTHON} "$@"\n')
    (tmp_path / "python/bin/python").chmod(0o755)
    with tarfile.open(root / "python.tar.gz", "w:gz") as archive:
        archive.add(tmp_path / "python", "python")
    release = {"version": "3.11.20", "os": "linux", "path": "/python.tar.gz"}
    pc.catalog["pythons"] = [{**release, "sha256": sha256(root / "python.tar.gz")}]
    pc.use(serve(root))
    bundle = make(pc, {"python": None}, flags=())
    lab.remove_uv()
    lab.variables["PATH"] = str(lab.folder / "bin")
    lab.run("install", "--from", bundle, "--env", lab.env, "--yes", "--python", "3.11.20")
    assert "uv-install" in lab.children()
    assert (lab.site_packages() / "pip-99.0.dist-info").exists() and not list(lab.site_packages().glob("uv*"))


def test_windows_7_gets_python_orgs_installer_and_the_older_runtime(pc, serve, tmp_path):
    (tmp_path / "3.8.10").mkdir()
    for name in ("3.8.10/python-3.8.10-amd64.exe", "old.exe", "new.exe"):
        (tmp_path / name).write_text(name)
    url = serve(tmp_path).url
    digest = hashlib.sha256(b"3.8.10/python-3.8.10-amd64.exe").hexdigest()
    pc.catalog["pythonInstallers"] = {"origin": f"{url}/", "files": [{"version": "3.8.10", "sha256": digest}]}
    pc.catalog |= {"oldWindowsRuntime": {"urls": [f"{url}/old.exe"]}, "vcRuntime": {"urls": [f"{url}/new.exe"]}}
    pc.catalog["pythons"] = []
    bundle = make(pc, {"system": "7", "python": None}, {"system": "10"}, flags=())
    old, new = (
        [(bundle / p).read_text() for p in t["files"] if p.endswith(".exe")] for t in manifest(bundle)["targets"]
    )
    assert (old, new) == (["3.8.10/python-3.8.10-amd64.exe", "old.exe"], ["new.exe"])


def test_a_python_that_is_needed_and_cannot_be_had_is_an_error(pc):
    pc.catalog["pythons"] = [{"version": "3.11.1", "os": "linux", "path": "/none", "sha256": "0" * 64}]
    assert not make(pc, {"python": None}, flags=(), expect=1).exists()
    assert "--wheels-only" in pc.made["error"]["advice"]
    make(pc, flags=())
    assert any("Python could not be fetched" in warning for warning in pc.made["warnings"])


def test_sources_given_by_flag_are_used_alone(pc, serve, site):
    other = serve(site, hashes=False, ranges=False)
    flags = ("--wheels-only", "--index-url", f"{other.url}/simple", "--torch-index-url", f"{other.url}/whl/cu118")
    bundle = make(pc, {"system": "10", "driver": "560.94", "card": RTX_3060}, flags=flags)
    assert manifest(bundle)["targets"][0]["torch"] == {"version": "2.7.1", "variant": "cu118"}
    assert pc.mirror.paths == []


def test_a_build_with_no_tag_keeps_its_variant(pc, lab, serve, site, tmp_path):
    root = shutil.copytree(site, tmp_path / "site")
    publish_torch(root / "whl/cu102", "1.6.0", "0.7.0")
    pc.use(serve(root))
    bundle = make(
        pc, {"driver": "470.86", "card": GTX_1080, "python": "3.8"}, flags=("--wheels-only", "--torch", "1.6.0")
    )
    assert manifest(bundle)["targets"][0]["torch"] == {"version": "1.6.0", "variant": "cu102"}
    assert "for Python 3.8" in lab.install("--from", bundle, expect=2)["error"]["message"]


def test_each_pc_takes_its_own_build(pc, lab):
    bundle = make(pc, {"driver": "560.35.03", "card": RTX_3060}, {"driver": "470.86", "card": GTX_1080}, {})
    assert lab.install("--from", bundle)["verification"]["torch"] == "2.7.1+cpu"
    lab.plug_in("470.86", GTX_1080)
    result = lab.install("--from", bundle)
    assert (result["verification"]["torch"], result["verification"]["device"]) == ("2.7.1+cu118", "cuda")
    next(bundle.rglob("torch-*cu126*")).unlink()
    assert "another one does" in words(lab.install("--from", bundle))


def test_what_is_merely_not_the_best_warns(pc, lab):
    for_gpu = make(pc, {"driver": "470.86", "card": GTX_1080}, out="gpu")
    result = lab.install("--from", for_gpu)
    assert result["verification"]["torch"] == "2.7.1+cu118" and "No NVIDIA GPU" in words(result)
    shutil.rmtree(lab.env)
    lab.plug_in("580.65.06", RTX_3060)
    assert "not the best build" in words(lab.install("--from", for_gpu))
    assert "does not use every GPU" in words(lab.install("--from", make(pc, out="cpu")))


@pytest.mark.parametrize(
    ("made_for", "here", "cause"),
    [
        ({"system": "10"}, None, "made for Windows"),
        ({"driver": "470.86", "card": GTX_1080}, ("580.65.06", RTX_5090), "no kernels"),
        ({"driver": "560.35.03", "card": RTX_3060}, ("470.86", RTX_3060), "another driver"),
    ],
)
def test_what_cannot_run_is_refused(pc, lab, made_for, here, cause):
    if here:
        lab.plug_in(*here)
    error = lab.install("--from", make(pc, made_for), expect=2)["error"]
    assert error["code"] == "bundle-unfit" and cause in error["message"]
    assert not lab.env.exists()


def test_wheels_for_another_python_are_refused(pc, lab):
    bundle = make(pc, {"python": "3.7"}, flags=("--wheels-only", "--python", "3.7"))
    error = lab.install("--from", bundle, expect=2)["error"]
    assert (error["code"], "Python" in error["message"], lab.env.exists()) == ("bundle-unfit", True, False)


def test_damaged_and_missing_files_are_named_and_making_it_again_mends_them(pc, lab):
    bundle = make(pc)
    flip_a_byte(damaged := next(bundle.rglob("numpy*")))
    (missing := next(bundle.rglob("helper*"))).unlink()
    message = lab.install("--from", bundle, expect=1)["error"]["message"]
    assert f"{damaged.name} is damaged" in message and f"{missing.name} is missing" in message
    assert not lab.env.exists()
    (bundle / "notes.txt").write_text("mine")
    make(pc, {"driver": "470.86", "card": GTX_1080})
    assert not list(bundle.rglob("*+cpu*")) and (bundle / "notes.txt").exists()
    lab.install("--from", bundle, "--no-verify")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda m: json.dumps(m)[:200], "bad-bundle"),
        (lambda m: json.dumps(m | {"complete": False}), "bad-bundle"),
        (lambda m: json.dumps(m).replace('"wheels/helper', '"../helper'), "bad-bundle"),
        (lambda m: json.dumps(m | {"format": 2}), "newer-format"),
    ],
)
def test_a_bad_manifest_is_refused(pc, lab, change, code):
    bundle = make(pc)
    (bundle / "manifest.json").write_text(change(manifest(bundle)))
    assert lab.install("--from", bundle, expect=2)["error"]["code"] == code


def test_a_zip_warns_of_fat32_and_installs(pc, lab):
    archive = make(pc, out="bundle.zip")
    assert any("FAT32" in warning for warning in pc.made["warnings"])
    with zipfile.ZipFile(archive) as opened:
        assert opened.testzip() is None
        wheel = next(entry for entry in opened.infolist() if "numpy" in entry.filename)
        opened.extractall(pc.folder / "unpacked/bundle")
    assert b"manifest.json\x01\x00\x10\x00" in archive.read_bytes()[:60]  # Zip64's field for the sizes
    assert lab.install("--from", archive)["verification"]["ok"]
    assert not (lab.data / "cache/tools/bundles").exists()
    assert lab.install("--from", pc.folder / "unpacked")["ok"]
    with archive.open("r+b") as file:
        file.seek(wheel.header_offset + 5000)
        file.write(b"damage")
    assert f"{wheel.filename} is damaged" in lab.install("--from", archive, expect=1)["error"]["message"]


def test_other_peoples_folders_and_files_are_left_alone(pc):
    (pc.folder / "mine").mkdir()
    for name in ("mine/thesis.txt", "mine.zip"):
        (pc.folder / name).write_text("mine")
        make(pc, out=name.split("/")[0], expect=2)
        assert pc.made["error"]["code"] == "folder-not-empty" and (pc.folder / name).read_text() == "mine"


def test_a_bad_machine_is_named_before_any_download(pc):
    make(pc, {}, {"driver": "11.2"}, expect=2)
    assert pc.made["error"]["message"].startswith("pc1.json") and pc.mirror.paths == []


@pytest.fixture
def downloads(site, tmp_path):
    """Wheels as a browser saves them."""
    folder = tmp_path / "下载"
    shutil.copytree(site / "simple", folder)
    for wheel in (site / "whl/cu118").glob("*.whl"):
        shutil.copy(wheel, folder / wheel.name.replace("+", "%2B"))
    for wheel in [*folder.glob("helper*"), *folder.glob("torch-*")]:
        wheel.rename(wheel.with_stem(wheel.stem + " (1)"))
    return folder


@pytest.mark.parametrize("tool", ["uv", "pip"])
def test_loose_wheels_install_whatever_the_browser_called_them(lab, downloads, tool):
    if tool == "pip":
        lab.remove_uv()
    torch = next(downloads.glob("torch-*"))
    (downloads / torch.name.replace(" (1)", "")).write_bytes(torch.read_bytes()[:500])
    assert lab.install("--from", downloads)["verification"]["torch"] == "2.7.1+cu118"


def test_faults_of_loose_wheels_are_named(lab, downloads):
    helper = next(downloads.glob("helper*"))
    helper.write_bytes(helper.read_bytes()[:100])
    assert helper.name in lab.install("--from", downloads, expect=1)["error"]["message"]
    helper.unlink()
    error = lab.install("--from", next(downloads.glob("torch-*")), expect=1)["error"]
    assert "lacks a package" in error["message"] and "helper" in error["details"]
    assert lab.install("--from", lab.home, expect=2)["error"]["code"] == "bad-bundle"


def test_each_pc_leaves_a_report_whatever_the_outcome(pc, lab):
    bundle, reports = make(pc), pc.folder / "reports"
    for source, code in ((pc.folder / "nothing", 2), (bundle, 0)):
        lab.install("--from", source, "--report", reports, "--index-url", closed_url(), expect=code)
        report = json.loads((reports / f"{socket.gethostname()}.json").read_text())
        assert (report["exitCode"], report["ok"], report["machine"]["os"]) == (code, code == 0, "linux")
    assert report["verification"]["torch"] == "2.7.1+cpu"


def test_a_pc_takes_the_build_that_it_was_promised_and_not_a_newer_cards(pc, lab, serve, site, tmp_path):
    root = shutil.copytree(site, tmp_path / "site")
    publish_torch(root / "whl/cu128", "2.7.1+cu128", "0.22.1+cu128")
    pc.use(serve(root))
    bundle = make(pc, {"driver": "575.57.08", "card": RTX_5090}, {"driver": "560.35.03", "card": RTX_3060})
    assert [target["plan"]["torch"]["variant"] for target in pc.made["targets"]] == ["cu128", "cu126"]
    lab.plug_in("560.35.03", RTX_3060)
    assert lab.install("--from", bundle)["verification"]["torch"] == "2.7.1+cu126"


def test_identical_machines_cost_no_more_requests_than_one(pc):
    def pages(count):
        pc.run("cache", "--clear")
        pc.mirror.paths.clear()
        make(pc, *[{}] * count, out=f"{count} PCs")
        assert len(pc.made["targets"]) == count
        return sorted(path for path in pc.mirror.paths if path.endswith("/"))

    assert pages(1) == pages(8) != []


def test_a_project_files_other_packages_are_named_as_left_out(pc):
    (pc.folder / "course.txt").write_text("torch==2.7.1\neinops\nmatplotlib>=3\n")
    make(pc, flags=("--wheels-only", "--requirements", pc.folder / "course.txt"))
    assert any("einops" in warning and "matplotlib" in warning for warning in pc.made["warnings"])


@pytest.mark.parametrize("flag", ["--from", "--find-links"])
def test_a_local_wheel_whose_name_begins_with_torch_is_used(pc, site, flag):
    folder = pc.folder / "wheels"
    publish_torch(folder, "2.6.0+cpu", "0.21.0+cpu", requires=["torchmetrics"])
    write_wheel(folder, "torchmetrics", "1.0", {"torchmetrics.py": b""})
    shutil.copy(next(site.glob("simple/numpy-1.26*linux*")), folder)
    pc.install(flag, folder)
    assert (pc.site_packages() / "torchmetrics.py").exists()
