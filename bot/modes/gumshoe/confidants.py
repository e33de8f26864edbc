"""Who has been shown a secret illness. It is kept by player, so it must follow a character."""

from dataclasses import replace

from bot.modes.gumshoe.common import sheet_of
from bot.rules.gumshoe.investigator import Illness
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table


def of(character: Character) -> list[int]:
    """Their owner and any stand-in, but not whoever plays another personality of theirs."""
    stand_in = character.lent_to if character.lent_until else None
    return list(filter(None, (character.owner, stand_in)))


def pass_on(table: Table, before: Character, after: Character) -> None:
    new = next((each for each in of(after) if each not in of(before)), None)
    if new is None:
        return

    def passed_on(illness: Illness) -> Illness:
        shown_to = illness.shown_to or ()
        is_news = shown_to and after.id in illness.confidants and new not in shown_to
        return replace(illness, shown_to=(*shown_to, new)) if is_news else illness

    for character in roster.player_characters(table):
        if character.id == after.id or new not in of(character):  # their own stay hidden from them
            sheet = sheet_of(character)
            sheet = replace(sheet, illnesses=tuple(map(passed_on, sheet.illnesses)))
            table.documents.put(replace(character, sheet=sheet))
