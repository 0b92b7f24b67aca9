"""A static server that behaves as GitHub Pages does, with a throttled link and faults on demand.

with PagesServer(site_folder, link=Link(megabits=20, latency=0.04)) as server:
    server.faults["python-wasm"] = "cut"
    page.goto(server.url)
"""

import gzip
import hashlib
import mimetypes
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

FAULTS = ("missing", "cut", "stalled", "corrupt", "wrong-mime")
COMPRESSED_TYPES = ("text/", "javascript", "json", "xml", "wasm")
PACKET_BYTES = 16_384


class Link:
    """One connection to the internet, shared by every request."""

    def __init__(self, megabits, latency):
        self.bytes_per_second = megabits * 1_000_000 / 8
        self.latency = latency
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size):
        with self._lock:
            # A sender that overslept a little keeps its turn, so the link reaches its full rate.
            start = max(self._free_at, time.monotonic() - 0.005)
            arrival = self._free_at = start + size / self.bytes_per_second
        time.sleep(max(0, arrival - time.monotonic()))


@dataclass
class Request:
    path: str
    status: int
    bytes_sent: int = 0


class PagesServer(ThreadingHTTPServer):
    """`faults` maps a part of a path to one of FAULTS. `log` lists the requests so far."""

    request_queue_size = 64

    def __init__(self, root, prefix="/course/", link=None):
        super().__init__(("127.0.0.1", 0), PagesHandler)
        self.root = Path(root)
        self.prefix = prefix
        self.link = link
        self.faults = {}
        self.log = []
        self.closing = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self.shutdown()
        self.server_close()

    @property
    def bytes_sent(self):
        return sum(request.bytes_sent for request in self.log)


@lru_cache(maxsize=256)
def compress(body):
    return gzip.compress(body, 6, mtime=0)


class PagesHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # Browsers hang up on what they no longer need.
            super().handle()

    def log_message(self, *arguments):
        """Requests go to the server's `log` instead."""

    def do_GET(self):
        server = self.server
        address = urlsplit(self.path).path
        path = unquote(address)
        fault = next((kind for part, kind in server.faults.items() if part in path), None)
        assert fault is None or fault in FAULTS, f"unknown fault {fault}"
        file = server.root / path.removeprefix(server.prefix)
        inside = path.startswith(server.prefix) and file.resolve().is_relative_to(
            server.root.resolve()
        )
        if inside and file.is_dir():
            if not path.endswith("/"):
                return self.respond(301, {"Location": f"{address}/"}, b"")
            file /= "index.html"
        if inside and file.is_file() and fault != "missing":
            return self.send_file(file, fault)
        not_found = server.root / "404.html"
        body = not_found.read_bytes() if not_found.exists() else b"Not found"
        return self.respond(404, {"Content-Type": "text/html; charset=utf-8"}, body)

    def send_file(self, file, fault):
        body = file.read_bytes()
        if fault == "corrupt":
            middle = len(body) // 2
            body = body[:middle] + bytes([body[middle] ^ 0xFF]) + body[middle + 1 :]
        content_type = mimetypes.guess_type(file)[0] or "application/octet-stream"
        headers = {
            "Content-Type": "text/plain" if fault == "wrong-mime" else content_type,
            "Cache-Control": "max-age=600",
            "Access-Control-Allow-Origin": "*",
            "ETag": f'"{hashlib.sha256(body).hexdigest()[:16]}"',
        }
        if content_type.startswith("text/"):
            headers["Content-Type"] += "; charset=utf-8"
        if self.headers["If-None-Match"] == headers["ETag"]:
            return self.respond(304, headers, b"")
        compressible = any(kind in content_type for kind in COMPRESSED_TYPES)
        if compressible and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = compress(body)
            headers["Content-Encoding"] = "gzip"
        return self.respond(200, headers, body, fault)

    def respond(self, status, headers, body, fault=None):
        link = self.server.link
        request = Request(unquote(urlsplit(self.path).path), status)
        self.server.log.append(request)
        if link:
            time.sleep(link.latency)
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        if fault in ("cut", "stalled"):
            body = body[: len(body) // 2]
            self.close_connection = True
        for start in range(0, len(body), PACKET_BYTES):
            packet = body[start : start + PACKET_BYTES]
            if link:
                link.carry(len(packet))
            request.bytes_sent += len(packet)
            self.wfile.write(packet)
        if fault == "stalled":
            self.server.closing.wait()
