"""Installs against servers with the real hosts' habits: each alone, and each beside a mirror that works."""

import os
import shutil
import zipfile

import pytest

from support.mirror import closed_url
from support.profiles import CRAWL, PROFILES, RATIONED, RATIONED_IN_CATALOG, make_certificate, mirror_row, serve_profile
from support.wheels import publish_torch, write_wheel

SIZE = 12_000_000
TORCH = ("--no-verify", "--packages", "torch")


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("habits")
    write_wheel(folder / "simple", "helper", "1.0", {"helper.bin": os.urandom(1_500_000)})
    write_wheel(folder / "simple", "numpy", "1.26.4", {"numpy/__init__.py": b"", "numpy/lib.so": os.urandom(600_000)})
    publish_torch(folder / "whl/cpu", "2.7.1+cpu", "0.22.1+cpu", SIZE)
    return folder


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    return make_certificate(tmp_path_factory.mktemp("tls"))


@pytest.fixture
def pc(pc):
    """pip's default index stands behind a public mirror, and must stay out of reach here."""
    pc.variables |= {"HTTPS_PROXY": closed_url(), "NO_PROXY": "127.0.0.1,localhost"}
    return pc


def use(pc, origin, index=None, **mirrors):
    pc.use(origin)
    pc.catalog["sources"] += [mirror_row(name, server) for name, server in mirrors.items()]
    (pc.home / ".config/pip/pip.conf").write_text(f"[global]\nindex-url = {index or origin.url}/simple\n")


def is_installed(pc):
    return (pc.site_packages() / "torch/lib/libtorch.so").stat().st_size == SIZE


def log_of(pc):
    return "".join(path.read_text() for path in (pc.data / "logs").rglob("*.log"))


@pytest.mark.parametrize("scheme", ["http", pytest.param("https", marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", PROFILES)
def test_alone_a_profile_installs_or_names_the_cause(pc, serve, root, certificates, name, scheme):
    trusted, certificate = certificates if scheme == "https" else ("", "")
    pc.variables["PIP_CERT"] = str(trusted)
    crawls = "crawling" in name
    if crawls:
        root = shutil.copytree(root, pc.folder / "small")
        write_wheel(root / "simple", "helper", "1.0", {})
        write_wheel(root / "simple", "numpy", "1.26.4", {})
        publish_torch(root / "whl/cpu", "2.7.1+cpu", "0.22.1+cpu", 60_000)
    use(pc, serve_profile(serve, root, name, certificate))
    profile = PROFILES[name]
    result = pc.install(*TORCH, expect=1 if profile.code else 0)
    if profile.code:
        assert (result["error"]["code"], profile.words in result["error"]["message"]) == (profile.code, True)
        assert not pc.env.exists()
    else:
        assert (pc.site_packages() / "torch/lib/libtorch.so").stat().st_size == (60_000 if crawls else SIZE)


@pytest.mark.parametrize("name", PROFILES)
def test_the_users_public_mirror_has_the_profile_and_another_works(pc, serve, root, name):
    origin, own, good = serve(root, rate=CRAWL), serve_profile(serve, root, name), serve(root)
    use(pc, origin, own.url, own=own, good=good)
    pc.install(*TORCH)
    assert is_installed(pc)
    assert origin.sent < SIZE / 4
    assert "crawling" not in name or "The resolver leaves" in log_of(pc)


def test_a_mirror_that_refuses_the_resolver_alone_is_left(pc, serve, root):
    own = serve(root, refuse_agent="uv/")
    use(pc, serve(root), own.url, own=own, good=serve(root))
    pc.install(*TORCH)
    assert "The resolver leaves" in log_of(pc)


def test_an_origin_that_says_403_to_a_missing_variant_is_still_asked_for_the_next(pc, serve, site):
    root = shutil.copytree(site, pc.folder / "site")
    shutil.rmtree(root / "whl/cu126")
    pc.use(serve(root, missing_status=403))
    pc.plug_in("560.94", ("NVIDIA GeForce RTX 3060", "8.6", "2504"))
    assert pc.install()["verification"]["torch"] == "2.7.1+cu118"


@pytest.mark.parametrize("fault", [{"refuse_files": True}, {"refuse_agent": "T"}, {"portal": True}, None])
def test_a_private_index_never_falls_back_to_a_public_one(pc, serve, root, fault):
    root = shutil.copytree(root, pc.folder / "site")
    for wheel in root.glob("simple/*"):
        shutil.copy(wheel, root / "whl/cpu")
    origin, public = serve(root), serve(root)
    use(pc, origin, serve(root, **fault).url if fault else closed_url(), public=public)
    error = pc.install(*TORCH, expect=1)["error"]
    assert error["code"] == ("network" if not fault else "login-page" if "portal" in fault else "link-refused")
    assert [path for path in origin.paths + public.paths if "helper" in path or "numpy" in path] == []


def test_a_private_extra_index_keeps_its_packages_to_itself(pc, serve, root):
    write_wheel(pc.folder / "lab/simple", "secret", "1.0", {"secret.bin": os.urandom(3_000_000)})
    own, other = serve(root), serve(root)
    use(pc, serve(root), own.url, own=own, other=other)
    pc.variables["PIP_EXTRA_INDEX_URL"] = closed_url()
    assert pc.install(*TORCH, "--with", "secret", expect=1)["error"]["code"] == "network"
    assert not any("secret" in path for path in own.paths + other.paths)
    pc.variables["PIP_EXTRA_INDEX_URL"] = f"{serve(pc.folder / 'lab').url}/simple"
    pc.install(*TORCH, "--with", "secret")
    assert not any("secret" in path for path in other.paths)


def test_a_mirrors_limits_hold_under_its_other_name(pc, serve, root):
    campus = serve(root, rate=10e6, most_connections=3, **RATIONED)  # it may not yet have seen one connection close
    alias = campus.url.replace("127.0.0.1", "localhost")
    use(pc, serve(root, rate=CRAWL), alias)
    pc.catalog["sources"].append(mirror_row("campus", campus, hosts=[alias[7:]], **RATIONED_IN_CATALOG))
    pc.install(*TORCH)
    assert (is_installed(pc), campus.over_limit) == (True, 0)


def test_without_hashes_the_fast_mirror_is_used_and_the_checks_are_named(pc, serve, root):
    origin = serve(root, rate=CRAWL, hashes=False)
    use(pc, origin, serve(root).url, fast=serve(root, hashes=False))
    notes = pc.install(*TORCH)["plan"]["notes"]
    assert (is_installed(pc), origin.sent < SIZE / 4) == (True, True)
    assert any("no hash" in note and "size and end" in note for note in notes)
    assert "checked instead: each member's CRC-32, and its size and end against official" in log_of(pc)


@pytest.mark.parametrize("padding", [SIZE, SIZE + 1000])
def test_without_hashes_a_mirrors_other_file_is_not_installed(pc, serve, root, padding):
    other = shutil.copytree(root, pc.folder / "other")
    publish_torch(other / "whl/cpu", "2.7.1+cpu", "0.22.1+cpu", padding)
    use(pc, serve(root, rate=1e6, hashes=False), odd=serve(other, hashes=False))
    pc.install(*TORCH)
    with zipfile.ZipFile(next(root.glob("whl/cpu/torch-*"))) as wheel:
        assert (pc.site_packages() / "torch/lib/libtorch.so").read_bytes() == wheel.read("torch/lib/libtorch.so")


def test_a_named_mirror_without_hashes_gets_the_origins(pc, serve, root):
    origin = serve(root)
    use(pc, origin, flat=serve(root, hashes=False, corrupt=True))
    error = pc.install(*TORCH, "--mirror", "flat", expect=1)["error"]
    assert (error["code"], origin.sent) == ("hash-mismatch", 0)


@pytest.mark.slow
@pytest.mark.parametrize("variables", [{}, {"ALL_PROXY": "socks5://127.0.0.1:9", "NO_PROXY": "127.0.0.2"}])
def test_pip_uses_a_plain_http_mirror_and_survives_a_socks_proxy(pc, serve, root, variables):
    """pip trusts 127.0.0.1, so the mirror has a name here, behind a proxy, or is used beside a SOCKS proxy."""
    pc.remove_uv()
    proxy = serve(root)
    use(pc, proxy, proxy.url if variables else "http://mirror.invalid")
    del pc.variables["HTTPS_PROXY"]
    pc.variables |= variables or {"HTTP_PROXY": proxy.url}
    with (pc.home / ".config/pip/pip.conf").open("a") as settings:
        settings.write("[install]\ntrusted-host = mirror.invalid\n")
    pc.install(*TORCH)
    assert "pip-download" in pc.children()


def test_pips_site_file_names_the_index(pc, serve, root):
    pc.install("--only", "python")
    own = serve(root)
    (pc.env / "pip.conf").write_text(f"[global]\nindex-url = {own.url}/simple\n")
    pc.install(*TORCH)
    assert "/simple/helper/" in own.paths
