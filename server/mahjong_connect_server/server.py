"""A static file server for one folder, reachable from this computer only."""

import errno
import os
import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"

# The system's own table may lack these or have them wrong, and browsers insist on them.
CONTENT_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".whl": "application/zip",
    ".xml": "application/xml",
}


class ServeError(Exception):
    """A failure that one line explains."""


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = CONTENT_TYPES

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def list_directory(self, path: str | os.PathLike[str]) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, *_: object, **__: object) -> None:
        """Keep the terminal quiet."""


class SiteServer(ThreadingHTTPServer):
    # On Windows, reuse would let two servers share a busy port.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def __init__(self, site: Path, port: int) -> None:
        try:
            super().__init__((HOST, port), partial(_Handler, directory=str(site)))
        except OSError as error:
            reason = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
            raise ServeError(
                f"Port {port} {reason}. Choose another with --port; each port has its own saved games."
            ) from error

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A tab closed in the middle of a download is no error.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
