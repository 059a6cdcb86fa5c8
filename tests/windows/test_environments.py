"""An environment after its install, in cmd and through `run`."""

import json
import os
import subprocess

from support.wheels import publish_later_releases, publish_site
from support.wine import WINDOWS, windows_path, wine


def test_it_is_guarded_run_and_removed(windows, serve, tmp_path):
    publish_site(tmp_path / "site")
    publish_later_releases(tmp_path / "site")
    url = serve(tmp_path / "site").url
    windows.variables["JUPYTER_DATA_DIR"] = windows_path(tmp_path / "jupyter")
    sources = ("--index-url", f"{url}/simple", "--torch-index-url", f"{url}/whl/cpu")
    windows.install(*sources, "--with", "ipykernel", "--no-verify")
    (kernel,) = tmp_path.glob("jupyter/kernels/*/kernel.json")
    assert json.loads(kernel.read_text())["argv"][0] == windows.ENV + "\\Scripts\\python.exe"

    lines = ["@echo off", "call %1\\activate.bat", "set UV_", "call %1\\deactivate.bat", "set UV_", ""]
    (tmp_path / "try.bat").write_text("\r\n".join(lines))
    shown = wine("cmd", "/c", windows_path(tmp_path / "try.bat"), windows.ENV + "\\Scripts").stdout
    assert shown.count("UV_CONSTRAINT=file:///C:/%E6%88%91%E7%9A%84%20env/torchsetup-constraints.txt") == 1, shown

    run = (WINDOWS / "torchsetup.exe", "run", "--env", windows.ENV, "--")
    variables = windows.variables | {"PIP_CONFIG_FILE": "", "PIP_INDEX_URL": "", "PYTHONUTF8": "1"}
    result = wine(
        *run, "python", "-c", "import sys; print(sys.prefix, sys.argv[1:]); sys.exit(7)", 'a "b"', **variables
    )
    assert (result.returncode, result.stdout.strip()) == (7, f"""{windows.ENV} ['a "b"']""")
    assert wine(*run, "pip", "install", "plain", **variables).returncode == 0
    swap = wine(*run, "pip", "install", "torch==2.9.1", "--extra-index-url", f"{url}/whl/cu126", **variables)
    assert swap.returncode == 1 and "(constraint) torch==2.7.1+cpu" in swap.stdout

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    waiting = ["wine", *run, "python", "-c", "print(flush=True); input()"]
    with subprocess.Popen(waiting, env=os.environ | variables, **pipes) as python:
        python.stdout.readline()
        assert windows.run("remove", "--env", windows.ENV, "--yes", expect=1)["error"]["code"] == "environment-in-use"
        python.communicate(b"\n")
    assert windows.shortcuts()
    assert windows.run("remove", "--env", windows.ENV, "--yes")["userFiles"] == []
    assert (windows.env.exists(), kernel.exists(), windows.shortcuts()) == (False, False, [])
