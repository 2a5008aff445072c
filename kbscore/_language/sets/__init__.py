"""The words of every set, by id."""

from .base import BASE
from .crossroads import CROSSROADS
from .nomads import NOMADS
from .queenies import CAPITOL, CAVES

GLOSSARIES = {"base": BASE, "nomads": NOMADS, "crossroads": CROSSROADS, "capitol": CAPITOL, "caves": CAVES}
ENTRIES = {id: entry for glossary in GLOSSARIES.values() for id, entry in glossary.entries.items()}
CONDITIONS = {rule: terms for glossary in GLOSSARIES.values() for rule, terms in glossary.conditions.items()}
