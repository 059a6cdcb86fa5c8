"""The catalog's download sizes, scaled to the stand-ins. With the real ones, an install asks for up to 19 GB free."""

import json
from datetime import date
from pathlib import Path

CATALOG = Path(__file__).resolve().parents[2] / "resources/catalog"


def scaled(row):
    return {name: value // 100 if isinstance(value, int) else value for name, value in row.items()}


def standin_sizes():
    """The sections of a catalog that hold sizes, and a date with which it never counts as old."""
    systems, nvidia = (json.loads((CATALOG / name).read_bytes()) for name in ("systems.json", "nvidia.json"))
    return {
        "edition": {"date": date.today().isoformat()},
        "sizes": scaled(systems["sizes"]),
        "nvidia": nvidia["nvidia"] | {"sizes": scaled(nvidia["nvidia"]["sizes"])},
        "cudnnSizes": [scaled(row) for row in nvidia["cudnnSizes"]],
    }
