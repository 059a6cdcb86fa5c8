"""Writes the winget manifests of a published release. Its version and hash are read from the files at its address."""

import argparse
import hashlib
import json
import sys
import urllib.request
from pathlib import Path
from typing import Any

IDENTIFIER = "TorchSetup.TorchSetup"
SCHEMA = "1.10.0"
ARCHIVE = "torchsetup-windows-x86_64.zip"
ALIASES = {"torchsetup.exe": "torchsetup", "Setup.exe": "torchsetup-wizard"}


def download(url: str) -> bytes:
    try:
        with urllib.request.urlopen(url, timeout=120) as reply:
            return bytes(reply.read())
    except OSError as error:
        sys.exit(
            f"{url} could not be downloaded: {error}. Publish the release first, and name the folder of its files."
        )


def manifests(version: str, url: str, sha256: str) -> dict[str, dict[str, Any]]:
    """Each manifest by the end of its file's name."""
    about = {"Publisher": "The TorchSetup developers", "PackageName": "TorchSetup", "License": "MIT"}
    parts: dict[str, dict[str, Any]] = {
        "": {"DefaultLocale": "en-US", "ManifestType": "version"},
        ".installer": {
            "MinimumOSVersion": "10.0.17763.0",
            "InstallerType": "zip",
            "NestedInstallerType": "portable",
            "NestedInstallerFiles": [
                {"RelativeFilePath": file, "PortableCommandAlias": alias} for file, alias in ALIASES.items()
            ],
            "Installers": [{"Architecture": "x64", "InstallerUrl": url, "InstallerSha256": sha256.upper()}],
            "ManifestType": "installer",
        },
        ".locale.en-US": {
            "PackageLocale": "en-US",
            **about,
            "ShortDescription": "Sets up PyTorch for this PC's GPU, and proves that it computes.",
            "Moniker": "torchsetup",
            "Tags": ["cuda", "cudnn", "gpu", "python", "pytorch"],
            "ManifestType": "defaultLocale",
        },
        ".locale.zh-CN": {
            "PackageLocale": "zh-CN",
            **about,
            "ShortDescription": "为这台电脑的显卡装好 PyTorch 并实际验证。",
            "ManifestType": "locale",
        },
    }
    head = {"PackageIdentifier": IDENTIFIER, "PackageVersion": version}
    return {ending: head | part | {"ManifestVersion": SCHEMA} for ending, part in parts.items()}


def as_yaml(manifest: dict[str, Any]) -> str:
    """A field a line, with its value in JSON, which is also YAML."""
    schema = f"https://aka.ms/winget-manifest.{manifest['ManifestType']}.{SCHEMA}.schema.json"
    fields = "".join(f"{name}: {json.dumps(value, ensure_ascii=False)}\n" for name, value in manifest.items())
    return f"# yaml-language-server: $schema={schema}\n\n{fields}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the address below which the release's files lie")
    parser.add_argument("--out", type=Path, required=True, help="the folder for the manifests")
    options = parser.parse_args()
    if not options.url.startswith(("https://", "http://")):
        parser.error("the address must start with https://, since every user's winget downloads from it")
    base = options.url.rstrip("/")
    url = f"{base}/{ARCHIVE}"
    sha256 = hashlib.sha256(download(url)).hexdigest()
    if f"{sha256}  {ARCHIVE}".encode() not in download(f"{base}/SHA256SUMS").splitlines():
        sys.exit(f"{url} is not the file that SHA256SUMS lists. Publish the files of one build together.")
    version = json.loads(download(f"{base}/components.cdx.json"))["metadata"]["component"]["version"]
    options.out.mkdir(parents=True, exist_ok=True)
    for ending, manifest in manifests(version, url, sha256).items():
        (options.out / f"{IDENTIFIER}{ending}.yaml").write_text(as_yaml(manifest), encoding="utf-8")
    print(f"The manifests of TorchSetup {version} are in {options.out}.")


if __name__ == "__main__":
    main()
