"""This module decides a post's name and portrait, and stores portraits and the GMs' aliases."""

from collections.abc import Collection
from dataclasses import replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold
from bot.core.value import Value
from bot.rules.events import Event
from bot.sheets.reader import PORTRAIT
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.state import ONLY, Character
from bot.table.table import Table
from bot.table.uploads import KeptFile, Upload


class Portrait(Document, tag="portrait"):
    """This is a character's uploaded portrait, which is used unless the sheet links to one."""

    character: int
    file: KeptFile

    on_demand = True

    @property
    def key(self) -> int:
        return self.character


class Aliases(Document, tag="aliases"):
    """These are the names that the GMs have posted under with `as`, the latest last."""

    names: tuple[str, ...]

    on_demand = True
    undoable = False

    @property
    def key(self) -> str:
        return ONLY


class PortraitSet(Event, tag="portrait-set"):
    who: CharacterName
    file: KeptFile | None


class Speaker(Value):
    """This is the name and image that a post appears under.

    `portrait` is a link to an image, and `picture` is an uploaded one.
    """

    name: CharacterName
    character: Character | None = None
    portrait: str | None = None
    picture: KeptFile | None = None


def for_character(table: Table, character: Character) -> Speaker:
    """Return a character as a speaker, with the sheet's portrait link or else the uploaded one."""
    link = character.sheet.details.get(PORTRAIT)
    uploaded = None if link else table.documents.get(Portrait, character.original_id)
    return Speaker(character.name, character, link, uploaded.file if uploaded else None)


def uploaded_portrait(table: Table, character: Character) -> KeptFile | None:
    """Return the character's uploaded portrait, unless the sheet links to one."""
    return for_character(table, character).picture


def uploaded_portraits(table: Table, ids: Collection[int]) -> dict[int, KeptFile]:
    """Return the uploaded portraits of those of the characters who have one, by their ids."""
    table.documents.fetch(Portrait, ids)
    return {each: found.file for each in ids if (found := table.documents.get(Portrait, each))}


def chosen(table: Table, name: str | None, alias: str | None, avatar: str | None) -> Speaker:
    """Return the speaker for a character's name, a GM's alias, or else the active character.

    A GM who gives neither, and has no active character, narrates under their own name.
    """
    if alias is not None:
        table.require_gm()
        if name is None:
            return Speaker(CharacterName(clean_name(alias)))
        return replace(
            for_character(table, roster.acting(table, name, True)),
            name=CharacterName(clean_name(alias)),
        )
    if name is None and table.is_gm and roster.active(table) is None:
        return Speaker(table.caller_name, portrait=avatar)
    return for_character(table, roster.acting(table, name, originals=True))


def aliases(table: Table) -> tuple[str, ...]:
    known = table.documents.get(Aliases, ONLY)
    return known.names if known else ()


def remember_alias(table: Table, name: str) -> None:
    others = (each for each in aliases(table) if fold(each) != fold(name))
    table.documents.put(Aliases((*others, str(name))[-limits.CHARACTERS :]))


def set_portrait(table: Table, upload: Upload | None, name: str | None) -> None:
    """Set a character's portrait to the uploaded image or, with no upload, remove it."""
    named = roster.acting(table, name, originals=True)
    character = table.documents.get(Character, named.original_id) or named
    file = table.keep(upload) if upload else None
    old = table.documents.get(Portrait, character.id)
    if file and not file.is_picture:
        raise Refusal("not-a-picture")
    if file:
        table.documents.put(Portrait(character.id, file))
    elif old:
        table.documents.remove(old)
    elif PORTRAIT not in character.sheet.details:
        raise Refusal("no-portrait", who=character.name)
    details = {key: text for key, text in character.sheet.details.items() if key != PORTRAIT}
    table.documents.put(replace(character, sheet=replace(character.sheet, details=details)))
    event = PortraitSet(character.name, file)
    if not character.is_npc:
        table.emit(event)
    elif file:  # Discord can only use it as an avatar if a permanent message holds it
        table.emit_private(event, (), also=filter(None, [table.caller.user_id]))
    else:
        table.emit(event, Audience.GM)
