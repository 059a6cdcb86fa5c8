"""The tests' own settings: a run that passes over a test does not report success."""

import re
import subprocess
import sys

from support.pc import ROOT

PASSED_OVER = {
    "marked": "@pytest.mark.skip\ndef test_it(): pass",
    "conditional": "@pytest.mark.skipif(True, reason='no')\ndef test_it(): pass",
    "called": "def test_it(): pytest.skip()",
    "fixture": "@pytest.fixture\ndef gpu(): pytest.skip()\ndef test_it(gpu): pass",
    "module": "pytest.importorskip('no_such_module')\ndef test_it(): pass",
    "expected": "@pytest.mark.xfail\ndef test_it(): assert False",
    "unexpected": "@pytest.mark.xfail\ndef test_it(): pass",
    "no_cases": "@pytest.mark.parametrize('case', [])\ndef test_it(case): pass",
    "no_tests": "def check_it(): pass",
    "returned": "def test_it(): return False",
}


def test_each_way_to_pass_over_a_test_fails(tmp_path):
    for folder in ("full", "empty"):
        (tmp_path / folder).mkdir()
    for name, code in {**PASSED_OVER, "sound": "def test_it(): assert True"}.items():
        (tmp_path / f"full/test_{name}.py").write_text(f"import pytest\n{code}\n")

    def failures(*paths):
        options = ["-c", ROOT / "tests/pytest.ini", f"--rootdir={tmp_path}", "--continue-on-collection-errors"]
        command = [sys.executable, "-m", "pytest", *options, *paths]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        return run.returncode != 0, set(re.findall(r"^(?:FAILED|ERROR) (?:full/test_)?(\w+)", run.stdout, re.MULTILINE))

    assert failures("full") == (True, set(PASSED_OVER))
    assert failures("full/test_sound.py", "empty") == (True, {"empty"})
