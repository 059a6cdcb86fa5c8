"""Runs that succeed, fail or are interrupted in a chosen way, and checks on what they leave."""

import json
import re
import signal

from support import interruptions
from support.environments import (
    BROKEN,
    SITE_PACKAGES,
    UNRESOLVABLE,
    contents,
    differences,
    entries_of,
    install_arguments,
    journals,
    make_venv,
    pip_install_torch,
    torch_in,
)
from support.interruptions import KILLED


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
    """Those of the files that are gone or changed, but for the guard's own lines in the activation scripts."""

    def unguarded(found):
        scripts = [name for name in found if name.lower().startswith("bin/activate")]
        return found | {name: re.sub(rb".*_TORCHSETUP_.*\n", b"", found[name]) for name in scripts}

    return sorted(name for name, _ in unguarded(files).items() - unguarded(contents(env)).items())


def entry_that_saved_torch(pc):
    saves = [path for path in entries_of(journals(pc)[-1]) if json.loads(path.read_text())["kind"] == "save"]
    return next(path for path in saves if "libtorch.so" in path.read_text())
