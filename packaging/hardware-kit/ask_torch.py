"""Prints, as one line of JSON, what this Python's torch says of itself and whether it computes on each GPU."""

import importlib
import json
import sys
import traceback
from typing import Any, Dict


def describe_gpu(torch: Any, index: int) -> Dict[str, Any]:
    capability = ".".join(map(str, torch.cuda.get_device_capability(index)))
    gpu = {"name": torch.cuda.get_device_name(index), "capability": capability, "computes": False}
    try:
        matrix = torch.tensor([[1.0, 2.0], [3.0, 4.0]]).to(f"cuda:{index}")
        gpu["computes"] = (matrix @ matrix).cpu().tolist() == [[7, 10], [15, 22]]
    except RuntimeError as error:
        gpu["error"] = str(error)
    return gpu


def main() -> None:
    torch = importlib.import_module("torch")
    try:
        gpus = [describe_gpu(torch, index) for index in range(torch.cuda.device_count() if torch.version.cuda else 0)]
    except RuntimeError:  # such as a driver that is too old for this build
        traceback.print_exc()
        gpus = []
    facts = {
        "version": str(torch.__version__),
        "cuda": torch.version.cuda,
        "archs": getattr(torch.cuda, "get_arch_list", list)(),
        "gpus": gpus,
        "file": torch.__file__,
        "prefix": sys.prefix,
        "path": sys.path[1:],
    }
    print("\n" + json.dumps(facts))


if __name__ == "__main__":
    main()
