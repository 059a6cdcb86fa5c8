"""Real Windows PyTorch from the general index, on a real Windows Python. The wheels stay in the dev cache."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from support.desktop import enter_until_it_ends
from support.wine import wine


@pytest.fixture
def online(windows):
    windows.data = Path(os.environ["TORCHSETUP_TEST_CACHE"], "real-windows")
    return windows


def computes(pc):
    script = "import torch; print(torch.__version__, torch.ones(2, 2).sum().item())"
    return wine(f"{pc.ENV}\\Scripts\\python.exe", "-c", script).stdout.split()


def test_setup_exe_installs_the_newest_with_uv(online):
    online.add_standin("bcryptprimitives.dll")
    command = ["wine", *online.command("Setup.exe", "--env", online.ENV)]
    assert enter_until_it_ends(subprocess.Popen(command, env=os.environ | online.variables), 1500) == 0
    assert "uv-install" in online.children() and "pip-install" not in online.children()
    assert computes(online) == [json.loads((online.data / "logs/run/verification.json").read_text())["torch"], "4.0"]


def test_pip_installs_2_5_1_where_uv_cannot_run(online):
    assert online.install("--torch", "2.5.1")["verification"]["ok"]
    assert "pip-install" in online.children()
    assert computes(online) == ["2.5.1+cpu", "4.0"]
