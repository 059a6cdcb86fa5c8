"""Sources, mirrors and the cache, through whole installs. The downloader's own faults are in app/downloader_test."""

import shutil
import time

import pytest

from support.mirror import closed_url
from support.profiles import make_certificate
from support.wheels import publish_general, publish_torch

SIZE = 40_000_000


@pytest.fixture(scope="module")
def big(tmp_path_factory):
    root = tmp_path_factory.mktemp("big")
    publish_general(root / "simple")
    publish_torch(root / "whl/cpu", "2.7.1+cpu", "0.22.1+cpu", SIZE)
    return root


def flags(mirror):
    return ("--no-verify", "--torch-index-url", f"{mirror.url}/whl/cpu")


def test_mirrors_share_one_file_and_one_may_die(pc, serve, big):
    official, dying, flat = (
        serve(big, rate=1e6),
        serve(big, rate=5e6, die_after=5e6, hashes=False),
        serve(big, rate=5e6),
    )
    pc.use(official, dying, flat)
    pc.catalog["sources"][2]["flat"] = True
    pc.catalog["sources"].append({"name": "down", "torch": closed_url()})
    assert pc.install()["ok"]
    assert min(official.sent, dying.sent, flat.sent) > 1e6
    assert "/whl/cpu/" in flat.paths


def test_a_named_source_is_used_alone(pc, serve, big):
    named, other = serve(big, rate=3e6), serve(big)
    pc.use(pc.mirror, other)
    pc.install(*flags(named))
    assert named.peak >= 8
    assert other.paths == []
    assert not any(path.startswith("/whl") for path in pc.mirror.paths)


def test_a_named_mirror_is_used_alone(pc, serve, site):
    pc.use(pc.mirror, serve(site))
    pc.install("--no-verify", "--mirror", "mirror0")
    assert not any(path.startswith("/whl") for path in pc.mirror.paths)


@pytest.mark.parametrize("behaviour", [{"json_pages": True}, {"ranges": False}, {"link_uses": 5}, {"redirect": True}])
def test_kinds_of_index(pc, serve, big, behaviour):
    mirror = serve(big, **behaviour)
    pc.install(*flags(mirror))
    assert (pc.site_packages() / "torch/lib/libtorch.so").stat().st_size == SIZE


def test_a_missing_hash_is_said(pc, serve, site):
    notes = pc.install(*flags(serve(site, hashes=False)))["plan"]["notes"]
    assert any("no hash" in note for note in notes)


def test_a_damaged_wheel_is_never_installed(pc, serve, site):
    assert pc.install(*flags(serve(site, corrupt=True)), expect=1)["error"]["code"] == "hash-mismatch"
    assert not pc.env.exists()


def test_a_kill_loses_little(pc, serve, big):
    mirror = serve(big, rate=1e6)
    with pc.start(*pc.install_arguments(*flags(mirror))) as first:
        deadline = time.monotonic() + 60
        while mirror.sent < SIZE * 0.6 and time.monotonic() < deadline:
            time.sleep(0.02)
        first.kill()
    pc.install(*flags(mirror))
    assert mirror.sent < SIZE * 1.2


def test_certificates_are_checked_and_the_users_root_is_trusted(pc, serve, site):
    pem, key = make_certificate(pc.folder)
    mirror = serve(site, certificate=key)
    assert "could not be trusted" in pc.install(*flags(mirror), expect=1)["error"]["message"]
    assert mirror.paths == []
    pc.variables["PIP_CERT"] = str(pem)
    pc.install(*flags(mirror))
    assert mirror.sent > 0


def test_everything_goes_through_a_proxy_with_a_password(pc, serve, site):
    proxy = serve(site, proxy_password="me:pw")
    pc.variables["HTTP_PROXY"] = proxy.url.replace("//", "//me:pw@")
    settings = (pc.home / ".config/pip/pip.conf").read_bytes()
    pc.install("--index-url", "http://index.invalid/simple", "--torch-index-url", "http://index.invalid/whl/cpu")
    assert "/simple/numpy/" in proxy.paths
    assert (pc.home / ".config/pip/pip.conf").read_bytes() == settings


def test_a_wheel_in_downloads_is_used(pc, serve, big):
    (pc.home / "Downloads").mkdir()
    shutil.copy(next(big.glob("whl/cpu/torch-*")), pc.home / "Downloads/torch-2.7.1%2Bcpu-py3-none-any (1).whl")
    mirror = serve(big)
    pc.install(*flags(mirror))
    assert mirror.sent < 100_000


@pytest.mark.parametrize("installer", ["uv", "pip"])
def test_a_folder_of_wheels_needs_no_network(pc, site, installer):
    if installer == "pip":
        pc.remove_uv()
    site = shutil.copytree(site, pc.folder / "U 盘, 100% #1")
    pc.variables["TORCHSETUP_HOME"] = str(pc.folder / "数据, 100% #2 & 'more'")
    pc.catalog["sources"][0]["torch"] = closed_url()
    assert pc.install("--index-url", closed_url(), "--find-links", site / "simple", "--find-links", site / "whl/cpu")[
        "ok"
    ]


def test_the_cache_is_shared_checked_moved_and_cleared(pc, serve, big):
    mirror = serve(big)
    pc.install(*flags(mirror))
    assert pc.run("cache")["bytes"] > SIZE
    other = pc.folder / "D 盘"
    other.mkdir()
    (other / "photo.jpg").write_text("mine")
    assert pc.run("cache", "--move", other)["folder"] == str(other / "torchsetup-cache")
    assert not (pc.data / "cache").exists()

    sent, pc.env = mirror.sent, pc.home / "second"
    pc.install(*flags(mirror))
    assert mirror.sent == sent

    next(other.glob("*/store/*/files/torch/lib/libtorch.so")).write_text("damaged")
    pc.env = pc.home / "third"
    pc.install(*flags(mirror))
    assert mirror.sent > sent + SIZE

    assert pc.run("cache", "--clear")["bytes"] == 0
    assert (other / "photo.jpg").exists()
    assert pc.run("verify", "--env", pc.env)["ok"]


def test_a_wheel_on_disk_that_was_cut_short_is_downloaded_instead(pc, site):
    wheel = next(site.glob("whl/cpu/torch-*"))
    (pc.home / wheel.name).write_bytes(wheel.read_bytes()[:2000])
    result = pc.install("--find-links", pc.home)
    assert result["verification"]["ok"]
    assert len([warning for warning in result["warnings"] if "is not used" in warning]) == 1
