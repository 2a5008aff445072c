"""The words of every set. Each set has a folder here that is named after its id.

The folder's `__init__.py` defines `GLOSSARY`. If the set has its own kinds of `Reason` or `Cause`, the folder's
`sentences.py` puts those into words.
"""

from importlib import import_module
from importlib.util import find_spec

from kbscore._core.sets import SETS
from kbscore._language.glossary import Glossary

GLOSSARIES: dict[str, Glossary] = {set_id: import_module(f"{__name__}.{set_id}").GLOSSARY for set_id in SETS}
ENTRIES = {id: entry for glossary in GLOSSARIES.values() for id, entry in glossary.entries.items()}
CONDITIONS = {rule: texts for glossary in GLOSSARIES.values() for rule, texts in glossary.conditions.items()}


def register_sentences() -> None:
    """Import each set's `sentences.py`. This is a step of its own because those modules use `ENTRIES`."""
    for set_id in SETS:
        module = f"{__name__}.{set_id}.sentences"
        if find_spec(module):
            import_module(module)
