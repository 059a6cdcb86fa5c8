"""The unpacked store, on one drive with the environment. The other tests have it on Z:."""

import shutil

import pytest

from support.wheels import publish_torch, write_wheel
from support.wine import drive


@pytest.fixture
def on_one_drive(windows):
    cache = drive() / "缓存"
    windows.run("cache", "--move", "C:\\缓存")
    yield windows
    shutil.rmtree(cache)


def test_the_wheel_is_unpacked_once_linked_and_mended(on_one_drive, serve):
    pc = on_one_drive
    write_wheel(pc.folder / "simple", "helper", "1.0", {"helper.py": b""})
    publish_torch(pc.folder / "whl/cpu", "2.7.1+cpu", "0.22.1+cpu", padding=10_000_000)
    mirror = serve(pc.folder)
    flags = (
        "--no-verify",
        "--packages",
        "torch",
        "--torch-index-url",
        f"{mirror.url}/whl/cpu",
        "--index-url",
        f"{mirror.url}/simple",
    )
    pc.install(*flags)
    torch = pc.env / "Lib/site-packages/torch"
    assert (torch / "lib/libtorch.so").stat().st_nlink == 2
    assert list(drive().glob("缓存/*/files/*/torch-*")) == []

    with (torch / "__init__.py").open("r+b") as edited:
        edited.write(b"broken")
    shutil.rmtree(pc.env)
    sent = mirror.sent
    pc.install(*flags)
    assert (torch / "__init__.py").read_bytes().startswith(b"__version__")
    assert 0 < mirror.sent - sent < 100_000
    assert pc.run("cache", "--clear")["bytes"] == 0 and (torch / "lib/libtorch.so").stat().st_nlink == 1
