"""A plain static host on loopback, which keeps a log and can be told to misbehave."""

import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import ClassVar, NamedTuple

SUB_PATH = "/games/double-six/"


class Hit(NamedTuple):
    method: str
    path: str
    status: int
    headers: dict


class Handler(SimpleHTTPRequestHandler):
    extensions_map: ClassVar = {".js": "text/javascript", ".mjs": "text/javascript"}

    def __init__(self, request, address, server):
        super().__init__(request, address, server, directory=server.folder)

    def handle(self):
        with suppress(ConnectionError):  # a tab that closes in mid-download
            super().handle()

    def do_GET(self):
        if self.server.down:
            return  # hangs up with no answer
        del self.headers["If-Modified-Since"]  # tests publish twice within its one second
        fault = next(
            (act for end, act in self.server.faults.items() if self.path.endswith(end)), None
        )
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
        elif fault:
            fault(self)
        else:
            super().do_GET()

    def translate_path(self, path):
        return super().translate_path("/" + path.removeprefix(SUB_PATH))

    def guess_type(self, path):
        return self.server.wasm_type if path.endswith(".wasm") else super().guess_type(path)

    def log_request(self, code="-", size="-"):
        self.server.hits.append(Hit(self.command, self.path, int(code), dict(self.headers)))

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.hits = []
        self.faults = {}  # by the end of a path: a function that answers in the handler's place
        self.down = False
        self.wasm_type = "application/wasm"


def not_found(handler):
    handler.send_error(404)


def remembered(status):
    """An error page that the browser is told to keep, as a rule for a whole folder would."""

    def answer(handler):
        handler.send_response(status)
        handler.send_header("Content-Type", "text/html")
        handler.send_header("Cache-Control", "max-age=31536000, immutable")
        handler.send_header("Content-Length", "4")
        handler.end_headers()
        handler.wfile.write(b"oops")

    return answer


def redirecting(location):
    def answer(handler):
        handler.send_response(302)
        handler.send_header("Location", location)
        handler.end_headers()

    return answer


def answering(body, kind=None):
    def answer(handler):
        handler.send_response(200)
        handler.send_header("Content-Type", kind or handler.guess_type(handler.path))
        handler.send_header("Cache-Control", "no-store")
        handler.end_headers()
        handler.wfile.write(body)

    return answer


@contextmanager
def hosting(folder):
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
