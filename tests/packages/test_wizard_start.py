"""What the real wizard program picks up when it starts."""

import json
import os
import subprocess

from support.desktop import enter_until_it_ends
from support.pc import PROGRAMS, PYTHON


def finishes(pc, program, *flags):
    display = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY")}
    wizard = subprocess.Popen([program, *pc.command(*flags)[1:]], env=pc.variables | display, cwd=pc.home)
    return enter_until_it_ends(wizard, 120) == 0


def test_it_installs_from_the_bundle_that_it_lies_in(pc):
    pc.run("bundle", "--out", pc.folder / "stick", "--wheels-only", "--python", "3.11")
    pc.mirror.paths.clear()
    assert finishes(pc, pc.folder / "stick/torchsetup-wizard", "--env", pc.env)
    assert (pc.mirror.paths, (pc.site_packages() / "torch").is_dir()) == ([], True)


def test_it_goes_on_with_the_choices_from_before_a_restart(pc):
    pc.data.mkdir()
    flags = [f"--env={pc.env}", f"--python={PYTHON}", "--variant=cu118"]
    (pc.data / "resume.json").write_text(json.dumps({"format": 1, "flags": flags}))
    assert finishes(pc, PROGRAMS / "torchsetup-wizard", "--resume")
    assert (pc.site_packages() / "torch-2.7.1+cu118.dist-info").is_dir()
