"""A package index and file server on loopback that can misbehave in every way that real ones do.

/FOLDER/PACKAGE/ is a PEP 503 page of the wheels in FOLDER, /FOLDER/ is a flat page, and any other path is a file.
A folder of a package's name is that package's page, as on AMD's index.
"""

import base64
import contextlib
import functools
import hashlib
import itertools
import json
import os
import re
import socket
import ssl
import threading
import time
import urllib.parse
import zlib
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

BLOCK = 256 * 1024
LINE_BUFFER_SECONDS = 0.02
LOGIN = b"<html>Please sign in</html>"


@dataclass
class Behaviour:
    json_pages: bool = False
    upload_times: bool = False  # JSON pages tell each file's time of last change
    hashes: bool = True
    rate: float = 0  # bytes a second on each connection
    line_rate: float = 0  # and on all of them together
    cut_after: int = 0  # each connection is cut after this many bytes
    die_after: int = 0  # the server goes silent for good after this many bytes in all
    ranges: bool = True
    wrong_range: bool = False  # answers 206 from the file's start, whatever was asked
    stall: list = field(default_factory=list)  # the numbers of the file requests that go silent halfway
    trickle: list = field(default_factory=list)  # and of those that crawl
    fail_first: int = 0
    fail_status: int = 503
    retry_after: int | None = 0
    most_connections: int = 0  # any more get 429
    corrupt: bool = False
    login_page: bool = False
    page: str = ""  # served in place of every index page
    busy_pages: int = 0  # this many requests for a page get fail_status and retry_after first
    lists_folders: bool = False  # a folder with no wheel gives links to the folders in it
    gzip: bool = False  # pages are compressed
    endless: bool = False  # and never end
    redirect: bool = False  # to a signed address that works once
    redirect_to: str = ""  # every request goes on to this server
    links_redirect: bool = False  # a symbolic link to a folder redirects there
    link_uses: int = 0  # a page's links stop working after this many requests
    change_after: int = 0  # from this request on, FILE.new is served for FILE
    password: str = ""  # "name:password"
    proxy_password: str = ""  # it acts as a proxy that wants this
    missing_status: int = 404
    refuse_files: bool = False  # pages are served, and files get 403
    refuse_agent: str = ""  # a client whose User-Agent starts so gets 403
    referer: str = ""  # a file gets 403 without it
    files_at: str = ""  # requests for files go on to this server
    one_range_per_file: bool = False  # a second ranged connection to a file gets 429
    range_burst: int = 0  # so many ranged requests at once and then one a second; any more get 429
    portal: bool = False  # every request is sent on to a login page
    stalled_handshakes: int = 0  # so many connections hear nothing for their first 15 s
    certificate: str = ""  # a PEM file with key and certificate


@functools.cache
def _digest(path, _version):
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def sha256(path):
    return _digest(path, os.stat(path).st_mtime_ns)


def normalized(name):
    return re.sub(r"[-_.]+", "-", name).lower()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    sent_here = 0

    def log_message(self, *_):
        pass

    def handle(self):
        if next(self.server.handshakes) < self.server.how.stalled_handshakes:
            time.sleep(15)
        with contextlib.suppress(OSError):
            super().handle()

    def reply(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in {"Content_Length": len(body), **headers}.items():
            if value is not None:
                self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def is_allowed(self, header, secret):
        return not secret or self.headers[header] == "Basic " + base64.b64encode(secret.encode()).decode()

    def do_HEAD(self):
        self.do_GET()

    def do_GET(self):
        mirror, how = self.server, self.server.how
        url = urllib.parse.urlsplit(self.path)
        mirror.paths.append(url.path)
        mirror.logins.add(self.headers["Authorization"])
        target = mirror.root / urllib.parse.unquote(url.path).strip("/")
        if mirror.is_dead():
            self.close_connection = True
        elif not self.is_allowed("Proxy-Authorization", how.proxy_password):
            self.reply(407, Proxy_Authenticate='Basic realm="proxy"')
        elif not self.is_allowed("Authorization", how.password):
            self.reply(401, WWW_Authenticate='Basic realm="index"')
        elif how.portal and url.path == "/login":
            self.reply(200, LOGIN, Content_Type="text/html")
        elif how.portal:
            self.reply(302, Location="/login")
        elif how.refuse_agent and self.headers["User-Agent"].startswith(how.refuse_agent):
            self.reply(403)
        elif how.redirect_to:
            self.reply(302, Location=how.redirect_to + url.path)
        elif url.path.endswith("/") and target.is_symlink() and how.links_redirect:
            self.reply(301, Location=f"/{target.resolve().relative_to(mirror.root.resolve()).as_posix()}/")
        elif url.path.endswith("/"):
            self.page(target)
        elif not target.is_file():
            self.reply(how.missing_status)
        elif how.refuse_files or how.referer not in ("", self.headers["Referer"]):
            self.reply(403)
        elif how.files_at:
            self.reply(302, Location=how.files_at + url.path)
        elif how.redirect and not url.query:
            self.reply(302, Location=f"{url.path}?{mirror.new_token(1)}")
        elif (how.redirect or how.link_uses) and not mirror.spend(url.query):
            self.reply(403)
        else:
            with mirror.connection(target if self.headers["Range"] else None) as (number, is_allowed):
                if is_allowed:
                    self.file(target, number)
                else:
                    self.reply(429)

    def page(self, target):
        mirror, how = self.server, self.server.how
        if len(mirror.paths) <= how.busy_pages:
            return self.reply(how.fail_status, Retry_After=how.retry_after)
        if how.page:
            return self.stream(how.page.encode())
        folder = target if target.is_dir() else target.parent
        wheels = [
            w
            for w in sorted(
                [*folder.glob("*.whl"), *folder.glob("*.tar.gz" if folder != target else f"{target.name}-*.tar.gz")]
            )
            if folder == target or normalized(w.name.split("-")[0]) == target.name
        ]
        if not wheels and how.lists_folders and folder == target:
            return self.reply(200, "".join(f'<a href="{path.name}/">x</a>' for path in folder.iterdir()).encode())
        if not wheels:
            return self.reply(how.missing_status)
        files = []
        for wheel in wheels:
            url = ("" if folder == target else "../") + urllib.parse.quote(wheel.name)
            url += f"?{mirror.new_token(how.link_uses)}" if how.link_uses else ""
            hashes = {"sha256": sha256(wheel)} if how.hashes else {}
            files.append({"filename": wheel.name, "url": url, "hashes": hashes, "size": wheel.stat().st_size})
            if how.upload_times:
                files[-1]["upload-time"] = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(wheel.stat().st_mtime))
        if how.json_pages:
            page = {"meta": {"api-version": "1.1"}, "name": target.name, "files": files}
            return self.reply(200, json.dumps(page).encode(), Content_Type="application/vnd.pypi.simple.v1+json")
        fragments = ["".join(f"#sha256={h}" for h in f["hashes"].values()) for f in files]
        links = [
            f'<a href="{f["url"]}{part}">{f["filename"]}</a><br>' for f, part in zip(files, fragments, strict=True)
        ]
        return self.reply(200, ("<!DOCTYPE html>\n" + "\n".join(links)).encode(), Content_Type="text/html")

    def stream(self, text):
        how = self.server.how
        self.close_connection = True
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Encoding", "gzip" if how.gzip else "identity")
        self.send_header("Connection", "close")
        self.end_headers()
        packer = zlib.compressobj(1, wbits=31)
        while True:
            last = zlib.Z_SYNC_FLUSH if how.endless else zlib.Z_FINISH
            self.wfile.write(packer.compress(text) + packer.flush(last) if how.gzip else text)
            if not how.endless:
                return

    def file(self, path, number):
        how = self.server.how
        if how.login_page:
            return self.reply(200, LOGIN, Content_Type="text/html; charset=utf-8")
        if number <= how.fail_first:
            return self.reply(how.fail_status, Retry_After=how.retry_after)
        if how.change_after and number >= how.change_after:
            path = path.with_name(path.name + ".new")
        size = path.stat().st_size
        begin, end, status = 0, size, 200
        headers = {"Content_Type": "application/octet-stream", "ETag": f'"{path.name}"'}
        wanted = re.fullmatch(r"bytes=(\d*)-(\d*)", self.headers["Range"] or "")
        if how.ranges:
            headers["Accept_Ranges"] = "bytes"
        if how.ranges and wanted:
            first, last = wanted.groups()
            begin, end = (int(first), min(size, int(last or size) + 1)) if first else (max(0, size - int(last)), size)
            if begin >= size:
                return self.reply(416)
            if how.wrong_range:
                begin, end = 0, end - begin
            status, headers["Content_Range"] = 206, f"bytes {begin}-{end - 1}/{size}"
        self.reply(status, Content_Length=end - begin, **headers)
        if self.command != "HEAD":
            self.body(path, begin, end, number)
        return None

    def body(self, path, begin, end, number):
        mirror, how = self.server, self.server.how
        rate = 2000 if number in how.trickle else how.rate
        block = min(BLOCK, int((rate or how.line_rate) / 20)) if rate or how.line_rate else BLOCK * 4
        start, position = time.monotonic(), begin
        with open(path, "rb") as file:
            while position < end:
                count = min(block, end - position, how.cut_after - self.sent_here if how.cut_after else block)
                if number in how.stall and position > begin:
                    self.connection.recv(1)  # until the client hangs up
                    count = 0
                if count == 0 or mirror.is_dead():
                    self.close_connection = True
                    return
                if rate:
                    time.sleep(max(0, start + (position - begin + count) / rate - time.monotonic()))
                if how.line_rate:
                    mirror.wait_for_line(count)
                with mirror.lock:
                    mirror.sent += count
                if how.corrupt:
                    self.wfile.write(b"x" * count)
                else:
                    file.seek(position)
                    self.connection.sendfile(file, position, count)
                position += count
                self.sent_here += count


class Mirror(ThreadingHTTPServer):
    request_queue_size = 128
    block_on_close = False

    def __init__(self, root, **behaviour):
        super().__init__(("127.0.0.1", 0), Handler)
        self.root, self.how = Path(root), Behaviour(**behaviour)
        self.lock = threading.Lock()
        self.sent = self.active = self.peak = self.over_limit = self.ranges_paid_until = self.line_busy_until = 0
        self.handshakes, self.ranged = itertools.count(), []
        self.paths, self.times, self.tokens, self.logins = [], [], {}, set()
        if self.how.certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(self.how.certificate)
            self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.url = f"{'https' if self.how.certificate else 'http'}://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def server_bind(self):
        self.socket.bind(self.server_address)  # without the base class's look-up of a host name
        self.server_address = self.socket.getsockname()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def is_dead(self):
        return 0 < self.how.die_after <= self.sent

    def wait_for_line(self, count):
        """Connections take turns. Time that the line stands idle is lost, but for what a router's buffer makes up."""
        with self.lock:
            start = max(self.line_busy_until, time.monotonic() - LINE_BUFFER_SECONDS)
            end = self.line_busy_until = start + count / self.how.line_rate
        time.sleep(max(0, end - time.monotonic()))

    def new_token(self, uses):
        token = f"signature={os.urandom(8).hex()}"
        self.tokens[token] = uses
        return token

    def spend(self, token):
        with self.lock:
            self.tokens[token] = self.tokens.get(token, 0) - 1
            return self.tokens[token] >= 0

    @contextlib.contextmanager
    def connection(self, ranged_file):
        """Gives the request's number, and whether it keeps to the limits."""
        how = self.how
        # A client may rightly ask again before the thread that served it has seen its last request end.
        deadline = time.monotonic() + 0.1
        while how.one_range_per_file and ranged_file and ranged_file in self.ranged and time.monotonic() < deadline:
            time.sleep(0.01)
        with self.lock:
            self.active += 1
            self.peak = max(self.peak, self.active)
            self.times.append(time.monotonic())
            number = len(self.times)
            is_allowed = not 0 < how.most_connections < self.active
            if ranged_file:
                is_allowed &= not (how.one_range_per_file and ranged_file in self.ranged)
                is_allowed &= not how.range_burst or self.ranges_paid_until - self.times[-1] <= how.range_burst - 1
                self.ranges_paid_until = max(self.ranges_paid_until, self.times[-1]) + is_allowed
            self.ranged.append(ranged_file)
            self.over_limit += not is_allowed
        try:
            yield number, is_allowed
        finally:
            with self.lock:
                self.active -= 1
                self.ranged.remove(ranged_file)


def closed_url():
    """An address on loopback where nothing listens."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"http://127.0.0.1:{probe.getsockname()[1]}"
