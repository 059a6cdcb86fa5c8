"""The wizard goes on from a resume file that the release wrote."""

import os
import subprocess

from released.snapshots import unpack
from support.desktop import enter_until_it_ends
from support.pc import PROGRAMS


def test_the_choices_from_before_a_restart_are_installed(pc):
    unpack("resume", pc.folder)
    display = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY")}
    command = [PROGRAMS / "torchsetup-wizard", *pc.command("--resume")[1:]]
    assert enter_until_it_ends(subprocess.Popen(command, env=pc.variables | display, cwd=pc.home), 120) == 0
    assert [path.name for path in pc.site_packages().glob("torch*.dist-info")] == ["torch-2.7.1+cu126.dist-info"]
