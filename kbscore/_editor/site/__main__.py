"""Build the site. `python3 run.py site DIR` runs this with two arguments: DIR and the folder of the npm packages."""

import json
import shutil
import sys
from hashlib import sha256
from pathlib import Path
from subprocess import CalledProcessError

from kbscore._editor import page_files
from kbscore._editor.storage.backends import Device
from kbscore._language.translate import ENGLISH
from kbscore._pictures.artwork import INK, PAPER

from . import engine

_ICON_SIZES = (180, 192, 512)
_HEAD = f"""\
    <meta http-equiv="Content-Security-Policy" content="{page_files.POLICY}; script-src 'self' 'wasm-unsafe-eval'">
    <meta name="referrer" content="no-referrer">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-180.png">
"""
_NOTICE = """\
kbscore is under the MIT licence. main.js includes Preact and its signals, whose licences are at its end.
The folder engine also holds, unchanged and under their own licences:

- Pyodide (Mozilla Public License 2.0) with CPython (Python Software Foundation License), from the npm package pyodide
- numpy, whose licences are in its wheel
- the Python libraries in kbscore.zip, each with its licence in its dist-info folder
"""


def site_files(packages: Path) -> dict[str, bytes]:
    """Every file of the site, by its address. The addresses are relative, so the site works under any path."""
    engine_files = _in_hashed_folder(engine.pyodide_files(packages))
    engine_files |= _in_hashed_folder({"kbscore.zip": engine.python_archive()})
    wheel = engine.numpy_wheel(packages / ".wheels")
    numpy = f"engine/{wheel.name}"
    host: page_files.Host = {
        "engine": {"sizes": {name: len(data) for name, data in engine_files.items()}, "numpy": numpy},
        "store": Device.id,
        "first_game": None,
        "chosen_language": None,
        "fallback_language": ENGLISH,
    }
    files = {name: read() for name, read in page_files.page_files(host).items()}
    service_worker = files.pop("offline.js")
    title = b"    <title>"
    files["index.html"] = files["index.html"].replace(title, _HEAD.encode() + title)
    files |= _icons_and_manifest(files["icon.svg"].decode())
    files |= engine_files | {numpy: wheel.read_bytes(), "NOTICE.txt": _NOTICE.encode()}
    cached = ["./" if name == "index.html" else name for name in files]
    preamble = f"const VERSION = {json.dumps(_digest(files))};\nconst FILES = {json.dumps(cached)};\n\n"
    return files | {"offline.js": preamble.encode() + service_worker}


def _icons_and_manifest(icon: str) -> dict[str, bytes]:
    import resvg_py

    icons = {
        f"icon-{side}.png": bytes(resvg_py.svg_to_bytes(svg_string=icon, width=side, height=side, background=PAPER))
        for side in _ICON_SIZES
    }
    manifest = {
        "name": "kbscore",
        "start_url": ".",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": INK,
        "icons": [{"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"} for side in _ICON_SIZES],
    }
    return icons | {"manifest.json": json.dumps(manifest, indent=2).encode()}


def _digest(files: dict[str, bytes]) -> str:
    return sha256(b"".join(name.encode() + sha256(data).digest() for name, data in files.items())).hexdigest()[:12]


def _in_hashed_folder(files: dict[str, bytes]) -> dict[str, bytes]:
    """Put files in a folder that is named after their contents, so that no cache can serve another version of them."""
    folder = f"engine/{_digest(files)}"
    return {f"{folder}/{name}": data for name, data in files.items()}


def build(folder: Path, packages: Path) -> int:
    """Write the site and return its size in bytes. The folder must be empty or hold an earlier build."""
    present = {path.name for path in folder.iterdir() if not path.name.startswith(".")} if folder.exists() else set()
    if present and not present >= {"offline.js", "engine"}:
        raise OSError(f"{folder} holds other files. Name a new or empty folder.")
    files = site_files(packages)
    shutil.rmtree(folder / "engine", ignore_errors=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return sum(map(len, files.values()))


if __name__ == "__main__":
    try:
        size = build(Path(sys.argv[1]), Path(sys.argv[2]))
    except (OSError, CalledProcessError) as error:
        sys.exit(f"The site was not built: {error}")
    print(f"Built the site in {sys.argv[1]} ({size / 1e6:.0f} MB). Serve that folder over HTTPS.")
