"""A loopback HTTP server for one directory, with support for byte ranges."""

import re
import subprocess
import sys
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit


class _RangeRequestHandler(BaseHTTPRequestHandler):
    """A file named "cut..." claims its full length, but refuses the ranges in its second half."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        file = Path(Path(urlsplit(self.path).path).name)
        if not file.is_file():
            return self.send_error(404)
        size = file.stat().st_size
        byte_range = re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))
        start, end = (
            (int(byte_range[1]), min(int(byte_range[2]) + 1, size)) if byte_range else (0, size)
        )
        if byte_range and file.name.startswith("cut") and end > size // 2:
            return self.send_error(403)
        self.send_response(206 if byte_range else 200)
        self.send_header("Accept-Ranges", "bytes")
        self.send_header("Content-Length", str(end - start))
        if byte_range:
            self.send_header("Content-Range", f"bytes {start}-{end - 1}/{size}")
        self.end_headers()
        with file.open("rb") as content:
            content.seek(start)
            return self.wfile.write(content.read(end - start) if self.command == "GET" else b"")

    do_HEAD = do_GET

    def log_message(self, *arguments):
        """Log nothing."""


@contextmanager
def serve_directory(directory):
    """Yield "127.0.0.1:PORT". It is a process, since QGIS keeps the GIL while it opens a layer."""
    command = [sys.executable, "-I", __file__]
    with subprocess.Popen(command, cwd=directory, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f"127.0.0.1:{int(server.stdout.readline())}"
        finally:
            server.terminate()


if __name__ == "__main__":
    with ThreadingHTTPServer(("127.0.0.1", 0), _RangeRequestHandler) as http:
        print(http.server_port, flush=True)
        http.serve_forever()
