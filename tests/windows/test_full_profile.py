"""The driver, the Toolkit, cuDNN and the variables under Wine, with stand-in installers and a loopback NVIDIA."""

import json
import shutil

import pytest

from support.nvidia import Site, cudnn_files, pack, snapshot, under
from support.registry import registry
from support.signing import Authority
from support.wine import WINDOWS, drive, windows_path

STEPS = ("--only", "driver,cuda,cudnn,variables", "--profile", "full")
TOOLKITS = "C:\\Program Files\\NVIDIA GPU Computing Toolkit\\CUDA"
LONG_PATH = ";".join(f"%USERPROFILE%\\工具\\{i}" for i in range(300))
DRIVER = "581.29-desktop-win10-win11-64bit-international-dch-whql.exe"
STANDIN = WINDOWS / "tests/standin_nvidia.exe"


@pytest.fixture(scope="module")
def signed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nvidia-installers")
    authority = Authority(folder)
    authority.sign(STANDIN, "Someone Else", folder / "other.exe")
    return authority.sign(STANDIN, "NVIDIA Corporation", folder / "good.exe")


@pytest.fixture
def pc(windows, serve, signed):
    usual = registry(windows)
    registry(windows, usual | {"Path": [LONG_PATH, 2]})
    windows.site = Site(windows.folder / "nvidia")
    windows.site.root.mkdir()
    windows.server = serve(windows.site.root, referer="https://www.nvidia.com/")
    url = windows.server.url
    windows.catalog["nvidia"] |= {
        "sites": [f"{url}/"],
        "driverProducts": f"{url}/list",
        "driverLookup": f"{url}/find",
    }
    windows.download = lambda name: windows_path(shutil.copy(signed, windows.folder / name))
    yield windows
    registry(windows, usual)
    for folder in ("Program Files/NVIDIA GPU Computing Toolkit", "ProgramData/NVIDIA Corporation"):
        shutil.rmtree(drive() / folder, ignore_errors=True)
    (drive() / "windows/system32/nvcuda.dll").unlink(missing_ok=True)


def plug_in(pc, driver, card):
    pc.add_standin("nvml.dll")
    pc.variables["STANDIN_NVML"] = f"{driver};11020;{card}"


def offer_drivers(pc, signed, *names):
    products = [(101, "GeForce GTX 1060", 816), (102, "GeForce GTX 1060", 821), (101, "GeForce GTX 1060 Notebook", 1)]
    rows = "".join(
        f'<LookupValue ParentID="{p}"><Name>{n}</Name><Value>{v}</Value></LookupValue>' for p, n, v in products
    )
    (pc.site.root / "list").write_text(f"<LookupValueSearch><LookupValues>{rows}</LookupValues></LookupValueSearch>")
    offers = [{"downloadInfo": {"Version": name[:6], "DownloadURL": f"{pc.server.url}/{name}"}} for name in names]
    (pc.site.root / "find").write_text(json.dumps({"IDS": offers}))
    for name in names:
        shutil.copy(signed, pc.site.root / name)


def runs():
    record = drive() / "standin-nvidia.txt"
    return [line.split("|") for line in record.read_text().splitlines()] if record.exists() else []


def old_cudnn(pc, name, version):
    return windows_path(pack(pc.folder / name, under("cuda", cudnn_files(version, "windows"))))


def toolkit_folder(series):
    return drive() / f"Program Files/NVIDIA GPU Computing Toolkit/CUDA/v{series}"


def test_a_workstation_with_the_samples_and_the_users_own_files(pc):
    plug_in(pc, "441.22", "Quadro P4000|6.1|1bb1")
    for folder in ("bin/win64", "common/lib/x64"):
        (drive() / "ProgramData/NVIDIA Corporation/CUDA Samples/v10.1" / folder).mkdir(parents=True)
    flags = (*STEPS, "--torch", "1.5.0+cu101", "--cuda-installer", pc.download("cuda_10.1.243_426.00_win10.exe"))
    variables = registry(pc)
    pc.install(*flags, "--only", "cuda")
    assert {"deviceQuery", "bandwidthTest"} <= pc.children()
    (toolkit_folder("10.1") / "include/cudnn.h").write_text("copied by hand")
    files = snapshot(toolkit_folder("10.1"))

    archive = old_cudnn(pc, "cudnn-10.1-windows10-x64-v7.6.5.32.zip", "7.6.5")
    result = pc.install(*flags, "--cudnn-archive", archive)
    assert (result["applied"], result["warnings"]) == (["cudnn", "variables"], [])
    assert (toolkit_folder("10.1") / "bin/cudnn64_7.dll").exists()
    root, sdk = f"{TOOLKITS}\\v10.1", "C:\\ProgramData\\NVIDIA Corporation\\CUDA Samples\\v10.1"
    folders = [
        f"{root}\\bin",
        f"{root}\\lib\\x64",
        f"{root}\\extras\\CUPTI\\lib64",
        f"{sdk}\\bin\\win64",
        f"{sdk}\\common\\lib\\x64",
    ]
    assert registry(pc) == variables | {
        "CUDA_PATH": [root, 1],
        "CUDA_PATH_V10_1": [root, 1],
        "CUDA_BIN_PATH": [folders[0], 1],
        "CUDA_LIB_PATH": [folders[1], 1],
        "CUDA_SDK_PATH": [sdk, 1],
        "CUDA_SDK_BIN_PATH": [folders[3], 1],
        "CUDA_SDK_LIB_PATH": [folders[4], 1],
        "Path": [";".join([LONG_PATH, *folders]), 2],
    }
    (drive() / "standin-demo-fails.txt").touch()
    again = pc.install(*flags, "--cudnn-archive", archive)
    assert again["applied"] == []
    assert "Result = FAIL" in again["warnings"][0]

    assert pc.run("undo", "--yes")["left"] == []
    assert (registry(pc), snapshot(toolkit_folder("10.1"))) == (variables, files)
    assert "CUDA Toolkit" in pc.run("undo", "--yes")["left"][0]


def test_from_an_old_driver_through_a_restart(pc, signed):
    plug_in(pc, "391.35", "GeForce GTX 1060 6GB|6.1|1c03")
    offer_drivers(pc, signed, DRIVER.replace("581.29", "591.86"), DRIVER)
    installer = pc.site.root / "compute/cuda/10.1/Prod/local_installers/cuda_10.1.243_426.00_win10.exe"
    installer.parent.mkdir(parents=True)
    shutil.copy(signed, installer)
    archive = old_cudnn(pc, "cudnn-10.1-windows10-x64-v7.6.5.32.zip", "7.6.5")
    flags = (
        *STEPS,
        "--torch",
        "1.7.1+cu101",
        "--update-driver",
        "--nvidia-url",
        pc.server.url,
        "--cudnn-archive",
        archive,
    )
    variables = registry(pc)

    (drive() / "standin-exit.txt").write_text("1")
    first = pc.install(*flags, expect=3010)
    assert (first["applied"], first["restartNeeded"]) == (["driver"], True)
    assert any("Undo cannot" in note for note in first["plan"]["notes"])
    assert runs()[0][:4] == [DRIVER, "-s", "-noreboot", "-noeula"]  # the last branch for this card, not the newest

    (drive() / "standin-exit.txt").unlink()
    plug_in(pc, "581.29", "GeForce GTX 1060 6GB|6.1|1c03")
    pc.install(*flags)
    assert [run[0] for run in runs()] == [DRIVER, installer.name]
    assert {"-s", "nvcc_10.1", "cublas_dev_10.1", "-n"} <= set(runs()[1])
    assert "Display.Driver" not in runs()[1]
    assert registry(pc)["CUDA_PATH"][0] == f"{TOOLKITS}\\v10.1"
    assert len(pc.run("undo", "--yes")["left"]) == 2
    assert registry(pc) == variables
    assert not (toolkit_folder("10.1") / "bin/cudnn64_7.dll").exists()


@pytest.mark.parametrize(("driver", "replaced"), [("461.09", False), ("460.89", True)])
def test_a_newer_toolkit_than_torchs_with_cudnn_in_a_subfolder(pc, driver, replaced):
    plug_in(pc, driver, "GeForce GTX 1080|6.1|1b80")
    files = ("--cuda-installer", pc.download("cuda_11.2.1_461.09_win10.exe"), "--cudnn-layout", "subfolder")
    archive = old_cudnn(pc, "cudnn-11.2-windows-x64-v8.1.1.33.zip", "8.1.1")
    plan = pc.install(*STEPS, "--torch", "1.9.1+cu111", *files, "--cudnn-archive", archive)["plan"]
    assert any("CUDA 11.2" in note and "CUDA 11.1" in note for note in plan["notes"])
    assert ("Display.Driver" in runs()[0], "nvcc_11.2" in runs()[0]) == (replaced, True)
    assert (toolkit_folder("11.2") / "cudnn/bin/cudnn64_8.dll").exists()
    now = registry(pc)
    assert {f"{TOOLKITS}\\v11.2\\cudnn\\bin", f"{TOOLKITS}\\v11.2\\extras\\CUPTI\\lib64"} <= set(
        now["Path"][0].split(";")
    )

    registry(pc, now | {"Path": [f"D:\\first;{now['Path'][0]};D:\\last", 2], "CUDA_PATH": ["D:\\mine", 1]})
    pc.run("undo", "--yes")
    now = registry(pc)
    assert (now["Path"], now["CUDA_PATH"]) == ([f"D:\\first;{LONG_PATH};D:\\last", 2], ["D:\\mine", 1])
    assert "CUDA_PATH_V11_2" not in now
    assert not (toolkit_folder("11.2") / "cudnn").exists()


def test_archives_need_no_installer_and_an_earlier_toolkit_is_pointed_out(pc):
    plug_in(pc, "581.29", "NVIDIA GeForce RTX 3060|8.6|2504")
    pc.add_standin("nvcuda.dll")
    components = {
        "cuda_nvcc": {"bin/nvcc.exe": STANDIN.read_bytes()},
        "cuda_cudart": {"bin/x64/cudart64_13.dll": "MZ", "lib/cudart.lib": ""},
    }
    pc.site.add_toolkit("13.0.2", components, "windows", ".zip")
    pc.site.add_cudnn("9.12.0", 13, "windows", cudnn_files("9.12.0", "windows", "bin/x64"), ".zip")
    (pc.folder / "older").mkdir()
    (pc.folder / "older/nvcc.exe").touch()
    variables = registry(pc, registry(pc) | {"Path": [windows_path(pc.folder / "older"), 1]})

    result = pc.install(*STEPS, "--torch", "2.9.1+cu130")
    assert (result["applied"], result["warnings"], runs()) == (["cuda", "cudnn", "variables"], [], [])
    assert any("earlier on PATH" in note for note in result["plan"]["notes"])
    # The home folder's name is Chinese, which NVRTC cannot read.
    planned = result["plan"]["nvidia"]["cudaRoot"]
    assert planned.isascii() and planned.startswith("C:\\ProgramData\\TorchSetup-")
    root = drive() / planned[3:].replace("\\", "/")
    assert all((root / name).exists() for name in ("bin/x64/cudnn64_9.dll", "lib/x64/cudart.lib", "lib/x64/cudnn.lib"))
    assert f"{planned}\\bin\\x64" in registry(pc)["Path"][0].split(";")
    assert pc.install(*STEPS, "--torch", "2.9.1+cu130")["applied"] == []
    in_home = shutil.copytree(root, pc.data / "cuda/v13.0")
    pc.run("undo", "--yes")
    assert (registry(pc), root.parents[1].exists()) == (variables, False)

    plan = pc.run("plan", "--offline", "--profile", "full", "--torch", "2.9.1+cu130")
    assert (plan["nvidia"]["route"], plan["nvidia"]["cudaRoot"]) == ("existing", windows_path(in_home))
    assert any("NVRTC" in note for note in plan["notes"])


def test_files_that_must_not_run(pc, signed):
    plug_in(pc, "560.94", "NVIDIA GeForce RTX 3060|8.6|2504")
    other = windows_path(shutil.copy(signed.with_name("other.exe"), pc.folder / DRIVER))
    unsigned = windows_path(shutil.copy(STANDIN, pc.folder / "cuda_12.6.3_561.17_windows.exe"))
    for flag, file, code in [
        ("--driver-installer", other, "bad-publisher"),
        ("--cuda-installer", unsigned, "bad-publisher"),
        ("--driver-installer", pc.download(DRIVER.replace("581.29", "552.22")), "driver-downgrade"),
        ("--driver-installer", pc.download("driver.exe"), "wrong-installer"),
    ]:
        assert pc.install("--only", "driver,cuda", flag, file, expect=2)["error"]["code"] == code
    assert runs() == []


def test_a_failing_installers_code_and_log_reach_the_user(pc):
    (drive() / "standin-exit.txt").write_text("-522190823")
    error = pc.install("--only", "cuda", "--cuda-installer", pc.download("cuda_12.6.3_561.17_windows.exe"), expect=1)[
        "error"
    ]
    assert "0xE0E00019" in error["message"]
    assert "log ends with -522190823" in error["details"]


def test_the_users_driver_decides_the_build(pc):
    plug_in(pc, "472.12", "NVIDIA GeForce RTX 3060|8.6|2504")
    result = pc.install(
        "--only", "driver", "--driver-installer", pc.download(DRIVER.replace("581.29", "560.94")), expect=3010
    )
    assert result["plan"]["torch"]["variant"] == "cu126"


def test_without_nvidias_search_the_download_page_is_named(pc):
    plug_in(pc, "472.12", "NVIDIA GeForce RTX 3060|8.6|2504")
    assert "nvidia.com/drivers" in pc.install("--only", "driver", "--update-driver")["warnings"][0]
