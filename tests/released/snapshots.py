"""Stores a folder's files as one JSON file, and unpacks them into another folder as if they had been written there.

A journal knows a file by its absolute path and by a stamp, "SIZE@MTIME". So a snapshot keeps each file's time, holds
a placeholder for the folder's path, and has its stamps corrected whenever a file's size changes with that path.
"""

import base64
import json
import os
import re
from pathlib import Path

SAMPLES = Path(__file__).parent / "a710a14"
PLACEHOLDER = "/@PC@"


def read_entry(path):
    if path.is_symlink():
        return {"link": os.readlink(path)}
    if path.is_dir():
        return {"folder": True}
    data, status = path.read_bytes(), path.stat()
    entry = {"mode": f"{status.st_mode & 0o777:o}", "mtime": status.st_mtime_ns // 10**6}
    try:
        return entry | {"text": data.decode()}
    except UnicodeDecodeError:
        return entry | {"base64": base64.b64encode(data).decode()}


def stamp(entry):
    return f"{len(entry['text'].encode())}@{entry['mtime']}"


def rewrite(entries, change):
    """Passes each file's text and each link's target through `change(name, text)`, and keeps the stamps true."""
    stamps = {}
    for name, entry in entries.items():
        if "link" in entry:
            entry["link"] = change(name, entry["link"])
        elif "text" in entry:
            old = stamp(entry)
            entry["text"] = change(name, entry["text"])
            if stamp(entry) != old:
                stamps[old] = stamp(entry)
    for name, entry in entries.items():
        if re.search(r"/journal/\d+/\d+\.json$", name):
            entry["text"] = re.sub(r'(?<=")\d+@\d+(?=")', lambda found: stamps.get(found[0], found[0]), entry["text"])


def save(name, entries):
    lines = [f"{json.dumps(k, ensure_ascii=False)}: {json.dumps(v, ensure_ascii=False)}" for k, v in entries.items()]
    (SAMPLES / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def load(name):
    return json.loads((SAMPLES / f"{name}.json").read_text(encoding="utf-8"))


def unpack(name, root):
    entries = load(name)
    rewrite(entries, lambda _, text: text.replace(PLACEHOLDER, str(root)))
    for relative, entry in entries.items():
        path = root / relative
        path.parent.mkdir(parents=True, exist_ok=True)
        if "link" in entry:
            path.symlink_to(entry["link"])
        elif "folder" in entry:
            path.mkdir(exist_ok=True)
        else:
            path.write_bytes(entry["text"].encode() if "text" in entry else base64.b64decode(entry["base64"]))
            path.chmod(int(entry["mode"], 8))
            os.utime(path, ns=(entry["mtime"] * 10**6,) * 2)
