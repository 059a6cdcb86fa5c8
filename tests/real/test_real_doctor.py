"""One environment of a real, old PyTorch, broken in three ways and repaired. The wheels stay in the dev cache."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.changes import undo
from support.doctor import causes, repair
from support.mirror import closed_url
from support.pc import Pc

CACHE = Path(os.environ["TORCHSETUP_TEST_CACHE"])


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    pc = Pc(tmp_path_factory.mktemp("doctor"))
    pc.variables = {**os.environ, "PATH": pc.variables["PATH"], "TORCHSETUP_HOME": str(CACHE / "real")}
    pc.variables["WORKON_HOME"] = str(pc.folder / "virtualenvs")
    pc.catalog["sources"] = [{"name": "official", "origin": True, "torch": closed_url()}]
    pc.install("--torch", "2.2.2", "--packages", "torch,torchvision", "--no-verify")
    # From here on it is an environment that the user made.
    (pc.env / "torchsetup.json").unlink()
    yield pc
    shutil.rmtree(pc.env, ignore_errors=True)


def put_in(pc, package):
    # The guard, which the install and each repair set, would stop pip from breaking the environment.
    (pc.env / "torchsetup-constraints.txt").write_text("")
    command = [sys.executable, "-m", "pip", "--python", pc.env / "bin/python", "install", "-q", "--no-compile"]
    subprocess.run([*command, "--no-deps", "--cache-dir", CACHE / "real/pip", package], check=True)


def test_numpy_2_under_an_old_torch(old):
    put_in(old, "numpy==2.1.3")
    failure = subprocess.run(
        [old.env / "bin/python", "-c", "import torch; torch.ones(1).numpy()"], capture_output=True, check=False
    )
    (old.folder / "error.txt").write_bytes(failure.stderr)
    assert causes(old.run("doctor", "--log", old.folder / "error.txt", expect=1)) == ["numpy-abi"]
    assert "NumPy is 2.1.3" in repair(old, old.env, "numpy-abi")["evidence"]
    assert old.python("-c", "import torch; print(torch.__version__, torch.ones(1).numpy())") == "2.2.2+cu121 [1.]\n"


def test_a_deleted_library(old):
    library = old.site_packages() / "nvidia/cuda_runtime/lib/libcudart.so.12"
    library.unlink()
    assert "needs libcudart.so.12" in repair(old, old.env, "dll-dependency-missing")["evidence"]
    assert library.exists()


def test_a_mismatched_torchvision_and_undo(old):
    put_in(old, "torchvision==0.20.1")
    assert "needs torch==2.5.1" in repair(old, old.env, "companion-mismatch")["evidence"]
    assert [path.stem for path in old.site_packages().glob("torchvision-*")] == ["torchvision-0.17.2"]
    undo(old)
    assert [path.stem for path in old.site_packages().glob("torchvision-*")] == ["torchvision-0.20.1"]
