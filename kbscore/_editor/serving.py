"""Listening: on loopback, and on the local network only when asked."""

import logging
import secrets
import socket
from collections.abc import Sequence

from waitress.server import create_server

from .._files import limits
from .server import create_app
from .store import Store

LOOPBACK = "127.0.0.1"


class Server:
    """Listens from the moment it is made. Raises `OSError` if it cannot."""

    def __init__(self, store: Store, addresses: Sequence[str], port: int, language: str) -> None:
        sockets: list[socket.socket] = []
        try:
            for address in addresses:
                sockets.append(socket.create_server((address, port)))
                port = sockets[0].getsockname()[1]
        except OSError:
            for opened in sockets:
                opened.close()
            raise
        token = secrets.token_urlsafe(16)
        self.urls = [f"http://{address}:{port}/{token}/" for address in addresses]
        hosts = {name if port == 80 else f"{name}:{port}" for name in (*addresses, "localhost")}
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # Loading the page queues a few requests.
        app = create_app(store, token, hosts, language)
        self._server = create_server(app, sockets=sockets, max_request_body_size=limits.BYTES, ident="kbscore")

    def run(self) -> None:
        """Until Ctrl-C."""
        self._server.run()


def lan_address() -> str | None:
    """This machine's address on the network that it would send through."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # Reserved for documentation. Connecting a UDP socket sends nothing.
        except OSError:
            return None
        address: str = probe.getsockname()[0]
    return None if address in (LOOPBACK, "0.0.0.0") else address
