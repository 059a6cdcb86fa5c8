import json

import pytest

from support.bundles import machine_file
from support.pc import GTX_1080

MACHINE = {"format": 1, "os": "windows", "osVersion": "10", "driver": "461.09", "python": "3.9"}


def plan_for(pc, *arguments, card="GeForce GTX 1080", encoding="utf-8", expect=0):
    text = json.dumps({**MACHINE, "gpus": [{"name": card}], "备注": "实验室"}, ensure_ascii=False)
    (pc.folder / "机器.json").write_text(text, encoding=encoding)
    return pc.run("plan", "--machine", pc.folder / "机器.json", *arguments, expect=expect)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gbk"])
def test_the_plan_keeps_its_fields(pc, encoding):
    plan = plan_for(pc, "--offline", encoding=encoding)
    assert (plan["format"], plan["torch"]["version"], plan["torch"]["variant"]) == (1, "2.7.1", "cu118")
    assert (plan["torchvision"], plan["torchaudio"], plan["python"]) == ("0.22.1", "2.7.1", "3.9")
    actions = {step["id"]: step["action"] for step in plan["steps"] if step["reason"]}
    expected = {"driver": "keep", "cuda": "skip", "cudnn": "skip", "variables": "skip", "python": "keep"}
    assert actions.items() >= {**expected, "torch": "install", "verify": "install"}.items()
    assert pc.mirror.paths == []


def test_the_live_index_confirms_or_overrules(pc):
    plan = plan_for(pc)
    assert plan["confirmed"]
    assert plan["torchaudio"] is None


def test_an_impossible_pin_exits_2(pc):
    (pc.folder / "requirements.txt").write_text("torch==1.4.0\n", encoding="utf-16")
    error = plan_for(pc, "--offline", "--requirements", pc.folder / "requirements.txt", card="rtx 3060", expect=2)[
        "error"
    ]
    assert "no kernels" in error["message"]
    assert "--torch 1.8.0 --variant cu111" in error["advice"]


def test_every_build_gets_a_verdict(pc):
    builds = {f"{b['version']}+{b['variant']}": b["verdict"] for b in plan_for(pc, "--offline", "--builds")["builds"]}
    verdicts = [builds[name] for name in ("2.7.1+cu118", "2.6.0+cu118", "2.7.1+cu126", "2.7.1+cpu", "2.15.0+cu132")]
    assert verdicts == ["chosen", "works", "needs-driver", "cpu-only", "no"]


def test_a_probed_machine_plans_the_same_elsewhere(pc):
    pc.plug_in("470.86", GTX_1080)
    (pc.folder / "machine.json").write_text(json.dumps(pc.run("probe")))
    assert pc.run("plan", "--offline", "--machine", pc.folder / "machine.json") == pc.run("plan", "--offline")


def test_the_language_follows_the_system_unless_named(pc):
    pc.variables["LANG"] = "zh_CN.UTF-8"
    assert "需下载约" in plan_for(pc, "--offline")["summary"]
    assert "to download" in plan_for(pc, "--offline", "--lang", "en")["summary"]


@pytest.mark.parametrize(
    ("system", "build", "megabytes"),
    [
        ("linux", "1.12.1+cu102", 2586),
        ("linux", "1.13.1+cu117", 5309),
        ("linux", "2.0.1+cu117", 6808),
        ("linux", "2.1.2+cu121", 7602),
        ("linux", "2.5.1+cu124", 8377),
        ("linux", "2.10.0+cu128", 11426),
        ("linux", "2.11.0+cu130", 7558),
        ("linux", "2.16.0+cu132", 8990),
        ("10", "2.0.1+cpu", 1171),
        ("10", "2.8.0+cpu", 1653),
        ("10", "2.16.0+cpu", 810),
    ],
)
def test_the_disk_is_stated_to_within_a_fifth(pc, system, build, megabytes):
    """The figures are the real wheels of torch, torchvision and their dependencies, packed and unpacked."""
    del pc.catalog["sizes"]  # The product's own sizes are under test, not the stand-ins'.
    machine = machine_file(pc.folder, "pc", system, python="3.10" if build.startswith("1.") else "3.11")
    plan = pc.run("plan", "--offline", "--machine", machine, "--torch", build)
    assert plan["diskBytes"] / 1e6 == pytest.approx(megabytes, rel=0.2)
    assert "of disk" in plan["summary"]
