"""The playbook of docs/offline.md, with the real Ansible against localhost."""

import json
import subprocess

from support.pc import PYTHON, ROOT


def test_it_installs_once_and_reports_a_failure(pc):
    bundle = pc.folder / "share"
    pc.run("bundle", "--out", bundle, "--wheels-only", "--python", "3.11")
    subprocess.run(["chmod", "-R", "a-w", bundle], check=True)

    def play(source):
        values = {"torchsetup": bundle / "torchsetup", "bundle": source, "env": pc.env, "reports": pc.folder}
        values |= {"ansible_python_interpreter": PYTHON, "ansible_remote_tmp": pc.folder / "ansible"}
        command = ["ansible-playbook", "-i", "localhost,", "-c", "local", "-e", json.dumps(values, default=str)]
        variables = pc.variables | {"LANG": "C.UTF-8"}
        result = subprocess.run(
            [*command, ROOT / "docs/lab.yml"], env=variables, input="", capture_output=True, text=True
        )
        assert "PLAY RECAP" in result.stdout, result.stderr
        return result.stdout, json.loads((pc.folder / "localhost.json").read_text())

    output, report = play(bundle)
    assert ("changed=1" in output, report["verification"]["ok"]) == (True, True)
    assert "changed=0" in play(bundle)[0]
    output, report = play(pc.folder / "nothing")
    assert ("failed=1" in output, report["error"]["code"]) == (True, "bad-bundle")
