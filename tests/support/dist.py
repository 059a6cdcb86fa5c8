"""The files that `packaging/dev package` has left in build/dist."""

import json
import subprocess

from support.pc import BUILD

DIST = BUILD / "dist"
LINUX_DOWNLOAD = DIST / "torchsetup-linux-x86_64.tar.gz"
WINDOWS_DOWNLOAD = DIST / "torchsetup-windows-x86_64.zip"


def unpack_linux(folder):
    """Gives the folder that holds the programs."""
    folder.mkdir(exist_ok=True)
    subprocess.run(["tar", "-xzf", LINUX_DOWNLOAD, "-C", folder], check=True)
    return folder / "torchsetup-linux-x86_64"


def components_of(system):
    programs = json.loads((DIST / "components.cdx.json").read_text())["components"]
    (program,) = (row for row in programs if system in row["name"])
    return {row["name"]: row for row in program["components"]}
