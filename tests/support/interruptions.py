"""Runs of the console program that fail, are cancelled or are killed, at exact moments."""

import contextlib
import json
import shlex
import signal
import time
from dataclasses import dataclass
from pathlib import Path

from support.environments import UV
from support.pc import BUILD

KILLED = -signal.SIGKILL

# uv has a count of its own for the kill switch. When it is killed it takes the program with it, as a power cut would.
UV_WRAPPER = f"""#!/bin/sh
[ -n "$KILL_UV_AT" ] || KILL_AT=0 exec {shlex.quote(str(UV))} "$@"
KILL_AT=$KILL_UV_AT {shlex.quote(str(UV))} "$@"
status=$?
[ $status != 137 ] || kill -KILL $PPID
exit $status
"""


@dataclass
class Outcome:
    status: int
    result: dict
    errors: str

    @property
    def code(self):
        return self.result.get("error", {}).get("code")


def start(pc, arguments, **variables):
    usual = pc.variables
    pc.variables = usual | {name: str(value) for name, value in variables.items()}
    try:
        return pc.start(*arguments, "--json")
    finally:
        pc.variables = usual


def finish(process):
    try:
        output, errors = process.communicate(timeout=120)
    finally:
        process.kill()
    return Outcome(process.returncode, json.loads(output) if output and process.returncode >= 0 else {}, errors)


def run(pc, arguments, **variables):
    return finish(start(pc, arguments, **variables))


def run_with_wrong_numbers(pc, arguments):
    return run(pc, arguments, STANDIN_FAULT="wrong-cpu-numbers")


def run_until_change(pc, arguments, path, count=0, uv_count=0):
    """Kills the run after its count-th rename, link or removal of a path that holds `path`, or after uv's.

    A run that makes fewer of them ends as usual.
    """
    pc.remove_uv()
    (pc.folder / "bin/uv").write_text(UV_WRAPPER)
    (pc.folder / "bin/uv").chmod(0o755)
    switch = {"LD_PRELOAD": BUILD / "tests/standins/libkill_switch.so", "KILL_PATH": path, "KILL_NOT": "__pycache__"}
    return run(pc, arguments, **switch, KILL_AT=count, KILL_UV_AT=uv_count or "")


def cancel_after(pc, arguments, lines, seconds):
    """Presses Ctrl-C so long after that many lines of progress."""
    process = start(pc, arguments)
    for _ in range(lines):
        process.stderr.readline()
    time.sleep(seconds)
    process.send_signal(signal.SIGINT)
    return finish(process)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@contextlib.contextmanager
def paused_in_verification(pc, arguments):
    """Gives the process of a run whose verification has begun, and goes no further until the block ends."""
    pause = pc.folder / "pause"
    pause.write_text("")
    process = start(pc, arguments, STANDIN_PAUSE=pause)
    try:
        wait_until(lambda: pause.read_text() or process.poll() is not None)
        assert pause.read_text(), f"The run ended before its verification: {finish(process)}"
        python = int(pause.read_text())
        yield process
    except BaseException:
        process.kill()
        raise
    finally:
        pause.unlink()
    wait_until(lambda: not is_running(python))


def signal_in_verification(pc, arguments, number):
    with paused_in_verification(pc, arguments) as process:
        process.send_signal(number)
        process.wait(120)
    return finish(process)
