"""The check on the order of the folders."""

import subprocess
import sys

import pytest

from support.pc import ROOT


def faults(root):
    result = subprocess.run([sys.executable, ROOT / "packaging/check_layers.py", root], capture_output=True, text=True)
    assert bool(result.returncode) == bool(result.stderr)
    return result.stderr.strip()


def test_the_project_keeps_its_order():
    assert faults(ROOT) == ""


@pytest.mark.parametrize(
    ("file", "line", "fault"),
    [
        ("app/fetch/a.cpp", '#include "model/text.h"', ""),
        ("app/model/a.h", '#include "fetch/fetch.h"', "app/model/a.h may not include fetch/"),
        ("app/cli/a.cpp", '#include "fetch/fetch.h"', "app/cli/a.cpp may not include fetch/"),
        ("wizard/pages/a.cpp", "cache::clear();", "wizard/pages/a.cpp uses cache:: past the engine"),
        ("app/steps/a.cpp", "", "app/steps/a.cpp is in no layer of app/CMakeLists.txt"),
    ],
)
def test_a_use_against_the_order_is_named(tmp_path, file, line, fault):
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).write_text(line)
    (tmp_path / "app").mkdir(exist_ok=True)
    (tmp_path / "app/CMakeLists.txt").write_text("set(layers model fetch engine cli)")
    assert faults(tmp_path) == fault
