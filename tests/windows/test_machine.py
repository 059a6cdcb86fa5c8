"""The probe and the install steps on Windows, with stand-ins."""

import hashlib
import os
import shutil
import subprocess
import tarfile

import pytest

from support.doctor import causes
from support.pc import ROOT
from support.wheels import publish_general, publish_torch
from support.wine import WINDOWS, drive, moved_away, windows_path, wine


@pytest.mark.parametrize(
    ("setting", "build"),
    [
        ("461.09;11020;GeForce GTX 1080|6.1|1b80", "cu118"),
        ("576.02;12090;NVIDIA GeForce RTX 5070 Ti|12.0|2c05", "cu128"),
    ],
)
def test_nvml_in_system32_gives_card_and_driver(windows, setting, build):
    windows.add_standin("nvml.dll")
    windows.variables["STANDIN_NVML"] = setting
    machine = windows.run("probe")
    assert (machine["os"], machine["driver"]) == ("windows", setting.split(";")[0])
    assert machine["gpus"][0]["name"] in setting
    assert machine["python"] == "3.11"
    assert windows.run("plan", "--offline")["torch"]["variant"] == build


@pytest.fixture
def driverless_laptop_gpu():
    key = r"HKLM\SYSTEM\CurrentControlSet\Enum\PCI\VEN_10DE&DEV_1C8D"
    for name, kind, value in [
        ("ClassGUID", "REG_SZ", "{4D36E97E-E325-11CE-BFC1-08002BE10318}"),  # "Other devices"
        ("HardwareID", "REG_MULTI_SZ", r"PCI\VEN_10DE&DEV_1C8D&SUBSYS_00000000\0PCI\VEN_10DE&DEV_1C8D&CC_0302"),
    ]:
        wine("reg", "add", key + r"\0", "/v", name, "/t", kind, "/d", value, "/f")
    yield key + r"\0"
    wine("reg", "delete", key, "/f")


def test_a_card_without_a_driver_is_seen(windows, driverless_laptop_gpu):
    machine = windows.run("probe")
    assert (machine["driverStatus"], machine["gpus"][0]["name"]) == ("absent", "GeForce GTX 1050 Mobile")
    assert "R580" in windows.run("plan", "--offline")["steps"][0]["reason"]


def test_a_disabled_card_is_to_be_switched_on(windows, driverless_laptop_gpu):
    wine("reg", "add", driverless_laptop_gpu, "/v", "ConfigFlags", "/t", "REG_DWORD", "/d", "1", "/f")
    windows.add_standin("nvml.dll")
    windows.variables["STANDIN_NVML"] = "status=4"
    plan = windows.run("plan", "--offline")
    assert (plan["steps"][0]["action"], plan["torch"]["variant"][:2]) == ("manual", "cu")
    assert plan["steps"][0]["reason"].startswith("Switch the card on")
    assert "gpu-switched-off" in causes(windows.run("doctor", expect=1))


def test_policies_and_a_pending_restart_are_read(windows):
    restart = r"HKLM\SOFTWARE\Microsoft\Windows\CurrentVersion\Component Based Servicing\RebootPending"
    policy = [r"HKLM\SYSTEM\CurrentControlSet\Control\FileSystem", "/v", "LongPathsEnabled"]
    control = r"HKLM\SYSTEM\CurrentControlSet\Control\CI\Policy"
    wine("reg", "add", control, "/v", "VerifiedAndReputablePolicyState", "/t", "REG_DWORD", "/d", "1", "/f")
    wine("reg", "add", restart, "/f")
    wine("reg", "add", *policy, "/t", "REG_DWORD", "/d", "1", "/f")
    before = windows.run("probe")
    notes = windows.run("plan", "--offline")["notes"]
    wine("reg", "delete", control, "/f")
    wine("reg", "delete", restart, "/f")
    wine("reg", "delete", *policy, "/f")
    after = windows.run("probe")
    for field in ("restartPending", "longPaths", "smartAppControl"):
        assert (before[field], after[field]) == (True, False)
    assert any(note.startswith("Smart App Control is on") for note in notes)


def test_an_install_outlasts_a_virus_scanner(windows, serve):
    publish_general(windows.folder / "simple")
    publish_torch(windows.folder / "whl/cpu", "2.7.1+cpu", "0.22.1+cpu", padding=2_000_000)
    url = serve(windows.folder, rate=2_000_000).url  # slow enough for the scanner to catch torch on its way
    download = windows_path(windows.data / "cache/files/*/torch-*.whl.part")
    unpacked = windows.ENV + r"\.torchsetup-new\p\Lib\site-packages\helper.py"
    stored = windows_path(windows.data / "cache/store/*/files/torch/lib/libtorch.so")
    script = windows_path(ROOT / "tests/support/windows/standin_scanner.py")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        ["wine", r"C:\Python311\python.exe", script, download, stored, unpacked], text=True, **pipes
    ) as scanner:
        try:
            assert scanner.stdout.readline() == "ready\n"
            result = windows.install("--torch-index-url", f"{url}/whl/cpu", "--index-url", f"{url}/simple")
        finally:
            scanner.kill()
        held = scanner.stdout.read().split()
    assert {name.rpartition(".")[2] for name in held} == {"part", "so", "py"}
    assert result["verification"]["ok"]
    assert not (windows.env / ".torchsetup-new").exists()


def test_console_output_is_decoded_on_a_chinese_windows(windows):
    """The stand-in plays a broken Python that prints in code page 936."""
    (drive() / "standin-output.txt").write_text("找不到指定的模块", encoding="gbk")
    windows.variables["LC_ALL"] = "zh_CN.UTF-8"
    windows.variables["LOCPATH"] = f"{os.environ['TORCHSETUP_TEST_CACHE']}/locale"
    error = windows.install("--python", f"Z:{WINDOWS}/tests/standin_installer.exe", expect=2)["error"]
    assert "无法启动" in error["message"]
    assert "找不到指定的模块" in (windows.data / "logs/torchsetup.log").read_text()


def test_a_pc_with_no_python_gets_one(windows, serve, site):
    root = shutil.copytree(site, windows.folder / "site")
    with tarfile.open(root / "python.tar.gz", "w:gz", compresslevel=1) as archive:
        archive.add(
            drive() / "Python311",
            "python",
            filter=lambda entry: None if entry.name.endswith((".pdb", ".pyc")) else entry,
        )
    mirror = serve(root)
    digest = hashlib.sha256((root / "python.tar.gz").read_bytes()).hexdigest()
    windows.catalog["pythons"] = [{"os": "windows", "version": "3.11.99", "path": "python.tar.gz", "sha256": digest}]
    windows.catalog["sources"] = [
        {"name": "official", "origin": True, "torch": f"{mirror.url}/whl", "python": mirror.url}
    ]
    with moved_away(drive() / "Python311"):
        result = windows.install("--index-url", f"{mirror.url}/simple")
    assert result["applied"] == ["python", "torch", "shortcut", "verify"]
    assert len(windows.shortcuts()) == 1
