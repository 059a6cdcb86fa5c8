"""Installs beside pip and uv: from no environment and cold caches to installed, and then a second environment."""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from bench import inputs
from bench.memory import run_watching_memory
from support.mirror import Mirror, sha256
from support.pc import PYTHON, Pc, disk_bytes

SETTLE_SECONDS = 8
MOST_FETCHED = 1.01
MOST_MEGABYTES = 150
MOST_DISK = 1.1  # of uv's
MOST_SECOND_TIME = 0.35  # of the first environment's
MOST_SECOND_DISK = 0.05


@dataclass
class Case:
    wheels: Callable
    link: dict = field(default_factory=dict)
    limits: dict = field(default_factory=dict)  # the most that we may take, as a share of each rival's time
    rivals: tuple = ("pip", "uv")
    is_repeated: bool = False
    has_second: bool = False


CASES = {
    "open": Case(inputs.torch_shaped, limits={"uv": 0.9, "pip": 0.35}, is_repeated=True, has_second=True),
    "line": Case(inputs.torch_shaped, {"line_rate": 300e6 / 8}, {"uv": 1.05}, is_repeated=True),
    "throttled": Case(inputs.torch_shaped, {"rate": 10e6}, {"uv": 0.25}),
    "cut": Case(inputs.torch_shaped, {"cut_after": 40_000_000}),
    "stall": Case(inputs.torch_shaped, {"rate": 10e6, "stall": [20, 60]}, rivals=()),
    "real": Case(inputs.real, is_repeated=True, has_second=True),
    "5gb": Case(inputs.five_gigabytes, rivals=()),
}


@dataclass
class Install:
    seconds: float | None  # None: it failed
    fetched: float  # as a share of the wheels' size
    megabytes: float
    disk: int  # the bytes that it added, in the environment and the tool's cache


def commands(tool, pc, index, packages):
    python = pc.env / "bin/python"
    if tool == "uv":
        uv = pc.folder / "bin/uv"
        return [
            [uv, "venv", "--python", PYTHON, pc.env],
            [uv, "pip", "install", "--python", python, "--index-url", index, *packages],
        ]
    if tool == "pip":
        pip = [sys.executable, "-m", "pip", "--python", python, "install", "--index-url", index, *packages]
        return [[PYTHON, "-m", "venv", "--without-pip", pc.env], pip]
    flags = ["--no-verify", "--index-url", index, "--torch-index-url", index, "--packages", ",".join(packages)]
    return [pc.command(*pc.install_arguments(*flags))]


def install(tool, pc, mirror):
    wheels = list(mirror.root.glob("simple/*.whl"))
    for wheel in wheels:
        sha256(wheel)  # so that the server's first answer is no slower than the rest
    packages = ["torch", "torchvision"] if len(wheels) > 1 else ["torch"]
    sent, disk = mirror.sent, disk_bytes(pc.home)
    os.sync()
    # A virtual machine gives freed memory back to its host within seconds, and is slow to touch it again. Without
    # the pause, a tool's time would depend on how much the one before it had just freed.
    time.sleep(SETTLE_SECONDS)
    start = time.monotonic()
    for command in commands(tool, pc, f"{mirror.url}/simple", packages):
        status, megabytes = run_watching_memory(command, pc.variables)
    seconds = time.monotonic() - start if status == 0 and (pc.site_packages() / "torch").is_dir() else None
    fetched = (mirror.sent - sent) / sum(wheel.stat().st_size for wheel in wheels)
    return Install(seconds, fetched, megabytes, disk_bytes(pc.home) - disk)


def measure(tool, case):
    """Gives the first install and, where the case has one, the second."""
    root = inputs.once(case.wheels.__name__, case.wheels)
    with tempfile.TemporaryDirectory(dir=inputs.CACHE) as folder, Mirror(root, **case.link) as mirror:
        pc = Pc(Path(folder))
        pc.catalog["sources"] = []
        first = install(tool, pc, mirror)
        pc.env = pc.home / "second"
        return first, install(tool, pc, mirror) if case.has_second and tool != "pip" else None


def median(installs):
    """A failure outweighs any number of successes."""
    failed = [one for one in installs if one.seconds is None]
    return failed[0] if failed else sorted(installs, key=lambda one: one.seconds)[len(installs) // 2]


def show(name, ok, cells):
    print(f"{name:10}{'ok' if ok else 'MISSED':8}{', '.join(cells)}", flush=True)
    return ok


def judge_first(name, case, firsts):
    usual = {tool: median(installs) for tool, installs in firsts.items()}
    ours = usual["ours"]
    cells = [f"{tool} {f'{one.seconds:.1f} s' if one.seconds else 'fails'}" for tool, one in usual.items()]
    if not ours.seconds:
        return show(name, False, cells)
    ratios = {tool: ours.seconds / usual[tool].seconds for tool in case.rivals if usual[tool].seconds}
    cells += [f"{ratio:.2f}x {tool}" for tool, ratio in ratios.items()]
    if case.is_repeated and "uv" in ratios:
        pairs = [one.seconds / uv.seconds for one, uv in zip(firsts["ours"], firsts["uv"], strict=True)]
        cells[-1] += f" ({min(pairs):.2f} to {max(pairs):.2f})"
    fetched = max(one.fetched for one in firsts["ours"])
    megabytes = max(one.megabytes for one in firsts["ours"])
    ok = fetched <= MOST_FETCHED and megabytes < MOST_MEGABYTES
    ok = ok and all(ratios.get(tool, float("inf")) <= limit for tool, limit in case.limits.items())
    return show(name, ok, [*cells, f"fetched {fetched:.3f}x", f"memory {megabytes:.0f} MB"])


def judge_sharing(firsts, seconds):
    first, second = ({tool: median(runs[tool]) for tool in ("uv", "ours")} for runs in (firsts, seconds))
    if not all(one.seconds for one in (*first.values(), *second.values())):
        return show("  second", False, ["fails"])
    ratio = first["ours"].disk / first["uv"].disk
    cells = [f"{tool} {one.disk / 1e6:.0f} MB" for tool, one in first.items()]
    disk_holds = show("  disk", ratio <= MOST_DISK, [*cells, f"{ratio:.2f}x uv"])
    time_share, disk_share = second["ours"].seconds / first["ours"].seconds, second["ours"].disk / first["ours"].disk
    cells = [f"{tool} {one.seconds:.1f} s and {one.disk / 1e6:.0f} MB" for tool, one in second.items()]
    cells += [f"{time_share:.2f} of our first's time", f"{disk_share:.1%} of its disk"]
    return show("  second", time_share <= MOST_SECOND_TIME and disk_share <= MOST_SECOND_DISK, cells) and disk_holds


def run_case(name, rounds):
    """Prints the case's rows, and gives whether its targets hold."""
    case = CASES[name]
    firsts, seconds = ({tool: [] for tool in (*case.rivals, "ours")} for _ in range(2))
    for number in range(rounds if case.is_repeated else 1):
        for tool in firsts:
            if tool != "pip" or number == 0:
                first, second = measure(tool, case)
                firsts[tool].append(first)
                seconds[tool].append(second)
    holds = judge_first(name, case, firsts)
    return (not case.has_second or judge_sharing(firsts, seconds)) and holds
