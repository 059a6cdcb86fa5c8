"""Many PCs: their reports as one table, and bundles for those that are alike."""

import csv
import json

import pytest

from support.bundles import machine_file
from support.pc import RTX_3060


def rows_of(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_two_pcs_of_one_name_keep_a_report_each(pc, a):
    reports = pc.folder / "reports"
    pc.plug_in("566.30", RTX_3060)
    for _ in range(2):
        pc.install("--report", reports)
    pc.variables["TORCHSETUP_HOME"] = str(a)
    for _ in range(2):
        pc.install("--report", reports, "--torch", "0.0.1", expect=2)
    result = pc.run("lab", reports)
    rows = sorted(rows_of(result["file"]), key=lambda row: row["result"])
    assert [(row["result"], row["device"]) for row in rows] == [("failed", ""), ("ok", "cuda")]
    assert rows[0]["host"] == rows[1]["host"] and rows[0]["file"] != rows[1]["file"]
    assert (rows[0]["code"], rows[1]["gpu"], rows[1]["driver"]) == ("no-such-build", RTX_3060[0], "'566.30")
    assert pc.run("lab", reports) == result


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_no_cell_is_a_formula_and_no_file_stops_the_table(pc, encoding):
    hosts = ["=1+1", "+cmd", "-2", "@SUM(A1)", "\t=x", " =x", "＝1", '机房,"3"\n\x1b[2J']
    for number, host in enumerate(hosts):
        report = {"format": 1, "host": host, "ok": False, "exitCode": 1, "error": {"code": "x", "message": host}}
        (pc.home / f"{number}.json").write_bytes(json.dumps(report, ensure_ascii=False).encode(encoding))
    (pc.home / "=cut.json").write_text('{"host": "a", "o')
    (pc.home / "large.json").write_bytes(b" " * 5_000_000)
    process = pc.start("lab", pc.home, "--out", pc.folder / "lab.csv")
    assert "\x1b" not in process.communicate()[0] and process.returncode == 0
    rows = rows_of(pc.folder / "lab.csv")
    assert sorted(row["result"] for row in rows) == ["failed"] * len(hosts) + ["unreadable"] * 2
    assert not any(cell.lstrip().startswith(tuple("=+-@＝")) for row in rows for cell in row.values())
    assert {row["problem"].removeprefix("'") for row in rows} >= set(hosts)


def test_an_empty_folder_and_a_foreign_file_are_refused(pc):
    assert pc.run("lab", pc.home, expect=2)["error"]["code"] == "no-reports"
    (pc.home / "a.json").write_text("{}")
    (pc.home / "summary.csv").write_text("marks\n")
    assert pc.run("lab", pc.home, expect=2)["error"]["code"] == "file-exists"
    assert (pc.home / "summary.csv").read_text() == "marks\n"


def test_a_bundle_groups_the_pcs_that_are_alike(pc):
    for name, card in (("pc1", RTX_3060), ("pc2", None), ("pc3", RTX_3060)):
        machine_file(pc.home, name, driver="560.35" if card else None, card=card)
    made = pc.run("bundle", "--machine", pc.home, "--out", pc.folder / "bundle", "--wheels-only")
    assert (made["groups"], len(made["targets"])) == ([["pc1", "pc3"], ["pc2"]], 3)
