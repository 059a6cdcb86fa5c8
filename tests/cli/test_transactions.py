"""A transaction belongs to one run and one target, and takes back what it did: no more, and no less."""

import json
import re
import shutil
import signal
import subprocess

import pytest

from support import interruptions
from support.environments import (
    BROKEN,
    MIDDLE,
    NEW,
    OLD,
    SITE_PACKAGES,
    UNRESOLVABLE,
    backups_of,
    contents,
    differences,
    entries_of,
    imported_torch,
    install_arguments,
    journals,
    make_venv,
    pip_install,
    pip_install_torch,
    publish_releases,
    remake,
    torch_in,
)
from support.interruptions import KILLED


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return publish_releases(tmp_path_factory.getbasetemp() / "releases")


@pytest.fixture
def a(pc):
    return pc.home / "环境 a"


@pytest.fixture
def b(pc):
    return pc.home / "环境 b"


def install(pc, env, release):
    result = pc.run(*install_arguments(env, release), "--no-verify")
    assert torch_in(env, leftovers=True) == release
    return result


def make_users_venv(pc, env, release):
    make_venv(env)
    pip_install_torch(pc, env, release)


def fail_verification(pc, env, release):
    outcome = interruptions.run_with_wrong_numbers(pc, install_arguments(env, release))
    assert outcome.status == 1, outcome.errors
    assert not outcome.result["verification"]["ok"]


def cancel_verification(pc, env, release):
    assert interruptions.signal_in_verification(pc, install_arguments(env, release), signal.SIGINT).status == 1


def kill_verification(pc, env, release):
    assert interruptions.signal_in_verification(pc, install_arguments(env, release), signal.SIGKILL).status == KILLED


def kill(pc, arguments, path, count, uv_count=0):
    outcome = interruptions.run_until_change(pc, arguments, path, count, uv_count)
    assert outcome.status == KILLED, outcome.errors


def kill_swap(pc, env, release):
    """The old packages are set aside, and the first file of the new torch is in place."""
    kill(pc, install_arguments(env, release), env / SITE_PACKAGES / "torch", 1)
    assert torch_in(env) == BROKEN


def kill_unpacking(pc, env, release):
    kill(pc, install_arguments(env, release), f"{SITE_PACKAGES}/torch", 2, uv_count=2)


def fail_to_resolve(pc, env, _release=None):
    assert pc.run(*install_arguments(env, UNRESOLVABLE), expect=1)["error"]["code"] == "unresolvable"


def undo(pc, *arguments):
    return pc.run("undo", "--yes", *arguments)


def assert_unchanged(folder, before):
    assert differences(before, contents(folder)) == []


def assert_undo_is_refused(pc, env, code):
    before, backups = contents(env), contents(journals(pc)[-1] / "backup")
    error = pc.run("undo", "--yes", expect=1)["error"]
    assert (error["code"], bool(error["advice"])) == (code, True)
    assert_unchanged(env, before)
    assert_unchanged(journals(pc)[-1] / "backup", backups)


def write(env, *names):
    """Adds files of the user's own, each with its name as its text."""
    for name in names:
        (env / name).write_text(name)
    return {name: name.encode() for name in names}


def lost(env, files):
    return sorted(name for name, _ in files.items() - contents(env).items())


def entry_that_saved_torch(pc):
    saves = [path for path in entries_of(journals(pc)[-1]) if json.loads(path.read_text())["kind"] == "save"]
    return next(path for path in saves if "libtorch.so" in path.read_text())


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
