"""The weekly comparison of the catalog with its sources, against loopback servers."""

import json
import shutil
import subprocess
import sys

import pytest

from support.mirror import closed_url
from support.pc import ROOT
from support.wheels import write_wheel

BUILDS = json.loads((ROOT / "resources/catalog/builds.json").read_text())["builds"]
PLATFORMS = {"linux": "manylinux_2_28_x86_64", "windows": "win_amd64"}


def publish(folder, version, pythons=("cp311", "cp312"), systems=PLATFORMS):
    for system in systems:
        for python in pythons:
            write_wheel(folder, "torch", version, {"torch.py": b""}, tag=f"{python}-{python}-{PLATFORMS[system]}")


@pytest.fixture
def check(pc, serve, site, tmp_path):
    """An origin, a mirror and a flat mirror that agree with a catalog of one release, until a test changes them."""
    origin = tmp_path / "origin"
    shutil.copytree(site / "simple", origin / "simple")
    publish(origin / "simple", "2.7.1")
    rows = [row for row in BUILDS if row["torch"] == "2.7.1" and row["variant"] in ("cpu", "cu126")]
    rows = [row | {system: row[system] | {"python": ["3.11", "3.12"]} for system in PLATFORMS} for row in rows]
    for row in rows:
        publish(origin / "whl" / row["variant"], f"2.7.1+{row['variant']}")
    servers = {"origin": serve(origin, missing_status=403, lists_folders=True)}
    servers |= {name: serve(shutil.copytree(origin, tmp_path / name)) for name in ("paged", "flat")}
    pc.use(servers["origin"])
    pc.catalog |= {"builds": rows, "otherBuilds": [], "pythons": []}
    pc.catalog["sources"] = [
        {"name": name, "torch": f"{server.url}/whl/", name: True} for name, server in servers.items()
    ]

    def run():
        program, *_, catalog = pc.command()
        command = [sys.executable, ROOT / "packaging/catalog/compare.py", "--program", program, "--catalog", catalog]
        done = subprocess.run(
            [*command, "--index-url", f"{servers['origin'].url}/simple"],
            env=pc.variables,
            capture_output=True,
            text=True,
        )
        assert done.returncode == (0 if "agrees" in done.stdout else 1), done.stderr
        return done.stdout.splitlines()

    return run


def test_sources_that_agree_pass(check):
    assert check() == ["The catalog agrees with its sources, from torch 2.7.1 on."]


def test_each_way_in_which_the_catalog_is_behind_is_named(check, tmp_path):
    origin = tmp_path / "origin"
    publish(origin / "simple", "2.8.0")
    publish(origin / "whl/cpu", "2.8.0+cpu", systems=["linux"])
    publish(origin / "whl/cu128", "2.7.1+cu128")
    publish(origin / "whl/cu102", "1.9.0+cu102")
    for wheel in [*origin.glob("whl/cu126/*win_amd64.whl"), *origin.glob("whl/cu126/*cp312*linux*.whl")]:
        wheel.unlink()
    assert check() == [
        "torch 2.8.0 is out, and the catalog ends at 2.7.1",
        "2.8.0+cpu for linux is on its index, and not in the catalog",
        "2.7.1+cu126 for windows is in the catalog, and not on its index",
        "2.7.1+cu126 for linux has no wheel for Python 3.12",
        "PyTorch's index has recent cu128 builds, and the catalog has none",
    ]


def test_each_way_in_which_a_mirror_differs_is_named(check, pc, tmp_path):
    lacking, changed = (next(tmp_path.glob(f"{name}/whl/cpu/*cp312*win_amd64.whl")) for name in ("paged", "flat"))
    lacking.unlink()
    changed.write_bytes(changed.read_bytes() + b"\0")
    pc.catalog["sources"].append({"name": "gone", "torch": f"{closed_url()}/whl/"})
    lines = check()
    assert lines[:2] == [f"paged lacks {lacking.name}", f"flat gives another hash for {changed.name}"]
    assert [line.split()[0] for line in lines[2:]] == ["gone", "gone:"]
