"""Builds, loads and runs a C++ and a CUDA extension with torch's own builder, in the folder that it is started in.

Prints a JSON record when a check begins and when it ends. Keep it working on Python 3.6.
"""

import ctypes
import glob
import importlib
import json
import os
import time
import traceback
from typing import Any, Callable, Dict

CPP_SOURCE = """
#include <torch/extension.h>
torch::Tensor twice(torch::Tensor values) { return values * 2; }
PYBIND11_MODULE(TORCH_EXTENSION_NAME, module) { module.def("twice", &twice); }
"""

# CUDAContext.h includes the headers of cuBLAS, cuSPARSE and cuSOLVER, as nearly every real extension does through it.
CUDA_SOURCE = """
#include <ATen/cuda/CUDAContext.h>
__global__ void twice_kernel(float* values) { values[threadIdx.x] *= 2; }
extern "C" C10_EXPORT int twice(float* values, int count) {
    twice_kernel<<<1, count, 0, at::cuda::getCurrentCUDAStream()>>>(values);
    return cudaGetLastError();
}
"""
VALUES = [1.0, 2.0, 3.0]

Record = Dict[str, Any]


def build(name: str, suffix: str, source: str, **options: Any) -> Any:
    load = importlib.import_module("torch.utils.cpp_extension").load
    folder = os.path.abspath(name)
    os.mkdir(folder)
    path = os.path.join(folder, name + suffix)
    with open(path, "w") as file:
        file.write(source)
    # A verbose build prints the compiler's own bytes. Else torch decodes them, and fails on a Chinese Windows.
    return load(name, [path], build_directory=folder, verbose=True, **options)


def is_doubled(tensor: Any) -> bool:
    return bool(tensor.tolist() == [2 * value for value in VALUES])


def check_cpp() -> Record:
    torch = importlib.import_module("torch")
    module = build("torchsetup_cpp", ".cpp", CPP_SOURCE)
    return {"state": "ran" if is_doubled(module.twice(torch.tensor(VALUES))) else "wrong"}


def check_cuda() -> Record:
    torch = importlib.import_module("torch")
    if not torch.version.cuda:
        return {"state": "no-cuda"}
    count = torch.cuda.device_count() if torch.cuda.is_available() else 0
    left_out = os.environ.get("TORCHSETUP_LEFT_OUT", "").split()
    gpus = [gpu for gpu in range(count) if "{}.{}".format(*torch.cuda.get_device_capability(gpu)) not in left_out]
    if not gpus:
        os.environ.setdefault("TORCH_CUDA_ARCH_LIST", "7.5")  # torch would ask the GPUs; CUDA 10 to 13 know this one
    build("torchsetup_cuda", ".cu", CUDA_SOURCE, is_python_module=False)
    library = ctypes.CDLL(os.path.abspath(glob.glob("torchsetup_cuda/*." + ("pyd" if os.name == "nt" else "so"))[0]))
    for gpu in gpus:
        with torch.cuda.device(gpu):
            tensor = torch.tensor(VALUES, device="cuda")
            status = library.twice(ctypes.c_void_p(tensor.data_ptr()), len(VALUES))
            if status != 0:
                raise RuntimeError(f"The kernel did not start: CUDA error {status}")
            if not is_doubled(tensor):
                return {"state": "wrong"}
    return {"state": "ran" if gpus else "not-run"}


def report(name: str, check: Callable[[], Record]) -> None:
    print("\n@@" + json.dumps({"begin": name}), flush=True)
    start = time.monotonic()
    try:
        record = check()
    except Exception:
        print(traceback.format_exc(), flush=True)
        record = {"state": "failed"}
    print("\n@@" + json.dumps({"id": name, "seconds": round(time.monotonic() - start), **record}), flush=True)


if __name__ == "__main__":
    report("compile-cpp", check_cpp)
    report("compile-cuda", check_cuda)
