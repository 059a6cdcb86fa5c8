"""Real PyTorch from the general index, by the developer's own pip settings. The wheels stay in the dev cache."""

import json
import subprocess

import pytest

from support.desktop import enter_until_it_ends
from support.doctor import assert_first, causes, judged
from support.pc import PROGRAMS


def test_the_wizard_installs_it_and_the_console_verifies_and_mends_it(real_pc):
    pc = real_pc
    command = [PROGRAMS / "torchsetup-wizard", *pc.command("--env", pc.env)[1:]]
    assert enter_until_it_ends(subprocess.Popen(command, env=pc.variables), 1500) == 0
    result = json.loads((pc.data / "logs/run/verification.json").read_text())
    assert result["ok"]
    assert {"matmul", "conv", "backward", "torchvision", "numpy"} <= {check["id"] for check in result["checks"]}
    assert pc.python("-c", "import torch; print(torch.ones(2, 2).sum().item())") == "4.0\n"

    assert pc.install()["applied"] == ["verify"]

    wheels = [origin["file"] for origin in json.loads((pc.env / "torchsetup.json").read_text())["origins"].values()]
    sizes = {path.name: path.stat().st_size for path in pc.data.glob("cache/files/*/*.whl")}
    for path in pc.data.glob("cache/store/*/wheel.json"):
        entry = json.loads(path.read_text())
        sizes[entry["name"]] = entry["size"]
    downloaded = sum(sizes[name] for name in wheels)
    (unpacked,) = [env["bytes"] for env in pc.run("list")["environments"] if env["folder"] == str(pc.env)]
    with_empty_cache = pc.variables | {"TORCHSETUP_HOME": str(pc.folder / "empty")}
    plan = json.loads(
        subprocess.check_output(pc.command("plan", "--env", pc.folder / "new", "--json"), env=with_empty_cache)
    )
    assert plan["diskBytes"] == pytest.approx(downloaded + unpacked, rel=0.2)

    assert causes(pc.run("doctor", "--env", pc.env)) == []
    old_checkpoint = "import argparse, torch; torch.save(argparse.Namespace(), 'a.pt'); torch.load('a.pt')"
    result = judged(pc, [pc.env / "bin/python", "-c", old_checkpoint], cwd=pc.folder)
    assert_first(result, "torch-too-new-for-project")
    assert "weights_only=False" in result["findings"][0]["fix"]

    (pc.site_packages() / "torch/lib/libc10.so").unlink()
    assert "libc10.so is missing" in pc.run("verify", "--env", pc.env, expect=1)["error"]["message"]
    assert pc.install()["verification"]["ok"]
