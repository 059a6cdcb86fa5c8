"""Uses the Windows programs as a user would: Setup.exe installs PyTorch, which is verified and undone.

It also adds a CUDA Toolkit with the account's variables and undoes that, so run it on a PC that you can spare.
Flags that it does not know, such as --catalog, go to each run of TorchSetup.
"""

import argparse
import ctypes
import importlib
import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

# Loaded by name, since the type checker runs on Linux.
winreg: Any = importlib.import_module("winreg")
user32: Any = vars(ctypes)["windll"].user32

WM_KEYDOWN, WM_KEYUP, VK_RETURN = 0x100, 0x101, 0x0D
MOST_SECONDS = 1500


def require(holds: bool, claim: str) -> None:
    print(f"{'PASS' if holds else 'FAIL'}  {claim}", flush=True)
    if not holds:
        sys.exit(1)


def variables() -> dict[str, tuple[str, int]]:
    """The account's stored variables, each with its type."""
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        values = [winreg.EnumValue(key, index) for index in range(winreg.QueryInfoKey(key)[1])]
    return {name.upper(): (value, kind) for name, value, kind in values}


def click_through(command: list[str]) -> int | None:
    """Presses Enter, which is each page's main button, until the wizard ends. Gives its exit code, or None."""
    user32.FindWindowW.restype = ctypes.c_void_p
    wizard = subprocess.Popen(command)
    deadline = time.monotonic() + MOST_SECONDS
    while (code := wizard.poll()) is None and time.monotonic() < deadline:
        if window := user32.FindWindowW(None, "TorchSetup"):
            for message in (WM_KEYDOWN, WM_KEYUP):
                user32.PostMessageW(ctypes.c_void_p(window), message, VK_RETURN, 0)
        time.sleep(1)
    wizard.kill()
    return code


class Programs:
    def __init__(self, folder: Path, flags: list[str]) -> None:
        self.folder, self.flags = folder, flags

    def wizard(self, *arguments: object) -> int | None:
        return click_through([str(word) for word in (self.folder / "Setup.exe", *arguments, *self.flags)])

    def console(self, *arguments: object) -> Any:
        command = [str(word) for word in (self.folder / "torchsetup.exe", *arguments, "--json", *self.flags)]
        run = subprocess.run(command, stdout=subprocess.PIPE, timeout=MOST_SECONDS)
        require(run.returncode == 0, f"torchsetup {arguments[0]} exits with 0")
        return json.loads(run.stdout)


def check_toolkit(programs: Programs, env: Path) -> None:
    before = variables()
    steps = ("--only", "cuda,variables", "--variant", "cu126", "--cuda-components", "compiler")
    root = programs.console("install", "--env", env, "--yes", *steps)["plan"]["nvidia"]["cudaRoot"]
    after = variables()
    require(Path(root, "bin/nvcc.exe").exists(), "the Toolkit has nvcc")
    require(after.get("CUDA_PATH", ("", 0))[0] == root, "CUDA_PATH names the Toolkit")
    path, kind = after.get("PATH", ("", 0))
    old_path, old_kind = before.get("PATH", ("", kind))
    require(f"{root}\\bin" in path.split(";"), "PATH has the Toolkit")
    require(path.startswith(old_path.rstrip(";")) and kind == old_kind, "PATH keeps its entries and its type")
    programs.console("undo", "--yes")
    require(variables() == before and not Path(root).exists(), "undo restores the variables and removes the Toolkit")


def check(programs: Programs, work: Path) -> None:
    env = work / "我的 env"
    before = variables()
    require(programs.wizard("--env", env, "--variant", "cpu") == 0, "Setup.exe is clicked through and exits with 0")
    verification = programs.console("verify", "--env", env)
    require(verification["ok"], f"torch {verification['torch']} passes verification")
    script = "import torch; print(torch.__version__)"
    imported = subprocess.run([env / "Scripts/python.exe", "-c", script], stdout=subprocess.PIPE, text=True).stdout
    require(imported.strip() == verification["torch"], "the environment's own Python imports it")
    require(variables() == before, "installing PyTorch changes no variable")
    check_toolkit(programs, work / "cuda-env")
    programs.console("undo", "--yes", "--env", env)
    require(not env.exists() and variables() == before, "undo removes the environment")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("programs", type=Path, help="the folder with Setup.exe and torchsetup.exe")
    parser.add_argument("work", type=Path, help="a new folder for the environment and for torchsetup-log.zip")
    options, flags = parser.parse_known_args()
    if options.work.exists():
        parser.error(f"{options.work} exists already; name a new folder")
    options.work.mkdir(parents=True)
    programs, work = Programs(options.programs.resolve(), flags), options.work.resolve()
    try:
        check(programs, work)
    finally:
        programs.console("report", "--out", work / "torchsetup-log.zip")


if __name__ == "__main__":
    main()
