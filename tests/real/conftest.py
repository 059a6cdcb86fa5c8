import os
import shutil
from pathlib import Path

import pytest

from support.mirror import closed_url
from support.pc import Pc


@pytest.fixture
def real_pc(tmp_path):
    pc = Pc(tmp_path)
    pc.remove_uv()
    pc.variables = {
        **os.environ,
        "PATH": "/usr/bin:/bin",
        "TORCHSETUP_HOME": f"{os.environ['TORCHSETUP_TEST_CACHE']}/real",
        "WORKON_HOME": str(tmp_path / "virtualenvs"),
        "JUPYTER_DATA_DIR": str(tmp_path / "jupyter"),
    }
    pc.data = Path(pc.variables["TORCHSETUP_HOME"])
    pc.catalog["sources"] = [{"name": "official", "origin": True, "torch": closed_url()}]
    yield pc
    shutil.rmtree(pc.env, ignore_errors=True)
