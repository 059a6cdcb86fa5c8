"""A password reaches the server that it is for, and no output, log, report or stored file."""

import json
import urllib.parse
import zipfile

import pytest

from support.conda import give_conda, micromamba, publish_channels

# Every spelling of a password keeps these letters, so one search finds them all.
MARK = "Xq7Zv9Kw"
AWKWARD = f'{MARK}/{MARK}" {MARK}@{MARK}#{MARK}?{MARK}\\{MARK}密{MARK}'


def with_login(server, login):
    return server.url.replace("//", f"//{login}@")


def assert_kept_secret(pc, *outputs):
    pc.run("report", "--out", pc.home / "report.zip")
    with zipfile.ZipFile(pc.home / "report.zip") as archive:
        texts = {name: archive.read(name) for name in archive.namelist()}
    texts |= {f"output {i}": str(output).encode() for i, output in enumerate(outputs)}
    for path in pc.home.rglob("*"):
        is_the_users = path.parent.parent.name == ".config"
        is_a_package = "site-packages" in path.parts and "dist-info" not in path.parent.name
        if path.is_file() and not path.is_symlink() and not is_the_users and not is_a_package:
            texts[path] = path.read_bytes()
    assert [name for name, text in texts.items() if MARK.lower().encode() in text.lower()] == []


def run_for_all_output(pc, *arguments, expect):
    process = pc.start(*arguments, "--json")
    output, errors = process.communicate(timeout=300)
    assert process.returncode == expect, errors
    return json.loads(output), output + errors


@pytest.mark.parametrize("installer", ["uv", "pip"])
def test_an_install_with_an_awkward_password(pc, serve, site, installer):
    password = AWKWARD
    if installer == "pip":
        pc.remove_uv()
        password = AWKWARD.replace("密", "-")  # pip sends Latin-1 only
    index = with_login(serve(site, password=f"li:{password}"), f"li:{password}")
    flags = ("--index-url", f"{index}/simple", f"--torch-index-url={index}/whl/cpu", "--report", pc.home / "pc.json")
    _, output = run_for_all_output(pc, *pc.install_arguments("--no-verify", *flags), expect=0)
    assert_kept_secret(pc, output)


@pytest.mark.parametrize("place", ["pip.conf", "PIP_EXTRA_INDEX_URL", "uv.toml", "catalog", "token", "proxy"])
def test_every_place_that_names_a_password(pc, serve, site, place):
    login = f"{MARK}-token:" if place == "token" else f"li:{AWKWARD}"
    server = serve(site, **{"proxy_password" if place == "proxy" else "password": login})
    address = with_login(server, login.rstrip(":"))
    settings = pc.home / ".config/pip/pip.conf"
    if place in ("pip.conf", "token"):
        settings.write_text(f"[global]\nindex-url = {address}/simple\n")
    elif place == "uv.toml":
        settings.unlink()
        (pc.home / ".config/uv").mkdir()
        (pc.home / ".config/uv/uv.toml").write_text(f"index-url = {json.dumps(address + '/simple')}\n")
    elif place == "catalog":
        pc.catalog["sources"][0]["torch"] = address + "/whl/"
    elif place == "proxy":
        pc.variables["HTTP_PROXY"] = address
        settings.write_text("[global]\nindex-url = http://index.invalid/simple\n")  # loopback gets no proxy
    else:
        pc.variables[place] = with_login(server, urllib.parse.quote(login, safe=":")) + "/simple"
    plan, output = run_for_all_output(pc, "plan", expect=0)
    assert plan["torch"]["version"] == "2.7.1"
    assert len(set(server.paths)) >= 3  # a source is asked for more only once it has let us in
    assert_kept_secret(pc, output)


@pytest.mark.parametrize(
    "words",
    [
        ["plan", "--index-url", f"https://li:{AWKWARD}@[broken/simple"],
        ["plan", "--conda-url", f"htps//li:{AWKWARD}@host.test"],
        ["plan", f"--nvidia-url={MARK}-token@host.test"],
        ["plan", "--index-url", f"https://li:{MARK}-", f"{MARK}-", f"{MARK}@host.test/simple"],
        ["plan", "--find-links", f"https://li:{AWKWARD}@host.test"],
        ["plan", "--mirror", f"https://li:{AWKWARD}@host.test"],
        ["plan", f"--index=https://li:{AWKWARD}@host.test"],
        ["--index-url", f"https://li:{AWKWARD}@host.test", "plan"],
    ],
)
def test_a_refused_address_is_not_repeated(pc, words):
    assert_kept_secret(pc, run_for_all_output(pc, *words, expect=2)[1])


def test_a_wrong_password_is_named_as_the_cause(pc, serve, site):
    index = with_login(serve(site, password="li:right"), f"li:{AWKWARD}")
    flags = ("--torch-index-url", f"{index}/whl/cpu", "--report", pc.home / "pc.json")
    result, output = run_for_all_output(pc, *pc.install_arguments(*flags), expect=1)
    assert "wants a user name and password" in result["error"]["message"]
    assert_kept_secret(pc, output)


def test_a_redirect_takes_no_password_to_another_server(pc, serve, site):
    other = serve(site, password="li:secret")
    first = serve(site, password="li:secret", redirect_to=other.url)
    pc.run("plan", "--torch-index-url", with_login(first, "li:secret") + "/whl/cpu")
    assert other.logins == {None}


def test_a_password_in_an_older_log_is_not_exported(pc):
    log = pc.data / "logs/torchsetup.log"
    log.parent.mkdir(parents=True)
    log.write_text(
        f"2026-01-01 10:00:00.000 [1] TorchSetup 1.0: torchsetup --index-url https://li:{AWKWARD}@a.test/simple\n"
    )
    pc.run("report", "--out", pc.home / "report.zip")
    with zipfile.ZipFile(pc.home / "report.zip") as archive:
        assert "--index-url https://***@a.test/simple" in archive.read("torchsetup.log").decode()


def test_a_bundle_holds_no_password(pc, serve, site):
    index = with_login(serve(site, password=f"li:{AWKWARD}"), f"li:{AWKWARD}")
    (pc.folder / "machine.json").write_text(json.dumps(pc.run("probe")))
    flags = ("--index-url", f"{index}/simple", "--torch-index-url", f"{index}/whl/cpu")
    words = ("bundle", "--machine", pc.folder / "machine.json", "--out", pc.home / "stick", *flags)
    assert_kept_secret(pc, run_for_all_output(pc, *words, expect=0)[1])
    assert (pc.home / "stick/manifest.json").exists()


def test_conda_gets_the_password_and_its_history_does_not(pc, serve):
    publish_channels(pc.folder / "channels")
    channel = serve(pc.folder / "channels", password=f"li:{AWKWARD}")
    give_conda(pc, channel, micromamba())
    flags = ("--manager", "conda", "--python", "3.11", "--conda-url", with_login(channel, f"li:{AWKWARD}"))
    _, output = run_for_all_output(pc, *pc.install_arguments("--only", "python", *flags), expect=0)
    assert "# cmd:" in (pc.env / "conda-meta/history").read_text()
    assert_kept_secret(pc, output)
