"""Builds a character's page, which is all that the rest of the table may see of it."""

from bot.core.character_name import CharacterName
from bot.core.names import Names
from bot.core.value import Value
from bot.features.characters.parts import PORTRAIT_OF
from bot.rules.sheet import DESCRIPTION
from bot.sheets.reader import PORTRAIT
from bot.table import directory, roster
from bot.table.directory import CharacterListing
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table
from bot.table.uploads import KeptFile


class CharacterOffer(Document, tag="character-offer"):
    """An NPC that the GM has offered as a ready-made character, which makes its page public."""

    character: int

    on_demand = True

    @property
    def key(self) -> int:
        return self.character


class CharacterPage(Value):
    """A character's name, description and portrait, which is a link or else an upload."""

    who: CharacterName
    description: str
    portrait: str | None
    picture: KeptFile | None


def page_of(table: Table, character: Character) -> CharacterPage:
    sheet = character.sheet
    picture = next(filter(None, PORTRAIT_OF.run(table, character)), None)
    name = CharacterName(sheet.name, character.id)
    return CharacterPage(
        name, sheet.prose.get(DESCRIPTION, ""), sheet.details.get(PORTRAIT), picture
    )


def on_offer(table: Table) -> list[Character]:
    """Return the NPCs on offer, under their true names, which the offer has made public."""
    return directory.characters(
        table, sorted(each.character for each in table.documents.all(CharacterOffer))
    )


def is_on_offer(table: Table, character: Character) -> bool:
    return table.documents.get(CharacterOffer, character.id) is not None


def names(table: Table) -> Names[CharacterListing]:
    """Return the names of the characters whose pages anyone may see, the caller's own first."""
    own = (each.listing for each in roster.owned(table))
    listings = (*own, *directory.players(table), *(each.listing for each in on_offer(table)))
    return directory.names({each.id: each for each in listings}.values())
