"""Installing, verifying and bundling whole projects."""

import json
import subprocess

import pytest

from support.bundles import machine_file, manifest
from support.mirror import sha256
from support.pc import PYTHON, ROOT, RTX_3060, files_under
from support.projects import RTX_5070, project, publish, versions
from support.source_packages import package_files, write_files


def installed(pc):
    return {path.name.removesuffix(".dist-info") for path in pc.site_packages().glob("*.dist-info")}


def checks(verification):
    return {check["id"]: check for check in verification["checks"]}


@pytest.mark.parametrize("tool", ["uv", "pip"])
def test_a_project_is_installed_whole_and_left_as_it_was(lab, tool):
    if tool == "pip":
        lab.remove_uv()
    folder = project(lab, "torch==2.7.1\nconfig==2.0\nnative\n-e .\n", **package_files("mine", ["withextra", "torch"]))
    before = files_under(folder)
    result = lab.install("--project", folder)
    assert {"config-2.0", "grammar-1.0", "plain-3.0", "native-2.0.0", "mine-1.0", "withextra-1.0"} <= installed(lab)
    assert result["verification"]["complete"] and result["verification"]["device"] == "cuda"
    assert {"packages", "consistent"} <= set(checks(result["verification"]))
    assert (files_under(folder), list(folder.rglob("__pycache__"))) == (before, [])
    (folder / "mine.py").write_text("answer = 43\n")
    assert lab.python("-c", "import mine; print(mine.answer)") == "43\n"

    assert lab.install("--project", folder)["applied"] == ["verify"]
    lab.run("undo", "--yes")
    assert not lab.env.exists()


def test_the_environment_goes_into_the_project_by_default(lab):
    folder = project(lab, "plain")
    for applied in (["python", "torch", "packages", "verify"], ["verify"]):
        result = lab.run("install", "--project", folder, "--yes")
        assert (result["env"], result["applied"]) == (str(folder / ".venv"), applied)


def test_a_python_that_a_project_brings_along_is_not_started(lab):
    trace = lab.folder / "ran"
    folder = project(
        lab, "plain", **{".venv/pyvenv.cfg": "home = /usr/bin\n", ".venv/bin/python": f"#!/bin/sh\ntouch {trace}\n"}
    )
    (folder / ".venv/bin/python").chmod(0o755)
    for record in ("", '{"format": 1, "python": "3.11.2"}'):
        if record:
            (folder / ".venv/torchsetup.json").write_text(record)
        assert "--env" in lab.run("install", "--project", folder, "--yes", expect=2)["error"]["advice"]
        lab.start("plan", "--project", folder).communicate()
        assert not trace.exists()


def test_no_code_runs_before_consent(lab):
    trace = lab.folder / "ran"
    lab.variables["BUILD_TRACE"] = str(trace)
    folder = project(lab, "grammar\n-e .", **package_files("mine"))
    assert {build["name"] for build in lab.run("plan", "--project", folder)["sourceBuilds"]} == {"grammar", "mine"}
    for command in (["install"], ["bundle", "--wheels-only", "--out", lab.folder / "out"]):
        process = lab.start(*command, "--project", folder)
        output, _ = process.communicate()
        assert process.returncode == 2
        assert "mine is built from" in output and "runs its own code" in output
    assert not trace.exists() and not (folder / ".venv").exists()
    lab.install("--project", folder)
    assert trace.exists()


@pytest.mark.parametrize("editable", ["", "-e "])
def test_a_git_address_is_built(lab, editable):
    repository = write_files(lab.folder / "upstream", package_files("fromgit", ["plain<3"]))
    for words in (["init", "-q"], ["add", "."], ["-c", "user.name=A", "-c", "user.email=a@b.c", "commit", "-qm", "x"]):
        subprocess.run(["git", "-C", repository, *words], check=True)
    result = lab.install("--project", project(lab, f"{editable}git+file://{repository}#egg=fromgit"))
    assert {"fromgit-1.0", "plain-2.0"} <= installed(lab)
    assert result["verification"]["complete"]
    lab.run("undo", "--yes")
    assert not lab.env.exists()


def test_a_conflict_or_a_failed_build_leaves_the_environment_as_it_was(lab):
    lab.install("--with", "plain==1.0")
    before = files_under(lab.site_packages())
    assert (
        lab.install("--project", project(lab, "plain==3.0\nwantsplain2==1.0"), expect=2)["error"]["code"] == "conflict"
    )
    folder = project(lab, "plain==3.0\n./ops", **{f"ops/{k}": v for k, v in package_files("ops", broken=True).items()})
    error = lab.install("--project", folder, expect=1)["error"]
    assert "no compiler was found" in error["details"] and "--without ops" in error["advice"]
    assert files_under(lab.site_packages()) == before

    result = lab.install("--project", folder, "--without", "ops")
    assert "plain 1.0 is replaced with 3.0." in result["plan"]["notes"]
    assert not result["verification"]["complete"]


def test_later_packages_add_to_the_earlier(lab):
    lab.install("--with", "wantsplain2", "--torch", "2.7.1")
    result = lab.install("--with", "native")
    assert result["applied"] == ["packages", "verify"]
    assert {"torch-2.7.1+cu128", "plain-2.0", "native-2.0.0"} <= installed(lab)
    assert checks(result["verification"])["packages"]["detail"].endswith("2.")

    (lab.site_packages() / "native/__init__.py").unlink()
    lab.install("--with", "native")
    assert (lab.site_packages() / "native/__init__.py").exists()

    subprocess.run([lab.env / "bin/python", "-m", "pip", "install", "-q", "plain==3.0"], env=lab.variables, check=True)
    assert "wantsplain2 → plain" in lab.run("verify", "--env", lab.env, expect=1)["error"]["message"]


def test_a_later_package_spares_torch_and_the_earlier_packages(lab):
    lab.install("--with", "wantsplain2", "--with", "typed==1.0", "--torch", "2.0.1")
    lab.install("--with", "tied")
    assert {"torch-2.0.1+cu118", "tied-1.0", "plain-2.0"} <= installed(lab)


def test_verification_is_never_all_green_while_something_is_left_out(lab):
    lab.install("--project", project(lab, "windowsonly\nplain"))
    result = lab.run("verify", "--env", lab.env)
    assert (result["ok"], result["complete"]) == (True, False)
    assert (checks(result)["left-out"]["ok"], checks(result)["left-out"]["detail"]) == (False, "windowsonly")


def test_a_package_that_does_not_load_is_named(lab):
    result = lab.install("--with", "forwindows")["verification"]
    assert checks(result)["packages"]["warning"] and not result["complete"]
    error = lab.install("--with", "crashes", "--with", "plain", expect=1)["error"]
    assert "crashes does not load" in error["message"] and "plain does" not in error["message"]
    assert "crashes-1.0" not in installed(lab)


def test_each_add_on_runs_an_operator(lab):
    assert checks(lab.install("--with", "xformers==0.0.31")["verification"])["addon-xformers"]["ok"]
    rows = json.loads((ROOT / "resources/catalog/addons.json").read_text())["addons"]
    lab.catalog["addons"] = [{**row, "page": lab.mirror.url + "/pyg/torch-{series}.0+{variant}/"} for row in rows]
    assert "Not compiled with CUDA" in lab.install("--with", "torch-scatter", expect=1)["error"]["message"]


@pytest.mark.parametrize("index_has_hashes", [True, False])
def test_listed_hashes_are_enforced(lab, project_site, index_has_hashes):
    lab.mirror.how.hashes = index_has_hashes
    error = lab.install("--project", project(lab, f"plain==1.0 --hash=sha256:{'0' * 64}"), expect=1)["error"]
    assert error["code"] == "hash-mismatch"
    right = sha256(project_site / "simple/plain-1.0-py3-none-any.whl")
    lab.install("--project", project(lab, f"plain==1.0 \\\n  --hash=sha256:{'0' * 64} \\\n  --hash=sha256:{right}"))
    assert "plain-1.0" in installed(lab)


def test_a_projects_index_and_wheels_are_used_after_consent(lab, serve, project_site):
    private = serve(project_site, password="me:s3cret")
    folder = project(
        lab,
        f"--extra-index-url {private.url.replace('//', '//me:s3cret@')}/private\n"
        "inhouse\nwheels/local-1.0-py3-none-any.whl",
    )
    publish(folder / "wheels", "local", "1.0", ["plain<2"])
    result = lab.install("--project", folder)
    assert {"inhouse-1.0", "local-1.0", "plain-1.0"} <= installed(lab)
    assert "s3cret" not in json.dumps(result) + (lab.env / "torchsetup.json").read_text()


def test_a_bundle_gives_each_pc_the_project_that_it_was_promised(lab):
    folder = project(lab, "torch==2.0.1\ntyped==1.0\nconfig\nwindowsonly\n-e .", **package_files("mine", ["withextra"]))
    cards = {"2.0.1": RTX_3060, "2.7.1": RTX_5070}
    machines = [
        word
        for torch, card in cards.items()
        for word in ("--machine", machine_file(lab.folder, torch, driver="580.65", card=card))
    ]
    out = lab.folder / "bundle"
    made = lab.run("bundle", "--project", folder, "--out", out, "--wheels-only", "--yes", *machines)
    assert [versions(target["plan"])["typed"] for target in made["targets"]] == ["1.0", "2.0"]
    assert not [file for file in manifest(out)["files"] if file["path"].endswith(".tar.gz")]

    folder.rename(folder.with_name("gone"))
    lab.mirror.paths.clear()
    for torch, card in cards.items():
        lab.plug_in("580.65", card)
        lab.env = lab.home / torch
        result = lab.install("--from", out)
        assert result["plan"]["torch"]["version"] == torch
        assert lab.python("-c", "import mine, config, grammar, withextra; print(mine.answer)") == "42\n"
        assert checks(result["verification"])["left-out"]["detail"] == "windowsonly"
        assert lab.install("--from", out)["applied"] == ["verify"]
    assert "holds no native" in lab.install("--from", out, "--with", "native", expect=2)["error"]["message"]
    assert lab.mirror.paths == []


def test_a_users_own_environment_keeps_its_other_packages(lab):
    subprocess.run([PYTHON, "-m", "venv", lab.env], check=True)
    subprocess.run([lab.env / "bin/pip", "install", "-q", "wantsplain2", "typed==2.0"], env=lab.variables, check=True)
    result = lab.install("--with", "plain==3.0")
    assert {"wantsplain2-1.0", "typed-2.0", "plain-3.0"} <= installed(lab)
    assert any("Your wantsplain2 asks for plain" in note for note in result["plan"]["notes"])
