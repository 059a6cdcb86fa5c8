"""Random sequences of runs, interruptions and the user's own changes, over three environments.

After every step:
- no file of the user's is lost or changed;
- the other environments are untouched;
- the target holds the old torch or the new one, whole (after a kill, once its next run has ended);
- exit code 0 was true.

TORCHSETUP_TEST_SEEDS=N runs the seeds 1 to N, TORCHSETUP_TEST_SEED=N that one alone, and TORCHSETUP_TEST_STEPS=N sets
the length of each sequence. A seed repeats its steps, except that a timed Ctrl-C may land elsewhere.
"""

import os
import random
import shutil
import signal
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from support import interruptions, runs
from support.environments import (
    BROKEN,
    OLD,
    SITE_PACKAGES,
    TORCHVISION,
    UNRESOLVABLE,
    USERS_PACKAGES,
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
    torch_in,
)
from support.interruptions import KILLED

ONE_SEED = os.environ.get("TORCHSETUP_TEST_SEED")
SEEDS = [int(ONE_SEED)] if ONE_SEED else range(1, int(os.environ.get("TORCHSETUP_TEST_SEEDS", "3")) + 1)
STEPS = int(os.environ.get("TORCHSETUP_TEST_STEPS", "18"))


@dataclass(eq=False)
class Environment:
    """What the model knows of one folder."""

    path: Path
    users_venv: bool = False
    users_files: dict = field(default_factory=dict)
    # What torch_in may say once no run is half done. A kill can leave more than one possibility.
    allowed: set = field(default_factory=lambda: {None})
    # A run was killed here, and no later one has ended.
    interrupted: bool = False
    # A killed run could not be reversed, so some of its files may lie about for good.
    leftovers: bool = False

    def torch(self):
        return torch_in(self.path, self.leftovers)

    def has_python(self):
        return (self.path / "bin/python").exists() and (self.path / "pyvenv.cfg").exists()

    def settle(self):
        self.allowed, self.interrupted = {self.torch()}, False

    def abandon_killed_run(self):
        if self.interrupted:
            self.allowed.add(self.torch())
            self.leftovers = True


@dataclass(eq=False)
class Run:
    """A run in the history, and what has happened to it since."""

    env: Environment
    journal: Path
    handle: int  # The open folder tells this run from a later one that gets the same number.
    old_torches: set
    new_torch: str
    old_contents: dict | None  # What undo must give back exactly; None once somebody else has had a hand in it.
    finished: bool
    damaged: bool = False
    torch_replaced: bool = False
    folder_replaced: bool = False

    def is_in_history(self, folders):
        return self.journal in folders and os.path.samestat(os.fstat(self.handle), self.journal.stat())


class Model:
    """Takes steps, and checks each against what may come of it.

    Whether an interrupted run reached the history depends on the moment, so that is read from the journal's folders.
    """

    def __init__(self, pc, seed):
        self.pc, self.random = pc, random.Random(seed)
        self.history, self.steps, self.taken = [], [], set()
        self.environments = [Environment(pc.home / name) for name in ("环境 a", "projects/b", "own")]
        (pc.home / "projects").mkdir()
        self.thesis = pc.home / "projects/thesis.tex"
        self.thesis.write_text("mine")
        self.make_users_venv(self.environments[-1], OLD)
        self.target = self.environments[0]

    def close(self):
        for run in self.history:
            os.close(run.handle)

    def note(self, text):
        self.steps[-1] += f"; {text}"

    def runs_of(self, env):
        return [run for run in self.history if run.env is env]

    def choices(self, env):
        """The steps that are possible in this environment, with their weights."""
        python, runs = env.has_python(), bool(self.runs_of(env))
        return {
            self.install: 1 if python else 6,
            self.upgrade: 4 * python,
            self.fail_verification: 2,
            self.fail_to_resolve: 0.5,
            self.cancel: 2,
            self.kill_install: 4,
            self.undo: 4 if runs else 0.5,
            self.kill_undo: 2 * runs,
            self.damage_journal: 1 * runs,
            self.user_installs_package: 1 * python,
            self.user_installs_torch: 1 * python,
            self.user_writes_file: 1.5 * python,
            self.user_deletes_folder: 0.5 * python,
            self.user_remakes_folder: 0.7 * python,
        }

    def step(self):
        # Most faults need several steps in one environment.
        if self.random.random() < 0.4:
            self.target = self.random.choice(self.environments)
        choices = self.choices(self.target)
        # Favouring the steps not yet taken lets a short sequence hold most kinds.
        weights = [weight * (1 if action in self.taken else 3) for action, weight in choices.items()]
        (action,) = self.random.choices(list(choices), weights)
        self.taken.add(action)
        self.take(action, self.target)

    def take(self, action, env):
        self.steps.append(f"{len(self.steps) + 1:3}. {env.path.name}: {action.__name__.replace('_', ' ')}")
        others = {other: contents(other.path) for other in self.environments if other is not env}
        their_runs = [run for run in self.history if run.env is not env]
        action(env)
        self.note(f"it holds {env.torch()}")
        lost = runs.lost(env.path, env.users_files)
        assert not lost, f"The user's files are lost or changed: {lost}"
        assert self.thesis.read_text() == "mine"
        for other, before in others.items():
            assert differences(before, contents(other.path)) == [], f"{other.path.name} was touched"
        assert all(run in self.history for run in their_runs), "Another environment's history was touched"
        assert env.interrupted or env.torch() in env.allowed, f"It should hold one of {env.allowed}"

    def end(self):
        """Gives each killed run a next run, so that none goes unchecked."""
        for env in self.environments:
            if env.interrupted:
                self.take(self.random.choice([self.fail_verification, self.install]), env)

    def observe(self, outcome, *statuses):
        self.note(f"exit {outcome.status} {outcome.code or ''}".strip())
        assert outcome.status in statuses, outcome.errors
        folders = journals(self.pc)
        for run in [run for run in self.history if not run.is_in_history(folders)]:
            self.history.remove(run)
            os.close(run.handle)

    def run_to_a_kill(self, env, arguments):
        path = self.random.choice([env.path, env.path / SITE_PACKAGES, self.pc.data / "journal"])
        count = self.random.randint(1, self.random.choice([6, 18, 36]))
        in_uv = arguments[0] == "install" and path == env.path and self.random.random() < 0.5
        self.note(f"at {'uv' if in_uv else 'its'} change {count} in {path.name}")
        return interruptions.run_until_change(self.pc, arguments, path, *((0, count) if in_uv else (count, 0)))

    # Installs.

    def another_release(self, env):
        return self.random.choice([release for release in TORCHVISION if release != env.torch()])

    def run_install(self, env, release, runner, *statuses):
        """Runs an install, and enters it in the history if it got there. Gives the outcome and that entry."""
        self.note(release)
        before, was_interrupted = contents(env.path), env.interrupted
        outcome = runner(self.pc, install_arguments(env.path, release))
        self.observe(outcome, *statuses)
        new = [folder for folder in journals(self.pc) if all(folder != run.journal for run in self.history)]
        assert len(new) <= 1, "One run is one transaction"
        for folder in new:
            exact = None if was_interrupted else before
            handle = os.open(folder, os.O_RDONLY)
            self.history.append(Run(env, folder, handle, set(env.allowed), release, exact, outcome.status == 0))
        if outcome.status == 0:
            assert outcome.result["verification"]["torch"] == f"{release}+cpu"
            assert env.torch() == imported_torch(self.pc, env.path) == release, "Exit code 0 was not true"
            assert new or release in env.allowed, "A change is missing from the history"
            env.settle()
        elif outcome.status == 1 and not was_interrupted and env.torch() in env.allowed - {BROKEN}:
            assert differences(before, contents(env.path)) == [], "It was not rolled back whole"
            assert not new, "A run that was rolled back is in the history"
        return outcome

    def after_failure(self, env, *also_allowed):
        allowed = env.allowed | {*also_allowed}
        assert env.torch() in allowed, f"It holds {env.torch()}, and should hold one of {allowed}"
        env.settle()

    def after_kill(self, env, *also_allowed):
        env.allowed.update(also_allowed)
        env.interrupted = True

    def kept_unverified(self, env, release):
        """The release, if this may be a first install into a new environment. That stays without verification."""
        return [release] if not env.users_venv and env.allowed & {None, BROKEN} else []

    def install(self, env):
        self.run_install(env, self.random.choice(list(TORCHVISION)), interruptions.run, 0)

    def upgrade(self, env):
        self.run_install(env, self.another_release(env), interruptions.run, 0)

    def fail_verification(self, env):
        release, is_new = self.another_release(env), not env.path.exists()
        outcome = self.run_install(env, release, interruptions.run_with_wrong_numbers, 1)
        assert outcome.result.get("verification"), outcome.errors
        assert not is_new or env.torch() == release, "A first install should stay"
        self.after_failure(env, *self.kept_unverified(env, release))

    def fail_to_resolve(self, env):
        assert self.run_install(env, UNRESOLVABLE, interruptions.run, 1).code == "unresolvable"
        self.after_failure(env)

    def signal_in_verification(self, env, release, number, status):
        self.note("in verification")
        self.run_install(env, release, lambda *run: interruptions.signal_in_verification(*run, number), status)

    def cancel(self, env):
        release = self.another_release(env)
        if self.random.random() < 0.35:
            self.signal_in_verification(env, release, signal.SIGINT, 1)
            return self.after_failure(env, *self.kept_unverified(env, release))
        lines, seconds = round(self.random.triangular(1, 40, 24)), self.random.choice([0, 0.002, 0.01, 0.04])
        self.note(f"{seconds} s after line {lines}")
        # A Ctrl-C that comes as the program exits finds no handler.
        statuses = (0, 1, -signal.SIGINT)
        self.run_install(env, release, lambda *run: interruptions.cancel_after(*run, lines, seconds), *statuses)
        # It may have come before the killed run was reversed, or after this one had committed.
        return self.after_kill(env, release) if env.interrupted else self.after_failure(env, release)

    def kill_install(self, env):
        release = self.another_release(env)
        if self.random.random() < 0.2:
            self.signal_in_verification(env, release, signal.SIGKILL, KILLED)
            self.after_kill(env, *self.kept_unverified(env, release))
        elif self.run_install(env, release, lambda _, arguments: self.run_to_a_kill(env, arguments), 0, KILLED).status:
            self.after_kill(env, release)

    # Undo.

    def undo_arguments(self, env):
        is_newest = not self.history or self.history[-1].env is env
        if is_newest and self.random.random() < 0.7:
            return ("undo", "--yes")
        self.note("by name")
        return ("undo", "--yes", "--env", env.path)

    def undo(self, env):
        self.run_undo(env, lambda arguments: interruptions.run(self.pc, arguments), 0, 1)

    def kill_undo(self, env):
        self.run_undo(env, lambda arguments: self.run_to_a_kill(env, arguments), 0, 1, KILLED)

    def run_undo(self, env, runner, *statuses):
        runs, before, arguments = self.runs_of(env), contents(env.path), self.undo_arguments(env)
        run = runs[-1] if runs else None
        backups = backups_of(run.journal) if run else []
        outcome = runner(arguments)
        self.observe(outcome, *statuses)
        assert all(older in self.history for older in runs[:-1]), "Undo took more than one run"
        if not run or run.folder_replaced or outcome.status == 1:
            assert differences(before, contents(env.path)) == [], "Undo should have touched nothing"
        if not run:
            assert outcome.status == 0, outcome.errors
        elif outcome.status == 1:
            self.check_refusal(run, outcome, backups)
            if self.random.random() < 0.7:
                self.forget(run, arguments)
        elif outcome.status == KILLED:
            run.finished = False
            if not run.folder_replaced:
                self.after_kill(env, *self.torches_after_undo(run))
        else:
            assert run not in self.history, "The run is still in the history"
            if not run.folder_replaced:
                self.check_undone(run)

    def torches_after_undo(self, run):
        if not run.torch_replaced:
            return run.old_torches
        # The user's torch stays, unless it is broken, or the very release that the run put in.
        return run.env.allowed | (run.old_torches if run.env.allowed & {run.new_torch, BROKEN} else set())

    def check_undone(self, run):
        env, allowed = run.env, self.torches_after_undo(run)
        assert env.torch() in allowed, f"Exit code 0 was not true: it holds {env.torch()}, not one of {allowed}"
        if run.old_contents is not None:
            assert differences(run.old_contents, contents(env.path)) == [], "Exit code 0 was not true"
        env.settle()

    def check_refusal(self, run, outcome, backups):
        reasons = {"journal-damaged": run.damaged, "undo-conflict": run.torch_replaced or run.folder_replaced}
        assert reasons.get(outcome.code), f"Undo refused without reason: {outcome.errors}"
        assert run in self.history
        assert backups_of(run.journal) == backups

    def forget(self, run, arguments):
        self.note("forget")
        env, before = run.env, contents(run.env.path)
        self.observe(interruptions.run(self.pc, (*arguments, "--forget")), 0)
        assert run not in self.history
        assert differences(before, contents(env.path)) == []
        if not run.folder_replaced:
            env.abandon_killed_run()
            self.mark_runs(env, torch_replaced=True)

    def damage_journal(self, env):
        run = self.runs_of(env)[-1]
        entries = entries_of(run.journal)
        # In an unfinished run, a missing last entry or backup looks just like one that was never written.
        removable = entries + backups_of(run.journal) if run.finished else entries[:-1]
        if not entries:
            return
        if removable and self.random.random() < 0.4:
            file = self.random.choice(removable)
            self.note(f"remove {file.relative_to(self.pc.data)}")
            file.unlink()
        else:
            file = self.random.choice(entries)
            self.note(f"cut {file.relative_to(self.pc.data)} short")
            file.write_bytes(file.read_bytes()[: self.random.choice([0, 15])])
        run.damaged = True
        env.abandon_killed_run()
        if env.interrupted:
            self.mark_runs(env, torch_replaced=True)

    # The user's own changes.

    def mark_runs(self, env, **facts):
        for run in self.runs_of(env):
            vars(run).update(facts, old_contents=None)

    def user_installs_package(self, env):
        name, before = self.random.choice(USERS_PACKAGES), contents(env.path)
        self.note(name)
        pip_install(self.pc, env.path, name, check=not (env.interrupted or env.leftovers))
        env.users_files |= dict(contents(env.path).items() - before.items())
        self.mark_runs(env)

    def user_installs_torch(self, env):
        release = self.another_release(env)
        self.note(release)
        pip_install_torch(self.pc, env.path, release)
        env.abandon_killed_run()
        if not env.interrupted:
            env.settle()
        elif env.torch() == release and all(release != run.new_torch for run in self.runs_of(env)):
            env.allowed = {release}
        # uv may take files that lie inside the torch that it replaces. That is the user's own doing.
        now = contents(env.path)
        env.users_files = {name: data for name, data in env.users_files.items() if name in now}
        self.mark_runs(env, torch_replaced=True)

    def user_writes_file(self, env):
        places = [".", "bin", SITE_PACKAGES, f"{SITE_PACKAGES}/torch"]
        place = self.random.choice([place for place in places if (env.path / place).is_dir()])
        name = str(Path(place, f"mine_{len(self.steps)}.py"))
        self.note(name)
        env.users_files[name] = f"# {name}".encode()
        (env.path / name).write_bytes(env.users_files[name])
        self.mark_runs(env)

    def user_deletes_folder(self, env):
        shutil.rmtree(env.path)
        env.users_venv, env.users_files, env.leftovers = False, {}, False
        env.settle()
        self.mark_runs(env, folder_replaced=True)

    def user_remakes_folder(self, env):
        self.user_deletes_folder(env)
        self.make_users_venv(env, self.random.choice([None, *TORCHVISION]))

    def make_users_venv(self, env, release):
        make_venv(env.path)
        env.users_venv, env.users_files = True, contents(env.path)
        if release:
            pip_install_torch(self.pc, env.path, release)
        env.settle()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return publish_releases(tmp_path_factory.getbasetemp() / "releases")


@pytest.mark.parametrize("seed", SEEDS)
def test_no_sequence_loses_anything(pc, seed):
    model = Model(pc, seed)
    try:
        for _ in range(STEPS):
            model.step()
        model.end()
    except Exception as error:
        error.add_note("\n".join([f"TORCHSETUP_TEST_SEED={seed} TORCHSETUP_TEST_STEPS={STEPS}", *model.steps]))
        raise
    finally:
        model.close()
