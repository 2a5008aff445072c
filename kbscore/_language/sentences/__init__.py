"""The sentences that explain findings, gold and photos.

Importing this package registers a function for every kind of `Cause` and `Reason`.
"""

from kbscore._language.sets import register_sentences

from . import doubts, file_findings, snapshots, turn_findings

__all__ = ["doubts", "file_findings", "snapshots", "turn_findings"]

register_sentences()
