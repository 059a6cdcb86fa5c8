"""Describes the Python that runs it, as one JSON record. Keep it working on Python 3.5."""

# ruff: noqa: E402
import sys

sys.path[:] = filter(None, sys.path)  # nothing is imported from the folder that it was started in

import glob
import importlib
import importlib.util
import json
import os
import re
import sysconfig
import zipimport


def folder_of(module: str) -> str:
    spec = importlib.util.find_spec(module)
    return os.path.dirname(spec.origin) if spec and spec.origin else ""


def bundled_pip() -> str:
    """The wheel that ensurepip would install. Distributions keep theirs in a folder of their own."""
    folders = [
        sysconfig.get_config_var("WHEEL_PKG_DIR"),
        folder_of("ensurepip") and os.path.join(folder_of("ensurepip"), "_bundled"),
    ]
    for folder in filter(None, folders):
        for wheel in sorted(glob.glob(os.path.join(glob.escape(folder), "pip-*.whl")), reverse=True):
            return str(wheel)
    return ""


def default_index(pip: str) -> str:
    """Read from pip's source, since importing an older pip takes half a second."""
    path = os.path.join(pip, "_internal", "models", "index.py")
    try:
        if os.path.isdir(pip):
            with open(path, "rb") as file:
                source = file.read()
        else:
            source = zipimport.zipimporter(os.path.dirname(pip)).get_data(path)
    except (OSError, ImportError):
        return ""
    match = re.search(r"""^PyPI = \w+\(\s*["'](https?://[^"']+/)["']""", source.decode(), re.M)
    return match.group(1) + "simple" if match else ""


def problem(pip: str) -> str:
    if sys.maxsize < 2**32:
        return "32-bit"
    if sys.implementation.name != "cpython" or sysconfig.get_platform().startswith("mingw"):
        return "not-cpython"
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "free-threaded"

    try:
        importlib.import_module("_ssl")
    except ImportError:
        return "no-ssl"
    return "" if pip and folder_of("venv") else "no-venv"


def main() -> None:
    wheel = bundled_pip()
    pip = os.path.join(wheel, "pip") if wheel else folder_of("pip")
    record = {
        "version": ".".join(map(str, sys.version_info[:3])),
        "problem": problem(pip),
        "pip": pip,
        "pipWheel": wheel,
        "defaultIndex": default_index(pip) if pip else "",
        "base": sys.base_prefix,
        "prefix": sys.prefix,
        "sites": sys.path,
        "headers": os.path.isfile(os.path.join(sysconfig.get_path("include"), "Python.h")),
    }
    print("@@" + json.dumps(record))


if __name__ == "__main__":
    main()
