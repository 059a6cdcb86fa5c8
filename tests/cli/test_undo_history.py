"""Which run undo takes, what it refuses, and what it leaves of an environment that the run made."""

import re
import shutil
import subprocess

import pytest

from support.environments import (
    MIDDLE,
    NEW,
    OLD,
    SITE_PACKAGES,
    backups_of,
    contents,
    entries_of,
    install_arguments,
    journals,
    pip_install,
    pip_install_torch,
    publish_releases,
    remake,
    torch_in,
)
from support.runs import (
    assert_unchanged,
    assert_undo_is_refused,
    cancel_verification,
    entry_that_saved_torch,
    fail_to_resolve,
    install,
    kill_unpacking,
    lost,
    make_users_venv,
    undo,
    write,
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return publish_releases(tmp_path_factory.getbasetemp() / "releases")


# Which run undo takes.


@pytest.mark.parametrize("interrupt", [fail_to_resolve, kill_unpacking, cancel_verification])
def test_undo_spares_an_environment_that_the_user_finished_with_pip(pc, a, b, interrupt):
    interrupt(pc, a, NEW)
    make_users_venv(pc, a, NEW)
    before = contents(a)
    install(pc, b, NEW)
    undo(pc)
    assert_unchanged(a, before)
    assert not b.exists()


def test_undo_passes_over_runs_that_were_rolled_back_or_changed_nothing(pc, a, b):
    install(pc, a, OLD)
    before = contents(a)
    install(pc, b, NEW)
    install(pc, a, OLD)
    fail_to_resolve(pc, a)
    cancel_verification(pc, a, NEW)
    undo(pc)
    assert not b.exists()
    assert_unchanged(a, before)


def test_undo_takes_the_newest_run_of_the_environment_that_is_named(pc, a, b):
    install(pc, a, OLD)
    install(pc, a, NEW)
    install(pc, b, NEW)
    other = contents(b)
    undo(pc, "--env", a)
    assert torch_in(a) == OLD
    undo(pc, "--env", a)
    assert not a.exists()
    assert undo(pc, "--env", a)["undone"] == []
    assert_unchanged(b, other)


def test_ten_runs_are_kept_for_each_environment(pc, a, b):
    install(pc, b, NEW)
    for release in [OLD, NEW] * 5 + [OLD]:
        install(pc, a, release)
    for release in [NEW, OLD] * 5:
        undo(pc)
        assert torch_in(a) == release
    undo(pc)
    assert (torch_in(a), b.exists()) == (OLD, False)


# What undo refuses.


@pytest.mark.parametrize("damage", ["empty", "no entry", "no last entry", "no backup"])
def test_undo_refuses_a_damaged_journal_and_works_once_it_is_whole(pc, a, damage):
    make_users_venv(pc, a, OLD)
    before = contents(a)
    install(pc, a, NEW)
    journal, file = journals(pc)[-1], entry_that_saved_torch(pc)
    if damage == "no last entry":
        file = entries_of(journal)[-1]
    if damage == "no backup":
        file = next(path for path in backups_of(journal) if path.read_bytes() == f"{OLD}+cpu".encode())
    whole = file.rename(pc.folder / "whole")
    if damage == "empty":
        file.touch()
    assert_undo_is_refused(pc, a, "journal-damaged")
    whole.replace(file)
    undo(pc)
    assert_unchanged(a, before)


def test_a_refused_run_stays_the_newest_until_it_is_forgotten(pc, a, b):
    install(pc, b, NEW)
    make_users_venv(pc, a, OLD)
    install(pc, a, NEW)
    entry_that_saved_torch(pc).write_text("")
    before = contents(a)
    for _ in range(2):
        assert_undo_is_refused(pc, a, "journal-damaged")
    assert pc.run("undo", "--forget", expect=2)["error"]["code"] == "needs-confirmation"
    undo(pc, "--forget")
    assert torch_in(b) == NEW
    undo(pc)
    assert not b.exists()
    assert_unchanged(a, before)


@pytest.mark.parametrize("releases", [[MIDDLE], [OLD, MIDDLE]], ids=["install", "upgrade"])
def test_undo_refuses_once_the_user_has_installed_another_torch(pc, a, releases):
    for release in releases:
        install(pc, a, release)
    pip_install_torch(pc, a, NEW)
    assert_undo_is_refused(pc, a, "undo-conflict")


def test_undo_refuses_to_put_a_package_back_over_the_users_version(pc, a):
    make_users_venv(pc, a, OLD)
    install(pc, a, NEW)
    pip_install(pc, a, f"helper=={MIDDLE}")
    assert_undo_is_refused(pc, a, "undo-conflict")


@pytest.mark.parametrize("change", [shutil.rmtree, remake])
def test_undo_refuses_to_put_backups_into_a_folder_that_is_gone(pc, a, change):
    make_users_venv(pc, a, OLD)
    install(pc, a, NEW)
    change(a)
    assert_undo_is_refused(pc, a, "undo-conflict")


@pytest.mark.parametrize("release", [None, NEW])
def test_undo_does_not_touch_a_venv_that_took_the_place_of_ours(pc, a, release):
    install(pc, a, NEW)
    remake(a)
    if release:
        pip_install_torch(pc, a, release)
    before = contents(a)
    undo(pc)
    assert_unchanged(a, before)


def test_undo_does_not_bring_back_a_deleted_folder(pc, a):
    install(pc, a, NEW)
    shutil.rmtree(a)
    undo(pc)
    assert not a.exists()


# Undoing the run that made an environment.


def lines_about_deleting(pc, env):
    """What undo says of deleting the environment, to a user who then answers no."""
    before = contents(env)
    result = subprocess.run(pc.command("undo"), env=pc.variables, input="n\n", encoding="utf-8", capture_output=True)
    assert result.returncode == 1
    assert_unchanged(env, before)
    return [line for line in result.stdout.splitlines() if "deleted" in line and str(env) in line]


def test_undo_says_that_it_will_delete_the_environment_before_it_asks(pc, a):
    install(pc, a, NEW)
    subprocess.run([a / "bin/python", "-c", "import helper, torchvision"], env=pc.variables, check=True)
    assert lines_about_deleting(pc, a)
    assert undo(pc)["left"] == []
    assert not a.exists()


@pytest.mark.parametrize("addition", ["einops", "bin/train.sh", "notes.txt", f"{SITE_PACKAGES}/torch/my_patch.py"])
def test_an_environment_that_the_user_added_to_keeps_its_python_and_takes_torch_again(pc, a, addition):
    install(pc, a, NEW)
    ours = contents(a)
    if addition == "einops":
        pip_install(pc, a, addition)
    else:
        write(a, addition)
    mine = dict(contents(a).items() - ours.items())
    assert undo(pc)["left"]
    assert (lost(a, mine), torch_in(a)) == ([], None)
    assert lost(a, {name: ours[name] for name in ours if re.match(r"bin/(python|pip|activate)|pyvenv", name)}) == []
    assert (a / "torchsetup.json").exists()
    assert pc.run(*install_arguments(a, NEW))["verification"]["ok"]
    assert lost(a, mine) == []
