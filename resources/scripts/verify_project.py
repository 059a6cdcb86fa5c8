"""Imports a project's packages, and runs one operator of each add-on.

Its argument is a JSON file of jobs: {"name", "info"} imports the package whose .dist-info folder that is, and
{"name", "code", "device"} runs the catalog's check. After "@@" it prints {"begin": name} before each job, so that a
crash can be placed, and {"name": name, "error": text} after it.
Keep it working on Python 3.5.
"""

import csv
import importlib
import json
import os
import sys
import traceback
import wave
from typing import Any, Dict, List

Job = Dict[str, str]

# What packages install beside their code, and whose import may run anything.
STRAYS = {"test", "tests", "testing", "doc", "docs", "example", "examples", "scripts", "setup", "tools", "benchmarks"}
# Modules of Python's own library that one system lacks.
OF_ONE_SYSTEM = {"fcntl", "termios", "pwd", "grp", "resource", "_curses", "readline", "winreg", "msvcrt", "_tkinter"}


def emit(**record: Any) -> None:
    print("\n@@" + json.dumps(record), flush=True)


def lines_of(path: str) -> List[str]:
    if not os.path.isfile(path):
        return []
    with open(path, encoding="utf-8") as file:
        return file.read().splitlines()


def modules_of(name: str, info: str) -> List[str]:
    """The one that is named after the package, or else all that it has."""
    paths = [row[0].split("/") for row in csv.reader(lines_of(os.path.join(info, "RECORD"))) if row]
    code = [path for path in paths if path[-1].endswith((".py", ".pyd", ".so"))]
    # Below a namespace such as "google", it is the first folder that is a package.
    packages = {".".join(path[:-1]) for path in code if path[-1] == "__init__.py"}
    found = {one for one in packages if not any(one.startswith(other + ".") for other in packages)}
    found |= {path[0].split(".")[0] for path in code if len(path) == 1}
    if any(path[0].endswith(".pth") for path in paths) or not paths:
        found |= set(lines_of(os.path.join(info, "top_level.txt")))
    modules = sorted(
        one
        for one in found
        if all(part.isidentifier() for part in one.split(".")) and one[0] != "_" and one.split(".")[0] not in STRAYS
    )
    own = [one for one in modules if one.lower().replace(".", "_") == name.replace("-", "_")]
    return own or modules


def load(job: Job) -> None:
    """Of several modules, one that loads is enough: the others may be for optional parts."""
    modules = modules_of(job["name"], job["info"])
    for module in modules:
        try:
            importlib.import_module(module)
            return
        except ImportError:
            if module == modules[-1]:
                raise


def operate(job: Job) -> None:
    torch = importlib.import_module("torch")
    device = job["device"]
    with wave.open("silence.wav", "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(1600))
    names = {"torch": torch, "device": device, "wav": "silence.wav", "b": torch.randn(4, 4).to(device)}
    for name, make in (("q", lambda: torch.randn(1, 128, 4, 64).half()), ("i", lambda: torch.zeros(4).long())):
        if name in compile(job["code"], "check", "exec").co_names:
            names[name] = make().to(device)  # type: ignore[no-untyped-call]
    exec(job["code"], names)


def main() -> None:
    with open(sys.argv.pop(1), encoding="utf-8") as file:
        jobs = json.load(file)
    importlib.import_module("torch")  # add-ons rely on the libraries that it loads
    for job in jobs:
        emit(begin=job["name"])
        try:
            (operate if "code" in job else load)(job)
            emit(name=job["name"], error="")
        except BaseException as error:
            traceback.print_exc()
            foreign = isinstance(error, ImportError) and error.name in OF_ONE_SYSTEM
            emit(name=job["name"], error=type(error).__name__ + ": " + str(error).strip(), foreign=foreign)
    os._exit(0)  # a package may have started a thread that never ends


if __name__ == "__main__":
    main()
