"""Potions, scrolls and wands, which hold the spell that their name gives."""

from dataclasses import replace

from bot.modes.pathfinder import spellbook
from bot.modes.pathfinder.spellbook import Castable
from bot.rules.pathfinder.spells import SpellRule
from bot.sheets.stat_blocks.words import AMOUNT, compiled, without

_CASTER_LEVEL = r"<block:caster-level>:? ?([1-9][0-9]?)(?:st|nd|rd|th|\.?[º°])?(?!\w)"
_VESSEL = r"^<word:vessel>:?(?: <block:of>)? (.+)|^(.+) <word:vessel>$"


def spell_in(name: str, note: str) -> Castable | None:
    """None if it holds no spell that is known, or its note says more than figures."""
    found = compiled(_VESSEL).match(without(rf"{_CASTER_LEVEL}|[()]", name))
    spell = spellbook.known().exactly(found[1] or found[2]) if found else None
    dice = without(_CASTER_LEVEL, note)
    if spell is None or (dice and not _could_be_its_dice(dice, spell.thing.rule)):
        return None
    grade, stated = spell.thing.rule.level, compiled(_CASTER_LEVEL).search(f"{name} {note}")
    # Its maker is taken to have had the lowest level, and the lowest score, that could cast it.
    level = int(stated[1]) if stated else max(1, 2 * grade - 1)
    return replace(spell.thing, caster_level=level, dc=10 + grade + grade // 2, dice=dice)


def _could_be_its_dice(text: str, rule: SpellRule) -> bool:
    is_dice = "d" in text and compiled(AMOUNT).fullmatch(text)
    return bool(is_dice and rule.dice and not rule.shots)
