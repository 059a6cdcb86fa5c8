"""Planning 100 real requirements beside `uv pip compile`, on the developer's own index and with cold caches."""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from bench.memory import run_watching_memory
from support.pc import PYTHON, Pc

NAMES = """
torch torchvision numpy scipy pandas matplotlib seaborn scikit-learn scikit-image pillow opencv-python-headless
imageio tqdm pyyaml requests httpx aiohttp click typer rich loguru einops timm kornia transformers tokenizers datasets
accelerate safetensors sentencepiece peft diffusers torchmetrics lightning tensorboard wandb optuna onnx onnxruntime
h5py pyarrow polars networkx sympy numba joblib nltk regex ftfy tiktoken soundfile librosa av plotly bokeh altair
jupyterlab ipykernel ipywidgets nbconvert pytest black ruff mypy isort flake8 pydantic fastapi uvicorn flask jinja2
sqlalchemy psutil tabulate termcolor colorama toml orjson msgpack lmdb zarr xarray dask shapely trimesh statsmodels
lightgbm gymnasium cloudpickle dill lxml beautifulsoup4 markdown openpyxl protobuf grpcio cython attrs python-dotenv
tenacity
"""


def measure(tool):
    with tempfile.TemporaryDirectory() as folder:
        pc = Pc(Path(folder))
        pc.catalog["sources"] = []
        variables = os.environ | {key: pc.variables[key] for key in ("PATH", "TORCHSETUP_HOME")}
        file = pc.folder / "requirements.txt"
        file.write_text("\n".join(NAMES.split()))
        command = pc.command("plan", "--project", file, "--python", PYTHON)
        if tool == "uv":
            uv = Path(sys.executable).with_name("uv")
            command = [uv, "pip", "compile", file, "--python", PYTHON, "--cache-dir", pc.folder / "cache"]
        start = time.monotonic()
        code, megabytes = run_watching_memory(command, variables)
        assert code == 0, command
        return time.monotonic() - start, megabytes


def run_project(rounds):
    assert len(set(NAMES.split())) == 100
    runs = [(measure("uv"), measure("ours")) for _ in range(rounds)]
    uv, ours = (statistics.median(run[side][0] for run in runs) for side in (0, 1))
    megabytes = max(run[1][1] for run in runs)
    ok = ours <= 2 * uv and megabytes < 150
    cells = f"uv {uv:.1f} s, ours {ours:.1f} s, {ours / uv:.2f}x uv, memory {megabytes:.0f} MB"
    print(f"{'project':10}{'ok' if ok else 'MISSED':8}{cells}", flush=True)
    return ok
