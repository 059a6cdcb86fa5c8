"""The figures for someone who has environments already: the list in the window, and `run`."""

import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from bench.wizard import FIRST_WINDOW_MS, start
from bench.xwatch import watched_display
from support.mirror import Mirror
from support.pc import PROGRAMS, Pc
from support.wheels import publish_site

ENVIRONMENTS = 20
PACKAGES = 150
RUN_MS = 50


def make_environments(pc):
    """Each gets as many package descriptions as a real one with Jupyter has."""
    for number in range(ENVIRONMENTS):
        pc.env = pc.home / f"course-{number}"
        pc.install()
        for package in range(PACKAGES):
            shutil.copytree(pc.site_packages() / "helper-1.0.dist-info", pc.site_packages() / f"p{package}-1.dist-info")
    assert sum(env["ours"] for env in pc.run("list")["environments"]) == ENVIRONMENTS


def seconds_of(command, variables):
    began = time.monotonic()
    subprocess.run(command, env=variables, check=True)
    return time.monotonic() - began


def run_home(rounds):
    """Prints the rows, and gives whether their targets hold."""
    with tempfile.TemporaryDirectory() as folder, Mirror(Path(folder, "site")) as mirror, watched_display() as x:
        publish_site(mirror.root)
        pc = Pc(Path(folder))
        pc.use(mirror)
        make_environments(pc)
        medians = []
        for language in ("en", "zh_CN"):
            times = []
            for _ in range(rounds):
                process, _, seconds = start(pc, x, "--lang", language)
                times.append(seconds)
                process.kill()
                process.wait()
            medians.append(statistics.median(times))
        wrapped = [PROGRAMS / "torchsetup", "run", "--env", pc.env, "--"]
        runs = [seconds_of([*wrapped, "true"], pc.variables) - seconds_of(["true"], pc.variables) for _ in range(21)]
    window, added = 1000 * max(medians), 1000 * statistics.median(runs)
    print(
        f"{'home':10}{'ok' if window < FIRST_WINDOW_MS else 'MISSED':8}{ENVIRONMENTS} environments in {window:.0f} ms"
    )
    print(f"{'run':10}{'ok' if added < RUN_MS else 'MISSED':8}adds {added:.0f} ms")
    return window < FIRST_WINDOW_MS and added < RUN_MS
