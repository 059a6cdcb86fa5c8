"""Which build, Toolkit and compiler the full profile plans for what a PC has."""

import json

import pytest

from support.pc import RTX_3060

VS_2019, VS_2022, VS_2026 = "14.29.30133", "14.44.35207", "14.50.35717"


def plan_for(pc, *flags, system="windows", driver="610.62", card=RTX_3060[0], expect=0, **found):
    file = pc.folder / "machine.json"
    file.write_text(json.dumps({"os": system, "gpus": [card], "driver": driver, "python": "3.11", **found}))
    return pc.run("plan", "--offline", "--machine", file, "--profile", "full", *flags, expect=expect)


def step(plan, name):
    return next(step for step in plan["steps"] if step["id"] == name)


def compiler(plan):
    return plan["toolchain"]["compilerFrom"], plan["toolchain"]["compiler"]["version"]


@pytest.mark.parametrize(("toolkit", "variant"), [("11.8.0", "cu118"), ("12.4.1", "cu124"), ("12.8.1", "cu128")])
def test_torch_suits_an_installed_toolkit_and_says_so(pc, toolkit, variant):
    plan = plan_for(pc, toolkits=[{"path": "C:/CUDA", "version": toolkit}])
    assert plan["torch"]["variant"] == variant
    assert plan["nvidia"]["route"] == "existing"
    assert f"suit what is installed: CUDA Toolkit {toolkit[:4]}" in step(plan, "torch")["reason"]


def test_a_toolkit_that_no_build_matches_serves_its_major_version(pc):
    plan = plan_for(pc, toolkits=[{"path": "C:/CUDA", "version": "12.5.1"}])
    assert (plan["torch"]["variant"][:4], plan["nvidia"]["cuda"]) == ("cu12", "12.5.1")


@pytest.mark.parametrize(
    ("toolkit", "card", "flags"),
    [("10.1.243", "RTX 2060", ()), ("12.4.1", "RTX 5070", ()), ("12.4.1", "RTX 3060", ("--torch", "latest"))],
)
def test_a_toolkit_has_no_say_if_it_is_too_old_or_the_latest_is_asked_for(pc, toolkit, card, flags):
    plan = plan_for(pc, *flags, card=card, toolkits=[{"path": "C:/CUDA", "version": toolkit}])
    assert plan["torch"] == plan_for(pc, card=card)["torch"]
    assert plan["nvidia"]["route"] == "archives"


def test_running_alone_takes_no_notice_of_the_tools(pc):
    plan = plan_for(pc, "--profile", "run", toolkits=[{"path": "C:/CUDA", "version": "11.8.0"}], compilers=[VS_2019])
    assert plan["torch"] == plan_for(pc)["torch"]
    assert plan["toolchain"] is None and "compiler" not in [step["id"] for step in plan["steps"]]


@pytest.mark.parametrize(
    ("torch", "installed", "expected"),
    [
        ("2.7.1+cu118", [VS_2026, VS_2022, VS_2019], ("installed", VS_2019)),
        ("2.7.1+cu126", [VS_2026, VS_2022, VS_2019], ("installed", VS_2022)),
        ("2.15.0+cu132", [VS_2026, VS_2022], ("installed", VS_2026)),
        ("2.9.1+cu130", [VS_2026], ("build-tools", "14.44")),
        ("2.7.1+cu118", [VS_2022], ("build-tools", "14.38")),
        ("1.10.2+cu113", [], ("build-tools", "14.29")),
    ],
)
def test_the_toolset_is_one_that_nvcc_accepts(pc, torch, installed, expected):
    assert compiler(plan_for(pc, "--torch", torch, compilers=installed)) == expected


def test_torch_suits_an_installed_visual_studio(pc):
    plan = plan_for(pc, compilers=[VS_2019])
    assert compiler(plan) == ("installed", VS_2019)
    assert plan["torch"]["version"].startswith("2.11.")
    assert "MSVC 14.29" in step(plan, "torch")["reason"]


@pytest.mark.parametrize(
    ("torch", "installed", "expected"),
    [
        ("2.7.1+cu126", ["13.3.0"], ("installed", "13.3.0")),
        ("2.7.1+cu126", ["14.2.0", "12.4.0"], ("installed", "12.4.0")),
        ("2.7.1+cu118", ["12.2.0"], ("conda-forge", "11")),
        ("2.16.0+cu132", ["9.4.0"], ("conda-forge", "11")),
        ("1.10.2+cu113", [], ("conda-forge", "10")),
    ],
)
def test_the_gcc_is_one_that_nvcc_and_torch_accept(pc, torch, installed, expected):
    assert compiler(plan_for(pc, "--torch", torch, system="linux", compilers=installed)) == expected


def test_a_compiler_that_may_not_be_fetched_is_left_to_the_user(pc):
    plan = plan_for(pc, "--torch", "2.9.1+cu130", "--host-compiler", "installed", compilers=[VS_2026])
    assert step(plan, "compiler")["action"] == "manual"
    assert "too new" in step(plan, "compiler")["reason"] and "Build Tools 2022" in step(plan, "compiler")["reason"]


def test_a_python_without_headers_is_passed_over(pc):
    plan = plan_for(pc, system="linux", pythons=[{"version": "3.11.2", "headers": False}])
    assert step(plan, "python")["action"] == "install"


@pytest.mark.parametrize(
    ("card", "torch", "archs"), [("RTX 4090", "2.7.1+cu126", "8.9+PTX"), ("RTX 4090", "2.0.1+cu117", "8.6+PTX")]
)
def test_the_architectures_are_those_that_the_toolkit_knows(pc, card, torch, archs):
    assert plan_for(pc, "--torch", torch, card=card)["toolchain"]["archList"] == archs


@pytest.mark.parametrize(("route", "system"), [("wheels", "linux"), ("conda", "windows")])
def test_a_route_that_lacks_the_toolkit_is_refused(pc, route, system):
    error = plan_for(pc, "--torch", "2.7.1+cu126", "--cuda-route", route, system=system, expect=2)["error"]
    assert error["code"] == "no-such-route"
