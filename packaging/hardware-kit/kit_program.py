"""Unpacks the console program, which brings its own loader and C library."""

import os
import subprocess
from pathlib import Path

# What hardware-kit.sh put in place of the loader's path.
PLACEHOLDER = b"/" + b"@" * 1000


def unpack_program(archive: Path, folder: Path) -> Path:
    """Starting it through the loader would not do: it starts itself again by the path that the kernel tells it."""
    subprocess.run(["tar", "-xzf", str(archive), "-C", str(folder)], check=True)
    program = folder / "torchsetup"
    loader = os.fsencode(next(folder.glob("lib/ld-linux*")))
    if len(loader) > len(PLACEHOLDER):
        raise OSError(f"The path {folder} is too long.")
    program.write_bytes(program.read_bytes().replace(PLACEHOLDER, loader.ljust(len(PLACEHOLDER), b"\0")))
    return program
