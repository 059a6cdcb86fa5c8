"""Compares the catalog with the real indexes and mirrors, and exits 1 where they disagree. It changes nothing."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import urllib.error
from collections.abc import Iterator
from pathlib import Path

from packaging.version import Version
from pip._internal.models.index import PyPI

import store
import wheels

RELEASES = 4


def torch_wheels(index: str) -> list[wheels.Wheel]:
    try:
        return wheels.listing(index, "torch")
    except urllib.error.HTTPError as error:
        # PyTorch's index answers 403 for a page that it does not have.
        if error.code not in (403, 404):
            raise
        return []


def check_rows(rows: list[store.Row], files: list[wheels.Wheel], variant: str) -> Iterator[str]:
    """Compares one variant's rows with its wheels, from the oldest of those rows on."""
    oldest = min(Version(row["torch"]) for row in rows)
    for system in wheels.PLATFORMS:
        sides = {Version(f"{row['torch']}+{variant}"): row[system] for row in rows if system in row}
        served = [wheel for wheel in files if wheel.system == system and wheel.version.local == variant]
        for version in sorted({wheel.version for wheel in served if wheel.version >= oldest} - sides.keys()):
            yield f"{version} for {system} is on its index, and not in the catalog"
        for version, side in sides.items():
            pythons = {str(wheel.python) for wheel in served if wheel.version == version}
            if not pythons and not side.get("unconfirmed"):
                yield f"{version} for {system} is in the catalog, and not on its index"
            elif pythons and (lacking := sorted(set(side["python"]) - pythons)):
                yield f"{version} for {system} has no wheel for Python {' or '.join(lacking)}"


def check_builds(catalog: store.Row, since: Version) -> Iterator[str]:
    origins = {key: url for row in catalog["sources"] if row.get("origin") for key, url in row.items()}
    rows = [row for row in catalog["builds"] + catalog["otherBuilds"] if Version(row["torch"]) >= since]
    variants = {row["variant"] for row in rows}
    folders = {link["url"].rstrip("/").rpartition("/")[2] for link in wheels.links_on(origins["torch"])}
    for variant in sorted(variants | {name for name in folders if re.fullmatch(r"cu\d+|rocm[\d.]+", name)}):
        is_amds = variant in variants and re.fullmatch(r"rocm([7-9]|\d\d)\.\d+\.\d+", variant)
        files = torch_wheels(origins["amd"] if is_amds else origins["torch"] + variant)
        if variant in variants:
            yield from check_rows([row for row in rows if row["variant"] == variant], files, variant)
        elif any(wheel.version >= since for wheel in files):
            yield f"PyTorch's index has recent {variant} builds, and the catalog has none"


def check_newest(catalog: store.Row, index: str) -> Iterator[str]:
    known = max(Version(row["torch"]) for row in catalog["builds"])
    if (newest := max(wheel.version for wheel in wheels.listing(index, "torch"))) > known:
        yield f"torch {newest} is out, and the catalog ends at {known}"


def check_sources(program: Path, file: Path) -> Iterator[str]:
    """The program itself asks each source for a page and for a range of a file."""
    command = [str(program), "doctor", "--network", "--json", "--lang", "en", "--catalog", str(file)]
    answer = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)
    if "error" in answer:
        yield answer["error"]["message"]
    for source in answer.get("sources", []):
        if not source["ok"]:
            yield f"{source['name']}: {source['problem']}"


def check_mirror(source: store.Row, expected: list[wheels.Wheel]) -> Iterator[str]:
    """A mirror must list the origin's CPU wheels of one release, and give no other hash for any."""
    page = source["torch"] + ("cpu/" if source.get("flat") else "cpu/torch/")
    listed = {wheel.name: wheel for wheel in wheels.wheels_on(page, "torch")}
    if lacking := [wheel.name for wheel in expected if wheel.name not in listed]:
        yield f"{source['name']} lacks {lacking[0]}" + (f" and {len(lacking) - 1} more" if lacking[1:] else "")
    for wheel in expected:
        if len({wheel.sha256, listed.get(wheel.name, wheel).sha256} - {""}) > 1:
            yield f"{source['name']} gives another hash for {wheel.name}"


def check_mirrors(catalog: store.Row, release: Version) -> Iterator[str]:
    sources = [row for row in catalog["sources"] if "torch" in row]
    origin = next(row for row in sources if row.get("origin"))
    expected = [wheel for wheel in torch_wheels(origin["torch"] + "cpu") if wheel.version.public == str(release)]
    for source in sources:
        if source is not origin:
            yield from guarded(source["name"], check_mirror(source, expected))


def guarded(subject: str, problems: Iterator[str]) -> Iterator[str]:
    """What cannot be checked counts as a problem, and does not stop the other checks."""
    try:
        yield from problems
    except OSError as error:
        yield f"{subject} could not be checked: {error}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, required=True, help="the console program")
    parser.add_argument("--catalog", type=Path, help="a whole catalog in one file, in place of resources/catalog")
    parser.add_argument("--index-url", default=PyPI.simple_url, help="the general index")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        file = options.catalog or Path(folder, "catalog.json")
        if not options.catalog:
            store.export(file)
        catalog = json.loads(file.read_text(encoding="utf-8"))
        releases = sorted({Version(row["torch"]) for row in catalog["builds"]})[-RELEASES:]
        problems = [
            *guarded("The general index", check_newest(catalog, options.index_url)),
            *guarded("The builds", check_builds(catalog, releases[0])),
            # Mirrors take some days to copy a release, so they are held to an earlier one.
            *guarded("The mirrors", check_mirrors(catalog, releases[0])),
            *check_sources(options.program, file),
        ]
    print("\n".join(problems) or f"The catalog agrees with its sources, from torch {releases[0]} on.")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
