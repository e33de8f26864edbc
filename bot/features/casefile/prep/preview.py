"""Lists what the players may be shown of one imported file, for the GM to check."""

from dataclasses import dataclass

from bot.features.casefile import places
from bot.features.casefile.handouts import Handout
from bot.features.casefile.parts import Clues
from bot.features.casefile.subjects import number_of
from bot.table.excerpts import Excerpt, Genre
from bot.table.table import Table

PAGE = 5


@dataclass(frozen=True)
class Preview:
    campaign_id: int
    source: int
    texts: tuple[tuple[Excerpt, tuple[str, ...]], ...]  # each with any benefits
    next_page: int | None  # the number of texts before it
    left: int


def page(table: Table, source: int, skipped: int) -> Preview:
    """`source` is the number of the file's title."""
    table.require_gm()
    clues = table.mode.find(Clues)
    texts = [
        *(
            (each.source, Excerpt(Genre.POST, each.text, each.name, is_markdown=True), ())
            for each in places.in_order(table)
            if each.text
        ),
        *(
            (each.source, Excerpt(Genre.CLUE, each.text, each.place), each.benefits)
            for each in (clues.unfound(table) if clues else ())
        ),
        *((each.source, each.excerpt, ()) for each in table.documents.all(Handout)),
    ]
    own = [(text, benefit) for title, text, benefit in texts if number_of(title) == source]
    end = skipped + PAGE
    left = len(own[end:])
    return Preview(table.campaign.id, source, tuple(own[skipped:end]), end if left else None, left)
