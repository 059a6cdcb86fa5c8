"""Runs pip with another machine's environment markers: FOLDER-OF-PIP MARKERS-AS-JSON PIP'S-ARGUMENTS..."""

import importlib
import json
import runpy
import sys


def main() -> None:
    sys.path.insert(0, sys.argv.pop(1))
    values = {"platform_release": "", "platform_version": "", **json.loads(sys.argv.pop(1))}
    vars(importlib.import_module("pip._vendor.packaging.markers"))["default_environment"] = values.copy
    runpy.run_module("pip", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
