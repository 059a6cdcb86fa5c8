"""`export`, and rebuilding from what it writes."""

import shutil
import subprocess
import tomllib

from support.pc import PYTHON
from support.projects import project
from support.source_packages import package_files


def packages(env):
    return {path.name for path in env.glob("lib/*/site-packages/*.dist-info") if not path.name.startswith("pip-")}


def export(pc, out, *arguments, expect=0):
    return pc.run("export", "--env", pc.env, "--out", out, *arguments, expect=expect)


def test_uv_and_project_rebuild_the_same_packages(lab):
    a, b = lab.home / "by uv", lab.home / "by us"
    folder = project(lab, "torch==2.7.1+cu126\nconfig==2.0\n-e .\n", **package_files("mine", ["withextra"]))
    lab.install("--project", folder, "--no-verify")
    lab.python("-m", "pip", "install", "plain==1.0", "native")
    lock = folder / "pylock.toml"
    assert export(lab, lock)["leftOut"] == []
    entries = {entry["name"]: entry for entry in tomllib.loads(lock.read_text())["packages"]}
    assert entries["mine"]["directory"] == {"path": ".", "editable": True}
    assert "sdist" in entries["grammar"] and len(entries["torch"]["wheels"][0]["hashes"]["sha256"]) == 64

    subprocess.run([PYTHON, "-m", "venv", "--without-pip", a], check=True)
    subprocess.run(["uv", "pip", "install", "--python", a, "-r", lock], env=lab.variables, check=True)
    lab.run("install", "--env", b, "--project", lock, "--yes")
    assert packages(a) == packages(b) == packages(lab.env)


def test_what_we_downloaded_is_exported_with_no_network_and_no_password(pc, serve, site):
    private = serve(site, password="zhang:hunter2").url.replace("://", "://zhang:hunter2@")
    pc.install("--index-url", f"{private}/simple", "--no-verify")
    requests = len(pc.mirror.paths)
    export(pc, pc.home / "pylock.toml")
    assert len(pc.mirror.paths) == requests
    written = [pc.home / "pylock.toml", *(pc.env / name for name in ("torchsetup.json", "pip.conf", "bin/activate"))]
    assert not any("hunter2" in path.read_text() for path in written)


def test_the_users_own_environment_is_looked_up(lab):
    subprocess.run([PYTHON, "-m", "venv", lab.env], check=True)
    lab.python("-m", "pip", "install", "torch==2.7.1+cu126", "--extra-index-url", f"{lab.mirror.url}/whl/cu126")
    result = export(lab, lab.home / "pylock.toml")
    assert result["leftOut"] == ["setuptools"] and "setuptools" in result["warnings"][0]
    assert "/whl/cu126/torch-2.7.1" in (lab.home / "pylock.toml").read_text()
    assert not (lab.env / "torchsetup.json").exists()
    shutil.rmtree(lab.env)
    assert export(lab, lab.home / "pylock.toml", expect=2)["error"]["code"] == "no-environment"


def test_only_an_earlier_export_is_written_over(pc):
    pc.install("--no-verify")
    for _ in range(2):
        assert "pylock.toml" in export(pc, pc.home / "lock.toml")["warnings"][0]
    (pc.home / "pyproject.toml").write_text("[project]\n")
    assert export(pc, pc.home / "pyproject.toml", expect=2)["error"]["code"] == "file-exists"
    assert (pc.home / "pyproject.toml").read_text() == "[project]\n"
