"""Reports, logs and settings leave the user's own files alone."""

import json
import zipfile

import pytest


def zipped(path, entries):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in entries.items():
            archive.writestr(name, text)


@pytest.mark.parametrize(
    "entries",
    [None, {"thesis.tex": ""}, {"summary.txt": "My thesis"}, {"summary.txt": "TorchSetup 1.0", "screenshot.png": ""}],
)
def test_a_report_replaces_no_other_file(pc, entries):
    path = pc.home / "thesis.zip"
    path.write_text("not even a zip")
    if entries:
        zipped(path, entries)
    before = path.read_bytes()
    assert pc.run("report", "--out", path, expect=2)["error"]["code"] == "file-exists"
    assert path.read_bytes() == before


def test_a_report_replaces_an_earlier_one(pc):
    path = pc.home / "log.zip"
    zipped(path, {"summary.txt": "TorchSetup 0.1.0\nSystem: linux\n", "torchsetup.log": "", "children/a.log": ""})
    pc.run("report", "--out", path)
    pc.run("report", "--out", path)
    with zipfile.ZipFile(path) as archive:
        assert "machine.json" in archive.namelist()


def test_a_logs_folder_in_use_is_neither_changed_nor_exported(pc):
    names = ["train.log", "old/a.json", "run/plan.json", "run/loss.json", "run/1/b.log", "run/children/c.log"]
    theirs = [pc.data / "logs" / name for name in names]
    for path in theirs:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text('{"summary": "unpublished"}')
    pc.install("--only", "torch", expect=2)
    assert (pc.data / "logs/run/error.json").exists()
    pc.install("--only", "python")
    pc.run("report", "--out", pc.home / "log.zip")
    assert all(path.read_text() == '{"summary": "unpublished"}' for path in theirs)
    with zipfile.ZipFile(pc.home / "log.zip") as archive:
        assert not any(b"unpublished" in archive.read(name) for name in archive.namelist())
        assert "steps" in json.loads(archive.read("plan.json"))
        assert "error.json" not in archive.namelist()


@pytest.mark.parametrize(
    "text",
    [
        '{"format": 2, "cache": "CACHE"}',
        '{"format": 2, "caches": []}',
        '{"theme": "dark", "cache": "elsewhere"}',
        '{"format": 1, "cache": "CACHE",',
        '{"format": 1, "cache": "elsewhere"}' + " " * 5_000_000,
    ],
    ids=["newer", "newer still", "another program's", "damaged", "too large"],
)
def test_settings_that_are_not_ours_are_never_overwritten(pc, text):
    cached = pc.data / "cache/files/0123456789abcdef0123/a.whl"
    cached.parent.mkdir(parents=True)
    cached.write_text("wheel")
    text = text.replace("CACHE", str(pc.data / "cache"))
    (pc.data / "settings.json").write_text(text)
    assert pc.run("cache")["folder"] == str(pc.data / "cache")
    assert "settings.json" in pc.run("cache", "--move", pc.folder / "new", expect=2)["error"]["message"]
    assert (pc.data / "settings.json").read_text() == text
    assert cached.exists()
    assert not (pc.folder / "new").exists()


def test_clearing_the_cache_spares_the_users_files_in_a_folder_of_that_name(pc):
    thesis = pc.data / "cache/thesis/chapter 1.txt"
    thesis.parent.mkdir(parents=True)
    thesis.write_text("mine")
    pc.install("--no-verify")
    assert pc.run("cache")["bytes"] > 0
    assert pc.run("cache", "--clear")["bytes"] == 0
    assert thesis.read_text() == "mine"
