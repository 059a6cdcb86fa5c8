"""The wizard's two figures, taken from outside the real program."""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from bench import inputs
from bench.xwatch import MAP_NOTIFY, watched_display
from support.mirror import Mirror, sha256
from support.pc import PROGRAMS, PYTHON, RTX_3060, Pc

FIRST_WINDOW_MS = 500
STALL_MS = 100


def start(pc, watcher, *flags):
    """Gives the process, its window, and the seconds until that was on the screen and drawn."""
    arguments = pc.command(*flags)[1:]
    began = time.monotonic()
    process = subprocess.Popen(
        [PROGRAMS / "torchsetup-wizard", *arguments],
        env=pc.variables | {"DISPLAY": watcher.name},
        stderr=subprocess.DEVNULL,
    )
    window = watcher.wait_for(MAP_NOTIFY, process).subject
    # The first ping arrives after the request to draw, and the second after the loop has dealt with both.
    for _ in range(2):
        watcher.ping(window, process)
    return process, window, time.monotonic() - began


def longest_stall(pc, watcher, process, window):
    """Presses Enter until the wizard ends, and gives its slowest answer from the start of the install on."""
    answers = []
    press = ["xdotool", "windowfocus", str(window), "key", "Return"]
    pressed = began = time.monotonic()
    keys = []
    while (seconds := watcher.ping(window, process)) is not None and time.monotonic() < began + 600:
        if (pc.data / "logs/run").exists():
            answers.append(seconds)
        if time.monotonic() > pressed + 1:
            pressed = time.monotonic()
            keys.append(subprocess.Popen(press, env={"DISPLAY": watcher.name}, stderr=subprocess.DEVNULL))
        time.sleep(0.002)
    for key in keys:
        key.wait()
    assert process.poll() == 0 and (pc.site_packages() / "torch").is_dir(), "the install failed"
    return max(answers)


def run_wizard(rounds):
    """Prints the row, and gives whether its targets hold."""
    root = inputs.once("wizard", inputs.standin_site)
    for wheel in root.rglob("*.whl"):
        sha256(wheel)
    firsts, stalls = [], []
    for language in ("en", "zh_CN"):
        with tempfile.TemporaryDirectory(dir=inputs.CACHE) as folder, Mirror(root) as mirror, watched_display() as x:
            pc = Pc(Path(folder))
            pc.use(mirror)
            pc.plug_in("560.94", RTX_3060)
            times = []
            for turn in range(rounds):
                process, window, seconds = start(pc, x, "--env", pc.env, "--python", PYTHON, "--lang", language)
                times.append(seconds)
                try:
                    if turn == rounds - 1:
                        stalls.append(longest_stall(pc, x, process, window))
                finally:
                    process.kill()
                    process.wait()
            firsts.append(statistics.median(times))
    first, stall = 1000 * max(firsts), 1000 * max(stalls)
    ok = first < FIRST_WINDOW_MS and stall < STALL_MS
    print(f"{'wizard':10}{'ok' if ok else 'MISSED':8}first window {first:.0f} ms, longest stall {stall:.0f} ms")
    return ok
