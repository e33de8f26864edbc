"""Who has been shown a secret illness. It is kept by player, so it must follow a character."""

from dataclasses import replace

from bot.modes.gumshoe.common import sheet_of
from bot.rules.gumshoe.investigator import Illness
from bot.table import directory, roster
from bot.table.state import Character
from bot.table.table import Table


def of(character: Character) -> list[int]:
    """Their owner and any stand-in, but not whoever plays another personality of theirs."""
    stand_in = character.lent_to if character.lent_until else None
    return list(filter(None, (character.owner, stand_in)))


def pass_on(table: Table, before: Character, after: Character) -> None:
    old, new = before.owner, next((each for each in of(after) if each not in of(before)), None)
    others = (each for each in directory.players(table) if each.id != after.id)
    # With a second character, there is no telling for whose sake they were shown it.
    if new is None or any(old in (each.owner, each.lent_to) for each in others):
        return

    def passed_on(illness: Illness) -> Illness:
        shown_to = illness.shown_to or ()
        is_news = old in shown_to and new not in shown_to
        return replace(illness, shown_to=(*shown_to, new)) if is_news else illness

    for character in roster.player_characters(table):
        if character.id == after.id or new not in of(character):  # their own stay hidden from them
            sheet = sheet_of(character)
            sheet = replace(sheet, illnesses=tuple(map(passed_on, sheet.illnesses)))
            table.documents.put(replace(character, sheet=sheet))
