"""Reads facts out of the wheels on a package index, by range requests, without downloading them."""

import html
import io
import json
import re
import urllib.parse
import urllib.request
import zipfile
from dataclasses import dataclass
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import parse_wheel_filename
from packaging.version import Version

PLATFORMS = {"windows": "win_amd64", "linux": "linux.*x86_64"}


@dataclass
class Wheel:
    version: Version
    system: str
    python: Version | None  # None: any Python 3
    url: str
    size: int  # 0 where the index does not tell
    name: str
    sha256: str  # empty where the index does not tell


class RemoteFile(io.RawIOBase):
    def __init__(self, wheel: Wheel) -> None:
        self.wheel = wheel
        self.position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self.position = offset + (0, self.position, self.wheel.size)[whence]
        return self.position

    def readinto(self, buffer: Any) -> int:
        end = min(self.position + len(buffer), self.wheel.size)
        if end <= self.position:
            return 0
        headers = {"Range": f"bytes={self.position}-{end - 1}"}
        with urllib.request.urlopen(urllib.request.Request(self.wheel.url, headers=headers), timeout=180) as reply:
            if reply.status != 206:
                raise OSError(f"{self.wheel.url} is not served in ranges")
            data = reply.read()
        buffer[: len(data)] = data
        self.position += len(data)
        return len(data)


def links_on(page: str) -> list[dict[str, Any]]:
    """The links of a JSON or HTML page, each with its whole "url"."""
    request = urllib.request.Request(page, headers={"Accept": "application/vnd.pypi.simple.v1+json, text/html;q=0.1"})
    with urllib.request.urlopen(request, timeout=180) as reply:
        text = reply.read().decode()
        if "json" in reply.headers.get_content_type():
            links = json.loads(text)["files"]
        else:
            links = [
                {"url": html.unescape(href), "hashes": {"sha256": sha256}}
                for href, sha256 in re.findall(r'href="([^"#]+)(?:#sha256=(\w+))?', text)
            ]
        return [link | {"url": urllib.parse.urljoin(reply.url, link["url"])} for link in links]


def listing(index: str, package: str) -> list[Wheel]:
    return wheels_on(f"{index.rstrip('/')}/{package}/", package)


def wheels_on(page: str, package: str) -> list[Wheel]:
    found = []
    for file in links_on(page):
        url = file["url"]
        name = urllib.parse.unquote(urllib.parse.urlsplit(url).path.rpartition("/")[2])
        if not (name.startswith(f"{package}-") and name.endswith(".whl")) or file.get("yanked"):
            continue
        _, version, _, tags = parse_wheel_filename(name)
        for tag in tags:
            python = Version(f"3.{tag.interpreter[3:]}") if tag.interpreter.startswith("cp3") else None
            if version.is_prerelease or (python is None and tag.interpreter != "py3"):
                continue
            for system, pattern in PLATFORMS.items():
                if tag.platform == "any" or re.search(pattern, tag.platform):
                    python = None if tag.abi == "abi3" else python
                    sha256 = file["hashes"].get("sha256", "")
                    found.append(Wheel(version, system, python, url, file.get("size", 0), name, sha256))
    return found


def open_wheel(wheel: Wheel) -> zipfile.ZipFile:
    if not wheel.size:
        with urllib.request.urlopen(urllib.request.Request(wheel.url, method="HEAD"), timeout=180) as reply:
            wheel.size = int(reply.headers["Content-Length"])
    return zipfile.ZipFile(io.BufferedReader(RemoteFile(wheel), 1 << 20))


def variant_and_archs(wheel: Wheel) -> tuple[str, list[str]]:
    """What a torch wheel says of itself: its variant, and the capabilities that it has kernels for."""
    with open_wheel(wheel) as archive:
        cuda = re.search(r"^cuda\b.*= '(\d+)\.(\d+)", archive.read("torch/version.py").decode(), re.M)
        if not cuda:
            return "cpu", []
        library = "torch/lib/libtorch_python.so"
        code = archive.read(library) if library in archive.namelist() else b""
    flags = re.search(rb"sm_\d+(?: (?:sm|compute)_\d+a?){2,}", code)
    numbers = sorted({int(n) for n in re.findall(rb"sm_(\d+)", flags[0])}) if flags else []
    return f"cu{cuda[1]}{cuda[2]}", [f"{n // 10}.{n % 10}" for n in numbers]


def metadata_of(archive: zipfile.ZipFile) -> str:
    return archive.read(next(n for n in archive.namelist() if n.endswith(".dist-info/METADATA"))).decode()


def gfx_targets(wheel: Wheel) -> list[str]:
    """The AMD GPUs that a torch wheel has an extra for, or else says that it has kernels for."""
    with open_wheel(wheel) as archive:
        targets = re.findall(r"^Provides-Extra: device-(gfx\w+)", metadata_of(archive), re.M)
        library = "torch/lib/libtorch_python.so"
        if not targets and library in archive.namelist():
            flags = re.search(rb"gfx\w+(?:[ ;]gfx\w+){2,}", archive.read(library))
            targets = re.findall(r"gfx\w+", flags[0].decode()) if flags else []
    return sorted(set(targets), key=lambda name: (len(name), name))


def accepts_torch(wheel: Wheel, torch: Version) -> bool:
    """Whether a companion's metadata names torch with a range that holds this release."""
    with open_wheel(wheel) as archive:
        lines = re.findall(r"^Requires-Dist: (.+)$", metadata_of(archive), re.M)
    needs = [Requirement(line.strip()) for line in lines]
    return any(need.name == "torch" and torch in need.specifier for need in needs)
