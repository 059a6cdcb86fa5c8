"""Projects, and an index with the kinds of trouble that their packages have."""

import io
import os
import tarfile
from datetime import UTC, datetime
from pathlib import Path

from support.bundles import machine_file
from support.source_packages import package_files, write_files
from support.wheels import publish_general, publish_torch, write_wheel

RTX_5070 = ("NVIDIA GeForce RTX 5070", "12.0", "2f04")
LINUX = "manylinux2014_x86_64"
WINDOWS = "win_amd64"


def project(pc, requirements=None, **files):
    return write_files(pc.home / "课程 repo", {**({"requirements.txt": requirements} if requirements else {}), **files})


def write_source_archive(folder, name, files, needs=()):
    headers = "".join(f"Requires-Dist: {need}\n" for need in needs)
    files = {**files, "PKG-INFO": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n{headers}"}
    with tarfile.open(Path(folder, f"{name}-1.0.tar.gz"), "w:gz") as archive:
        for path, text in files.items():
            entry = tarfile.TarInfo(f"{name}-1.0/{path}")
            entry.size = len(text.encode())
            archive.addfile(entry, io.BytesIO(text.encode()))


def publish(folder, name, version, needs=(), tags=("py3-none-any",), code="", year=2020):
    for tag in tags:
        wheel = write_wheel(folder, name, version, {f"{name}/__init__.py": code.encode()}, needs, tag)
        os.utime(wheel, (datetime(year, 1, 1, tzinfo=UTC).timestamp(),) * 2)


def compiled(*minors, systems=(LINUX, WINDOWS)):
    return [f"cp3{minor}-cp3{minor}-{system}" for minor in minors for system in systems]


def publish_for_projects(root):
    simple = root / "simple"
    publish_general(simple)
    for path in simple.iterdir():
        os.utime(path, (1e9, 1e9))
    for torch, vision, variants, needs in (
        ("2.0.1", "0.15.2", ("cu117", "cu118"), ["typed"]),
        ("2.7.1", "0.22.1", ("cpu", "cu118", "cu126", "cu128"), ["typed>=2"]),
        ("2.9.1", "0.24.1", ("cpu", "cu126", "cu128"), ["typed>=2"]),
    ):
        for variant in variants:
            publish_torch(root / "whl" / variant, f"{torch}+{variant}", f"{vision}+{variant}", requires=needs)
    publish(simple, "numpy", "1.22.4", tags=compiled(8, 9, 10))
    publish(simple, "numpy", "1.26.3", tags=compiled(12))
    for version, year in (("1.0", 2020), ("2.0", 2024), ("3.0", 2026)):
        publish(simple, "typed", version, year=year)
        publish(simple, "plain", version, year=year)
    publish(simple, "wantsplain2", "1.0", ["plain>=2,<3"])
    publish(simple, "withextra", "1.0")
    for version, minors in (("1.0.0", [8]), ("1.1.0", [8, 9]), ("1.1.1", [8, 9]), ("2.0.0", [9, 10, 11, 12])):
        publish(simple, "native", version, tags=compiled(*minors))
    publish(simple, "linuxonly", "1.0", tags=[f"py3-none-{LINUX}"])
    publish(simple, "windowsonly", "1.0", tags=[f"py3-none-{WINDOWS}"])
    publish(simple, "tied", "1.0", ["torch==2.0.1"])
    publish(simple, "tied", "2.0", ["torch==2.7.1"])
    publish(simple, "abandoned", "1.0", ["torch<2.1"])
    publish(simple, "crashes", "1.0", code="import os; os._exit(9)")
    publish(simple, "forwindows", "1.0", code="import winreg")
    write_source_archive(simple, "grammar", package_files("grammar", ["plain"]))
    write_source_archive(
        simple, "kernel", {"setup.py": "setup(ext_modules=[])", "kernel.f90": "", **package_files("kernel")}
    )
    publish(simple, "wantskernel", "1.0", ["kernel"])
    publish(simple, "wantsoldnative", "1.0", ["native<2"])
    publish(simple, "grammar", "0.1")
    write_source_archive(simple, "speech", package_files("speech", ["triton<3"]), ["triton<3"])
    publish(simple, "basicsr", "1.4.2")
    publish(simple, "config", "1.0")
    publish(simple, "config", "2.0", ["grammar==1.*"])

    operator = (
        "import sys, types\n"
        "ops = sys.modules['xformers.ops'] = types.SimpleNamespace(memory_efficient_attention=lambda *q: q)"
    )
    for version, torch, variant in (
        ("0.0.22", "2.0.1", "cu118"),
        ("0.0.31", "2.7.1", "cu128"),
        ("0.0.31", "2.7.1", "cu126"),
    ):
        publish(root / "whl" / variant, "xformers", version, [f"torch=={torch}"], code=operator)
    for variant in ("cu126", "cu128"):
        scatter = "def scatter_max(*_):\n    raise RuntimeError('Not compiled with CUDA support')"
        publish(root / f"pyg/torch-2.7.0+{variant}", "torch_scatter", f"2.1.2+pt27{variant}", code=scatter)
    publish(root / "private", "inhouse", "1.0")


def windows_pc(pc, card):
    return machine_file(pc.folder, card[0][-4:], "10", "581.57", card, python=None)


def versions(plan):
    return {package["name"]: package["version"] for package in plan["packages"]}


def lifts(plan):
    assert all(lift["reason"] for lift in plan["lifted"])
    return {lift["name"]: lift["to"] for lift in plan["lifted"]}


def left_out(plan):
    return {package["name"]: package["reason"] for package in plan["packagesLeftOut"]}
