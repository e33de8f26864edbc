"""Attribute rolls, perhaps against a foe."""

from dataclasses import replace
from fractions import Fraction

from bot.core.text import whole_number
from bot.dice.source import Dice
from bot.features.characters import reporting
from bot.features.fights import effects
from bot.features.rolls.parts import CheckRequest
from bot.modes.usage_die.common import against_level, roll_attribute
from bot.modes.usage_die.sheets import ability_names
from bot.rules.checks import Check, Modifier, chance_of
from bot.rules.turns.effects import Affects
from bot.table import roster
from bot.table.requests import wrong_option
from bot.table.state import Character
from bot.table.table import Table


def check(
    table: Table, character: Character, request: CheckRequest, kind: Affects = Affects.CHECKS
) -> bool:
    attribute = ability_names(table, character.sheet).find(request.ability)
    rolled = _roll(table, character, attribute.thing, request, kind)
    reporting.tell_test(table, character, attribute.label, rolled)
    return bool(rolled.success)


def save(table: Table, character: Character, request: CheckRequest) -> bool:
    return check(table, character, request, Affects.SAVES)


def save_difficulty(table: Table, dc: int | None, _decides_damage: bool) -> None:
    if dc is not None:
        raise wrong_option("dc", table.settings.mode)


def chances(table: Table, character: Character, request: CheckRequest) -> tuple[Fraction]:
    attribute = ability_names(table, character.sheet).pick(request.ability)

    def rolled_with(dice: Dice) -> Check:
        return _roll(replace(table, dice=dice), character, attribute, request, Affects.CHECKS)

    return (chance_of(rolled_with, 20, count=2 if request.edge else 1),)


def _roll(
    table: Table, who: Character, attribute: str, request: CheckRequest, kind: Affects
) -> Check:
    foe = against_level(table, who, _level_of(table, request.foe))
    modifiers = (Modifier(request.modifier), foe, *effects.on(table, who, kind))
    return roll_attribute(table, who, attribute, modifiers, request.edge)


def _level_of(table: Table, foe: str | None) -> int:
    """A foe is given by name or by level."""
    if foe is None:
        return 0
    if foe.strip().isdecimal():
        return whole_number(foe)
    return roster.named(table, foe).sheet.need("level").value
