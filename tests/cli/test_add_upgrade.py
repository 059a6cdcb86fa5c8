"""`add` and `upgrade`, on a PC with a GPU."""

import subprocess

import pytest

from support.environments import contents, differences
from support.mirror import closed_url
from support.pc import PYTHON
from support.projects import project


def installed(pc):
    return dict(path.name.removesuffix(".dist-info").split("-") for path in pc.site_packages().glob("*.dist-info"))


def change(pc, command, *arguments, expect=0):
    return pc.run(command, "--env", pc.env, "--yes", *arguments, expect=expect)


def test_add_keeps_torch_and_is_undone(lab):
    lab.install("--torch", "2.7.1", "--variant", "cu118")
    before = contents(lab.env)
    result = change(lab, "add", "tied", "plain<3")
    assert (result["applied"], result["verification"]["device"]) == (["packages", "verify"], "cuda")
    assert installed(lab).items() >= {"torch": "2.7.1+cu118", "tied": "2.0", "plain": "2.0"}.items()
    assert change(lab, "add", "tied")["applied"] == ["verify"]
    lab.run("undo", "--yes")
    assert differences(before, contents(lab.env)) == []


def test_add_keeps_the_gpu_build_where_no_gpu_is_seen(lab):
    lab.install("--torch", "2.7.1", "--no-verify")
    build = installed(lab)["torch"]
    del lab.variables["STANDIN_NVML"], lab.variables["STANDIN_GPUS"], lab.variables["LD_LIBRARY_PATH"]
    change(lab, "add", "abandoned", "--no-verify")
    assert installed(lab)["torch"] == build
    change(lab, "upgrade", "--torch", "2.9.1", "--no-verify")
    assert installed(lab)["torch"].startswith("2.9.1+cu")


@pytest.mark.parametrize(
    ("arguments", "code", "status"),
    [
        (["torch==2.9.1"], "would-replace-torch", 2),
        (["torch==2.7.1+cpu"], "would-replace-torch", 2),
        (["torchvision>=0.24"], "would-replace-torch", 2),
        (["mispelt"], "no-such-package", 2),
        (["plain", "wantskernel"], "unresolvable", 1),
        ([], "usage", 2),
    ],
)
def test_an_add_that_cannot_be_done_changes_nothing(lab, arguments, code, status):
    lab.install("--torch", "2.7.1", "--no-verify")
    before = contents(lab.env)
    assert change(lab, "add", *arguments, expect=status)["error"]["code"] == code
    assert differences(before, contents(lab.env)) == []


@pytest.mark.parametrize("command", [["add", "plain"], ["upgrade"]])
def test_they_need_an_environment_and_a_yes(lab, command):
    assert change(lab, *command, expect=2)["error"]["code"] == "no-environment"
    assert not lab.env.exists()
    lab.install("--torch", "2.7.1", "--no-verify")
    before = contents(lab.env)
    assert lab.run(*command, "--env", lab.env, expect=2)["error"]["code"] == "needs-confirmation"
    assert differences(before, contents(lab.env)) == []


@pytest.mark.parametrize("tool", ["uv", "pip"])
def test_upgrade_moves_torch_and_the_guard_and_is_undone(lab, tool):
    if tool == "pip":
        lab.remove_uv()
    lab.install("--torch", "2.0.1", "--with", "plain==1.0")
    before = contents(lab.env)
    result = change(lab, "upgrade")
    assert result["verification"]["torch"] == "2.9.1+cu128"
    assert installed(lab).items() >= {"torchvision": "0.24.1+cu128", "plain": "1.0"}.items()
    guard = (lab.env / "torchsetup-constraints.txt").read_text()
    assert "torch==2.9.1+cu128" in guard and "numpy" not in guard
    assert change(lab, "upgrade", "--torch", "latest")["applied"] == ["verify"]
    lab.run("undo", "--yes")
    assert differences(before, contents(lab.env)) == []


def test_upgrade_takes_along_what_is_tied_to_torch(lab):
    lab.install("--torch", "2.0.1", "--with", "tied", "--no-verify")
    result = change(lab, "upgrade")
    assert installed(lab).items() >= {"torch": "2.7.1+cu128", "tied": "2.0"}.items()
    assert result["verification"]["complete"]
    assert any("move with it: tied" in note for note in result["plan"]["notes"])


def test_upgrade_does_not_strand_an_add_on(lab):
    lab.install("--torch", "2.0.1", "--variant", "cu118", "--with", "xformers", "--no-verify")
    assert "xformers cannot move" in change(lab, "upgrade", expect=1)["error"]["message"]
    change(lab, "upgrade", "--torch", "2.7.1")
    assert installed(lab).items() >= {"torch": "2.7.1+cu128", "xformers": "0.0.31"}.items()


def test_upgrade_goes_back_only_to_a_release_that_is_named(lab):
    lab.install("--torch", "2.7.1", "--with", "abandoned", "--no-verify")
    change(lab, "upgrade", "--no-verify")
    assert not installed(lab)["torch"].startswith("2.0.1")
    change(lab, "upgrade", "--torch", "2.0.1", "--no-verify")
    assert installed(lab)["torch"].startswith("2.0.1+cu")


def test_upgrade_does_not_call_torch_current_when_no_source_answers(lab):
    lab.install("--torch", "2.7.1", "--no-verify")
    lab.catalog["sources"][0]["torch"] = closed_url()
    assert change(lab, "upgrade", "--index-url", closed_url(), expect=1)["error"]["code"] in ("network", "no-source")


def test_latest_goes_before_what_is_installed_or_pinned(lab):
    folder = project(lab, "torch==2.0.1\nplain\n")
    lab.install("--torch", "2.7.1", "--no-verify")
    for more in ([], ["--project", folder], ["--requirements", folder / "requirements.txt"]):
        plan = lab.run("plan", "--env", lab.env, "--torch", "latest", *more)
        assert plan["torch"]["version"] == "2.9.1"


def test_the_users_own_environment_is_added_to_and_stays_theirs(lab):
    subprocess.run([PYTHON, "-m", "venv", lab.env], check=True)
    wheels = ["torch==2.7.1+cu126", "numpy", "--extra-index-url", f"{lab.mirror.url}/whl/cu126"]
    lab.python("-m", "pip", "install", *wheels)
    before = contents(lab.env)
    change(lab, "add", "plain")
    assert "torchvision" not in installed(lab)
    assert [env["ours"] for env in lab.run("list")["environments"] if env["folder"] == str(lab.env)] == [False]
    lab.run("undo", "--yes")
    assert differences(before, contents(lab.env)) == []
