"""The unpacked store, through whole installs. The unpacker's own faults are in app/unpacker_test."""

import base64
import csv
import hashlib
import json
import os
import random
import signal
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path

import pytest

from support.pc import disk_bytes, files_under
from support.wheels import write_wheel

LIBRARY = random.Random(0).randbytes(10_000_000) + bytes(10_000_000)
FILES = {
    "torch/__init__.py": b"def main():\n    print('from the entry point')\n",
    "torch/lib/libtorch.so": LIBRARY,
    "torch/empty.py": b"",
    'torch/a, "b" 文件.txt': b"odd name",
    **{f"torch/include/{i // 50}/{i}.h": f"// {i}\n".encode() * 200 for i in range(300)},
    "torch-2.7.1+cpu.data/scripts/tool": b"#!python\nprint('from the script')\n",
    "torch-2.7.1+cpu.data/data/share/torch.txt": b"data",
    "torch-2.7.1+cpu.dist-info/entry_points.txt": b"[console_scripts]\ntorchrun = torch:main\n",
}


def publish(root, version="2.7.1+cpu", files=FILES, requires=()):
    files = {name.replace("2.7.1+cpu", version): content for name, content in files.items()}
    return write_wheel(root / "simple", "torch", version, files, requires)


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    root = tmp_path_factory.mktemp("index")
    with zipfile.ZipFile(publish(root), "a") as wheel:
        program = zipfile.ZipInfo("torch/bin/unlisted")  # as some official wheels have, it is not in RECORD
        program.external_attr = 0o100755 << 16
        wheel.writestr(program, "#!/bin/sh\necho from the program\n")
    return root


def flags(mirror):
    url = f"{mirror.url}/simple"
    return ("--no-verify", "--packages", "torch", "--torch-index-url", url, "--index-url", url)


def install(pc, mirror, name=None):
    """Gives the bytes that it downloaded."""
    pc.env, before = pc.home / name if name else pc.env, mirror.sent
    pc.install(*flags(mirror))
    return mirror.sent - before


def is_whole(pc):
    site = pc.site_packages()
    return all((site / name).read_bytes() == content for name, content in FILES.items() if name.startswith("torch/"))


def library(pc):
    return pc.site_packages() / "torch/lib/libtorch.so"


def edit_in_place(path):
    """Changes one byte, and keeps the size and the time."""
    before = path.stat()
    with path.open("r+b") as file:
        file.write(b"\0")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_a_second_environment_takes_no_download_and_little_disk(pc, serve, index):
    mirror = serve(index)
    install(pc, mirror)
    first = disk_bytes(pc.home)
    assert first < 1.1 * disk_bytes(pc.env) and list(pc.data.glob("cache/files/*/torch-*")) == []
    plan = pc.run("plan", "--env", pc.home / "second", *flags(mirror)[1:])
    assert plan["diskBytes"] == 0 and "in the cache already" in plan["summary"]
    assert install(pc, mirror, "second") == 0
    assert is_whole(pc) and disk_bytes(pc.home) - first < 0.05 * first


@pytest.mark.parametrize("tool", ["uv", "pip"])
def test_it_is_a_package_like_any_other_to(tool, pc, serve, index, tmp_path):
    if tool == "pip":
        pc.remove_uv()
    mirror = serve(index)
    install(pc, mirror)
    assert {name for name in pc.children() if name.endswith("-install")} == {f"{tool}-install"}
    site = pc.site_packages()
    for program, words in (("bin/torchrun", "entry point"), ("bin/tool", "script")):
        assert subprocess.check_output([pc.env / "bin/python", pc.env / program], text=True) == f"from the {words}\n"
    assert subprocess.check_output(site / "torch/bin/unlisted", text=True) == "from the program\n"
    assert not os.access(library(pc), os.X_OK) and (pc.env / "share/torch.txt").read_text() == "data"
    rows = list(csv.reader((site / "torch-2.7.1+cpu.dist-info/RECORD").read_text().splitlines()))
    assert len({row[0] for row in rows}) == len(rows) and set(files_under(site / "torch")) <= {
        site / r[0] for r in rows
    }
    for name, recorded, size in rows:
        content = (site / name).read_bytes()
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
        assert (recorded, size) == (f"sha256={digest}", str(len(content))) or not recorded

    def users_own(command, *arguments):
        python = pc.env / "bin/python"
        start = (
            [python, "-m", "pip", command] if tool == "pip" else [pc.folder / "bin/uv", "pip", command, "-p", python]
        )
        return subprocess.check_output([*start, *arguments], env=pc.variables, text=True)

    pc.run("configure", "--env", pc.env, "--guard", "off", "--yes")
    assert "torch==2.7.1+cpu" in users_own("freeze").split()
    later = publish(tmp_path, "2.8.0+cpu", {"torch/__init__.py": b"later"})
    users_own("install", "--upgrade", "--no-index", "--find-links", later.parent, "torch")
    assert list(files_under(site / "torch")) == [site / "torch/__init__.py"] and not (pc.env / "bin/torchrun").exists()
    assert install(pc, mirror, "second") == 0 and is_whole(pc)
    users_own("uninstall", *(["--yes"] if tool == "pip" else []), "torch")
    assert list(files_under(pc.site_packages() / "torch")) == []


def test_an_edit_in_one_environment_does_not_reach_the_next(pc, serve, index):
    mirror = serve(index)
    install(pc, mirror)
    edited = pc.site_packages() / "torch/__init__.py"
    edit_in_place(edited)
    assert 0 < install(pc, mirror, "second") < 1000
    assert is_whole(pc) and edited.read_bytes().startswith(b"\0")

    # A file that is too large to fetch alone, or the loss of the store's own list, costs the whole wheel.
    for number, lost in enumerate(("files/torch/include", "directory")):
        (path,) = [path for path in pc.data.glob(f"cache/store/*/{lost}") if "torch-" in wheel_name(path)]
        path.rename(pc.folder / f"lost {number}")
        assert install(pc, mirror, f"after {number}") > 10_000_000 and is_whole(pc)


def wheel_name(path):
    entry = next(folder for folder in path.parents if folder.parent.name == "store")
    return json.loads((entry / "wheel.json").read_text())["name"]


def test_a_file_that_is_fetched_alone_must_have_the_wheels_own_hash(pc, serve, tmp_path):
    wheel = publish(tmp_path)
    mirror = serve(tmp_path)
    install(pc, mirror)
    # A forged file can have the right CRC-32. A RECORD that gives the file another hash has the same effect.
    forged = {**FILES, "torch/__init__.py": FILES["torch/__init__.py"].upper()}
    with zipfile.ZipFile(wheel) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(publish(tmp_path / "forged", files=forged)) as archive:
        members["torch-2.7.1+cpu.dist-info/RECORD"] = archive.read("torch-2.7.1+cpu.dist-info/RECORD")
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    install(pc, mirror, "second")
    edit_in_place(pc.site_packages() / "torch/__init__.py")
    assert install(pc, mirror, "third") > 10_000_000 and is_whole(pc)


def test_after_a_restart_every_file_is_read(pc, serve, index):
    mirror = serve(index)
    install(pc, mirror)
    # As after a power cut: the bytes are wrong, and the file's state is the recorded one.
    stored = next(pc.data.glob("cache/store/*/files/torch/__init__.py"))
    states = stored.parents[2] / "states"
    changed = stored.stat().st_ctime_ns
    edit_in_place(stored)
    recorded = states.read_bytes()
    recorded = recorded[:24] + stored.stat().st_ctime_ns.to_bytes(8) + recorded[32:]
    assert states.read_bytes()[24:32] == changed.to_bytes(8)
    states.write_bytes((int.from_bytes(recorded[:8]) - 60_000).to_bytes(8) + recorded[8:])
    install(pc, mirror, "second")
    assert is_whole(pc)


def test_it_is_shown_pruned_moved_and_cleared_and_environments_stay_whole(pc, serve, index, tmp_path):
    mirror = serve(index)
    install(pc, mirror, "kept")
    other = serve(publish(tmp_path, "2.6.0+cpu").parent.parent)
    install(pc, other, "removed")
    before = pc.run("cache", "--prune")
    assert before["bytes"] > before["storeBytes"] > 2 * len(LIBRARY) and before["unusedBytes"] == 0
    removal = pc.run("remove", "--env", pc.env, "--yes")
    unused = pc.run("cache")["unusedBytes"]
    assert len(LIBRARY) < unused <= removal["sharedBytes"] <= removal["freedBytes"]
    assert pc.run("cache", "--prune")["storeBytes"] == before["storeBytes"] - unused

    pc.run("cache", "--move", pc.folder / "D 盘")
    assert not (pc.data / "cache").exists()
    assert install(pc, mirror, "after the move") == 0
    assert library(pc).stat().st_nlink == 3
    assert pc.run("cache", "--clear")["bytes"] == 0
    assert is_whole(pc) and library(pc).stat().st_nlink == 2


def test_an_environment_on_another_volume_gets_copies(pc, serve, index):
    mirror = serve(index)
    install(pc, mirror)
    with tempfile.TemporaryDirectory(dir="/dev/shm") as volume:
        assert Path(volume).stat().st_dev != pc.home.stat().st_dev
        pc.run("cache", "--move", volume)
        assert install(pc, mirror, "second") == 0
        assert is_whole(pc) and library(pc).stat().st_nlink == 1
        assert os.access(pc.site_packages() / "torch/bin/unlisted", os.X_OK)
        pc.run("cache", "--clear")
        plan = pc.run("plan", "--env", pc.home / "third", *flags(mirror)[1:])
        assert "cannot share its files" in json.dumps(plan)


def test_it_unpacks_during_the_download_and_resumes_after_a_kill(pc, serve, tmp_path):
    content = random.Random(1).randbytes(60_000_000)  # more than all connections ask for at once
    publish(tmp_path, files={"torch/__init__.py": b"", "torch/lib/libtorch.so": content})
    mirror = serve(tmp_path, line_rate=12e6)
    process = pc.start(*pc.install_arguments(*flags(mirror)))
    while not any(path.stat().st_size > 5e6 for path in pc.data.glob("cache/store/*/files/torch/lib/*")):
        assert process.poll() is None
        time.sleep(0.02)
    process.send_signal(signal.SIGKILL)
    process.communicate()
    assert mirror.sent < len(content) and not list(pc.env.rglob("libtorch.so"))
    assert pc.run("cache")["unusedBytes"] > 5e6
    assert install(pc, serve(tmp_path)) < len(content) and library(pc).read_bytes() == content


@pytest.mark.parametrize("habits", [{"ranges": False}, {"hashes": False}, {"cut_after": 1_500_000}], ids=str)
def test_the_store_is_filled_from_a_server_with(habits, pc, serve, index):
    mirror = serve(index, **habits)
    install(pc, mirror)
    assert is_whole(pc) and library(pc).stat().st_nlink == 2 and list(pc.data.glob("cache/files/*/torch-*")) == []
    assert install(pc, mirror, "second") == 0 and is_whole(pc)


def test_a_wheel_with_the_wrong_hash_leaves_nothing(pc, serve, tmp_path):
    wheel = publish(tmp_path)
    mirror = serve(tmp_path, page=f'<a href="/simple/{wheel.name}#sha256={"0" * 64}">{wheel.name}</a>')
    assert pc.install(*flags(mirror), expect=1)["error"]["code"] == "hash-mismatch"
    assert list(pc.home.rglob("libtorch.so")) == []


def test_a_path_that_leaves_its_folder_is_not_written(pc, serve, tmp_path):
    publish(tmp_path, files={**FILES, "../../escaped": b"x", f"{tmp_path}/escaped": b"x"})
    pc.start(*pc.install_arguments(*flags(serve(tmp_path)))).communicate()
    assert list(tmp_path.rglob("escaped")) == [] and list(pc.data.glob("cache/store/*/files/torch")) == []
    assert "unsafe path" in (pc.data / "logs/torchsetup.log").read_text()


def test_wheels_may_bring_the_same_file_and_a_wheel_of_data_is_left_to_the_installer(pc, serve, tmp_path):
    noise = LIBRARY[:1_100_000]
    folder = publish(tmp_path, requires=["one", "two", "small", "data"]).parent
    for name, content in (("one", noise), ("two", noise), ("small", b"")):
        write_wheel(folder, name, "1.0", {"nvidia/__init__.py": b"", f"nvidia/{name}.so": content})
    write_wheel(folder, "data", "1.0", {"data-1.0.data/data/lib/libdata.so": noise + bytes(20_000_000)})
    install(pc, serve(tmp_path))
    assert sorted(os.listdir(pc.site_packages() / "nvidia")) == ["__init__.py", "one.so", "small.so", "two.so"]
    assert (pc.env / "lib/libdata.so").stat().st_size == 21_100_000
    assert len(list(pc.data.glob("cache/files/*/data-*.whl"))) == 1


def test_undo_puts_back_files_that_are_links_to_the_ones_that_replaced_them(pc, serve, index):
    mirror = serve(index)
    install(pc, mirror)
    library(pc).unlink()
    before = set(files_under(pc.site_packages()))
    assert install(pc, mirror) == 0 and is_whole(pc)
    assert pc.run("undo", "--yes")["left"] == []
    assert set(files_under(pc.site_packages())) == before


def test_a_bundle_gets_the_real_wheel_and_its_copy_in_the_cache_stays(pc, serve, index):
    mirror = serve(index)
    install(pc, mirror)
    pc.run("bundle", "--out", pc.home / "bundle", "--wheels-only", *flags(mirror)[1:-2])
    wheel = next(index.glob("simple/torch-*"))
    assert (pc.home / "bundle/wheels" / wheel.name).read_bytes() == wheel.read_bytes()
    edit_in_place(library(pc))
    assert install(pc, mirror, "second") == 0 and is_whole(pc)
    assert len(list(pc.data.glob("cache/files/*/torch-*.whl"))) == 1
