"""Packages with compiled code, and PCs that lack a compiler."""

import os
import re
import subprocess
from pathlib import Path

from support.nvidia import nvcc_script
from support.source_packages import package_files
from support.wheels import write_wheel

# It stands before the backend of `package_files`: it compiles ops.cpp with $CXX, and notes the variables that it got.
COMPILING_BACKEND = """
import json, os, subprocess, sys, time
def build_wheel(folder, config_settings=None, metadata_directory=None):
    with open(os.environ["BUILD_LOG"], "a") as log:
        print(json.dumps({name: os.environ.get(name) for name in NOTED}), file=log)
    print("[1/2] compiling ops.cpp", flush=True)
    time.sleep(float(os.environ.get("BUILD_SECONDS", 0)))
    if subprocess.run([os.environ["CXX"], "-c", "ops.cpp", "-o", os.devnull]).returncode:
        print("\\n".join(["a line that follows from the first error"] * 300))
        raise RuntimeError("Error compiling objects for extension")
    return write(folder, {NAME + ".py": "answer = 42"})
build_editable = build_wheel
NOTED = ["MAX_JOBS", "CUDA_HOME", "TORCH_CUDA_ARCH_LIST", "FORCE_CUDA"]
"""


def extension_files(name, code="int answer() { return 42; }\n"):
    """A package that says it is a CUDA extension, and whose build needs neither a real torch nor nvcc."""
    files = package_files(name)
    files["backend.py"] += COMPILING_BACKEND
    return files | {"setup.py": "import torch\nsetup(ext_modules=[CUDAExtension()])\n", "ops.cpp": code}


def publish_build_tools(folder):
    for name in ("ninja", "setuptools"):
        write_wheel(folder, name, "1.0", {f"{name}_standin.py": b""})


def publish_toolkit_wheels(folder, series):
    """As NVIDIA's are: one package pins the parts, and a later release of each lies beside it."""
    parts = {"nvidia_cuda_nvcc": "bin/nvcc", "nvidia_cuda_runtime": "lib/libcudart.so.13", "nvidia_cublas": "lib/blas"}
    needs = [f"{name.replace('_', '-')}=={series}.88.*; extra == 'all'" for name in parts]
    write_wheel(folder, "cuda_toolkit", f"{series}.2", {}, needs)
    for name, path in parts.items():
        for version, text in ((f"{series}.88", nvcc_script(series)), ("13.9.1", "too new")):
            write_wheel(
                folder, name, version, {f"nvidia/cu13/{path}": text.encode()}, programs=["nvidia/cu13/bin/nvcc"]
            )


def path_without(folder, programs):
    """A folder for PATH that has all the system's programs but those that match."""
    folder.mkdir()
    for name in os.listdir("/usr/bin"):
        if not re.search(programs, name):
            Path(folder, name).symlink_to(f"/usr/bin/{name}")
    return folder


def run_in(pc, env, *command, **options):
    """The output of `torchsetup run`."""
    words = [pc.command()[0], "run", "--env", env, "--", *command]
    result = subprocess.run(words, env=pc.variables, capture_output=True, encoding="utf-8", **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout
