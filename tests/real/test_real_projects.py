"""Projects and presets with real packages from the general index, each followed by the work that it is for."""

import json
import shutil
import subprocess

from support.bundles import machine_file
from support.mirror import closed_url
from support.pc import files_under
from support.projects import project, versions

NOTEBOOK = """
import matplotlib.pyplot as plt, pandas, torch
plt.plot(pandas.Series(torch.arange(3.0).numpy()))
print("sum", torch.ones(2, 2).sum().item())
"""
ANSWER = """
from transformers import pipeline

def judge(text):
    return pipeline(model="distilbert/distilbert-base-uncased-finetuned-sst-2-english")(text)[0]["label"]
"""


def execute_notebook(pc, code, *flags):
    """Gives the outputs of its one cell."""
    cell = {"cell_type": "code", "id": "a", "metadata": {}, "source": code, "outputs": [], "execution_count": None}
    file = pc.home / "lesson.ipynb"
    file.write_text(json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}))
    command = [pc.env / "bin/jupyter", "nbconvert", "--execute", "--inplace", file, *flags]
    subprocess.run(command, env=pc.variables | {"HOME": str(pc.home)}, check=True)
    return json.dumps(json.loads(file.read_text())["cells"][0]["outputs"])


def check_notebook(pc):
    outputs = execute_notebook(pc, NOTEBOOK)
    assert "sum 4.0" in outputs and "image/png" in outputs


def test_a_project_with_transformers_and_its_own_package_answers(real_pc):
    pc = real_pc
    setup = (
        "from setuptools import setup, find_packages\nsetup(name='moods', version='0.1', packages=find_packages())\n"
    )
    folder = project(pc, "transformers\n-e .\n", **{"setup.py": setup, "moods/__init__.py": ANSWER})
    before = files_under(folder)
    assert pc.install("--project", folder, "--preset", "huggingface")["verification"]["complete"]
    assert files_under(folder) == before
    assert pc.python("-c", "import moods; print(moods.judge('What a lovely day!'))") == "POSITIVE\n"
    rows = "import datasets, accelerate; print(len(datasets.Dataset.from_dict({'a': [1, 2]}).with_format('torch')))"
    assert pc.python("-c", rows) == "2\n"

    assert pc.install("--preset", "notebook")["applied"] == ["packages", "verify"]
    check_notebook(pc)
    (kernel,) = (pc.folder / "jupyter/kernels").iterdir()
    outputs = execute_notebook(pc, "!command -v pip", f"--ExecutePreprocessor.kernel_name={kernel.name}")
    assert json.dumps(str(pc.env / "bin/pip")).strip('"') in outputs
    assert pc.run("remove", "--env", pc.env, "--yes")["userFiles"] == []
    assert not kernel.exists()


def test_an_old_project_with_opencv_runs_beside_the_d2l_preset(real_pc):
    pc = real_pc
    folder = project(pc, "torch==2.0.1\ntorchvision==0.15.2\nopencv-python-headless==4.7.0.72\nomegaconf==2.3.0\n")
    result = pc.install("--project", folder, "--preset", "d2l")
    assert result["verification"]["complete"] and result["plan"]["lifted"] == []
    assert versions(result["plan"])["torch"] == "2.0.1"
    blur = "import cv2, torch; print(torch.from_numpy(cv2.blur(torch.ones(4, 4).numpy(), (3, 3))).sum().item())"
    assert pc.python("-c", blur) == "16.0\n"
    lesson = "from d2l import torch as d2l\nprint('corr', d2l.corr2d(d2l.ones((3, 3)), d2l.ones((2, 2))).sum().item())"
    assert "corr 16.0" in execute_notebook(pc, lesson)


def test_the_notebook_preset_executes_a_notebook_from_a_bundle(real_pc):
    pc = real_pc
    out = pc.folder / "bundle"
    pc.run("bundle", "--preset", "notebook", "--wheels-only", "--out", out, "--machine", machine_file(pc.folder, "lab"))
    nowhere = dict.fromkeys(("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"), closed_url())
    pc.variables = {
        "PATH": "/usr/bin:/bin",
        "HOME": str(pc.home),
        "TORCHSETUP_HOME": str(pc.folder / "data"),
        **nowhere,
    }
    assert pc.install("--from", out)["verification"]["complete"]
    check_notebook(pc)
    shutil.rmtree(out)
    shutil.rmtree(pc.folder / "data")
