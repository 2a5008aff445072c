"""Where the JSON Schemas are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def schema_text(name: str) -> str:
    packaged = _PACKAGE / "_schemas"
    folder = packaged if packaged.is_dir() else _PACKAGE.parent / "schemas"
    return (folder / f"{name}.schema.json").read_text(encoding="utf-8")
