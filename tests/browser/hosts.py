"""The page's two hosts, on loopback, behind one interface: put a game there, change it from outside, read it back."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.support import Editor

FILE = "game.yaml"


class Server:
    """A `kbscore edit` on game.yaml, or with `folder` on its folder."""

    def __init__(self, path, *options, folder=False):
        self.path, self._words = path / FILE, (path if folder else path / FILE, *options)
        self.editor = None

    def start(self, _page=None):
        self.editor = Editor(*self._words)
        return self.editor.url

    def stop(self):
        if self.editor:
            self.editor.stop()
        self.editor = None

    def write(self, _page, text, name=FILE):
        self.path.with_name(name).write_text(text, encoding="utf-8")

    def read(self, _page, name):
        return self.path.with_name(name).read_text(encoding="utf-8")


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
    """Serves a folder's `site` under that path, as GitHub Pages would, and notes what is asked for."""

    def __init__(self, folder):
        asked = self.asked = []

        class Handler(SimpleHTTPRequestHandler):
            def log_message(self, *_words):
                asked.append(self.requestline)

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self._server.server_port}/site/"
        Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


def visit_once(context, url):
    """Until the browser has the whole site."""
    page = context.new_page()
    page.goto(url)
    wait_until(page, "navigator.serviceWorker.controller")
    page.close()


def wait_until(page, condition):
    """Unlike Playwright's own, this condition may await."""
    assert page.evaluate(f"""async () => {{
        for (let tries = 0; tries < 600; tries++) {{
            if ({condition}) return true;
            await new Promise(done => setTimeout(done, 100));
        }}
    }}"""), condition


_HOLD_THE_WORKER = """() => {
    const [channel, worker] = [new BroadcastChannel("engine"), new Worker("hosts/worker.js", {type: "module"})];
    let started = false;
    channel.onmessage = ({data}) => { if (!data.engine || !started) worker.postMessage(data); started = true; };
    worker.onmessage = ({data}) => channel.postMessage(data);
}"""
BORROW_THE_WORKER = """window.Worker = class {
    constructor() {
        Object.assign(this, {channel: new BroadcastChannel("engine"), tag: Math.random()});
        this.channel.onmessage = ({data}) =>
            data.id?.[0] === this.tag && this.onmessage({data: {...data, id: data.id[1]}});
    }
    postMessage(data) { this.channel.postMessage({...data, id: [this.tag, data.id]}); }
};"""


def hold_the_worker(context, url):
    """Starting Pyodide takes seconds, so one tab holds the site's real worker, and the pages of tests borrow it."""
    page = context.new_page()
    page.goto(url + "NOTICE.txt")
    page.evaluate(_HOLD_THE_WORKER)
    return page
