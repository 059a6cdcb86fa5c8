"""Tiny releases of the stand-in torch, what a user does to an environment, and what the environment then holds."""

import functools
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from support.pc import PYTHON
from support.wheels import standin_files, write_wheel

UV = Path(sys.executable).with_name("uv")
SITE_PACKAGES = "lib/python3.11/site-packages"
OLD, MIDDLE, NEW = "2.5.1", "2.6.0", "2.7.1"
TORCHVISION = {OLD: "0.20.1", MIDDLE: "0.21.0", NEW: "0.22.1"}
UNRESOLVABLE = "2.4.1"
USERS_PACKAGES = ("einops", "timm", "tqdm")
BROKEN = "broken"


@functools.cache
def packages_of(release):
    """The files of torch, torchvision and torch's one dependency, by name and version. No two releases are alike."""
    torch, vision = f"{release}+cpu", f"{TORCHVISION[release]}+cpu"
    only_here = f"torch/only_{release.replace('.', '_')}/__init__.py"
    return {
        ("torch", torch): standin_files("torch", torch) | {"torch/lib/libtorch.so": torch.encode(), only_here: b""},
        ("torchvision", vision): standin_files("torchvision", vision),
        ("helper", release): {"helper.py": f"release = {release!r}\n".encode()},
    }


def script_of(name, version):
    return {f"{name}-{version}.dist-info/entry_points.txt": f"[console_scripts]\n{name}run = {name}:main\n".encode()}


@functools.cache
def publish_releases(root):
    """Fills a site with wheels that install in no time: its NumPy only points at one that is unpacked beside it."""
    general, builds = root / "simple", root / "whl/cpu"
    for release in TORCHVISION:
        torch, vision, helper = packages_of(release).items()
        write_wheel(builds, *torch[0], torch[1] | script_of(*torch[0]), [f"helper=={release}"])
        write_wheel(builds, *vision[0], vision[1], [f"torch=={release}", "numpy"])
        write_wheel(general, *helper[0], helper[1])
    write_wheel(builds, "torch", f"{UNRESOLVABLE}+cpu", {"torch/__init__.py": b""}, ["absent-package"])
    write_wheel(builds, "torchvision", "0.19.1+cpu", {"torchvision/__init__.py": b""})
    for name in USERS_PACKAGES:
        write_wheel(general, name, "1.0", {f"{name}/__init__.py": name.encode()} | script_of(name, "1.0"))
    with zipfile.ZipFile(next(Path(os.environ["TORCHSETUP_TEST_CACHE"], "numpy").glob("*linux*.whl"))) as wheel:
        wheel.extractall(root / "unpacked", [name for name in wheel.namelist() if ".dist-info/" not in name])
    subprocess.run([PYTHON, "-c", "import numpy"], cwd=root / "unpacked", env={}, check=True)  # compiles it once
    write_wheel(general, "numpy", "1.26.4", {"numpy.pth": bytes(root / "unpacked")})
    return root


def install_arguments(env, release):
    return ("install", "--env", env, "--yes", "--python", PYTHON, "--torch", release)


def make_venv(env):
    subprocess.run([PYTHON, "-m", "venv", "--without-pip", env], check=True)


def pip_install(pc, env, *requirements, check=True):
    """The user's own install, of exactly these packages."""
    links = [f"--find-links={pc.mirror.root / folder}" for folder in ("simple", "whl/cpu")]
    command = [UV, "pip", "install", "-q", "--no-cache", "--no-index", "--no-deps", "--reinstall", *links]
    subprocess.run([*command, "--python", env, *requirements], env=pc.variables, check=check)


def pip_install_torch(pc, env, release):
    # uv stops at a package that a kill has left half listed, so the user clears those away first.
    for info in list((env / SITE_PACKAGES).glob("*.dist-info")):
        if not all((info / name).exists() for name in ("METADATA", "RECORD", "WHEEL")):
            shutil.rmtree(info)
    numpy = [] if (env / SITE_PACKAGES / "numpy-1.26.4.dist-info").exists() else ["numpy"]
    pip_install(pc, env, *map("==".join, packages_of(release)), *numpy)


def contents(folder):
    """All that is in the folder, by relative path: a file's bytes, a link's target, or None for a folder.

    It leaves out compiled modules and lock files, which merely using an environment leaves behind.
    """
    found = {}
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if name != "__pycache__"]
        relative = os.path.relpath(parent, folder)
        found[relative] = None
        for name in {*folders, *files} - {".lock", "torchsetup.lock"}:
            path, key = f"{parent}/{name}", f"{relative}/{name}".removeprefix("./")
            if os.path.islink(path):
                found[key] = os.readlink(path)
            elif name not in folders:
                with open(path, "rb", buffering=0) as file:
                    found[key] = file.read()
    return found


def differences(before, after):
    """The paths at which two results of `contents` differ."""
    return sorted({path for path, _ in before.items() ^ after.items()})


def torch_in(env, leftovers=False):
    """The release that the environment holds whole, None if it holds no file of any, or else BROKEN.

    Files of another release make it BROKEN too, unless `leftovers` allows those that pip would not see.
    """
    site = env / SITE_PACKAGES
    files, listed = {}, set()
    for release in TORCHVISION:
        files[release] = {}
        for (name, version), package in packages_of(release).items():
            info = f"{name}-{version}.dist-info"
            files[release] |= package | {f"{info}/{file}": None for file in ("METADATA", "RECORD", "WHEEL")}
            if (site / info / "METADATA").exists() or ((site / info).exists() and not leftovers):
                listed.add(release)
    present = {name: (site / name).read_bytes() for name in set().union(*files.values()) if (site / name).exists()}
    if len(listed) != 1:
        return BROKEN if listed or present else None
    (release,) = listed
    whole = all(name in present and data in (None, present[name]) for name, data in files[release].items())
    alone = leftovers or present.keys() == files[release].keys()
    return release if whole and alone and (env / "bin/torchrun").exists() else BROKEN


def imported_torch(pc, env):
    """The release that the environment's Python imports, or its error."""
    script = "import helper, torch, torchvision; print(torch.__version__.partition('+')[0])"
    result = subprocess.run([env / "bin/python", "-B", "-c", script], env=pc.variables, text=True, capture_output=True)
    return result.stdout.strip() or result.stderr


def journals(pc):
    """The folders of the runs that are in the history, oldest first."""
    marks = [*pc.data.glob("journal/*/transaction.json"), *pc.data.glob("journal/*/0.json")]
    return sorted({mark.parent for mark in marks if mark.parent.name.isdigit()}, key=lambda run: int(run.name))


def entries_of(journal):
    return sorted((path for path in journal.glob("*.json") if path.stem.isdigit()), key=lambda path: int(path.stem))


def backups_of(journal):
    return sorted(path for path in journal.glob("backup/**/*") if path.is_file())


def remake(env):
    shutil.rmtree(env, ignore_errors=True)
    make_venv(env)
