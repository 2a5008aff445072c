"""The web server. It listens on loopback, and on the local network only when asked to."""

import logging
import secrets
import socket
from collections.abc import Sequence
from contextlib import suppress

from waitress.server import create_server

from kbscore._editor.storage.backends import Backend

from .app import LARGEST_REQUEST, create_app

LOOPBACK = "127.0.0.1"
_USUAL_PORTS = range(20_000, 30_000)


class Server:
    """The server starts listening when it is created, and raises `OSError` if it cannot."""

    def __init__(self, backend: Backend, addresses: Sequence[str], port: int, language: str, *, chosen: bool) -> None:
        sockets = _listen(addresses, port) if port else _listen_on_usual_port(addresses, backend)
        port = sockets[0].getsockname()[1]
        token = secrets.token_urlsafe(16)
        self.urls = [f"http://{address}:{port}/{token}/" for address in addresses]
        hosts = {name if port == 80 else f"{name}:{port}" for name in (*addresses, "localhost")}
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # Loading the page queues a few requests.
        app = create_app(backend, token, hosts, language, chosen=chosen)
        self._server = create_server(
            app,
            sockets=sockets,
            ident="kbscore",
            max_request_body_size=LARGEST_REQUEST,
            inbuf_overflow=2 * LARGEST_REQUEST,  # Otherwise waitress would write a photo to a temporary file.
        )

    def run(self) -> None:
        """Serve until the user presses Ctrl-C."""
        self._server.run()


def _listen_on_usual_port(addresses: Sequence[str], backend: Backend) -> list[socket.socket]:
    """A browser stores unsaved work by host and port, so a folder gets the same port each time, if it is free."""
    usual = _USUAL_PORTS[int(backend.id, 16) % len(_USUAL_PORTS)]
    for port in range(usual, usual + 3):
        with suppress(OSError):
            return _listen(addresses, port)
    return _listen(addresses, 0)


def _listen(addresses: Sequence[str], port: int) -> list[socket.socket]:
    sockets: list[socket.socket] = []
    try:
        for address in addresses:
            sockets.append(socket.create_server((address, port)))
            port = sockets[0].getsockname()[1]
    except OSError:
        for opened in sockets:
            opened.close()
        raise
    return sockets


def lan_address() -> str | None:
    """This machine's address on the network that it would send through."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # Reserved for documentation. Connecting a UDP socket sends nothing.
        except OSError:
            return None
        address: str = probe.getsockname()[0]
    return None if address in (LOOPBACK, "0.0.0.0") else address
