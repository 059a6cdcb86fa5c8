"""What the user's own pip, uv, shells, Jupyter and editors find in an environment."""

import json
import shutil
import subprocess

import pytest

from support.environments import contents, differences
from support.mirror import closed_url
from support.pc import PYTHON
from support.projects import publish
from support.wheels import publish_torch

INSTALLERS = {"pip": "pip install", "uv": "uv pip install"}


@pytest.fixture
def general(lab, serve, project_site, tmp_path):
    """An index like the real general one, which has a newer torch and a newer NumPy. Only --index-url names it."""
    root = shutil.copytree(project_site, tmp_path / "general")
    publish_torch(root / "simple", "2.9.1", "0.24.1")
    publish(root / "simple", "numpy", "2.9.0")
    publish(root / "simple", "greedy", "1.0", ["torch>=2.9"])
    publish(root / "simple", "ipykernel", "6.0")
    (lab.home / ".config/pip/pip.conf").write_text(f"[global]\nindex-url = {closed_url()}\nretries = 0\n")
    return f"{serve(root).url}/simple"


def activated(pc, script):
    command = ["bash", "-c", f'set -u; . "$1/bin/activate"; {script}', "bash", pc.env]
    return subprocess.run(command, env=pc.variables, capture_output=True, encoding="utf-8", check=False)


def held(pc):
    names = (path.name.removesuffix(".dist-info") for path in pc.site_packages().glob("*.dist-info"))
    return {name for name in names if name.startswith(("torch", "numpy"))}


def configure(pc, *arguments):
    return pc.run("configure", "--env", pc.env, "--yes", *arguments)


@pytest.mark.parametrize("installer", INSTALLERS.values())
def test_a_plain_install_keeps_torch_and_numpy_and_uses_the_same_index(lab, general, installer):
    lab.install("--torch", "2.0.1", "--index-url", general, "--no-verify")
    before = held(lab)
    assert "numpy-1.26.4" in before and "torch-2.0.1+cu118" in before
    assert activated(lab, f"{installer} -U plain torch torchvision numpy").returncode == 0
    assert (lab.site_packages() / "plain").is_dir()
    for wish in ("greedy", "torch==2.9.1", "'numpy>=2'", "--force-reinstall torch"):
        assert activated(lab, f"{installer} {wish}").returncode != 0, wish
        assert held(lab) == before

    configure(lab, "--guard", "off")
    assert activated(lab, f"{installer} greedy").returncode == 0
    assert "torch-2.9.1" in held(lab)


@pytest.mark.parametrize("installer", INSTALLERS.values())
def test_a_build_without_a_variant_is_not_swapped_for_its_cpu_twin(lab, general, installer):
    lab.install("--torch", "2.9.1", "--index-url", general, "--torch-index-url", general, "--no-verify")
    activated(lab, f"{installer} -U torch --index-url {lab.mirror.url}/whl/cpu --extra-index-url {general}")
    assert "torch-2.9.1" in held(lab)


def test_the_mirror_that_answered_is_kept(lab, general):
    (lab.home / ".config/pip/pip.conf").unlink()
    lab.catalog["sources"] += [{"name": "campus", "general": general + "/"}]
    lab.install("--torch", "2.7.1", "--mirror", "campus", "--no-verify")
    assert general in lab.python("-m", "pip", "config", "list")
    lab.run("add", "--env", lab.env, "--yes", "--no-verify", "ipykernel")
    configure(lab, "--index-url", "default")
    assert general not in lab.python("-m", "pip", "config", "list") + activated(lab, "env").stdout


def test_the_users_own_index_is_left_to_their_settings(lab):
    lab.install("--no-verify")
    assert "index-url" not in (lab.env / "pip.conf").read_text()
    assert "UV_INDEX_URL" not in activated(lab, "env").stdout


def test_deactivating_takes_our_variables_away_and_leaves_the_users(lab, general):
    lab.install("--index-url", general, "--no-verify")
    assert "UV_CONSTRAINT=file:///" in activated(lab, "env").stdout
    assert "UV_" not in activated(lab, "deactivate; env").stdout
    lab.variables["UV_INDEX_URL"] = "http://mine.invalid"
    assert activated(lab, "echo $UV_INDEX_URL; deactivate; echo $UV_INDEX_URL").stdout.count("mine") == 2


def test_the_users_own_pip_settings_in_the_environment_stay(lab, general):
    subprocess.run([PYTHON, "-m", "venv", lab.env], check=True)
    own = f"[global]\nindex-url = {general}\n[install]\nno-compile = true\n"
    (lab.env / "pip.conf").write_text(own)
    lab.install("--torch", "2.7.1", "--index-url", general, "--no-verify")
    assert (lab.env / "pip.conf").read_text() == own
    assert activated(lab, "pip install plain").returncode == 0
    assert activated(lab, "pip install greedy").returncode != 0


def test_a_moved_environment_gets_its_guard_back(lab):
    lab.install("--no-verify")
    lab.env = lab.env.rename(lab.home / "moved")
    configure(lab)
    assert f"constraint = file://{lab.env}/" in (lab.env / "pip.conf").read_text()


def test_the_hub_mirror_is_off_until_asked_for_and_is_undone(lab):
    lab.install("--no-verify")
    ask = ("-c", "import os; print(os.environ.get('HF_ENDPOINT'))")
    assert lab.python(*ask) == "None\n"
    before = contents(lab.env)
    refused = lab.start("configure", "--env", lab.env, "--hub-mirror", "on")
    assert "third party" in refused.communicate()[0] and refused.returncode == 2
    assert configure(lab, "--hub-mirror", "on")["hubMirror"] == lab.python(*ask).strip() == "https://hf-mirror.com"
    configure(lab, "--hub-mirror", "http://127.0.0.1/');$(id)")
    assert lab.python(*ask) == activated(lab, "echo $HF_ENDPOINT").stdout == "http://127.0.0.1/%27%29%3B%24%28id%29\n"
    for _ in range(2):
        lab.run("undo", "--yes")
    assert differences(before, contents(lab.env)) == []


def test_ipykernel_brings_a_kernel_and_editors_get_a_link(lab, general):
    kernels = lab.home / ".local/share/jupyter/kernels"
    taken = lab.home / ".virtualenvs" / lab.env.name
    taken.mkdir(parents=True)
    lab.install("--index-url", general, "--no-verify")
    assert not kernels.exists()
    assert [path.resolve() for path in taken.parent.iterdir() if path.is_symlink()] == [lab.env]
    assert not taken.is_symlink()

    lab.run("add", "--env", lab.env, "--yes", "--no-verify", "ipykernel")
    (first,) = kernels.glob("*/kernel.json")
    spec = json.loads(first.read_text())
    assert (spec["display_name"], spec["argv"][0]) == ("PyTorch (我的 env)", str(lab.env / "bin/python"))
    assert first.parent.name.isascii() and " " not in first.parent.name

    first.write_text(json.dumps(spec | {"env": {"MINE": "1"}}))
    configure(lab)
    assert "MINE" in first.read_text()
    lab.env = lab.home / "other" / lab.env.name
    lab.install("--index-url", general, "--with", "ipykernel", "--no-verify")
    assert len({json.loads(path.read_text())["display_name"] for path in kernels.glob("*/kernel.json")}) == 2
