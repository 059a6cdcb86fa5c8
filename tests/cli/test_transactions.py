"""A transaction belongs to one run and one target, and takes back what it did: no more, and no less."""

import subprocess

import pytest

from support import interruptions
from support.environments import (
    MIDDLE,
    NEW,
    OLD,
    SITE_PACKAGES,
    contents,
    imported_torch,
    install_arguments,
    journals,
    make_venv,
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
    fail_verification,
    install,
    kill,
    kill_swap,
    kill_unpacking,
    kill_verification,
    lost,
    make_users_venv,
    undo,
    write,
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return publish_releases(tmp_path_factory.getbasetemp() / "releases")


# One run, and how it ends.


def test_a_first_install_that_fails_leaves_no_folder(pc):
    fail_to_resolve(pc, pc.home / "new/deep/env")
    assert not (pc.home / "new").exists()


@pytest.mark.parametrize("interrupt", [fail_verification, cancel_verification, kill_verification])
def test_a_first_install_stays_whatever_becomes_of_its_verification(pc, a, interrupt):
    interrupt(pc, a, NEW)
    assert torch_in(a) == NEW
    assert pc.run(*install_arguments(a, NEW))["applied"] == ["verify"]
    assert undo(pc)["left"] == []
    assert not a.exists()


@pytest.mark.parametrize("interrupt", [fail_verification, cancel_verification])
def test_an_upgrade_that_is_not_verified_is_rolled_back(pc, a, interrupt):
    install(pc, a, OLD)
    before = contents(a)
    interrupt(pc, a, NEW)
    assert_unchanged(a, before)


@pytest.mark.parametrize("interrupt", [fail_verification, cancel_verification])
def test_a_torch_that_is_not_verified_leaves_the_users_venv_again(pc, a, interrupt):
    make_venv(a)
    before = contents(a)
    interrupt(pc, a, NEW)
    assert_unchanged(a, before)


def test_a_users_file_inside_torch_stays_through_an_upgrade_and_its_undo(pc, a):
    install(pc, a, OLD)
    mine = write(a, f"{SITE_PACKAGES}/torch/my_patch.py", f"{SITE_PACKAGES}/torch/lib/libmine.so")
    before = contents(a)
    install(pc, a, NEW)
    assert lost(a, mine) == []
    undo(pc)
    assert_unchanged(a, before)


@pytest.mark.parametrize("way_back", ["undo", "failed verification"])
def test_a_linked_torch_is_set_aside_and_its_target_is_not_touched(pc, a, way_back):
    make_users_venv(pc, a, OLD)
    link, elsewhere = a / SITE_PACKAGES / "torch", pc.folder / "other disk"
    link.rename(elsewhere)
    link.symlink_to(elsewhere)
    before, target = contents(a), contents(elsewhere)
    if way_back == "undo":
        install(pc, a, NEW)
        assert_unchanged(elsewhere, target)
        undo(pc)
    else:
        fail_verification(pc, a, NEW)
    assert_unchanged(elsewhere, target)
    assert_unchanged(a, before)
    assert imported_torch(pc, a) == OLD


def test_a_link_to_an_empty_folder_is_installed_into(pc, a, b):
    b.mkdir()
    a.symlink_to(b)
    assert pc.run(*install_arguments(a, NEW))["verification"]["ok"]
    assert (a.readlink(), torch_in(b)) == (b, NEW)
    undo(pc)
    assert (a.readlink(), list(b.iterdir())) == (b, [])


# The run after a kill.


def test_a_failed_retry_spares_an_environment_whose_install_was_cancelled(pc, a, b):
    install(pc, a, OLD)
    kill_swap(pc, a, NEW)
    cancel_verification(pc, b, NEW)
    other = contents(b)
    fail_verification(pc, a, NEW)
    assert_unchanged(b, other)
    assert (torch_in(a), torch_in(b)) == (OLD, NEW)


def test_a_failed_retry_puts_the_old_torch_back_after_an_install_elsewhere(pc, a, b):
    install(pc, a, OLD)
    before = contents(a)
    kill_swap(pc, a, NEW)
    as_killed = contents(a)
    install(pc, b, NEW)
    assert_unchanged(a, as_killed)
    fail_verification(pc, a, NEW)
    assert_unchanged(a, before)
    assert torch_in(b) == NEW


def test_an_upgrade_killed_in_its_verification_does_not_outlast_a_failed_retry(pc, a):
    install(pc, a, OLD)
    before = contents(a)
    kill_verification(pc, a, NEW)
    fail_verification(pc, a, NEW)
    assert_unchanged(a, before)


def test_a_retry_is_undone_to_the_torch_from_before_the_kill(pc, a, b):
    make_users_venv(pc, a, OLD)
    before = contents(a)
    kill(pc, install_arguments(a, NEW), "/backup/", 4)
    install(pc, b, NEW)
    install(pc, a, MIDDLE)
    undo(pc)
    assert_unchanged(a, before)


def test_a_killed_run_is_found_under_another_name_of_its_folder(pc, a, b):
    make_users_venv(pc, a, OLD)
    before = contents(a)
    kill_swap(pc, a, NEW)
    b.symlink_to(a)
    fail_verification(pc, b, NEW)
    assert_unchanged(a, before)


def test_only_a_repair_and_not_a_look_touches_a_killed_run(pc, a):
    install(pc, a, OLD)
    kill_swap(pc, a, NEW)
    as_killed = contents(a)
    pc.run("plan", "--env", a)
    pc.run("verify", "--env", a, expect=1)
    pc.run("doctor", "--env", a, expect=1)
    assert_unchanged(a, as_killed)
    pc.run("doctor", "--env", a, "--fix", "--yes")
    assert torch_in(a) == imported_torch(pc, a) == OLD


@pytest.mark.parametrize("next_run", ["undo", "install"])
def test_files_added_after_a_killed_install_are_the_users(pc, a, next_run):
    kill_unpacking(pc, a, NEW)
    mine = write(a, f"{SITE_PACKAGES}/my_module.py", "bin/train.sh")
    if next_run == "undo":
        left = undo(pc)["left"]
        assert lost(a, mine) == []
        assert left
        assert torch_in(a) is None
    install(pc, a, NEW)
    assert lost(a, mine) == []


@pytest.mark.parametrize("obstacle", ["damaged entry", "another torch", "remade folder"])
def test_a_killed_run_that_cannot_be_reversed_is_left_and_the_install_mends_the_rest(pc, a, obstacle):
    make_users_venv(pc, a, OLD)
    kill_swap(pc, a, NEW)
    journal = journals(pc)[-1]
    if obstacle == "damaged entry":
        entry_that_saved_torch(pc).write_text("")
    elif obstacle == "another torch":
        pip_install_torch(pc, a, MIDDLE)
    else:
        remake(a)
    mine, backups = write(a, "notes.txt"), contents(journal / "backup")
    assert install(pc, a, MIDDLE)["warnings"]
    assert imported_torch(pc, a) == MIDDLE
    assert lost(a, mine) == lost(journal / "backup", backups) == []


@pytest.mark.parametrize("next_run", ["undo", "install"])
def test_a_killed_undo_is_finished_by_the_next_run(pc, a, b, next_run):
    make_users_venv(pc, a, OLD)
    before = contents(a)
    install(pc, a, NEW)
    kill(pc, ("undo", "--yes"), a / SITE_PACKAGES / "torch", 3)
    if next_run == "undo":
        undo(pc)
    else:
        install(pc, b, NEW)
        fail_verification(pc, a, MIDDLE)
    assert_unchanged(a, before)


# The backups, and the home folder.


def test_the_cache_shows_the_backups_and_frees_them_only_when_asked(pc, a):
    install(pc, a, MIDDLE)
    old_torch = sum(len(data or "") for data in contents(a / SITE_PACKAGES / "torch").values())
    install(pc, a, NEW)
    before = contents(a)
    held = pc.run("cache")["backupBytes"]
    assert held >= old_torch
    cleared = pc.run("cache", "--clear")
    assert (cleared["bytes"], cleared["backupBytes"]) == (0, held)
    assert pc.run("cache", "--clear-backups")["backupBytes"] == 0
    assert not list(pc.data.glob("journal/*/backup/*/*"))
    assert undo(pc)["undone"] == []
    assert_unchanged(a, before)


def test_the_backups_of_a_killed_run_are_never_cleared(pc, a):
    make_users_venv(pc, a, OLD)
    before = contents(a)
    kill_swap(pc, a, NEW)
    assert pc.run("cache", "--clear", "--clear-backups")["backupBytes"] > 0
    undo(pc)
    assert_unchanged(a, before)


@pytest.mark.parametrize("name", ["monday.txt", "0.json"])
def test_a_journal_folder_that_is_not_ours_is_never_touched(pc, a, name):
    diary = pc.data / "journal/1"
    diary.mkdir(parents=True)
    (diary / name).write_text('{"weather": "rain"}')
    before = contents(diary)
    install(pc, a, NEW)
    assert_unchanged(diary, before)
    undo(pc)
    assert not a.exists()
    assert undo(pc)["undone"] == []
    undo(pc, "--forget")
    pc.run("cache", "--clear-backups")
    assert_unchanged(diary, before)


def test_a_run_from_another_home_is_turned_away_until_the_transaction_ends(pc, a):
    make_users_venv(pc, a, OLD)
    other_home = {"TORCHSETUP_HOME": pc.home / "other data"}
    with interruptions.paused_in_verification(pc, install_arguments(a, MIDDLE)) as first:
        second = interruptions.run(pc, install_arguments(a, NEW), **other_home)
        assert (second.status, second.code) == (1, "already-running")
    assert interruptions.finish(first).status == 0
    assert torch_in(a) == MIDDLE
    assert interruptions.run(pc, install_arguments(a, NEW), **other_home).status == 0


def test_undo_from_another_home_is_turned_away_too(pc, a):
    make_users_venv(pc, a, OLD)
    other_home = {"TORCHSETUP_HOME": pc.home / "other data"}
    assert interruptions.run(pc, (*install_arguments(a, MIDDLE), "--no-verify"), **other_home).status == 0
    with interruptions.paused_in_verification(pc, install_arguments(a, NEW)) as first:
        second = interruptions.run(pc, ("undo", "--yes"), **other_home)
        assert (second.status, second.code) == (1, "already-running")
    assert interruptions.finish(first).status == 0
    assert torch_in(a) == NEW


def test_undo_refuses_once_another_home_has_changed_the_environment(pc, a):
    install(pc, a, OLD)
    other_home = {"TORCHSETUP_HOME": pc.home / "other data"}
    assert interruptions.run(pc, (*install_arguments(a, NEW), "--no-verify"), **other_home).status == 0
    assert_undo_is_refused(pc, a, "undo-conflict")


# Names that a shell would read.

SHELL_NAMES = ["a$(touch MARK)b", "cost$HOME", "a`touch MARK`b", 'a";touch MARK;"b', "a\\$b\\"]


@pytest.mark.parametrize("name", [*SHELL_NAMES, "a\\b", "cost$HOME/env"])
def test_a_new_environment_may_not_have_a_name_that_a_shell_would_read(pc, name):
    error = pc.run(*install_arguments(pc.home / "new" / name, NEW), expect=2)["error"]
    assert (error["code"], bool(error["advice"])) == ("bad-folder", True)
    assert not (pc.home / "new").exists()


@pytest.mark.parametrize("name", [*SHELL_NAMES, "zhang's env"])
def test_the_activation_command_of_an_existing_venv_keeps_its_name_as_text(pc, a, name):
    make_users_venv(pc, a, NEW)
    env = a.rename(pc.home / name)
    # As Python's venv module wrote the script up to 3.11.10, whichever Python runs this test.
    (env / "bin/activate").write_text(f'export VIRTUAL_ENV="{env}"\nexport PATH="$VIRTUAL_ENV/bin:$PATH"\n')
    output, errors = pc.start(*install_arguments(env, NEW), "--no-verify").communicate(timeout=120)
    assert "To start using it: " in output, errors
    activate = output.partition("To start using it: ")[2].splitlines()[0]
    script = f"{activate}\npython -c 'import sys, torch; print(sys.prefix)'"
    shell = subprocess.run(["bash", "-c", script], env=pc.variables, cwd=pc.home, encoding="utf-8", capture_output=True)
    assert not (pc.home / "MARK").exists()
    assert shell.stdout == f"{env}\n", shell.stderr
