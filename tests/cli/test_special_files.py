"""A pipe, a device or a huge file where an ordinary file should be."""

import os

import pytest

from support.nvidia import toolkit


@pytest.mark.parametrize("make", [os.mkfifo, lambda path: path.symlink_to("/dev/zero")], ids=["pipe", "device"])
def test_settings_that_are_no_ordinary_file_count_as_missing(pc, make):
    usual = pc.run("cache")
    pc.data.mkdir(parents=True, exist_ok=True)
    make(pc.data / "settings.json")
    assert pc.run("cache") == usual


def test_huge_settings_are_refused_and_kept(pc):
    settings = pc.data / "settings.json"
    pc.data.mkdir(parents=True, exist_ok=True)
    settings.touch()
    os.truncate(settings, 5 << 30)
    error = pc.run("cache", "--move", pc.folder / "elsewhere", expect=2)["error"]
    assert error["code"] == "foreign-settings"
    assert settings.stat().st_size == 5 << 30


def test_a_named_pipe_is_refused_without_waiting(pc):
    pipe = pc.folder / "pipe"
    os.mkfifo(pipe)
    assert pc.run("plan", "--machine", pipe, expect=2)["error"]["code"] == "cannot-read"
    flags = ("--only", "cudnn", "--cuda-root", toolkit(pc.home / "cuda", "12.6.3"), "--cudnn-archive", pipe)
    assert pc.install(*flags, expect=2)["error"]["code"] == "cannot-read"


def test_an_endless_device_is_refused(pc):
    assert pc.run("plan", "--machine", "/dev/zero", expect=2)["error"]["code"] == "file-too-large"
