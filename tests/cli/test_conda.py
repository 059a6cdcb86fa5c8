"""conda environments, with the real micromamba on a loopback channel of stand-in packages."""

import json
import shutil
import subprocess

import pytest

from support.changes import kill_at, state, undo
from support.conda import give_conda, micromamba, publish_channels, records
from support.doctor import repair
from support.mirror import closed_url, sha256
from support.nvidia import pack
from support.pc import PROGRAMS, ROOT, RTX_3060

pytestmark = pytest.mark.slow

FORGE = ("--conda-channel", "conda-forge")
RTX_5090 = ("NVIDIA GeForce RTX 5090", "12.0", "2b85")


@pytest.fixture(scope="module")
def channels(tmp_path_factory):
    root = tmp_path_factory.mktemp("channels")
    publish_channels(root)
    return root


@pytest.fixture
def pc(pc, serve, channels):
    pc.channel = serve(channels)
    give_conda(pc, pc.channel, micromamba())
    return pc


def test_a_named_environment_gets_wheels_and_undo_takes_it_away(pc):
    settings = (pc.home / ".condarc").read_text()
    result = pc.run("install", "--yes", "--manager", "conda", "--python", "3.11")
    assert (result["verification"]["ok"], result["verification"]["torch"]) == (True, "2.7.1+cpu")
    script = [micromamba(), "run", "-n", "torch-env", "python", "-c", "import torch; print(torch.__version__)"]
    assert subprocess.check_output(script, env=pc.variables, text=True).strip() == "2.7.1+cpu"
    assert (pc.home / ".condarc").read_text() == settings
    undo(pc)
    assert not (pc.home / ".local/share/mamba/envs").exists()
    assert not (pc.home / ".conda").exists()


@pytest.mark.parametrize(
    ("channel", "built"),
    [
        ("conda-forge", "pytorch-2.7.1-cuda126_mkl_py311_h0_0"),
        ("pytorch", "pytorch-2.5.1-py3.11_cuda11.8_cudnn9.1.0_0"),
    ],
)
def test_the_solver_cannot_slip_in_a_cpu_build(pc, channel, built):
    pc.plug_in("560.94", RTX_3060)
    result = pc.install("--conda-channel", channel)
    assert (result["verification"]["device"], records(pc.env)[0]) == ("cuda", built)
    assert [path.stem for path in pc.env.glob("conda-meta/mkl-*")] == ["mkl-2024.0.0-h0_0"] * (channel == "pytorch")
    assert pc.channel.paths.count(f"/{channel}/linux-64/{built}.tar.bz2") == 1
    pc.channel.paths.clear()
    assert (pc.install("--conda-channel", channel)["applied"], pc.channel.paths) == (["verify"], [])


def test_a_channel_with_no_build_for_the_card_is_an_error(pc):
    pc.plug_in("580.95", RTX_5090)
    assert "has no build that suits" in pc.install(*FORGE, expect=1)["error"]["message"]
    assert (
        "ended with PyTorch 2.5.1"
        in pc.install("--conda-channel", "pytorch", "--torch", "2.8", expect=2)["error"]["message"]
    )
    assert not pc.env.exists()


def test_packages_are_put_back_when_verification_fails_and_mended_when_damaged(pc):
    pc.install(*FORGE, "--torch", "2.7.1")
    before = state(pc.env)
    pc.plug_in("560.94", RTX_3060)
    pc.variables["STANDIN_FAULT"] = "wrong-numbers"
    assert "put back" in pc.install(*FORGE, expect=1)["warnings"][0]
    assert state(pc.env) == before

    del pc.variables["STANDIN_FAULT"]
    assert pc.install()["verification"]["device"] == "cuda"
    (pc.site_packages() / "torch/lib/libtorch.so").unlink()
    assert pc.install()["verification"]["ok"]
    assert records(pc.env) == ["pytorch-2.7.1-cuda126_mkl_py311_h0_0", "torchvision-0.22.1-cuda126_mkl_py311_h0_0"]


def test_the_doctor_mends_conda_packages_with_conda(pc):
    pc.install(*FORGE)
    before = records(pc.env)
    library = pc.site_packages() / "torch/lib/libtorch.so"
    whole = library.read_bytes()
    library.unlink()
    repair(pc, pc.env, "dll-dependency-missing")
    assert (records(pc.env), library.read_bytes() == whole) == (before, True)


def test_the_doctor_gives_a_conda_environment_the_build_for_a_new_card(pc):
    pc.install(*FORGE, "--torch", "2.7.1")
    before = state(pc.env)
    pc.plug_in("560.94", RTX_3060)
    repair(pc, pc.env, "cpu-only-build")
    assert records(pc.env)[0] == "pytorch-2.7.1-cuda126_mkl_py311_h0_0"
    undo(pc)
    assert state(pc.env) == before


def test_the_doctor_takes_wheels_for_a_conda_environment_that_is_the_users_own(pc):
    pc.install(*FORGE, "--torch", "2.7.1")
    (pc.env / "torchsetup.json").unlink()
    before = state(pc.env)
    pc.plug_in("560.94", RTX_3060)
    repair(pc, pc.env, "cpu-only-build")
    assert [path.name for path in pc.site_packages().glob("torch-*")] == ["torch-2.7.1+cu126.dist-info"]
    undo(pc)
    assert state(pc.env) == before


def test_conda_packages_take_the_place_of_wheels(pc):
    pc.install("--manager", "conda")
    before = state(pc.env)
    assert pc.install(*FORGE, "--torch", "2.8")["verification"]["torch"] == "2.8.0+cpu"
    assert [path.name for path in pc.site_packages().glob("torch-*")] == ["torch-2.8.0.dist-info"]
    undo(pc)
    assert state(pc.env) == before


def test_a_killed_run_is_finished_by_the_next(pc):
    kill_at(pc, "Unpacking", *FORGE)
    assert pc.install(*FORGE)["verification"]["ok"]


def test_a_mirror_stands_in_for_a_channel_that_does_not_answer(pc):
    (pc.home / ".condarc").write_text(f"channel_alias: {closed_url()}\nremote_max_retries: 0\n")
    pc.catalog["sources"].append({"name": "campus", "conda": f"{pc.channel.url}/"})
    error = pc.install("--manager", "conda", "--mirror", "none", expect=1)["error"]
    assert (error["code"], "--mirror" in error["advice"]) == ("network", True)
    assert pc.install("--manager", "conda")["verification"]["ok"]


def test_a_channel_that_crawls_is_left_and_a_private_one_is_not(pc, serve, channels, tmp_path):
    root = shutil.copytree(channels, tmp_path / "served")
    listing = root / "conda-forge/noarch/repodata.json"
    listing.write_text(listing.read_text() + " " * 3_000_000)
    origin, campus = serve(root, rate=20e3), serve(root, most_connections=2)
    pc.catalog["sources"].append({"name": "campus", "conda": f"{campus.url}/"})
    (pc.home / ".condarc").write_text(f"channel_alias: {serve(root, password='li:pw').url}\nremote_max_retries: 0\n")
    pc.install("--manager", "conda", expect=1)
    assert campus.paths == []
    (pc.home / ".condarc").write_text(f"channel_alias: {origin.url}\n")
    assert pc.install("--manager", "conda")["verification"]["ok"]
    assert (origin.sent < 500_000, campus.over_limit) == (True, 0)


def test_a_mirrors_cap_holds_for_a_channel_that_the_users_settings_put_there(pc, serve, channels):
    campus = serve(channels, rate=20e3)
    alias = campus.url.replace("127.0.0.1", "localhost")
    pc.catalog["sources"].append({"name": "campus", "connections": 1, "conda": closed_url(), "hosts": [alias[7:]]})
    (pc.home / ".condarc").write_text(f"channel_alias: {alias}\n")
    assert pc.install(*FORGE, "--mirror", "none")["verification"]["ok"]
    assert campus.peak == 1


@pytest.mark.parametrize("source", ["makers", "mirror", "crawling makers"])
def test_micromamba_is_fetched_where_there_is_no_conda(pc, serve, channels, tmp_path, source):
    (pc.folder / "bin/micromamba").unlink()
    root = shutil.copytree(channels, tmp_path / "served")
    program = f'#!/bin/sh\nexec "{micromamba()}" "$@"\n' + "#" * 1_000_000
    package = pack(root / "conda-forge/linux-64/micromamba-2.9.0-0.tar.bz2", {"bin/micromamba": program})
    (root / "2.9.0-0").mkdir()
    (root / "2.9.0-0/micromamba-linux-64").write_text(program)
    server = serve(root)
    facts = json.loads((ROOT / "resources/catalog/conda.json").read_text())["micromamba"]
    facts["linux"] |= {"sha256": sha256(root / "2.9.0-0/micromamba-linux-64"), "packageSha256": sha256(package)}
    pc.catalog["micromamba"] = facts | {"origin": f"{server.url}/"}
    if source == "crawling makers":
        pc.catalog["micromamba"]["origin"] = f"{serve(root, rate=10e3).url}/"
        pc.catalog["sources"].append({"name": "campus", "conda": f"{server.url}/"})
    result = pc.install(*FORGE, *(["--conda-url", server.url] if source == "mirror" else []))
    assert (result["verification"]["ok"], result["plan"]["torch"]["version"]) == (True, "2.8.0")
    assert any(path.endswith("micromamba-linux-64") for path in server.paths) == (source == "makers")


@pytest.fixture
def files(pc, channels):
    folder = pc.folder / "下载 (U 盘)"
    folder.mkdir()
    for pattern in ("numpy-*", "*torch*-2.7.1-cpu*", "torchvision-0.22.1-cpu*"):
        for path in channels.glob(f"conda-forge/linux-64/{pattern}"):
            shutil.copy(path, folder / path.name.replace(".tar.bz2", " (1).tar.bz2"))
    return folder


def test_package_files_install_with_no_network(pc, channels, files):
    assert "no conda package of Python 3.11" in pc.install("--from", files, expect=2)["error"]["message"]
    shutil.copy(next(channels.glob("conda-forge/linux-64/python-*")), files)
    assert pc.install("--from", files)["verification"]["torch"] == "2.7.1+cpu"
    assert (pc.channel.paths, pc.mirror.paths) == ([], [])


def test_package_files_go_into_the_users_environment_and_a_damaged_one_changes_nothing(pc, files):
    create = [micromamba(), "create", "-qy", "-p", pc.env, "--override-channels", "-c", "conda-forge", "python"]
    subprocess.run(create, env=pc.variables, check=True)
    before = state(pc.env)
    torch = next(files.glob("pytorch-*"))
    whole = torch.read_bytes()
    torch.write_bytes(whole[:500])
    pc.install("--from", files, expect=1)
    assert state(pc.env) == before
    torch.write_bytes(whole)
    assert pc.install("--from", files)["verification"]["ok"]
    pc.plug_in("560.94", RTX_3060)
    assert any("will not be used" in note for note in pc.install("--from", files)["plan"]["notes"])


@pytest.mark.parametrize(
    "flags",
    [
        ("--name", "a/b"),
        ("--name", "base"),
        ("--name", "x", "--env", "y"),
        ("--manager", "venv", *FORGE),
        ("--conda-channel", "defaults"),
    ],
)
def test_bad_flags_are_refused(pc, flags):
    assert pc.run("install", "--yes", *flags, expect=2)["error"]["code"] == "usage"


def test_a_venv_is_not_turned_into_a_conda_environment(pc):
    pc.install()
    assert pc.install(*FORGE, expect=2)["error"]["code"] == "bad-folder"


def test_it_is_guarded_upgraded_and_removed(pc):
    pc.plug_in("560.35", RTX_3060)
    env = pc.run("install", "--yes", "--name", "course", "--python", "3.11")["env"]
    variable = ["sh", "-c", "echo $CONDA_PREFIX $UV_CONSTRAINT"]
    for runner in ([micromamba(), "run", "-n", "course"], [PROGRAMS / "torchsetup", "run", "--env", env, "--"]):
        output = subprocess.check_output([*runner, *variable], env=pc.variables, text=True)
        assert output == f"{env} file://{env}/torchsetup-constraints.txt\n"
    assert pc.run("upgrade", "--env", env, "--yes")["verification"]["device"] == "cuda"
    assert pc.run("remove", "--env", env, "--yes")["userFiles"] == []
    assert env not in (pc.home / ".conda/environments.txt").read_text()
