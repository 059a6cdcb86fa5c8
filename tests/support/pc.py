"""Runs the console program as a user would, in a home folder of its own."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from support.makers import write_system
from support.sizes import standin_sizes

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
# The programs under test: the ordinary build's, or the portable ones in build/linux.
PROGRAMS = Path(os.environ.get("TORCHSETUP_TEST_PROGRAMS", BUILD / "bin"))
PYTHON = "/usr/bin/python3"
RTX_3060 = ("NVIDIA GeForce RTX 3060", "8.6", "2504")
GTX_1080 = ("NVIDIA GeForce GTX 1080", "6.1", "1b80")


class Pc:
    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "zhangsan"
        self.env = self.home / "我的 env"
        self.data = self.home / "data"
        self.catalog = {"format": 1}
        self.mirror = None
        self.programs = PROGRAMS
        (folder / "bin").mkdir()
        self.home.mkdir()
        (folder / "bin/uv").symlink_to(Path(sys.executable).with_name("uv"))
        self.variables = {
            "HOME": str(self.home),
            "USER": "zhangsan",
            "PATH": f"{folder}/bin:/usr/bin:/bin",
            "LANG": "C",
            "TORCHSETUP_HOME": str(self.data),
        }

    def use(self, official, *others):
        """Points pip's settings at the first mirror, and the catalog's sources at all."""
        self.mirror = official
        self.catalog |= standin_sizes()
        (self.home / ".config/pip").mkdir(parents=True, exist_ok=True)
        (self.home / ".config/pip/pip.conf").write_text(f"[global]\nindex-url = {official.url}/simple\n")
        origin = {
            "name": "official",
            "origin": True,
            "connections": 8,
            "torch": f"{official.url}/whl/",
            "python": official.url,
        }
        self.catalog["sources"] = [origin] + [
            {"name": f"mirror{i}", "torch": f"{m.url}/whl/"} for i, m in enumerate(others)
        ]

    def plug_in(self, driver, *cards):
        self.variables["LD_LIBRARY_PATH"] = str(BUILD / "tests/standins")
        self.variables["STANDIN_NVML"] = ";".join([driver, "12060", *("|".join(card) for card in cards)])
        self.variables["STANDIN_GPUS"] = ";".join("|".join(card[:2]) for card in cards)

    def plug_in_others(self, *cards, **state):
        """AMD's and Intel's cards, in place of those that it had."""
        shutil.rmtree(self.folder / "root", ignore_errors=True)
        write_system(self.folder / "root", cards, **state)
        self.variables["LD_PRELOAD"] = str(BUILD / "tests/standins/libsystem_root.so")
        self.variables["STANDIN_ROOT"] = str(self.folder / "root")
        self.variables["STANDIN_GPUS"] = ";".join(f"{card.name}|{card.chip}" for card in cards)

    def remove_uv(self):
        (self.folder / "bin/uv").unlink()

    def command(self, *arguments):
        (self.folder / "catalog.json").write_text(json.dumps(self.catalog))
        return [self.programs / "torchsetup", *map(str, arguments), "--catalog", self.folder / "catalog.json"]

    def start(self, *arguments):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
        return subprocess.Popen(self.command(*arguments), env=self.variables, encoding="utf-8", **pipes)

    def run(self, *arguments, expect=0):
        """Gives the JSON that the program printed."""
        process = self.start(*arguments, "--json")
        output, errors = process.communicate(timeout=1500)
        assert process.returncode == expect, errors
        return json.loads(output)

    def install_arguments(self, *arguments):
        python = () if "--python" in arguments else ("--python", PYTHON)
        return ("install", "--env", self.env, "--yes", *python, *arguments)

    def install(self, *arguments, expect=0):
        return self.run(*self.install_arguments(*arguments), expect=expect)

    def python(self, *arguments):
        return subprocess.check_output([self.env / "bin/python", *arguments], env=self.variables, encoding="utf-8")

    def children(self):
        """The names of the programs that the last install ran."""
        return {path.stem.split("-", 3)[3] for path in (self.data / "logs/run/children").iterdir()}

    def site_packages(self):
        return next(self.env.glob("lib/python3*/site-packages"))


def files_under(folder):
    paths = [Path(parent, name) for parent, _, names in os.walk(folder) for name in names]
    return {path: path.lstat().st_mtime_ns for path in paths if "__pycache__" not in path.parts}


def disk_bytes(folder):
    """What the folder takes on the disk, with a file that has several names counted once."""
    facts = [os.lstat(Path(parent, name)) for parent, folders, names in os.walk(folder) for name in folders + names]
    return sum({fact.st_ino: fact.st_blocks * 512 for fact in facts}.values())
