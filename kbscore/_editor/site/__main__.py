"""`python3 run.py site DIR` comes here, with the folder that holds the npm packages after DIR."""

import json
import shutil
import sys
from hashlib import sha256
from pathlib import Path
from subprocess import CalledProcessError

from kbscore._editor import page_files
from kbscore._pictures.artwork import INK, PAPER

from . import engine

_ICONS = (180, 192, 512)
_HEAD = f"""\
    <meta http-equiv="Content-Security-Policy" content="{page_files.POLICY}; script-src 'self' 'wasm-unsafe-eval'">
    <meta name="referrer" content="no-referrer">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-180.png">
"""
_NOTICE = """\
kbscore is under the MIT licence. The folder engine also holds, unchanged and under their own licences:

- Pyodide (Mozilla Public License 2.0) with CPython (Python Software Foundation License), from the npm package pyodide
- numpy, whose licences are in its wheel
- the Python libraries in kbscore.zip, each with its licence in its dist-info folder
"""


def site_files(packages: Path) -> dict[str, bytes]:
    """Every file of the site by its address, which is relative, so the site may lie under any path."""
    files = {name: path.read_bytes() for name, path in page_files.page_files().items()}
    title = b"    <title>"
    files["index.html"] = files["index.html"].replace(title, _HEAD.encode() + title)
    files |= _installable(files["icon.svg"].decode())
    started = _by_content({name: (packages / "pyodide" / name).read_bytes() for name in engine.PYODIDE})
    started |= _by_content({"kbscore.zip": engine.python_archive()})
    wheel = engine.numpy_wheel(packages / ".wheels")
    numpy = f"engine/{wheel.name}"
    sizes = {name: len(data) for name, data in started.items()}
    files |= started | {
        numpy: wheel.read_bytes(),
        "settings.js": page_files.settings("device", engine=sizes, numpy=numpy).encode(),
        "NOTICE.txt": _NOTICE.encode(),
    }
    listed = ["./" if name == "index.html" else name for name in files] + ["index.html"]
    preamble = f"const VERSION = {json.dumps(_digest(files))};\nconst FILES = {json.dumps(listed)};\n\n"
    return files | {"offline.js": preamble.encode() + Path(__file__).with_name("offline.js").read_bytes()}


def _installable(icon: str) -> dict[str, bytes]:
    import resvg_py

    icons = {
        f"icon-{side}.png": bytes(resvg_py.svg_to_bytes(svg_string=icon, width=side, height=side, background=PAPER))
        for side in _ICONS
    }
    manifest = {
        "name": "kbscore",
        "start_url": ".",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": INK,
        "icons": [{"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"} for side in _ICONS],
    }
    return icons | {"manifest.json": json.dumps(manifest, indent=2).encode()}


def _digest(files: dict[str, bytes]) -> str:
    return sha256(b"".join(name.encode() + sha256(data).digest() for name, data in files.items())).hexdigest()[:12]


def _by_content(files: dict[str, bytes]) -> dict[str, bytes]:
    """In a folder named after them, so that no cache can hand out another version's."""
    folder = f"engine/{_digest(files)}"
    return {f"{folder}/{name}": data for name, data in files.items()}


def build(folder: Path, packages: Path) -> int:
    """Returns the site's size. An earlier site is replaced, and any other folder must be empty."""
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
