"""The two files themselves."""

import re
import subprocess

import pytest

from support.wine import WINDOWS

PROGRAMS = ["Setup.exe", "torchsetup.exe"]
# Windows 10 takes its "known DLLs" from System32 whatever lies beside the program. The manifest pins the others there.
KNOWN = {
    "advapi32",
    "comdlg32",
    "gdi32",
    "imm32",
    "kernel32",
    "msvcrt",
    "ole32",
    "oleaut32",
    "setupapi",
    "shcore",
    "shell32",
    "shlwapi",
    "user32",
    "ws2_32",
}
PINNED = {
    "authz",
    "bcrypt",
    "crypt32",
    "d3d11",
    "d3d9",
    "dwmapi",
    "dwrite",
    "dxgi",
    "iphlpapi",
    "mpr",
    "ncrypt",
    "netapi32",
    "secur32",
    "userenv",
    "uxtheme",
    "version",
    "winhttp",
    "winmm",
    "wintrust",
    "wtsapi32",
}


@pytest.mark.parametrize("program", PROGRAMS)
def test_it_imports_only_the_systems_libraries(program):
    table = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", WINDOWS / program], text=True)
    imports = {name.lower() for name in re.findall(r"DLL Name: (\S+)\.(?i:dll)", table)}
    assert "kernel32" in imports
    assert {name for name in imports if not name.startswith("api-ms-win-")} <= KNOWN | PINNED
    data = (WINDOWS / program).read_bytes()
    assert all(f'<file name="{name}.dll" loadFrom="%SystemRoot%'.encode() in data for name in PINNED)
    assert ("Windows GUI" if program == "Setup.exe" else "Windows CUI") in table


@pytest.mark.parametrize("program", PROGRAMS)
def test_it_is_small_and_carries_its_resources(program):
    data = (WINDOWS / program).read_bytes()
    assert len(data) <= 25_000_000
    for text in (b'level="asInvoker"', b"PerMonitorV2", b"longPathAware", "ProductVersion".encode("utf-16-le")):
        assert text in data


def test_it_shows_its_licences(windows):
    text = windows.run("licenses")["licenses"]
    for words in ("== Qt ==", "== QuaZip ==", "== ISA-L ==", "== spdlog ==", "GNU LESSER GENERAL PUBLIC LICENSE"):
        assert words in text
    # The notice is that of the Qt which is linked in, and not the system's: Qt 6.4 has no D3D12 code.
    assert "Qt 6.8." in text and "D3D12MemoryAllocator" in text
