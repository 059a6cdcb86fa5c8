#!/usr/bin/env python3
"""Runs TorchSetup's probe, plan, verify and doctor here, and checks their answers against nvidia-smi and torch."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable, Iterator, List, Optional, Tuple

from comparisons import Card, Check, Json, Smi, check_doctor, check_plan, check_probe, check_verify, computes

KIT = Path(__file__).resolve().parent
DOWNLOAD = "torchsetup-linux-x86_64"
MOST_SECONDS = 900


class CannotCheck(Exception):
    """The machine lacks what the answers are compared with."""


class Runner:
    """Runs commands, and saves all that they print."""

    def __init__(self, results: Path, scratch: Path) -> None:
        self.results, self.scratch = results, scratch
        own = {"TORCHSETUP_HOME": results / "home", "TMPDIR": scratch, "CUDA_CACHE_PATH": scratch / "cuda"}
        self.variables = {**os.environ, **{name: str(path) for name, path in own.items()}}

    def run(self, file: str, *command: object) -> Tuple[int, str]:
        words = [str(word) for word in command]
        output = self.results / file
        with output.open("wb") as out, output.with_suffix(".stderr.txt").open("wb") as err:
            try:
                code = subprocess.call(
                    words,
                    stdin=subprocess.DEVNULL,
                    stdout=out,
                    stderr=err,
                    env=self.variables,
                    cwd=str(self.scratch),
                    timeout=MOST_SECONDS,
                )
            except (OSError, subprocess.TimeoutExpired) as error:
                code = -1
                err.write(ascii(str(error)).encode())
        with (self.results / "commands.jsonl").open("a") as log:
            print(json.dumps({"command": words, "exitCode": code, "output": file}), file=log)
        return code, output.read_text(encoding="utf-8", errors="replace")


def ask_smi(runner: Runner) -> Smi:
    def query(fields: str, file: str) -> List[List[str]]:
        code, text = runner.run(file, "nvidia-smi", f"--query-gpu={fields}", "--format=csv,noheader,nounits")
        return [line.split(", ") for line in text.splitlines() if line] if code == 0 else []

    header = runner.run("nvidia-smi.txt", "nvidia-smi")[1]
    runner.run("nvidia-smi-details.txt", "nvidia-smi", "-q")
    rows = query("name,memory.total,driver_version", "nvidia-smi-cards.csv")
    if not rows or any(len(row) != 3 for row in rows):
        raise CannotCheck("nvidia-smi lists no GPU. Install NVIDIA's driver, or put nvidia-smi on PATH.")
    capabilities = query("compute_cap", "nvidia-smi-capabilities.csv")
    cards = [
        Card(name, capabilities[index][0] if capabilities else None, int(memory) if memory.isdigit() else None)
        for index, (name, memory, _) in enumerate(rows)
    ]
    cuda = re.search(r"CUDA (?:UMD )?Version\s*:\s*(\d+\.\d+)", header)
    return Smi(rows[0][2], cuda.group(1) if cuda else None, cards)


def candidate_pythons(named: Optional[str]) -> List[str]:
    if named:
        return [os.path.abspath(f"{named}/bin/python" if os.path.isdir(named) else shutil.which(named) or named)]
    active = [os.environ[name] for name in ("VIRTUAL_ENV", "CONDA_PREFIX") if os.environ.get(name)]
    conda_list = Path.home() / ".conda/environments.txt"
    others = [str(Path.home() / "torch-env"), *(conda_list.read_text().splitlines() if conda_list.exists() else [])]
    found = [
        *(f"{folder}/bin/python" for folder in active),
        sys.executable,
        *(f"{folder}/{name}" for folder in os.get_exec_path() for name in ("python3", "python")),
        *(f"{folder}/bin/python" for folder in others),
    ]
    return [path for path in dict.fromkeys(map(os.path.abspath, found)) if os.access(path, os.X_OK)]


def find_torch(runner: Runner, named: Optional[str]) -> Tuple[str, Json]:
    """The first Python that imports torch, and torch's answers."""
    for python in candidate_pythons(named):
        code, text = runner.run("torch.json", python, "-B", KIT / "ask_torch.py")
        if code == 0:
            return python, json.loads(text.splitlines()[-1])
    raise CannotCheck(f"No working torch is in {named or 'the usual places'}. Name its Python with --python.")


def environment_for(runner: Runner, python: str, torch: Json) -> Path:
    """verify takes a folder. A system's or a user's torch is in none, so a scratch venv points at it."""
    prefix = Path(torch["prefix"])
    is_environment = (prefix / "pyvenv.cfg").exists() or (prefix / "conda-meta").exists()
    if is_environment and prefix in Path(torch["file"]).parents:
        return prefix
    venv = runner.scratch / "venv"
    if runner.run("venv.txt", python, "-B", "-m", "venv", "--without-pip", venv)[0] != 0:
        raise CannotCheck(f"{python} cannot make a venv. Name the Python of an environment with --python.")
    (next(venv.glob("lib/python*/site-packages")) / "torch.pth").write_bytes(os.fsencode("\n".join(torch["path"])))
    return venv


def all_checks(runner: Runner, named: Optional[str]) -> Iterator[Check]:
    smi = ask_smi(runner)
    python, torch = find_torch(runner, named)
    yield Check("torch: computes on a GPU", computes(torch), f"{torch['version']} in {python}")
    env = environment_for(runner, python, torch)
    builds = json.loads((KIT / "builds.json").read_text(encoding="utf-8"))["builds"]
    subprocess.run(["tar", "-xzf", str(KIT / f"{DOWNLOAD}.tar.gz"), "-C", str(runner.scratch)], check=True)
    program = runner.scratch / DOWNLOAD / "torchsetup"

    def ask(words: List[object], compare: Callable[[Json, int], Iterator[Check]]) -> Iterator[Check]:
        code, text = runner.run(f"{words[0]}.json", program, *words, "--json", "--lang", "en")
        try:
            yield from compare(json.loads(text), code)
        except (ValueError, LookupError, TypeError) as error:
            yield Check(f"{words[0]}: answers", False, f"exit code {code}, {error!r}; see {words[0]}.stderr.txt")

    yield from ask(["probe"], lambda probe, _: check_probe(probe, smi, torch))
    # With a folder that is not there, the plan is that of a new install.
    plan = ["plan", "--offline", "--builds", "--env", runner.scratch / "new"]
    yield from ask(plan, lambda answer, _: check_plan(answer, smi, torch, builds))
    yield from ask(["verify", "--env", env], lambda verify, code: check_verify(verify, code, torch))
    yield from ask(["doctor", "--env", python], lambda doctor, code: check_doctor(doctor, code, torch))


def report(results: Path, checks: Iterator[Check]) -> int:
    failures = 0
    with (results / "checks.txt").open("w", encoding="utf-8") as file:
        for check in checks:
            mark = {True: "PASS", False: "FAIL", None: "NOTE"}[check.passed]
            failures += mark == "FAIL"
            for stream in (sys.stdout, file):
                print(f"{mark}  {check.title}: {check.detail}", file=stream, flush=True)
    print(f"{failures} failed. The raw outputs are in {results}.")
    return 1 if failures else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", help="an interpreter or environment with PyTorch; by default the first one found")
    parser.add_argument("--out", default=time.strftime("results-%Y%m%d-%H%M%S"), help="a new or empty folder")
    arguments = parser.parse_args()
    results = Path(arguments.out).resolve()
    try:
        results.mkdir(parents=True, exist_ok=True)
        if any(results.iterdir()):
            raise CannotCheck(f"{results} is not empty. Name a new folder with --out.")
        with tempfile.TemporaryDirectory(prefix="scratch-", dir=str(results)) as scratch:
            return report(results, all_checks(Runner(results, Path(scratch)), arguments.python))
    except CannotCheck as error:
        print(error, file=sys.stderr)
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"{error}\nCheck that the kit is whole, and that --out can be written and has 100 MB.", file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main())
