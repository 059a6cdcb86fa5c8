"""Checks that each folder of app/ uses only those below it, and that the console and the wizard use engine/ alone."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

INCLUDE = re.compile(r'^#include "([a-z]+)/', re.M)
# engine/'s headers bring these into view. They change the machine, so only the engine may call them.
BEHIND_THE_ENGINE = re.compile(
    r"\b(?:cache::|store::|home::|journal::(?!Summary)|Transaction\b|bundle::make\b|applyRemedies)"
)


def faults(root: Path) -> Iterator[str]:
    listed = re.search(r"set\(layers ([^)]*)\)", (root / "app/CMakeLists.txt").read_text())
    layers = listed.group(1).split() if listed else []
    for path in sorted([*root.glob("app/*/**/*"), *root.glob("wizard/**/*")]):
        if path.suffix not in (".cpp", ".h"):
            continue
        name = path.relative_to(root)
        layer = name.parts[1] if name.parts[0] == "app" else "wizard"
        text = path.read_text(encoding="utf-8")
        if layer in ("cli", "wizard"):
            allowed = [layer, "engine", "model"]
            yield from (f"{name} uses {use} past the engine" for use in BEHIND_THE_ENGINE.findall(text))
        elif layer in layers:
            allowed = layers[: layers.index(layer) + 1]
        else:
            yield f"{name} is in no layer of app/CMakeLists.txt"
            continue
        yield from (f"{name} may not include {used}/" for used in INCLUDE.findall(text) if used not in allowed)


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or None)
