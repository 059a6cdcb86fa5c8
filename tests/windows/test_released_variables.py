"""Undo takes back the variables of a journal that the release wrote."""

from released.snapshots import unpack
from support.registry import registry

REG_SZ, REG_EXPAND_SZ = 1, 2


def test_variables_get_their_earlier_values_and_types(windows):
    unpack("windows_variables", windows.folder)
    windows.data = windows.folder / "zhangsan/data"
    own = registry(windows)
    toolkit = ["C:\\CUDA\\v12.6", REG_SZ]
    edited_path = ["C:\\CUDA\\v12.6\\bin;%USERPROFILE%\\bin;C:\\Git", REG_EXPAND_SZ]
    registry(windows, {"CUDA_PATH": toolkit, "CUDA_HOME": toolkit, "Path": edited_path})
    try:
        assert windows.run("undo", "--yes")["left"]  # the Toolkit's installer
        assert registry(windows) == {
            "CUDA_HOME": ["C:\\CUDA\\v11.8", REG_SZ],
            "Path": ["%USERPROFILE%\\bin;C:\\Git", REG_EXPAND_SZ],
        }
    finally:
        registry(windows, own)
