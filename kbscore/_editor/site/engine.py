"""The site's engine: Pyodide, numpy for it, and kbscore with the libraries that the page's calls import."""

import subprocess
import sys
from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from kbscore._editor.replay_file import TEMPLATE

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
"""The files that are copied from the npm package, whose version is pinned in .node/package.json."""
_NUMPY = "numpy-2.6.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
_NUMPY_DIGEST = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
_LIBRARIES = (
    *("jsonschema", "jsonschema-specifications", "referencing", "attrs", "typing-extensions"),
    *("fastjsonschema", "ruamel.yaml", "polib", "wcwidth", "snowballstemmer", "chardet"),
)
"""These are pure Python, and are taken as they are installed here, each with its licence."""
_PACKAGE = Path(__file__).parents[2]
_LEFT_OUT = {"tests", "benchmarks", "__pycache__", "..", "_cli", "page", "site", "RECORD", "INSTALLER", "REQUESTED"}


def pyodide_files(packages: Path) -> dict[str, bytes]:
    """The modules are renamed from .mjs to .js, because some hosts do not serve .mjs as a script."""
    return {name.replace(".mjs", ".js"): (packages / "pyodide" / name).read_bytes() for name in _PYODIDE}


def numpy_wheel(cache: Path) -> Path:
    """The path of numpy's wheel for Pyodide. It is downloaded once, and its checksum is checked every time."""
    wheel = cache / _NUMPY
    if not wheel.exists():
        _name, version, python, _abi, platform = wheel.stem.split("-")
        wanted = ("--platform", platform, "--python-version", python.removeprefix("cp"), f"numpy=={version}")
        pip = (sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary", ":all:")
        cache.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=cache) as scratch:  # An interrupted download must not end up in the cache.
            subprocess.run([*pip, "--dest", scratch, *wanted], check=True)
            Path(scratch, _NUMPY).replace(wheel)
    if sha256(wheel.read_bytes()).hexdigest() != _NUMPY_DIGEST:
        raise OSError(f"{wheel} is not the wheel that was pinned. Delete it, and build again.")
    return wheel


def python_archive() -> bytes:
    """A zip of kbscore and its libraries. It is reproducible, so a build without changes is not a new version."""
    archive = BytesIO()
    with ZipFile(archive, "w") as zipped:
        for name, data in sorted(_sources()):
            zipped.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return archive.getvalue()


def _sources() -> Iterator[tuple[str, bytes]]:
    for path in _PACKAGE.rglob("*"):
        inner = path.relative_to(_PACKAGE)
        if path.is_file() and _LEFT_OUT.isdisjoint(inner.parts) and inner.parts[0] != "_schemas":
            yield f"kbscore/{inner.as_posix()}", path.read_bytes()
    yield f"kbscore/{TEMPLATE.relative_to(_PACKAGE).as_posix()}", TEMPLATE.read_bytes()
    yield "rpds.py", Path(__file__).with_name("rpds.py").read_bytes()
    for library in _LIBRARIES:
        for file in distribution(library).files or ():
            if _LEFT_OUT.isdisjoint(file.parts) and file.suffix not in (".so", ".pyd"):
                yield file.as_posix(), file.read_binary()
