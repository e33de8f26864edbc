"""Checks and saves: attribute rolls, perhaps against a foe, and usage dice rolled as checks."""

from dataclasses import replace
from fractions import Fraction

from bot.core.refusal import Refusal
from bot.core.text import whole_number
from bot.dice.source import Dice
from bot.features.fights import effects
from bot.features.rolls.parts import CheckRequest
from bot.modes.usage_die import resources
from bot.modes.usage_die.characters import ability_names, resource_names, rollable_names
from bot.modes.usage_die.common import emit_roll, level_penalty, roll_attribute
from bot.modes.usage_die.rules.survivor import ATTRIBUTES
from bot.rules.checks import Check, Modifier, chance_of
from bot.rules.turns.effects import Affects
from bot.table import roster
from bot.table.requests import wrong_option
from bot.table.state import Character
from bot.table.table import Table


def check(table: Table, character: Character, request: CheckRequest) -> bool:
    key = _key(table, character, request.ability)
    if key not in ATTRIBUTES and request.secret:
        raise Refusal("usage-die-not-secret", resource=character.sheet.label(key))
    if key not in ATTRIBUTES:
        return resources.roll_as_check(table, character, key, request)
    return _test(table, character, key, request, Affects.CHECKS)


def save(table: Table, character: Character, request: CheckRequest) -> bool:
    attribute = ability_names(table, character.sheet).pick(request.ability)
    return _test(table, character, attribute, request, Affects.SAVES)


def save_difficulty(table: Table, dc: int | None, _decides_damage: bool) -> None:
    """Refuse a `dc`, since a save is rolled against the character's own attribute."""
    if dc is not None:
        raise wrong_option("dc", table.settings.mode)


def chances(table: Table, character: Character, request: CheckRequest) -> tuple[Fraction]:
    key = _key(table, character, request.ability)

    def rolled_with(dice: Dice) -> Check:
        if key not in ATTRIBUTES:
            return resources.roll_unsaved(replace(table, dice=dice), character, key, request)[1]
        return _roll(replace(table, dice=dice), character, key, request, Affects.CHECKS)

    # An exhausted die has no sides, and is refused when it is rolled.
    sides = 20 if key in ATTRIBUTES else character.sheet.need(key).value or 1
    return (chance_of(rolled_with, sides, count=2 if request.edge else 1),)


def _key(table: Table, character: Character, typed: str) -> str:
    """Return the key of the typed attribute or usage die, preferring an attribute.

    If the GM names a die that only others in the party have, it is refused as missing from this
    sheet.
    """
    attributes = ability_names(table, character.sheet)
    own = rollable_names(table, character.sheet)
    if attributes.matching(typed) and not own.exactly(typed):
        return attributes.pick(typed)
    if table.is_gm and not own.matching(typed):
        for other in roster.whole_party(table):
            if found := resource_names(table, other.sheet).matching(typed):
                raise Refusal("figure-missing", who=character.name, stat=found[0].label)
    return own.pick(typed)


def _test(
    table: Table, who: Character, attribute: str, request: CheckRequest, kind: Affects
) -> bool:
    rolled = _roll(table, who, attribute, request, kind)
    emit_roll(table, who, attribute, rolled, _named_foe(table, request.foe))
    return bool(rolled.success)


def _roll(
    table: Table, who: Character, attribute: str, request: CheckRequest, kind: Affects
) -> Check:
    foe = level_penalty(table, who, _level_of(table, request.foe))
    modifiers = (Modifier(request.modifier), foe, *effects.modifiers_for(table, who, kind))
    return roll_attribute(table, who, attribute, modifiers, request.edge)


def _level_of(table: Table, foe: str | None) -> int:
    """Return the level of a foe that was typed as a name or a number, or 0 if there is none."""
    if named := _named_foe(table, foe):
        return named.sheet.need("level").value
    return whole_number(foe) if foe else 0


def _named_foe(table: Table, foe: str | None) -> Character | None:
    return None if foe is None or foe.strip().isdecimal() else roster.named(table, foe)
