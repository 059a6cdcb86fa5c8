"""An environment's own Toolkit and compiler, with the system's real GCC and stand-ins for torch and nvcc."""

import json
import signal
import subprocess
import time
from string import Template

import pytest

from support.compiling import extension_files, publish_build_tools, publish_toolkit_wheels, run_in
from support.conda import give_conda, micromamba, publish_channels
from support.environments import contents, differences
from support.mirror import closed_url
from support.nvidia import snapshot, toolkit
from support.pc import BUILD, PYTHON, ROOT, RTX_3060, Pc
from support.projects import write_source_archive
from support.source_packages import package_files, write_files
from support.wheels import publish_later_releases, publish_site, publish_torch

SHOW = 'echo "${CUDA_HOME-}|${CXX-}|${TORCH_CUDA_ARCH_LIST-}|$(command -v nvcc)"'
FULL = ("--profile", "full", "--only", "cuda,python,torch,compiler,packages")


@pytest.fixture(scope="module")
def compiling_site(tmp_path_factory):
    root = tmp_path_factory.mktemp("compiling-site")
    publish_site(root)
    publish_later_releases(root)
    publish_torch(root / "whl/cu132", "2.15.0+cu132", "0.29.2+cu132")
    publish_build_tools(root / "simple")
    publish_toolkit_wheels(root / "simple", "13.2")
    write_source_archive(root / "simple", "scan", extension_files("scan") | {"scan.cu": ""})
    for name in ("fine", "broken"):
        files = package_files(name, broken=name == "broken") | {"setup.py": "setup(ext_modules=[])", "code.c": ""}
        write_source_archive(root / "simple", name, files)
    return root


@pytest.fixture
def pc(tmp_path, serve, compiling_site):
    pc = Pc(tmp_path)
    pc.use(serve(compiling_site))
    pc.plug_in("580.65", RTX_3060)
    pc.variables["LD_LIBRARY_PATH"] += f":{BUILD}/tests/standins/driver-api"
    nvidia = json.loads((ROOT / "resources/catalog/nvidia.json").read_text())["nvidia"]
    pc.catalog["nvidia"] = nvidia | {"sites": [closed_url() + "/"]}
    pc.variables["BUILD_LOG"] = str(tmp_path / "builds")
    return pc


def with_toolkit(pc, version="12.6.3"):
    root = pc.home / f"cuda {version}"
    return ("--cuda-root", root if root.exists() else toolkit(root, version))


def builds(pc):
    return [json.loads(line) for line in (pc.folder / "builds").read_text().splitlines()]


def test_two_environments_use_two_toolkits_and_give_the_users_own_back(pc, a, b):
    for env, version in ((a, "12.6.3"), (b, "11.8.0")):
        flags = (*FULL, *with_toolkit(pc, version), "--with", "ipykernel")
        # No GCC here is old enough for CUDA 11.8, so the table is opened.
        pc.catalog["cudaCompilers"] = [{"from": "0", "linux": ["6", "99"]}]
        result = pc.run("install", "--yes", "--python", PYTHON, "--env", env, *flags)
        assert result["plan"]["torch"]["variant"] == "cu" + version[:4].replace(".", "")
    in_a, in_b = (f"{pc.home}/cuda {v}|g++|8.6+PTX|{pc.home}/cuda {v}/bin/nvcc" for v in ("12.6.3", "11.8.0"))
    pc.variables["CUDA_HOME"] = "/the/users"

    script = (
        f'P=$PATH; . "$1/bin/activate"; {SHOW}; . "$2/bin/activate"; {SHOW}; deactivate; {SHOW}; [ "$P" = "$PATH" ]'
    )
    for shell in ("bash", "dash"):
        shown = subprocess.check_output([shell, "-uc", script, "-", a, b], env=pc.variables, encoding="utf-8")
        assert shown.splitlines() == [in_a, in_b, "/the/users|||"]
    assert run_in(pc, a, "sh", "-c", SHOW).strip() == in_a
    assert run_in(pc, a, pc.command()[0], "run", "--env", b, "--", "sh", "-c", SHOW).strip() == in_b

    kernels = [json.loads(path.read_text()) for path in pc.home.glob(".local/share/jupyter/kernels/*/kernel.json")]
    (kernel,) = [one for one in kernels if one["argv"][0].startswith(str(b))]
    variables = {name: Template(value).substitute(pc.variables) for name, value in kernel["env"].items()}
    assert subprocess.check_output(["sh", "-c", SHOW], env=variables, encoding="utf-8").strip() == in_b

    pc.variables["TORCH_CUDA_ARCH_LIST"] = "9.0"
    assert "|9.0|" in run_in(pc, a, "sh", "-c", SHOW)


def test_it_is_added_to_an_environment_once_and_is_undone_or_removed(pc):
    pc.install("--torch", "2.7.1+cu126", "--with", "ipykernel", "--no-verify")
    flags = ("--only", "compiler", *with_toolkit(pc))
    before = snapshot(pc.home, without=[pc.data])
    assert pc.install(*flags)["applied"] == ["compiler"]
    assert (pc.site_packages() / "ninja_standin.py").exists()
    (kernel,) = pc.home.glob(".local/share/jupyter/kernels/*/kernel.json")
    assert json.loads(kernel.read_text())["env"]["CUDA_HOME"] == str(flags[-1])
    assert pc.install(*flags)["applied"] == []
    assert pc.run("undo", "--yes")["left"] == []
    assert snapshot(pc.home, without=[pc.data]) == before

    pc.install(*flags)
    assert pc.run("remove", "--env", pc.env, "--yes")["userFiles"] == []
    assert not pc.env.exists()


def test_conda_activates_it_too(pc, serve):
    publish_channels(pc.folder / "channels")
    give_conda(pc, serve(pc.folder / "channels"), micromamba())
    pc.env = pc.home / "env"
    pc.install(*FULL, *with_toolkit(pc), "--manager", "conda", "--python", "3.11")
    script = f'eval "$("$1" shell hook -s bash)"; micromamba activate "$2"; {SHOW}; micromamba deactivate; {SHOW}'
    shown = subprocess.check_output(["bash", "-c", script, "-", micromamba(), pc.env], env=pc.variables, text=True)
    root = with_toolkit(pc)[1]
    expected = f"{root}|{pc.env}/torchsetup-toolchain/bin/g++|8.6+PTX|{root}/bin/nvcc"
    assert shown.splitlines() == [expected, "|||"]
    assert run_in(pc, pc.env, "sh", "-c", SHOW).strip() == expected


def test_without_nvidias_site_the_toolkit_comes_from_wheels(pc):
    flags = ("--profile", "full", "--torch", "2.15.0+cu132", "--cuda-root", pc.home / "cuda")
    result = pc.install(*flags)
    assert result["plan"]["nvidia"]["route"] == "wheels" and "NVIDIA's wheels" in result["warnings"][0]
    assert "release 13.2" in run_in(pc, pc.env, "nvcc", "-V")
    assert (pc.home / "cuda/lib64/libcudart.so").exists()
    assert not any("cublas" in path for path in pc.mirror.paths)
    # The stand-in torch has no builder, which an install only warns of.
    checks = {check["id"]: check for check in result["verification"]["checks"]}
    assert checks["compile-cpp"]["warning"] and not result["verification"]["complete"]
    assert pc.install(*flags, "--no-verify")["applied"] == []

    pc.install(*flags, "--only", "cuda", "--cuda-components", "libraries")
    assert (pc.home / "cuda/lib/blas").exists()


def test_an_upgrade_takes_the_toolkit_along(pc):
    pc.install(*FULL, *with_toolkit(pc), "--torch", "2.7.1")
    pc.run("upgrade", "--env", pc.env, "--yes", "--torch", "2.15.0+cu132", "--no-verify")
    assert "release 13.2" in run_in(pc, pc.env, "nvcc", "-V")


def test_a_project_gets_the_chain_and_its_wheel_serves_the_next_environment(pc, a, b):
    project = write_files(pc.home / "论文 repo", {"requirements.txt": "./ops\n"})
    write_files(project / "ops", extension_files("ops"))
    flags = ("--project", project, "--python", PYTHON, "--torch", "2.15.0+cu132", "--no-verify")
    assert pc.run("install", "--env", a, *flags, expect=2)["error"]["code"] == "needs-confirmation"
    facts = json.loads((ROOT / "resources/catalog/compilers.json").read_text())["toolchain"]
    pc.catalog["toolchain"] = facts | {"memoryPerJob": {"cuda": 10**15}}

    output, progress = pc.start("install", "--env", a, "--yes", *flags, "--json").communicate()
    plan = json.loads(output)["plan"]
    assert plan["sourceBuilds"][0]["cuda"] and "ops: 1 of 2 files compiled" in progress
    expected = {"CUDA_HOME": plan["nvidia"]["cudaRoot"], "TORCH_CUDA_ARCH_LIST": "8.6+PTX", "FORCE_CUDA": "1"}
    assert builds(pc)[-1] == expected | {"MAX_JOBS": "1"}
    assert not (pc.home / ".profile").exists()
    count = len(builds(pc))

    pc.run("install", "--env", b, "--yes", *flags)
    assert len(builds(pc)) == count
    assert "ops @ file://" in run_in(pc, b, "pip", "freeze")

    pc.run("install", "--env", pc.env, "--yes", *flags, "--torch", "2.7.1+cu126", *with_toolkit(pc))
    assert len(builds(pc)) == 2 * count
    (project / "ops/ops.cpp").write_text("int changed;\n")
    pc.run("install", "--env", pc.home / "fourth", "--yes", *flags)
    assert len(builds(pc)) == 3 * count


def test_a_package_that_exists_only_as_source_is_built_once(pc, a, b):
    project = write_files(pc.home / "repo", {"requirements.txt": "scan\nfine\nbroken\n"})
    flags = ("--yes", "--project", project, "--python", PYTHON, *with_toolkit(pc), "--torch", "2.7.1", "--no-verify")
    result = pc.run("install", "--env", a, *flags)
    assert {"compiler", "packages"} <= set(result["applied"])
    assert [warning for warning in result["warnings"] if warning.startswith("broken could not be built")]
    assert builds(pc)[-1]["CUDA_HOME"] == str(with_toolkit(pc)[1])
    pc.run("install", "--env", b, *flags)
    assert run_in(pc, b, "python", "-c", "import scan, fine; print(scan.answer)") == "42\n"
    assert len(builds(pc)) == 2  # its metadata is read by building it, and then its wheel


def test_the_chain_is_added_for_a_package_that_only_the_projects_own_index_has(pc, serve):
    (pc.folder / "private").mkdir()
    write_source_archive(pc.folder / "private", "inhouse", extension_files("inhouse") | {"scan.cu": ""})
    lines = f"--extra-index-url {serve(pc.folder).url}/private\ninhouse\n"
    project = write_files(pc.home / "repo", {"requirements.txt": lines})
    result = pc.install("--project", project, "--torch", "2.15.0+cu132", "--no-verify")
    assert result["applied"] == ["cuda", "python", "torch", "compiler", "packages"]
    assert builds(pc)[-1]["CUDA_HOME"] == result["plan"]["nvidia"]["cudaRoot"]


def test_a_failed_or_cancelled_build_leaves_the_environment_as_it_was(pc):
    pc.install("--torch", "2.7.1+cu126", "--no-verify")
    before = contents(pc.env)
    ops = write_files(pc.home / "ops", extension_files("ops", "#include <THC/THC.h>\n"))
    flags = ("--project", ops, *with_toolkit(pc))
    error = pc.install(*flags, expect=1)["error"]
    assert "written for an older PyTorch" in error["message"] and "ops.cpp:1:10: fatal error" in error["message"]
    assert error["details"].count("\n") < 15
    assert differences(before, contents(pc.env)) == []

    (pc.folder / "builds").unlink()
    pc.variables["BUILD_SECONDS"] = "600"
    with pc.start(*pc.install_arguments(*flags)) as process:
        while not (pc.folder / "builds").exists():
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=60)
    assert differences(before, contents(pc.env)) == []


def test_a_folder_that_the_compilers_cannot_use_is_refused_before_any_download(pc):
    ops = write_files(pc.home / "ops", extension_files("ops"))
    pc.env = pc.home / "Li's env (1)"
    error = pc.install("--with", ops, *with_toolkit(pc), expect=2)["error"]
    assert error["code"] == "bad-folder" and str(pc.home / "torch-env") in error["advice"]
    assert not pc.env.exists() and not list(pc.data.glob("cache/files/*/torch*"))


LOGS = {
    "too new": "host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 13 are not",
    "too new for": "yvals_core.h(902): error: static assertion failed: error STL1002: Unexpected compiler version",
    "headers": "python_headers.h:12:10: fatal error: Python.h: No such file or directory",
    "Windows SDK": "crtdefs.h(10): fatal error C1083: Cannot open include file: 'corecrt.h': No such file or directory",
    "lacks a header": "CUDAContextLight.h:7:10: fatal error: cusparse.h: No such file or directory",
    "library": "/usr/bin/ld: cannot find -lcudart: No such file or directory",
    "at a space": "/usr/bin/ld: cannot find env/lib/python3.11/site-packages/torch/lib: No such file or directory",
    "architectures": "nvcc fatal   : Unsupported gpu architecture 'compute_120'",
    "memory": "c++: fatal error: Killed signal terminated program cc1plus",
    "no C++ compiler": "/bin/sh: 1: c++: not found",
    "no CUDA Toolkit": "OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.",
    "ninja": "RuntimeError: Ninja is required to load C++ extensions (pip install ninja to get it)",
    "The first error": "ops.cpp(3): error C2065: “x”: 未声明的标识符",
}


def test_verification_names_the_first_error_and_its_cause(pc):
    pc.install("--torch", "2.7.1+cu126", "--no-verify")
    builder = "import os\ndef load(*_, **__):\n    print(os.environ['LOG'])\n    raise RuntimeError('Error building')\n"
    write_files(pc.site_packages(), {"torch/utils/cpp_extension.py": builder})
    for cause, line in LOGS.items():
        pc.variables["LOG"] = (
            f"[1/2] c++ -Werror=x -c a.cpp\nFAILED: a.o\na.h:1: warning: unused\n{line}\n" + "x\n" * 99
        )
        result = pc.run("verify", "--env", pc.env, "--compile", expect=1)
        assert cause in result["error"]["message"] and result["error"]["message"].endswith(line)
        assert [check["id"] for check in result["checks"] if not check["ok"]] == ["compile-cpp", "compile-cuda"]


def test_each_gcc_on_path_is_found_once_and_a_cache_in_front_of_it_is_not(pc):
    for name, version in (("g++-9", "9.5.0"), ("ccache", "12.2.0")):
        (pc.folder / "bin" / name).write_text(f"#!/bin/sh\necho {version}\n")
        (pc.folder / "bin" / name).chmod(0o755)
    (pc.folder / "bin/g++").symlink_to("ccache")
    found = pc.run("probe")["compilers"]
    assert [one["path"] for one in found[:2]] == [f"{pc.folder}/bin/g++-9", "/usr/bin/g++"]
    assert len({one["version"] for one in found}) == len(found)
