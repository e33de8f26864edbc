"""Decides who is in a state to act, and refuses, skips or rolls for those who are not."""

from collections.abc import Sequence

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import OptionalGender
from bot.features.fights import turn_actions
from bot.features.waiting import questions
from bot.features.waiting.state import PendingRoll
from bot.modes.gumshoe.common import sheet_of
from bot.rules.events import Event
from bot.table import roster
from bot.table.enforcement import ENFORCE_RULES, applies_to_caller
from bot.table.state import Character
from bot.table.table import Table


class SatOut(Event, tag="sat-out"):
    """A helpless character was left out of a group's roll."""

    who: CharacterName
    condition: str
    gender: OptionalGender = None


def begin_action(table: Table, name: str | None, by_deputy: bool = False) -> tuple[Character, bool]:
    """Begin an action, and return its character and whether it is played ahead of their turn."""
    action = turn_actions.begin(table, name)
    actor = action.actor or roster.acting(table, None)
    if not by_deputy:  # most actions can reveal a secret, which a deputy must not see
        roster.require_control(table, actor)
    return actor, action.is_early


def require_able(table: Table, character: Character, ability: str | None = None) -> None:
    """Refuse a voluntary action that the character's condition bars.

    The action is a test of `ability` or, without one, something else such as a search or a spend.
    """
    require_awake(table, character)
    if applies_to_caller(table) and (condition := sheet_of(character).barred_from(ability)):
        name = character.sheet.condition_name(condition)
        raise Refusal("can-only-flee", who=character.name, condition=name)


def require_awake(table: Table, character: Character) -> None:
    """Refuse if the character is helpless, unless the caller is exempt from the rules."""
    if applies_to_caller(table) and (condition := sheet_of(character).helpless_from()):
        name = character.sheet.condition_name(condition)
        raise Refusal("is-helpless", who=character.name, condition=name)


def helpless_from(table: Table, character: Character) -> str | None:
    """Return the condition that makes the character helpless, if the rules are enforced."""
    return sheet_of(character).helpless_from() if table.is_on(ENFORCE_RULES) else None


def taking_part(table: Table, characters: Sequence[Character]) -> Sequence[Character]:
    """Return the characters who make a group's roll, and report the helpless as sitting it out.

    If all of them are helpless, the roll is meant for them, and they all make it.
    """
    able = [each for each in characters if not helpless_from(table, each)]
    for character in characters if able else ():
        if condition := helpless_from(table, character):
            table.emit(SatOut(character.name, condition, character.sheet.gender))
    return able or characters


def ask_or_roll(table: Table, character: Character, asked: PendingRoll) -> None:
    """Ask for the character's spend, or roll at once with none if they are helpless."""
    if helpless_from(table, character):
        asked.settle(table, character, 0)
    else:
        questions.ask(table, character, asked)
