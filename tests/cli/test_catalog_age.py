"""What the program says of an old catalog."""

from datetime import date, timedelta

import pytest


def age(pc, days):
    day = (date.today() - timedelta(days)).isoformat()
    pc.catalog["edition"] = {"date": day}
    return day


def notices(plan):
    return [note for note in plan["notes"] if "catalog.json" in note]


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_an_old_catalog_is_named_with_the_way_to_a_newer_one(pc, language):
    day = age(pc, 125)
    (notice,) = notices(pc.run("plan", "--offline", "--lang", language))
    assert (day in notice, "--catalog" in notice, notice.isascii()) == (True, True, language == "en")


@pytest.mark.parametrize("days", [115, 0, -400])
def test_a_recent_catalog_or_a_slow_clock_brings_no_notice(pc, days):
    age(pc, days)
    assert notices(pc.run("plan", "--offline")) == []


def test_it_stops_no_install_and_is_said_only_where_a_build_is_chosen(pc):
    age(pc, 1000)
    first = pc.install()
    assert (len(notices(first["plan"])), first["warnings"]) == (1, [])
    assert notices(pc.install()["plan"]) == []
    assert len(notices(pc.run("upgrade", "--env", pc.env, "--yes")["plan"])) == 1
