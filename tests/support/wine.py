"""The Windows programs in the test prefix. `packaging/dev wine` sets the prefix and the display up."""

import contextlib
import json
import os
import shutil
import subprocess
from pathlib import Path

from support.mirror import closed_url
from support.pc import BUILD
from support.sizes import standin_sizes

WINDOWS = BUILD / "windows"


def drive():
    return Path(os.environ["WINEPREFIX"], "drive_c")


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def wine(*arguments, **variables):
    """Windows programs under Wine want pipes for all three streams."""
    command = ["wine", *map(str, arguments)]
    return subprocess.run(
        command,
        input="",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | variables,
        timeout=1500,
    )


@contextlib.contextmanager
def moved_away(path):
    hidden = path.rename(path.with_name(path.name + ".away"))
    try:
        yield
    finally:
        hidden.replace(path)


class WindowsPc:
    ENV = "C:\\我的 env"

    def __init__(self, folder):
        self.folder = folder
        self.env = drive() / "我的 env"
        self.data = folder / "数据"
        self.variables = {"PIP_FIND_LINKS": "", "PIP_CONFIG_FILE": "nul"}
        self.catalog = {"format": 1, "sources": [{"name": "official", "origin": True, "torch": closed_url()}]}
        self.catalog |= {"vcRuntime": {"urls": [closed_url()]}, **standin_sizes()}
        self.clean()

    def clean(self):
        shutil.rmtree(self.env, ignore_errors=True)
        for path in [*drive().glob("standin-*.txt"), *self.shortcuts()]:
            path.unlink()
        for name in ("nvml.dll", "bcryptprimitives.dll"):
            (drive() / "windows/system32" / name).unlink(missing_ok=True)

    def shortcuts(self):
        return list(drive().glob("users/*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/TorchSetup/*.lnk"))

    def add_standin(self, name):
        shutil.copy(next((WINDOWS / "tests/standins").rglob(name)), drive() / "windows/system32")

    def command(self, program, *arguments):
        (self.folder / "catalog.json").write_text(json.dumps(self.catalog))
        self.variables["TORCHSETUP_HOME"] = windows_path(self.data)
        return [WINDOWS / program, *arguments, "--catalog", windows_path(self.folder / "catalog.json")]

    def run(self, *arguments, expect=0):
        result = wine(*self.command("torchsetup.exe", *arguments, "--json"), **self.variables)
        assert result.returncode == expect % 256, result.stderr
        return json.loads(result.stdout)

    def install(self, *arguments, expect=0):
        return self.run("install", "--env", self.ENV, "--yes", *arguments, expect=expect)

    def children(self):
        return {path.stem.split("-", 3)[3] for path in (self.data / "logs/run/children").iterdir()}
