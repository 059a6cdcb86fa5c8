import contextlib
import re
import subprocess
import time
from pathlib import Path


def run_watching_memory(command, variables):
    """Gives the exit code, and the process's own peak memory in MB, without its children's."""
    peak = 0
    with subprocess.Popen(command, env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with contextlib.suppress(OSError, TypeError):
                peak = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1])
            time.sleep(0.01)
    return process.returncode, peak * 1024 / 1e6
