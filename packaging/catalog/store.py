"""Reads and writes the catalog's sections, one row a line so that a change reads well as a diff."""

import json
import sys
from datetime import date
from pathlib import Path
from typing import Any

Row = dict[str, Any]
FOLDER = Path(__file__).resolve().parents[2] / "resources" / "catalog"


def load(section: str) -> list[Row]:
    rows: list[Row] = json.loads((FOLDER / f"{section}.json").read_text(encoding="utf-8"))[section]
    return rows


def save(section: str, rows: list[Row], source: str = "") -> None:
    lines = ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
    credit = f'"{section}Source": {json.dumps(source)}, ' if source else ""
    text = f'{{"format": 1, {credit}"{section}": [\n{lines}\n]}}\n'
    (FOLDER / f"{section}.json").write_text(text, encoding="utf-8")


def save_date(day: date) -> None:
    """Records the day of a refresh, from which the program tells that its catalog is old."""
    (FOLDER / "edition.json").write_text(json.dumps({"format": 1, "edition": {"date": day.isoformat()}}) + "\n")


def export(target: Path) -> None:
    """Writes all sections as the one file that `--catalog` takes."""
    merged: Row = {}
    for path in sorted(FOLDER.glob("*.json")):
        merged |= json.loads(path.read_text(encoding="utf-8"))
    target.write_text(json.dumps(merged, ensure_ascii=False), encoding="utf-8")


if __name__ == "__main__":
    export(Path(sys.argv[1]))
