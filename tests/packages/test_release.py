"""The steps of publishing, on a copy of build/dist: the tag, signing, and winget's manifests."""

import ast
import base64
import os
import shutil
import subprocess
import zipfile

import pytest

from support.dist import DIST, WINDOWS_DOWNLOAD
from support.mirror import closed_url, sha256
from support.pc import PYTHON, ROOT

PROGRAMS = ("Setup.exe", "torchsetup.exe")
PASSWORD = "a $ecret 'word'"


@pytest.fixture
def dist(tmp_path):
    return shutil.copytree(DIST, tmp_path / "v 1/dist")


@pytest.fixture(scope="module")
def version():
    return next(DIST.glob("*.deb")).name.split("_")[1]


@pytest.fixture
def certificate(tmp_path):
    """Gives the variables that configure it. Its public half is root.pem."""
    new = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=Test publisher"]
    new += ["-addext", "extendedKeyUsage=codeSigning", "-keyout", "key", "-out", "root.pem"]
    export = ["pkcs12", "-export", "-inkey", "key", "-in", "root.pem", "-passout", f"pass:{PASSWORD}", "-out", "pfx"]
    for arguments in (new, export):
        subprocess.run(["openssl", *arguments], cwd=tmp_path, check=True, capture_output=True)
    # As certutil writes it on Windows, in lines that end in CR LF.
    encoded = base64.encodebytes((tmp_path / "pfx").read_bytes()).decode().replace("\n", "\r\n")
    return {"TORCHSETUP_CERTIFICATE": encoded, "TORCHSETUP_CERTIFICATE_PASSWORD": PASSWORD}


def seal(dist, tag, **variables):
    script = 'root=$1; source "$1/packaging/linux/prepare.sh"; source "$1/packaging/release/package.sh"; '
    command = ["bash", "-euo", "pipefail", "-c", script + 'seal_release "$2" "$3"', "-", ROOT, dist, tag]
    return subprocess.run(command, env={"PATH": os.environ["PATH"], **variables}, capture_output=True, text=True)


def is_unchanged(dist):
    return {path.name: sha256(path) for path in dist.iterdir()} == {path.name: sha256(path) for path in DIST.iterdir()}


def test_without_a_certificate_nothing_is_signed_and_it_says_so(dist, version):
    run = seal(dist, f"v{version}", TORCHSETUP_CERTIFICATE="")
    assert (run.returncode, "unsigned" in run.stderr, is_unchanged(dist)) == (0, True, True)


def test_a_certificate_signs_both_programs_and_the_checksums_follow(dist, version, certificate, tmp_path):
    run = seal(dist, f"v{version}", **certificate)
    assert run.returncode == 0, run.stderr
    subprocess.run(["sha256sum", "--check", "--quiet", "SHA256SUMS"], cwd=dist, check=True)
    with zipfile.ZipFile(dist / WINDOWS_DOWNLOAD.name) as archive:
        for name in PROGRAMS:
            subprocess.run(["osslsigncode", "verify", "-CAfile", tmp_path / "root.pem", "-in", dist / name], check=True)
            assert archive.read(name) == (dist / name).read_bytes()
    assert sorted(os.listdir(dist)) == sorted(os.listdir(DIST))


@pytest.mark.parametrize("fault", ["TORCHSETUP_CERTIFICATE_PASSWORD", "TORCHSETUP_TIMESTAMP_URL"])
def test_a_failed_signature_stops_the_release(dist, version, certificate, fault):
    run = seal(dist, f"v{version}", **certificate | {fault: closed_url()})
    assert (run.returncode, "was not signed" in run.stderr, is_unchanged(dist)) == (1, True, True)


def test_another_tag_or_a_changed_file_stops_the_release(dist, version):
    run = seal(dist, "v9.9.9")
    assert (run.returncode, "must name one version" in run.stderr) == (2, True)
    (dist / "Setup.exe").write_bytes(b"MZ")
    run = seal(dist, f"v{version}")
    assert (run.returncode, "as they were built" in run.stderr) == (2, True)


def winget(url, out):
    command = [PYTHON, ROOT / "packaging/release/winget.py", url, "--out", out]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_manifests_name_the_address_and_the_hash_of_what_is_published(dist, version, serve, tmp_path):
    url = serve(dist.parent).url + "/dist"
    assert winget(url + "/", tmp_path / "out").returncode == 0
    # The system's Python has PyYAML, which Ansible brings.
    read = "import sys, yaml; print([yaml.safe_load(open(path, 'rb')) for path in sys.argv[1:]])"
    rows = ast.literal_eval(subprocess.check_output([PYTHON, "-c", read, *(tmp_path / "out").iterdir()], text=True))
    manifests = {row["ManifestType"]: row for row in rows}
    assert manifests.keys() == {"version", "installer", "defaultLocale", "locale"}
    assert {row["PackageVersion"] for row in rows} == {version}
    (installer,) = manifests["installer"]["Installers"]
    assert installer["InstallerUrl"] == f"{url}/{WINDOWS_DOWNLOAD.name}"
    assert installer["InstallerSha256"] == sha256(WINDOWS_DOWNLOAD).upper()
    assert {file["RelativeFilePath"] for file in manifests["installer"]["NestedInstallerFiles"]} == set(PROGRAMS)


def test_no_manifest_is_written_for_what_is_not_published(dist, serve, tmp_path):
    url = serve(dist.parent).url
    (dist / WINDOWS_DOWNLOAD.name).write_bytes(b"PK")
    for address, words in [(url, "Publish the release first"), (f"{url}/dist", "SHA256SUMS"), (dist, "https://")]:
        run = winget(address, tmp_path / "out")
        assert (run.returncode != 0, words in run.stderr, (tmp_path / "out").exists()) == (True, True, False)
