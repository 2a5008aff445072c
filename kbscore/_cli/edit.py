"""`kbscore edit`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .._files.faults import Unusable
from .._files.source import STANDARD_INPUT
from .._language.text import inert
from .._language.translate import N_, _, current_language
from . import console
from .console import Exit, Refusal

SUMMARY = N_("Open the board in a browser: paint, score, dispute, record.")
DETAILS = N_("Every change is saved to the file at once. The page needs no internet.")
EXAMPLES = ("kbscore edit tonight.yaml", "kbscore edit tonight.yaml --lan")


def run(
    file: Annotated[str, Argument(metavar="FILE", help=N_("The game file. It is created on the first save."))],
    port: Annotated[
        int, Option("--port", metavar="N", min=0, max=65535, help=N_("The port. The default is any free one."))
    ] = 0,
    no_browser: Annotated[bool, Option("--no-browser", help=N_("Only print the address."))] = False,
    lan: Annotated[
        bool, Option("--lan", help=N_("Also serve the local network, and print a QR code for a phone."))
    ] = False,
) -> Exit:
    from .._editor import serving
    from .._editor.store import Store

    if file == STANDARD_INPUT:
        raise Refusal(_("The editor saves to a file, so it cannot take standard input. Name a file."))
    store = Store(Path(file))
    try:
        store.load()
    except Unusable as unusable:
        console.report(file, unusable.findings())
        return Exit.UNUSABLE
    if not store.path.parent.is_dir():
        raise console.cannot_write(file, FileNotFoundError())
    addresses = [serving.LOOPBACK]
    if lan:
        if not (address := serving.lan_address()):
            raise Refusal(_("This machine is on no network. Connect it, or leave out --lan."))
        addresses.append(address)
    try:
        server = serving.Server(store, addresses, port, current_language())
    except OSError:
        raise Refusal(
            _("Port {port} is taken or not allowed. Choose another, or leave out --port.", port=port)
        ) from None
    with suppress(KeyboardInterrupt):  # Once the address is out, Ctrl-C is the ordinary way to finish.
        console.out("\n".join(server.urls))
        if lan:
            _print_qr_code(server.urls[-1])
        console.err(inert(_("Editing {path}. Press Ctrl-C to stop.", path=file)))
        if not no_browser:
            _open_browser(server.urls[0])
        server.run()
    return Exit.FINE


def _open_browser(url: str) -> None:
    import webbrowser
    from threading import Thread

    # A text browser would keep `open` from returning.
    Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _print_qr_code(url: str) -> None:
    import segno

    blocks = (sys.stderr.encoding or "").lower().startswith("utf")
    segno.make(url, micro=False).terminal(out=sys.stderr, compact=blocks, border=2)
    console.err(_("Scan this with a phone on the same network. Anyone who has the address can edit the file."))
