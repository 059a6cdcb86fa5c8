"""How torch, Python and a project's other packages are chosen together."""

import json
import re

import pytest

from support.mirror import closed_url
from support.pc import PYTHON, ROOT, RTX_3060
from support.projects import RTX_5070, left_out, lifts, project, publish, versions, windows_pc
from support.source_packages import package_files, write_files


def plan(pc, requirements, *flags, card=RTX_3060, expect=0):
    return pc.run(
        "plan", "--machine", windows_pc(pc, card), "--project", project(pc, requirements), *flags, expect=expect
    )


def serve_add_ons_from(pc, url):
    rows = json.loads((ROOT / "resources/catalog/addons.json").read_text())["addons"]
    for row in rows:
        if row["name"] == "torch-scatter":
            row["page"] = url + "/pyg/torch-{series}.0+{variant}/"
            row["thirdParty"] = {"name": "A fan", "page": url + "/pyg/torch-2.7.0+cu128/", "local": "", "os": "windows"}
    pc.catalog["addons"] = rows


OLD = "torch==2.0.1\ntorchvision==0.15.2\nnative==1.0.0\ntyped==1.0\nplain==1.0\n"


def test_pins_that_run_are_kept_on_the_python_that_has_their_wheels(lab):
    result = plan(lab, OLD)
    assert (result["torch"]["version"], result["python"], result["lifted"]) == ("2.0.1", "3.8", [])
    assert versions(result).items() >= {"torch": "2.0.1", "native": "1.0.0", "typed": "1.0", "plain": "1.0"}.items()


@pytest.mark.parametrize("tool", ["uv", "pip"])
def test_a_wheel_cannot_have_code_run_while_planning(lab, tool):
    if tool == "pip":
        lab.remove_uv()
    lab.variables["BUILD_TRACE"] = str(lab.folder / "ran")
    source = write_files(lab.folder / "source", package_files("plain"))
    publish(project(lab), "local", "1.0", [f"plain @ {source.as_uri()}"])
    assert versions(plan(lab, "local-1.0-py3-none-any.whl"))["plain"] == "3.0"
    assert not (lab.folder / "ran").exists()


@pytest.mark.slow
def test_pip_lifts_too_where_uv_cannot_be_had(lab):
    lab.remove_uv()
    result = plan(lab, "torch==2.0.1\ntyped==1.0\ntied==1.0\nlinuxonly\nconfig==2.0", "--python", "3.11", card=RTX_5070)
    assert (set(lifts(result)), set(left_out(result))) == ({"torch", "typed", "tied"}, {"linuxonly"})
    assert plan(lab, "plain==1.0\nwantsplain2==1.0", "--python", "3.11", expect=2)["error"]["code"] == "conflict"


def test_a_new_card_lifts_the_least_with_all_that_is_tied_to_it(lab):
    result = plan(lab, OLD, card=RTX_5070)
    assert (result["torch"]["variant"], result["python"]) == ("cu128", "3.9")
    assert lifts(result) == {"torch": "2.7.1", "torchvision": "0.22.1", "native": "1.1.1", "typed": "2.0"}
    assert result["lifted"][0]["from"] == "==2.0.1"
    assert "no kernels for NVIDIA GeForce RTX 5070" in result["lifted"][0]["reason"]
    assert any("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD" in note for note in result["notes"])


def test_python_is_named_where_it_has_to_move(lab):
    file = project(lab, **{"environment.yml": "dependencies:\n- python=3.8.5\n- pytorch=2.0.1\n"})
    result = lab.run("plan", "--machine", windows_pc(lab, RTX_5070), "--project", file)
    assert lifts(result) == {"torch": "2.7.1", "python": "3.9"}


@pytest.mark.parametrize(
    ("requirements", "torch"),
    [
        ("plain", "2.9.1"),
        ("tied", "2.7.1"),
        ("basicsr", "2.0.1"),
        ("tied==1.0", "2.0.1"),
        ("typed==1.0", "2.0.1"),
        ("xformers==0.0.22", "2.0.1"),
    ],
)
def test_an_open_torch_steps_back_for_a_package(lab, requirements, torch):
    result = plan(lab, requirements)
    assert (result["torch"]["version"], result["lifted"], result["packagesLeftOut"]) == (torch, [], [])


def test_what_is_tied_to_an_old_torch_moves_with_it(lab):
    result = plan(lab, "torch==2.0.1\ntied==1.0\nxformers==0.0.22+cu118\nabandoned", card=RTX_5070)
    assert lifts(result) == {"torch": "2.7.1", "tied": "2.0", "xformers": "0.0.31"}
    assert versions(result)["abandoned"] == "1.0"
    ignored = [note.split(",")[0] for note in result["notes"] if "all the same" in note]
    assert ignored == ["abandoned asks for torch<2.1"]


def test_another_python_is_taken_for_the_wheels_of_a_dependency(lab):
    result = plan(lab, "torch==2.7.1\nwantsoldnative")
    assert (result["python"], versions(result)["native"], result["packagesLeftOut"]) == ("3.9", "1.1.1", [])


def test_no_other_python_is_tried_for_what_none_of_them_has(lab):
    result = plan(lab, "torch==2.7.1\nwantskernel")
    assert "It needs kernel, which has no wheel. --build kernel" in left_out(result)["wantskernel"]
    logs = (lab.data / "logs/run/children").glob("*-uv-compile.log")
    assert len({re.search(r"--python-version (\S+)", log.read_text())[1] for log in logs}) == 1
    assert versions(plan(lab, "torch==2.7.1\nwantskernel", "--build", "kernel"))["wantskernel"] == "1.0"


def test_what_cannot_be_had_is_named(lab):
    result = plan(lab, "linuxonly\nflash-attn\ntriton\nkernel\nmispelt\nplain\nwithextra; sys_platform == 'darwin'")
    reasons = left_out(result)
    assert set(reasons) == {"linuxonly", "flash-attn", "triton", "kernel", "mispelt", "withextra"}
    assert "no wheel for Python" in reasons["linuxonly"]
    assert "triton-windows" in reasons["triton"]
    assert "--build kernel" in reasons["kernel"]
    assert "requirements.txt, line 5" in reasons["mispelt"]
    assert not set(reasons) & set(versions(result))
    assert [build["name"] for build in plan(lab, "kernel", "--build", "kernel")["sourceBuilds"]] == ["kernel"]


def test_a_dependency_without_wheels_is_announced_and_holds_nothing_back(lab):
    result = plan(lab, "config")
    assert versions(result)["config"] == "2.0"
    assert [build["name"] for build in result["sourceBuilds"]] == ["grammar"]
    assert versions(plan(lab, "grammar"))["grammar"] == "1.0"


def test_a_source_package_does_without_what_this_system_lacks(lab):
    result = plan(lab, "speech==1.0")
    assert (result["project"]["relaxed"], result["packagesLeftOut"]) == (["speech"], [])


def test_a_file_without_packages_is_pointed_out(lab):
    assert any("names no packages" in note for note in plan(lab, "# to do")["notes"])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("plain==1.0", "wantsplain2==1.0"),
        ("plain==1.0", "plain>=2"),
        ("torch==2.7.1", "torchvision==0.15.2"),
        ("torch==2.7.1", "typed==1.0"),
        ("torch==2.7.1", "tied==1.0"),
    ],
)
def test_a_conflict_names_its_files_and_lines(lab, first, second):
    project(lab, **{"more.txt": f"# a comment\n\n{second}\n"})
    error = plan(lab, f"withextra\n{first}\n-r more.txt\n", expect=2)["error"]
    assert error["code"] == "conflict"
    assert f"requirements.txt, line 2 asks for {first}" in error["message"]
    assert f"more.txt, line 3 asks for {second}" in error["message"]
    assert "withextra" not in error["message"]


def test_an_add_on_comes_from_its_makers_page(lab):
    serve_add_ons_from(lab, lab.mirror.url)
    result = plan(lab, "torch==2.0.1\ntorch-scatter==2.0.9", card=RTX_5070)
    assert lifts(result)["torch-scatter"] == "2.1.2+pt27cu128"
    assert not any("A fan" in note for note in result["notes"])


def test_a_third_partys_build_is_taken_only_when_asked_for(lab):
    serve_add_ons_from(lab, lab.mirror.url)
    assert "--third-party torch-scatter" in left_out(plan(lab, "torch==2.9.1\ntorch-scatter"))["torch-scatter"]
    result = plan(lab, "torch==2.9.1\ntorch-scatter", "--third-party", "torch_scatter")
    assert any("build of A fan, who are not its makers" in note for note in result["notes"])


def test_a_makers_page_that_is_down_stops_the_install_and_not_the_plan(lab):
    serve_add_ons_from(lab, closed_url())
    assert versions(plan(lab, "torch==2.7.1\ntorch-scatter"))["torch-scatter"] == "2.1.2"
    error = lab.install("--project", project(lab), expect=1)["error"]
    assert "--without torch-scatter" in error["advice"]
    assert not lab.env.exists()


def test_as_of_prefers_that_days_releases(lab):
    result = plan(lab, "plain\nwantsplain2; python_version < '3'", "--as-of", "2023/6/1", "--python", "3.11")
    assert versions(result).items() >= {"torch": "2.0.1", "plain": "1.0", "typed": "1.0"}.items()
    result = plan(lab, "plain", "--as-of", "2023-06-01", "--python", "3.11", card=RTX_5070)
    assert versions(result).items() >= {"torch": "2.7.1", "plain": "1.0"}.items()
    assert any("may be newer than 2023-06-01" in note and "typed" in note for note in result["notes"])


def test_as_of_says_when_the_index_has_no_dates(lab):
    lab.mirror.how.upload_times = False
    result = plan(lab, "plain", "--as-of", "2023-06-01", "--python", "3.11")
    assert versions(result)["plain"] == "3.0"
    assert any("date is not followed" in note for note in result["notes"])


def test_the_general_index_is_asked_while_pytorchs_is_down(lab):
    lab.catalog["sources"][0]["torch"] = closed_url()
    result = plan(lab, "torch==2.0.1\nnative==1.0.0\nplain", card=RTX_5070)
    assert not result["confirmed"]
    assert versions(result).items() >= {"torch": "2.7.1", "native": "1.1.1", "plain": "3.0"}.items()


def test_offline_asks_nobody_and_leaves_versions_open(lab):
    result = plan(lab, "torch==1.13.1\nnumpy==1.17.1\nplain==1.0\ntriton", "--offline", card=RTX_5070)
    assert lab.mirror.paths == []
    assert versions(result)["plain"] is None
    assert lifts(result) == {"torch": "2.7.1", "numpy": "1.19.5"}
    assert set(left_out(result)) == {"triton"}


def test_a_flag_outranks_the_project(lab):
    result = plan(
        lab, "torch==2.0.1+cu118\nplain==1.0", "--torch", "2.9.1", "--without", "plain", "--with", "plain==2.0"
    )
    assert lifts(result) == {"torch": "2.9.1"}
    assert (versions(result)["plain"], result["packagesLeftOut"]) == ("2.0", [])


def test_the_projects_variant_is_a_preference(lab):
    assert plan(lab, "torch==2.7.1+cu118")["torch"]["variant"] == "cu118"
    assert plan(lab, "torch==2.7.1+cu118", card=RTX_5070)["torch"]["variant"] == "cu128"
    result = plan(lab, "torch==2.7.1+cpu")
    assert result["gpus"] and any("names the CPU build" in note for note in result["notes"])


def test_a_projects_index_is_shown_before_it_is_asked(lab, serve, project_site):
    private = serve(project_site)
    result = plan(lab, f"--extra-index-url {private.url}/private\ninhouse\n")
    assert (private.paths, result["project"]["indexes"]) == ([], [f"{private.url}/private"])
    assert versions(result)["inhouse"] is None
    assert versions(plan(lab, None, "--trust-project"))["inhouse"] == "1.0"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--with", "mispelt"], "The index has no mispelt"),
        (["--with", "plain==9"], "The index has no plain==9"),
        (["--with=--index-url=x"], "needs a value"),
        (["--with", "plain\n--index-url x"], "plain"),
        (["--preset", "cooking"], "no preset “cooking”"),
        (["--with", "plain", "--as-of", "yesterday"], "is not a date"),
        (["--extra", "train"], "needs --project"),
        (["--project", "nowhere"], "no folder or file"),
        (["--project", "x", "--requirements", "x"], "cannot be used together"),
    ],
)
def test_bad_choices_are_refused(lab, flags, words):
    assert words in lab.run("plan", "--python", PYTHON, *flags, expect=2)["error"]["message"]


PEP_621 = """
[project]
name = "demo"
requires-python = "==3.11.*"
dependencies = ["torch==2.7.1", "plain>=2,<3"]
optional-dependencies = {train = ["withextra"], all = ["demo[train]"]}
"""
FORMS = {
    "freeze": {
        "requirements.txt": "torch==2.7.1\nplain==2.0\ntyped @ file:///croot/typed_17/work\nnvidia-nccl-cu12==2.26.2\npkg_resources==0.0.0\n"
    },
    "utf-16": {"requirements.txt": "# 依赖\r\ntorch == 2.7.1\r\nPlain==2.0  # 注释\r\n".encode("utf-16")},
    "includes": {
        "requirements.txt": "-r requirements/a.txt\n-c c.txt",
        "requirements/a.txt": "torch\nplain",
        "c.txt": "torch==2.7.1\nplain<3\nnative<2",
    },
    "export": {
        "environment.yml": "name: x\ndependencies:\n  - _libgcc_mutex=0.1=main\n  - readline=8.2=h5eee18b_0\n"
        "  - python=3.11.5=h955ad1f_0\n"
        "  - pytorch=2.7.1=py3.11_cuda12.6_0\n  - pip:\n    - plain==2.0\nprefix: /home/x\n"
    },
    "pep 621": {"pyproject.toml": PEP_621},
    "groups": {
        "pyproject.toml": '[dependency-groups]\nmain = ["torch==2.7.1", "plain<3"]\ndev = ["native"]\n'
        '[tool.uv]\ndefault-groups = ["main"]\n'
    },
    "poetry": {
        "pyproject.toml": '[tool.poetry.dependencies]\npython = "^3.10"\ntorch = "2.7.1"\n'
        'plain = {version = "^2.0"}\nnative = {version = "*", optional = true}\n'
    },
    "setup.cfg": {
        "setup.cfg": "[metadata]\nname = demo\n[options]\ninstall_requires =\n    torch==2.7.1\n    plain<3\n"
    },
    "setup.py": {
        "setup.py": "raise SystemExit\nNEEDS = ['torch==2.7.1',  # the 'best'\n 'plain<3']\n"
        "setup(name='demo', install_requires=NEEDS)\n"
    },
    "pylock": {
        "pylock.toml": 'lock-version = "1.0"\n[[packages]]\nname = "torch"\nversion = "2.7.1+cu126"\n'
        '[[packages]]\nname = "plain"\nversion = "2.0"\n'
    },
    "capitals": {"PyProject.TOML": PEP_621},
}


@pytest.mark.parametrize("form", FORMS)
def test_each_kind_of_file_is_read(lab, form):
    folder = write_files(lab.home / "repo", FORMS[form])
    result = lab.run("plan", "--project", folder, "--python", PYTHON)
    assert versions(result).items() >= {"torch": "2.7.1", "plain": "2.0"}.items()
    assert result["project"]["file"] == str(folder / next(iter(FORMS[form])))
    assert "native" not in versions(result)
    assert not [package for package in result["packagesLeftOut"] if package["needed"]]


def test_extras_and_the_choice_among_files(lab):
    folder = project(lab, "plain==1.0", **{"pyproject.toml": PEP_621})
    result = lab.run("plan", "--project", folder)
    assert (versions(result)["plain"], result["project"]["otherFiles"]) == ("1.0", [str(folder / "pyproject.toml")])
    assert "withextra" not in versions(lab.run("plan", "--project", folder / "pyproject.toml"))
    assert "withextra" in versions(lab.run("plan", "--project", folder / "pyproject.toml", "--extra", "all"))
    error = lab.run("plan", "--project", folder / "pyproject.toml", "--extra", "test", expect=2)["error"]
    assert "all, train" in error["advice"]
