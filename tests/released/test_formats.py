"""All that the release stored is still opened, and used."""

import json
import shutil
import subprocess
import zipfile

import pytest

from released.commands import run
from released.sample_pc import FIXED_INDEX, USERS_CUDNN, large_wheel
from released.snapshots import SAMPLES, load, unpack
from support.conda import give_conda, micromamba
from support.mirror import sha256
from support.nvidia import Site, linux_components, snapshot
from support.pc import PYTHON, files_under

CPU_BUILD = ["torch-2.7.1+cpu.dist-info", "torchvision-0.22.1+cpu.dist-info"]
GPU_BUILD = ["torch-2.7.1+cu126.dist-info", "torchvision-0.22.1+cu126.dist-info"]


def builds(pc):
    return sorted(path.name for path in pc.site_packages().glob("torch*.dist-info"))


def fetched_wheels(server):
    return [path for path in server.paths if path.endswith(".whl")]


def undo(pc):
    result = pc.run("undo", "--yes")
    assert result["undone"] and result["left"] == []


def holds(pc, variant):
    """Whether site-packages has every file of that build's wheels and of its dependencies, and no other."""
    wanted = {}
    for wheel in [*pc.mirror.root.glob("simple/*.whl"), *pc.mirror.root.glob(f"whl/{variant}/*.whl")]:
        with zipfile.ZipFile(wheel) as archive:
            wanted |= {name: archive.read(name) for name in archive.namelist()}
    site = pc.site_packages()
    found = {str(path.relative_to(site)): path.read_bytes() for path in files_under(site)}
    # Each installer writes its own notes beside a package's METADATA.
    names = [name for name in wanted | found if ".dist-info/" not in name or name.endswith("/METADATA")]
    return all(wanted.get(name) == found.get(name) for name in names)


@pytest.mark.parametrize("sample", ["first_install", "upgrade", "adopted"])
def test_an_environment_counts_as_installed(pc, sample):
    unpack(sample, pc.folder)
    if sample == "upgrade":
        pc.add_gpu()
    before = files_under(pc.site_packages())
    result = pc.install()
    assert (result["applied"], result["verification"]["device"]) == (
        ["verify"],
        "cuda" if sample == "upgrade" else "cpu",
    )
    assert (files_under(pc.site_packages()), fetched_wheels(pc.mirror)) == (before, [])


def test_the_record_marks_a_folder_as_ours_and_tells_of_damage(pc):
    unpack("first_install", pc.folder)
    # Without --env, only an environment of ours is changed.
    pc.env = pc.env.rename(pc.home / "torch-env")
    library = pc.site_packages() / "torch/lib/libtorch.so"
    library.write_text("2.7")
    assert "torch" in pc.run("install", "--yes", "--no-verify", "--python", PYTHON)["applied"]
    assert library.read_text() == "2.7.1+cpu"


def test_a_new_upgrade_and_the_old_install_are_undone_in_turn(pc):
    unpack("first_install", pc.folder)
    pc.add_gpu()
    pc.install("--no-verify")
    assert builds(pc) == GPU_BUILD
    undo(pc)
    assert holds(pc, "cpu")
    undo(pc)
    assert not pc.env.exists()


@pytest.mark.parametrize("sample", ["first_install", "killed_unpacking", "killed_undo"])
def test_undo_removes_a_new_environment(pc, sample):
    unpack(sample, pc.folder)
    undo(pc)
    assert not pc.env.exists()


@pytest.mark.parametrize("sample", ["upgrade", "killed_saving", "killed_swapping"])
def test_undo_puts_the_earlier_torch_back(pc, sample):
    unpack(sample, pc.folder)
    assert not holds(pc, "cpu")
    undo(pc)
    assert holds(pc, "cpu")
    assert pc.install("--no-verify")["applied"] == []
    undo(pc)
    assert not pc.env.exists()


@pytest.mark.parametrize("sample", ["killed_unpacking", "killed_saving", "killed_swapping"])
def test_a_killed_run_is_finished_by_the_next(pc, sample):
    unpack(sample, pc.folder)
    pc.add_gpu()
    pc.install("--no-verify")
    assert holds(pc, "cu126")
    assert not (pc.env / ".torchsetup-new").exists()


def test_a_failed_retry_of_a_killed_upgrade_puts_the_earlier_torch_back(pc):
    unpack("killed_swapping", pc.folder)
    pc.add_gpu()
    pc.variables["STANDIN_FAULT"] = "no-kernels"
    pc.install(expect=1)
    assert holds(pc, "cpu")


def test_undo_leaves_the_users_own_environment(pc):
    unpack("adopted", pc.folder)
    assert builds(pc) == CPU_BUILD
    undo(pc)
    assert [path.name for path in pc.site_packages().iterdir()] == ["mine.py"]
    assert pc.python("-c", "print('it runs')") == "it runs\n"


def test_a_conda_environment_counts_as_installed_and_is_undone(pc, serve):
    unpack("conda", pc.folder)
    channel = serve(pc.folder / "no channels")
    give_conda(pc, channel, micromamba())
    result = pc.run("install", "--yes", "--env", pc.env, "--conda-channel", "conda-forge")
    assert (result["applied"], result["verification"]["ok"], channel.paths) == (["verify"], True, [])
    undo(pc)
    assert not pc.env.exists()


def test_cudnn_and_variables_count_as_installed_and_are_undone(pc):
    pc.add_toolkit()
    before = snapshot(pc.home, without=[pc.data])
    shutil.rmtree(pc.home / "cuda")
    unpack("cudnn_merge", pc.folder)
    script = '. ~/.bashrc && echo "$CUDA_HOME"'
    assert subprocess.check_output(["sh", "-c", script], env=pc.variables, text=True) == f"{pc.home}/cuda\n"
    assert pc.install(*pc.cudnn_flags())["applied"] == []
    undo(pc)
    assert snapshot(pc.home, without=[pc.data]) == before


def test_stamps_still_tell_what_the_user_has_changed(pc):
    unpack("cudnn_merge", pc.folder)
    header = pc.home / "cuda/include/cudnn_version.h"
    patched = header.read_text().upper().replace("9", "8")  # of the same size, so only its time differs
    header.write_text(patched)
    assert run(pc, "undo", "--yes")[1]["left"]
    assert (header.read_text(), header.with_name("cudnn.h").read_text()) == (patched, USERS_CUDNN)


def test_undo_says_that_a_vendors_installer_stays(pc):
    """tests/windows undoes this journal's variables."""
    unpack("windows_variables", pc.folder)
    assert run(pc, "undo", "--yes")[1]["left"]


def test_a_toolkit_knows_its_components(pc, serve):
    unpack("toolkit", pc.folder)
    site = Site(pc.folder / "nvidia")
    site.add_toolkit("12.6.3", linux_components("12.6"))
    server = serve(site.root)
    flags = ("--only", "cuda", "--torch", "2.7.1+cu126", "--nvidia-url", server.url, "--cuda-components")
    assert (pc.install(*flags, "compiler")["applied"], server.paths) == ([], [])
    assert pc.install(*flags, "compiler,libraries")["applied"] == ["cuda"]
    assert (pc.data / "cuda/v12.6/lib64/libcublas.so.12").exists()


def test_the_settings_lead_to_a_cache_whose_wheels_are_not_fetched_again(pc, serve):
    unpack("moved_cache", pc.folder)
    cache = pc.run("cache")
    assert cache["folder"] == str(pc.home / "D 盘/torchsetup-cache") and cache["bytes"] > 0
    without_hashes = serve(pc.mirror.root, hashes=False)
    pc.use_proxy(without_hashes)
    pc.install("--no-verify", "--torch-index-url", FIXED_INDEX)
    assert holds(pc, "cpu") and fetched_wheels(without_hashes) == []


def test_a_wheel_that_is_cached_by_its_hash_is_not_fetched_again(pc, serve):
    unpack("cache", pc.folder)
    builds_index = serve(pc.mirror.root)
    pc.install("--no-verify", "--torch-index-url", f"{builds_index.url}/whl/cpu")
    assert holds(pc, "cpu") and fetched_wheels(builds_index) == []


def test_a_partial_download_is_resumed(pc, serve):
    unpack("partial_download", pc.folder)
    wheel = large_wheel(pc.folder / "large")
    note = next(pc.data.rglob("*.part.json"))
    assert sha256(wheel).startswith(note.parent.name), "the wheel is not the one that was being downloaded"
    data, ranges = wheel.read_bytes(), json.loads(note.read_text())["have"]
    with note.with_suffix("").open("wb") as part:
        for begin, end in ranges:
            part.seek(begin)
            part.write(data[begin:end])
    server = serve(wheel.parent)
    pc.install("--no-verify", "--packages", "torch", "--torch-index-url", server.url)
    assert (pc.site_packages() / "torch/lib/libtorch.so").read_bytes() in data
    assert server.sent < len(data) - 0.8 * sum(end - begin for begin, end in ranges)


@pytest.mark.parametrize(("bundle", "build"), [("bundle", GPU_BUILD), ("bundle.zip", CPU_BUILD)])
def test_a_bundle_installs_the_build_for_this_pc(pc, bundle, build):
    unpack("bundles", pc.folder)
    if build == GPU_BUILD:
        pc.add_gpu()
    assert pc.install("--from", pc.home / bundle)["verification"]["ok"]
    assert (builds(pc), pc.mirror.paths) == (build, [])


def test_a_machine_file_is_planned_for(pc):
    plan = pc.run("plan", "--offline", "--machine", SAMPLES / "machine.json", "--torch", "2.7.1", "--profile", "full")
    actions = {step["id"]: step["action"] for step in plan["steps"]}
    assert (plan["torch"]["variant"], plan["python"]) == ("cu126", "3.11")
    assert (actions["driver"], actions["cuda"]) == ("keep", "keep")
    assert plan["nvidia"]["cudaRoot"] == load("machine")["toolkits"][0]["path"]


def test_a_catalog_replaces_the_built_in_one(pc):
    pc.catalog = load("catalog")
    plan = pc.run("plan", "--offline", "--builds", "--machine", SAMPLES / "machine.json")
    assert (plan["torch"]["version"], plan["torch"]["variant"], plan["torchvision"]) == ("2.5.1", "cu124", "0.20.1")
    assert {build["version"] for build in plan["builds"]} == {"2.5.1"}


@pytest.mark.parametrize(("sample", "ours"), [("first_install", True), ("upgrade", True), ("adopted", False)])
def test_an_environment_is_listed_from_its_journal(pc, sample, ours):
    def listed():
        return [(env["ours"], env["state"]) for env in pc.run("list")["environments"] if env["folder"] == str(pc.env)]

    unpack(sample, pc.folder)
    assert listed() == [(ours, "ready")]
    aside = pc.env.rename(pc.folder / "aside")
    assert listed() == [(ours, "missing")]
    aside.rename(pc.env)
    pc.run("export", "--env", pc.env, "--out", pc.home / "pylock.toml")
    assert pc.run("configure", "--env", pc.env, "--yes")["guard"]
    pc.run("remove", "--env", pc.env, "--yes", expect=0 if ours else 2)
    assert listed() == ([] if ours else [(False, "ready")])
    assert list(pc.home.glob("*-files")) == []
