"""Packages as source code."""

from pathlib import Path

# A build backend that needs nothing from an index. It leaves a trace of having run wherever BUILD_TRACE says.
BACKEND = """
import os, zipfile
if os.environ.get("BUILD_TRACE"):
    open(os.environ["BUILD_TRACE"], "a").close()

def write(folder, files):
    if BROKEN:
        raise SystemExit("no compiler was found")
    info, name = f"{NAME}-1.0.dist-info/", f"{NAME}-1.0-py3-none-any.whl"
    needs = "".join(f"Requires-Dist: {need}\\n" for need in NEEDS)
    files[info + "METADATA"] = f"Metadata-Version: 2.1\\nName: {NAME}\\nVersion: 1.0\\n{needs}"
    files[info + "WHEEL"] = "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n"
    files[info + "RECORD"] = "".join(f"{path},,\\n" for path in [*files, info + "RECORD"])
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)
    return name

def build_wheel(folder, config_settings=None, metadata_directory=None):
    return write(folder, {NAME + ".py": open(NAME + ".py").read()})

def build_editable(folder, config_settings=None, metadata_directory=None):
    return write(folder, {NAME + ".pth": f"import sys; sys.path.append({ascii(os.getcwd())})\\n"})
"""


def package_files(name, needs=(), broken=False):
    """A package whose needs only building it can tell."""
    return {
        "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
        f'[project]\nname = "{name}"\ndynamic = ["version", "dependencies"]\n',
        "backend.py": f"NAME, NEEDS, BROKEN = {name!r}, {list(needs)!r}, {broken}\n{BACKEND}",
        f"{name}.py": "answer = 42\n",
    }


def write_files(folder, files):
    for name, text in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return Path(folder)
