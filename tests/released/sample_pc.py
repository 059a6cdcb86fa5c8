"""The PC that the samples were recorded on, and that the tests open them on.

Its wheels hold a few lines each, which load the code from the folder that STANDIN_CODE names. That keeps the samples
small, and lets the stand-in torch grow with the verification.
"""

import hashlib
import io
import os
import zipfile
from pathlib import Path

import pip

from support.nvidia import cudnn_archive, cudnn_files, toolkit
from support.pc import RTX_3060, Pc
from support.wheels import STANDIN, write_wheel

DRIVER = "560.35.03"
# A file with no hash is cached by its address, so that must not change with the server's port. The tests reach this
# one by making the loopback server their proxy.
FIXED_INDEX = "http://index.invalid/whl/cpu"
USERS_BASHRC = "alias ll='ls -l'"
USERS_CUDNN = "the older one"
LOAD_STANDIN = """import os
__version__ = {version!r}
with open(os.environ["STANDIN_CODE"] + "/standin/{name}/__init__.py") as source:
    exec(source.read())
"""
LOAD_REAL = b"""import importlib, os, sys
sys.path.insert(0, os.environ["STANDIN_CODE"])
del sys.modules[__name__]
importlib.import_module(__name__)
"""


def standin(name, version):
    files = {f"{name}/__init__.py": LOAD_STANDIN.format(name=name, version=version).encode()}
    return files | ({"torch/lib/libtorch.so": version.encode()} if name == "torch" else {})


def publish(root, needs):
    write_wheel(root / "simple", "helper", "1.0", {"helper.py": b""})
    write_wheel(root / "simple", "numpy", "1.26.4", {"numpy/__init__.py": LOAD_REAL})
    write_wheel(root / "simple", "pip", "23.0.1", {"pip/__init__.py": LOAD_REAL})
    for variant in ("cpu", "cu126"):
        torch, vision, folder = f"2.7.1+{variant}", f"0.22.1+{variant}", root / "whl" / variant
        write_wheel(folder, "torch", torch, standin("torch", torch), needs)
        write_wheel(folder, "torchvision", vision, standin("torchvision", vision), [f"torch=={torch}", "numpy"])


def large_wheel(folder):
    """A torch of 8 MB, the same to the byte each time."""
    files = standin("torch", "2.7.1+cpu") | {"torch/lib/libtorch.so": hashlib.shake_128().digest(8_000_000)}
    path = write_wheel(folder, "torch", "2.7.1+cpu", files, ["helper", "pip"])
    with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as packed, zipfile.ZipFile(path, "w") as stored:
        for name in packed.namelist():
            stored.writestr(zipfile.ZipInfo(name), packed.read(name))
    return path


def gather_code(folder):
    """Fills the folder for STANDIN_CODE."""
    with zipfile.ZipFile(next(Path(os.environ["TORCHSETUP_TEST_CACHE"], "numpy").glob("*linux*.whl"))) as wheel:
        wheel.extractall(folder, [name for name in wheel.namelist() if ".dist-info/" not in name])
    (folder / "pip").symlink_to(Path(pip.__file__).parent)
    (folder / "standin").symlink_to(STANDIN)
    return folder


class SamplePc(Pc):
    def __init__(self, folder, server, code, program=None):
        super().__init__(folder)
        self.program = program
        self.use(server)
        self.variables["STANDIN_CODE"] = str(code)

    def command(self, *arguments):
        built, *words = super().command(*arguments)
        return [self.program or built, *words]

    def add_gpu(self):
        self.plug_in(DRIVER, RTX_3060)

    def use_proxy(self, server):
        self.variables |= {"HTTP_PROXY": server.url, "NO_PROXY": "127.0.0.1"}

    def add_toolkit(self):
        """A Toolkit of the user's, with an older cuDNN in it."""
        root = toolkit(self.home / "cuda", "12.6.3")
        (root / "include/cudnn.h").write_text(USERS_CUDNN)
        (root / "lib64/libcudnn.so").symlink_to("libcudnn.so.8")
        (self.home / ".bashrc").write_text(USERS_BASHRC)

    def name_toolkit(self):
        """A Toolkit with cuDNN that the probe finds, whatever the machine under the test has."""
        root = toolkit(self.home / "cuda", "12.6.3")
        (root / "lib64/libcudnn.so.9").write_text("ELF")
        (root / "include/cudnn_version.h").write_text(cudnn_files("9.5.1", "linux")["include/cudnn_version.h"])
        self.variables["CUDA_PATH"] = str(root)

    def cudnn_flags(self):
        archive = cudnn_archive(self.folder, "9.5.1.17", 12)
        return ("--only", "cudnn,variables", "--cuda-root", self.home / "cuda", "--cudnn-archive", archive)
