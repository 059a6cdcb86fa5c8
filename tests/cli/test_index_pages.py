"""Index pages that are something else, late, long or endless, and pip's and uv's settings."""

import resource
import signal
import subprocess
import sys
import time

import pytest

from support.pc import PYTHON

LOGIN_PAGES = [
    "<html>Please sign in</html>",
    '<form action="/go"><input name="u"></form><a href="/help">Help</a>',
    "<script>top.self.location.href='/eportal/index.jsp'</script>",
    '<meta http-equiv="Refresh" content="0; url=/welcome">',
    "<h1>校园网认证</h1>",
]


def plan(pc, mirror, expect=0):
    return pc.run("plan", "--python", PYTHON, "--torch-index-url", f"{mirror.url}/whl/cpu", expect=expect)


def refusal(pc, mirror):
    return pc.install("--torch-index-url", f"{mirror.url}/whl/cpu", expect=1)["error"]


@pytest.mark.parametrize("page", LOGIN_PAGES)
def test_a_login_page_is_named(pc, serve, site, page):
    error = refusal(pc, serve(site, page=page))
    assert error["code"] == "login-page"
    assert "no build" not in error["message"]
    assert "sign in" in error["advice"]


def test_a_login_page_on_every_source_is_named(pc, serve, site):
    pc.use(serve(site, page=LOGIN_PAGES[0]), serve(site, page=LOGIN_PAGES[1]))
    assert pc.install(expect=1)["error"]["code"] == "login-page"


@pytest.mark.parametrize("page", ["<h1>Links for torch</h1><script></script>", '{"files": []}', "<!DOCTYPE html>"])
def test_an_empty_index_is_no_login_page(pc, serve, site, page):
    assert refusal(pc, serve(site, page=page))["code"] == "no-source"


def test_a_source_with_a_login_page_does_not_win_the_race(pc, serve, site):
    portal = serve(site, page=LOGIN_PAGES[0])
    pc.use(portal, serve(site, busy_pages=1, fail_status=429, retry_after=2))
    assert "built-in catalog" not in str(pc.run("plan", "--python", PYTHON)["notes"])


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_index_is_waited_for(pc, serve, site, status):
    mirror = serve(site, busy_pages=1, fail_status=status, retry_after=1)
    start = time.monotonic()
    assert "built-in catalog" not in str(plan(pc, mirror)["notes"])
    assert time.monotonic() - start > 1
    assert mirror.paths[:2] == ["/whl/cpu/torch/"] * 2


@pytest.mark.parametrize(("retry_after", "requests"), [(0, 6), (3600, 1)])
def test_the_wait_has_bounds(pc, serve, site, retry_after, requests):
    mirror = serve(site, busy_pages=99, fail_status=429, retry_after=retry_after)
    assert "HTTP 429" in refusal(pc, mirror)["message"]
    assert len(mirror.paths) == requests


def test_ctrl_c_ends_the_wait(pc, serve, site):
    mirror = serve(site, busy_pages=99, retry_after=50)
    with pc.start("plan", "--json", "--torch-index-url", f"{mirror.url}/whl/cpu") as process:
        next(line for line in process.stderr if "Waiting to try" in line)
        process.send_signal(signal.SIGINT)
        assert '"cancelled"' in process.communicate(timeout=10)[0]


@pytest.mark.parametrize("gzip", [False, True])
@pytest.mark.parametrize("text", [" " * 500_000, "".join(f"<p>{i * i}</p>" for i in range(20_000))], ids=len)
def test_an_endless_page_is_refused(pc, serve, site, gzip, text):
    assert "limit of 32 MiB" in refusal(pc, serve(site, page=text, gzip=gzip, endless=True))["message"]


def test_too_many_links_are_refused(pc, serve, site):
    mirror = serve(site, page='<a href="torch-1-py3-none-any.whl">' * 100_001, gzip=True)
    assert "limit of 100000 links" in refusal(pc, mirror)["message"]


@pytest.mark.parametrize(
    "link",
    [
        '<a href="torch-2.7.{0}%2Bcpu-py3-none-any.whl"><a href="torchvision-0.1.{0}%2Bcpu-py3-none-any.whl">',
        '<a href="torch-2.7.1.{0}%2Bcpu-py3-none-any.whl"><a href="torch-2.7.1%2Bbuild{0}-py3-none-any.whl">',
        '<a href="{0}/torch-2.7.1%2Bcpu-py3-none-any.whl">',
        "<a href=never-closed-{0} ",
    ],
    ids=["releases", "variants", "copies", "unclosed"],
)
def test_time_grows_no_faster_than_the_page(pc, serve, site, link):
    def seconds(count):
        mirror = serve(site, page="".join(map(link.format, range(count))), gzip=True)
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        plan(pc, mirror)
        return resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before

    assert seconds(4000) < 16 * seconds(250)


def test_ctrl_c_ends_the_planning_of_a_long_page(pc, serve, site):
    mirror = serve(site, page="".join(f'<a href="torch-2.7.{i}%2Bcpu-py3-none-any.whl">' for i in range(30_000)))
    with pc.start("plan", "--json", "--torch-index-url", f"{mirror.url}/whl/cpu") as process:
        while not pc.mirror.paths and process.poll() is None:  # the general index is asked last
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert '"cancelled"' in process.communicate(timeout=10)[0]


@pytest.mark.parametrize(
    ("name", "text", "limit"),
    [
        ("pip/pip.conf", "#" * 5_000_000, "4 MiB"),
        ("pip/pip.conf", "[global]\nfind-links =" + " wheels" * 51, "50 entries"),
        ("uv/uv.toml", "#" * 5_000_000, "4 MiB"),
        ("uv/uv.toml", "a." * 500_000 + "a = 1", "2000 dots"),
    ],
    ids=range(4),
)
def test_settings_have_limits(pc, name, text, limit):
    (pc.home / ".config/pip/pip.conf").unlink()
    path = pc.home / ".config" / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    assert limit in pc.install("--index-url", f"{pc.mirror.url}/simple", expect=2)["error"]["message"]


def test_pips_settings_are_read_as_pip_reads_them(pc):
    url = pc.mirror.url
    (pc.home / ".pip").mkdir()
    (pc.home / ".pip/pip.conf").write_text(f"[global]\nindex-url = {url}/older\nextra-index-url = {url}/older\n")
    (pc.home / ".config/pip/pip.conf").write_text(
        f"; a note\n[global]\nIndex_URL: {url}/a=b,c\nextra-index-url =\n\t{url}/one {url}/two;2\n"
        f"  # {url}/never\n\n  {url}/three\n[freeze]\nindex-url = {url}/never\n"
    )

    def ask_pip(key):
        command = [sys.executable, "-m", "pip", "config", "get", f"global.{key}"]
        return subprocess.check_output(command, env=pc.variables, text=True).split()

    expected = {address.removeprefix(url) + "/torch/" for address in ask_pip("index-url") + ask_pip("extra-index-url")}
    pc.run("plan", "--python", PYTHON)
    assert len(expected) == 4
    assert {path for path in pc.mirror.paths if path.endswith("/torch/") and "/whl/" not in path} == expected
