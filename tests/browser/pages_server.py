"""A stand-in for GitHub Pages on loopback, which also counts what it sends and misbehaves on request."""

import gzip
import hashlib
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import unquote, urlsplit

from mahjong_connect_server.server import CONTENT_TYPES, HOST

SUB_PATH = "/mahjong/"
NOT_GZIPPED = {".png", ".whl", ".zip"}

Fault = Literal["missing", "cut", "stall", "garbled"]
"""A 404; half the body, then a closed connection; half the body, then a wait; zeros for a body."""


@dataclass(frozen=True)
class Request:
    path: str
    status: int
    size: int
    """Bytes of body, as sent."""


class PagesServer:
    """Serves `site` under a sub-path, gzipped, with Pages' ten-minute caching.

    `sites` maps each path to its folder; add to it to publish another app.
    `redirects` maps a path to the one that it leads to.
    `requests` lists what has been asked for.
    """

    def __init__(self, site: Path) -> None:
        self.sites = {SUB_PATH: site}
        self.redirects: dict[str, str] = {}
        self.requests: list[Request] = []
        self.faults: dict[str, Fault] = {}
        self.mended = threading.Event()
        self._listener: _Listener | None = None
        self._port = 0

    @property
    def origin(self) -> str:
        return f"http://{HOST}:{self._port}"

    @property
    def url(self) -> str:
        return self.origin + SUB_PATH

    def publish(self, site: Path) -> None:
        """Replace the game with another build of it."""
        self.sites[SUB_PATH] = site

    def spoil(self, pattern: str, fault: Fault) -> None:
        """Misbehave for the paths that match a pattern such as "*.wasm", until `mend`."""
        self.mended.clear()
        self.faults[pattern] = fault

    def mend(self) -> None:
        """Behave again. Stalled downloads go on to their end."""
        self.faults = {}
        self.mended.set()

    def start(self) -> None:
        """Start, or start again at the same address."""
        self._listener = _Listener(self, self._port)
        self._port = self._listener.server_port
        threading.Thread(target=self._listener.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        """Refuse new connections and drop the open ones."""
        if listener := self._listener:
            self._listener = None
            listener.shutdown()
            listener.server_close()
            for connection in listener.connections:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)
        self.mend()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def find(self, path: str) -> Path | None:
        for prefix in sorted(self.sites, key=len, reverse=True):
            if path.startswith(prefix) and ".." not in path:
                file = self.sites[prefix] / (path.removeprefix(prefix) + "index.html" * path.endswith("/"))
                return file if file.is_file() else None
        return None


class _Listener(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, pages: PagesServer, port: int) -> None:
        self.pages = pages
        self.connections: list[socket.socket] = []
        super().__init__((HOST, port), _Handler)

    def process_request(self, request: Any, client_address: Any) -> None:
        self.connections.append(request)
        super().process_request(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Listener

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        pages = self.server.pages
        path = unquote(urlsplit(self.path).path)
        if path in pages.redirects:
            self._send_head(path, 302, {"Location": pages.redirects[path]}, 0)
            return
        fault = next((fault for pattern, fault in pages.faults.items() if fnmatch(path, pattern)), None)
        file = pages.find(path)
        if not file or fault == "missing":
            self._send_head(path, 404, {}, 0)
            return

        body = bytes(file.stat().st_size) if fault == "garbled" else file.read_bytes()
        headers = {
            "Content-Type": CONTENT_TYPES.get(file.suffix, "application/octet-stream"),
            "Cache-Control": "max-age=600",
            "ETag": f'"{hashlib.sha1(body).hexdigest()}"',
            "Vary": "Accept-Encoding",
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            self._send_head(path, 304, headers, 0)
            return
        if file.suffix not in NOT_GZIPPED and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _gzipped(body)
            headers["Content-Encoding"] = "gzip"

        self._send_head(path, 200, headers, len(body))
        half = len(body) // 2
        self.wfile.write(body[:half])
        if fault == "cut":
            self.close_connection = True
            return
        if fault == "stall":
            pages.mended.wait()
        self.wfile.write(body[half:])

    def _send_head(self, path: str, status: int, headers: dict[str, str], size: int) -> None:
        self.server.pages.requests.append(Request(path, status, size))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status != 304:
            self.send_header("Content-Length", str(size))
        self.end_headers()

    def log_message(self, *_: object, **__: object) -> None:
        """`requests` is the log."""


@cache
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=5)
