"""The unpacked store, on one drive with the environment. In the other tests it is on Z:, and its files are copied."""

import shutil

import pytest

from support.wheels import publish_general, publish_torch
from support.wine import drive


@pytest.fixture
def on_one_drive(windows):
    cache = drive() / "缓存"
    windows.run("cache", "--move", "C:\\缓存")
    yield windows
    shutil.rmtree(cache)


def test_the_wheel_is_unpacked_once_linked_and_mended(on_one_drive, serve):
    pc = on_one_drive
    publish_general(pc.folder / "simple")
    publish_torch(pc.folder / "whl/cpu", "2.7.1+cpu", "0.22.1+cpu", padding=10_000_000)
    mirror = serve(pc.folder)
    flags = ("--torch-index-url", f"{mirror.url}/whl/cpu", "--index-url", f"{mirror.url}/simple")
    pc.add_standin("bcryptprimitives.dll")
    pc.install("--no-verify", *flags)
    torch = pc.env / "Lib/site-packages/torch"
    assert (torch / "lib/libtorch.so").stat().st_nlink == 2
    assert list(drive().glob("缓存/*/files/*/torch-*")) == []

    with (torch / "__init__.py").open("r+b") as edited:
        edited.write(b"broken")
    shutil.rmtree(pc.env)
    sent = mirror.sent
    assert pc.install(*flags)["verification"]["ok"]
    assert 0 < mirror.sent - sent < 100_000
    assert pc.run("cache", "--clear")["bytes"] == 0 and (torch / "lib/libtorch.so").stat().st_nlink == 1
