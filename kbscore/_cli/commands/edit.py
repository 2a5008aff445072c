"""`kbscore edit`."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, TyperException

from kbscore._cli import console
from kbscore._cli.console import Exit
from kbscore._cli.parameters import Encoding, Rule
from kbscore._cli.translated import LANGUAGE_CHOSEN
from kbscore._files.errors import InputError
from kbscore._files.read.rules import read_rules
from kbscore._files.text.load import STANDARD_INPUT
from kbscore._language.text import inert
from kbscore._language.translate import N_, _, current_language

SUMMARY = N_("Open a page in the browser to enter, score and referee games.")
DETAILS = N_("Every change is saved to the file at once. The page needs no internet.")
EXAMPLES = ("kbscore edit", "kbscore edit tonight.yaml", "kbscore edit tonight.yaml --lan")


def run(
    context: Context,
    file: Annotated[
        str,
        Argument(
            metavar="PATH",
            help=N_(
                "A game file, which is created on the first save, or a folder of them. The default is this folder."
            ),
        ),
    ] = ".",
    port: Annotated[
        int,
        Option(
            "--port",
            metavar="N",
            min=0,
            max=65535,
            help=N_("The port. By default, the same free port is chosen each time."),
        ),
    ] = 0,
    no_browser: Annotated[
        bool, Option("--no-browser", help=N_("Print the address, but do not open a browser."))
    ] = False,
    lan: Annotated[
        bool, Option("--lan", help=N_("Also serve the local network, and print a QR code for a phone."))
    ] = False,
    rule: Rule = None,
    encoding: Encoding = None,
) -> Exit:
    from kbscore._editor.http.server import LOOPBACK, Server, lan_address
    from kbscore._editor.storage.backends import Folder, Series
    from kbscore._editor.storage.store import GameStore

    console.require_the_page()
    if file == STANDARD_INPUT:
        raise TyperException(_("The editor saves to a file, so it cannot take standard input. Name a file."))
    is_folder = os.path.isdir(file) or file.endswith(("/", os.sep))  # noqa: PTH112
    backend = Folder(Path(file)) if is_folder else Series(Path(file))
    backend.encoding = encoding
    backend.rules = read_rules(rule)
    try:
        if backend.first is not None:
            GameStore(backend).load(backend.first)
    except InputError as error:
        console.report(file, error.problems)
        return Exit.UNUSABLE
    if not backend.path.is_dir():
        raise console.cannot_write(file, FileNotFoundError())
    addresses = [LOOPBACK]
    if lan:
        if not (address := lan_address()):
            raise TyperException(_("This machine is on no network. Connect it, or leave out --lan."))
        addresses.append(address)
    try:
        server = Server(backend, addresses, port, current_language(), chosen=LANGUAGE_CHOSEN in context.meta)
    except OSError:
        raise TyperException(
            _("Port {port} is taken or not allowed. Choose another, or leave out --port.", port=port)
        ) from None
    with suppress(KeyboardInterrupt):  # Ctrl-C is the normal way to stop the server.
        console.out("\n".join(server.urls))
        if lan:
            _print_qr_code(server.urls[-1])
        console.err(inert(_("Editing {path}. Press Ctrl-C to stop.", path=file if backend.first else backend.path)))
        if not no_browser:
            _open_browser(server.urls[0])
        server.run()
    return Exit.FINE


def _open_browser(url: str) -> None:
    import webbrowser
    from threading import Thread

    # With a text browser, `open` does not return until the browser is closed.
    Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _print_qr_code(url: str) -> None:
    import segno

    blocks = (sys.stderr.encoding or "").lower().startswith("utf")
    segno.make(url, micro=False).terminal(out=sys.stderr, compact=blocks, border=2)
    console.err(_("Scan this with a phone on the same network. Anyone who has the address can edit the games."))
