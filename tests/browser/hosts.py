"""The page's two hosts, on loopback, behind one interface: put a game there, change it from outside, read it back."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from time import sleep

from werkzeug.serving import WSGIRequestHandler, make_server

from kbscore._editor.http.app import create_app
from kbscore._editor.storage.backends import Folder, Series
from tests.browser.table import wait_until
from tests.support import Editor

FILE = "game.yaml"


class _QuietHandler(WSGIRequestHandler):
    def log(self, *_details):
        pass


class Server:
    """The app of `kbscore edit`, serving game.yaml or its whole folder. It runs in this process, to start quickly."""

    def __init__(self, path, *, folder=False):
        self.path = path / FILE
        self._backend = Folder(path) if folder else Series(self.path)
        self._server = None

    def start(self, _page=None):
        hosts = set()  # The port is known only once the server listens.
        app = create_app(self._backend, "token", hosts, "en")
        self._server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=_QuietHandler)
        hosts.add(f"127.0.0.1:{self._server.port}")
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return f"http://127.0.0.1:{self._server.port}/token/"

    def stop(self):
        if self._server:
            self._server.shutdown()
        self._server = None

    def write(self, _page, text, name=FILE):
        self.path.with_name(name).write_text(text, encoding="utf-8")

    def read(self, _page, name):
        return self.path.with_name(name).read_text(encoding="utf-8")


class Command(Server):
    """A real `kbscore edit` process, for tests of its options and of stopping and restarting it."""

    def __init__(self, path, *options):
        super().__init__(path)
        self._options = options
        self._editor = None

    def start(self, _page=None):
        self._editor = Editor(self.path, *self._options)
        return self._editor.url

    def stop(self):
        if self._editor:
            self._editor.stop()
        self._editor = None


class Site:
    """The static site at an address, whose games are in the browser's storage."""

    def __init__(self, url):
        self.url = url

    def start(self, page):
        return self.url + (f"#game={FILE}" if self.read(page, FILE) else "")

    def stop(self):
        pass

    def write(self, page, text, name=FILE):
        self._storage(page, "([key, text]) => localStorage.setItem(key, text)", [f"kbscore:game:{name}", text])

    def read(self, page, name):
        return self._storage(page, "key => localStorage.getItem(key)", f"kbscore:game:{name}")

    def _storage(self, page, script, argument):
        if not page.url.startswith(self.url):
            page.goto(self.url + "NOTICE.txt")
        return page.evaluate(script, argument)


class StaticHost:
    """Serves a folder's `site` under that path, and notes what is asked for.

    Like some real hosts, it knows no type for .mjs and redirects index.html. Addresses that contain `failing` fail,
    and those that contain `held` wait.
    """

    def __init__(self, folder):
        host = self
        self.asked, self.failing, self.held = [], None, None

        class Handler(SimpleHTTPRequestHandler):
            def guess_type(self, path):
                return "application/octet-stream" if str(path).endswith(".mjs") else super().guess_type(path)

            def do_GET(self):
                while (held := host.held) and held in self.path:
                    sleep(0.05)
                if host.failing and host.failing in self.path:
                    self.send_error(503)
                elif self.path.endswith("/index.html"):
                    self.send_response(308)
                    self.send_header("Location", self.path.removesuffix("index.html"))
                    self.end_headers()
                else:
                    super().do_GET()

            def log_message(self, *_details):
                host.asked.append(self.requestline)

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self._server.server_port}/site/"
        Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


def visit_once(context, url):
    """Open the site, and wait until the browser has cached all of it."""
    page = context.new_page()
    page.goto(url)
    wait_until(page, "navigator.serviceWorker.controller")
    page.close()


_HOLD_THE_WORKER = """() => {
    const [channel, worker] = [new BroadcastChannel("engine"), new Worker("engine.js", {type: "module"})];
    channel.onmessage = ({data}) => worker.postMessage(data);
    worker.onmessage = ({data}) => channel.postMessage(data);
}"""
BORROW_THE_WORKER = """window.Worker = class {
    constructor(_address, {type}) {
        Object.assign(this, {channel: new BroadcastChannel("engine"), tag: Math.random()});
        this.channel.onmessage = ({data}) =>
            data.id?.[0] === this.tag && this.onmessage({data: {...data, id: data.id[1]}});
    }
    postMessage(data) { this.channel.postMessage({...data, id: [this.tag, data.id]}); }
    terminate() {}
};"""


def hold_the_worker(context, url):
    """Starting Pyodide takes seconds, so one tab holds the site's real worker, and the pages of tests borrow it."""
    page = context.new_page()
    page.goto(url + "NOTICE.txt")
    page.evaluate(_HOLD_THE_WORKER)
    return page
