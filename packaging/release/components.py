"""Prints the libraries inside a release's programs as a CycloneDX bill of materials."""

import argparse
import json
import subprocess
from pathlib import Path
from typing import Any
from urllib.parse import quote

COMPONENTS = Path(__file__).resolve().parents[1] / "static/components.json"


def version_of(component: dict[str, str], prefix: Path) -> str:
    """build-deps records what it fetches. The other libraries come from this system's own packages."""
    record = prefix / "share/components" / component["source"]
    if record.exists():
        return record.read_text().strip()
    return subprocess.check_output(["dpkg-query", "-W", "-f", "${source:Version}", component["package"]], text=True)


def describe(component: dict[str, str], system: str, prefix: Path) -> dict[str, Any]:
    version = version_of(component, prefix)
    purl = component.get("purl", "pkg:deb/debian/{source}@{version}?arch=source")
    return {
        "type": "library",
        "bom-ref": f"{system}/{component['name']}",
        "name": component["name"],
        "version": version,
        "licenses": [{"expression": component["license"]}],
        "purl": purl.format(source=component["source"], version=quote(version, safe=":~")),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("version", help="TorchSetup's own")
    systems = ("windows", "linux")
    for system in systems:
        parser.add_argument(f"--{system}", type=Path, required=True, help="the prefix that build-deps printed")
    options = vars(parser.parse_args())
    rows = json.loads(COMPONENTS.read_text())
    own = {"type": "application", "version": options["version"], "licenses": [{"expression": "MIT"}]}
    programs = [
        own
        | {
            "name": f"torchsetup-{system}-x86_64",
            "components": [describe(row, system, options[system]) for row in rows if row.get("only", system) == system],
        }
        for system in systems
    ]
    header = {"bomFormat": "CycloneDX", "specVersion": "1.6", "version": 1}
    print(
        json.dumps(header | {"metadata": {"component": own | {"name": "TorchSetup"}}, "components": programs}, indent=1)
    )


if __name__ == "__main__":
    main()
