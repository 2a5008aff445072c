"""The explanation of Homesteaders, which needs more than a list of hexes."""

from kbscore._core.sets.harvest.cards import Fullest
from kbscore._language.names import sector_counts, sector_name
from kbscore._language.sentences.awards import Award, describe_reason
from kbscore._language.translate import _


@describe_reason.register
def _fullest(reason: Fullest, award: Award) -> str:
    return _(
        "1 gold for each settlement in the {sector} sector, which has the most: {counts}.",
        sector=sector_name(reason.sector),
        counts=sector_counts(reason.counts),
    )
