from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

FORM = """<!doctype html><meta charset="utf-8"><title>Café ☕</title><h1>Order</h1>
<label>Name <input></label>
<label>Receipt <input type="file"></label>
<button onclick="document.querySelector('output').value =
  'Thanks, ' + document.querySelector('input').value">Send</button>
<button onclick="confirm('Sure?')">Delete</button>
<a href="/second">Second page</a> <a href="/report.csv" download>Report</a>
<output></output><iframe title="Help" src="/second"></iframe>"""

PAGES = {
    "/": ("text/html", FORM),
    "/second": ("text/html", "<!doctype html><title>Second</title><button>Ask</button>"),
    "/report.csv": ("text/csv", "a,b\n1,2\n"),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        kind, body = PAGES.get(self.path, ("text/html", "<title>Other</title>"))
        if self.path == "/cookie":
            body = self.headers.get("Cookie", "")
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@contextmanager
def serve_site():
    """A server with its `url`, and the `paths` that it was asked for."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.paths = []
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()
