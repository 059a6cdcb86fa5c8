"""Scripts written against the release keep working: its flags, exit codes and JSON fields stay."""

import pytest

from released.commands import SCENARIOS, describe, run
from released.snapshots import load


def losses(released, now):
    """What a script would miss. Fields may be added, and one that was null may get a value."""
    if now["exit"] != released["exit"]:
        yield f"exit code {released['exit']} is now {now['exit']}"
    for path, types in released["types"].items():
        before, after = set(types.split("|")) - {"null"}, set(now["types"].get(path, "absent").split("|")) - {"null"}
        # A list of sentences, such as the warnings, may have become empty.
        is_empty_list = path.endswith("[]") and before == {"string"} and after == {"absent"}
        if (after != before if before else after == {"absent"}) and not is_empty_list:
            yield f"{path} was {types}, and is {now['types'].get(path, 'absent')}"
    for path, values in released["values"].items():
        if not set(values) <= set(now["values"].get(path, [])):
            yield f"{path} had {values}, and has {now['values'].get(path)}"


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.__name__)
def test_exit_codes_and_json_fields_stay(pc, serve, scenario):
    released = load(f"commands/{scenario.__name__}")
    now = {case: describe(code, output) for case, code, output in scenario(pc, serve)}
    assert [f"{case}: {loss}" for case in released for loss in losses(released[case], now[case])] == []


@pytest.mark.parametrize(
    ("code", "output", "count"),
    [
        (0, {"ok": True, "torch": "2.7.1", "gpus": [{"name": "a", "more": 1}], "notes": [], "new": 1}, 0),
        (1, {"ok": True, "torch": None, "gpus": [{"name": "a"}], "notes": []}, 1),
        (0, {"ok": False, "torch": None, "gpus": [{"name": "a"}], "notes": []}, 1),
        (0, {"ok": True, "gpus": [{"name": "a"}], "notes": []}, 1),
        (0, {"ok": True, "torch": None, "gpus": [{"name": 1}], "notes": []}, 1),
        (0, {"ok": True, "torch": None, "gpus": [{"name": None}], "notes": []}, 1),
        (0, {"ok": True, "torch": None, "gpus": [], "notes": [{}]}, 3),
    ],
)
def test_the_comparison_sees_losses_and_allows_additions(code, output, count):
    released = describe(0, {"ok": True, "torch": None, "gpus": [{"name": "a"}], "notes": ["a"]})
    assert len(list(losses(released, describe(code, output)))) == count


@pytest.mark.parametrize(("command", "flags"), load("flags").items(), ids=load("flags"))
def test_every_flag_is_still_taken(pc, command, flags):
    """With --help the flags are parsed and nothing is done. The run "unknown flag" shows that it still refuses."""
    words = []
    for flag, takes_value in flags.items():
        if flag not in ("--version", "--catalog"):
            words += [flag, "en"] if takes_value else [flag]
    assert run(pc, command, *words)[0] == 0
