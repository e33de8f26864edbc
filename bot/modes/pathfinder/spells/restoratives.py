"""Applies the spells that need rules of their own: stabilize, the two restorations and heal."""

from collections.abc import Iterator

from bot.core.refusal import Refusal
from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.features.characters import reporting
from bot.features.fights import consequences, effects, ongoing
from bot.features.rolls.amounts import AmountGiven
from bot.modes.pathfinder import afflictions, recovery
from bot.modes.pathfinder.combat.hits import AbilityHealing
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.rules.damage import DamagePoints
from bot.modes.pathfinder.rules.figures import ABILITY_DAMAGE, ABILITY_DRAIN, NEGATIVE_LEVELS
from bot.modes.pathfinder.rules.recovery import RecoverySpell
from bot.modes.pathfinder.rules.riders import AFFLICTIONS
from bot.modes.pathfinder.spells.spellbook import SpellCast
from bot.table.state import Character

_TIRED = ("fatigued", "exhausted")
# By spell, the conditions that it ends.
SPELLS = {
    "stabilize": (),
    RecoverySpell.LESSER_RESTORATION: _TIRED[:1],
    RecoverySpell.RESTORATION: _TIRED,
    RecoverySpell.HEAL: (
        *_TIRED,
        *(
            "blinded",
            "confused",
            "dazed",
            "dazzled",
            "deafened",
            "nauseated",
            "sickened",
            "stunned",
        ),
    ),
}
_HEALS_A_LEVEL, _HEALS_AT_MOST = 10, 150
_NO_USE = ("spell-does-nothing", "spell-used-today", "figure-missing")


def resolve(cast: SpellCast, target: Character) -> None:
    """Apply a restorative spell to its target.

    A spell that would do nothing for a player character is refused, so that it is not spent.
    """
    table, key = cast.table, cast.spell.key
    events_before = len(table.events)
    if key == "stabilize" and "dying" in target.sheet.conditions():
        reporting.update_sheet(table, target, target.sheet.with_mark("stabilised"))
    if points := tuple(each for each in _points_restored(cast, target) if each.amount):
        healing = AbilityHealing(cast.caster.id, (target.id,), points)
        consequences.deliver(table, healing, cast.is_early)
    if any(each.key in SPELLS[key] for each in ongoing.effects_on(table, target.id)):
        effects.end(table, lambda each: each.key in SPELLS[key], {target.id})
    for each in sheet_of(target).afflictions if key == RecoverySpell.HEAL else ():
        if each.rider.kind in AFFLICTIONS:
            afflictions.end(table, target, each.rider)
    try:
        if key != "stabilize":
            recovery.apply_spell(table, table.character(target.id), RecoverySpell(key))
    except Refusal as refusal:
        if refusal.key not in _NO_USE:
            raise
    if len(table.events) == events_before and not target.is_npc:
        raise Refusal("spell-does-nothing", who=target.name, spell=cast.spell.label)


def _points_restored(cast: SpellCast, target: Character) -> Iterator[DamagePoints]:
    """Yield the hit points, ability points and levels that the spell restores.

    Where the spell restores only one score, it picks the one that has lost the most.
    """
    table, key, sheet = cast.table, cast.spell.key, target.sheet
    if key == RecoverySpell.LESSER_RESTORATION and sheet.value(
        worst := max(ABILITY_DAMAGE, key=sheet.value)
    ):
        amount = roll(parse_amount("1d4"), table.dice)
        table.emit(AmountGiven((target.name,), amount, heals=True))
        yield DamagePoints(amount.total, (worst,))
    if key in (RecoverySpell.RESTORATION, RecoverySpell.HEAL):
        yield from (DamagePoints(sheet.value(each), (each,)) for each in ABILITY_DAMAGE)
    if key == RecoverySpell.RESTORATION:
        lost = (max(ABILITY_DRAIN, key=sheet.value), NEGATIVE_LEVELS)
        yield from (DamagePoints(sheet.value(each), (each,)) for each in lost)
    if key == RecoverySpell.HEAL and sheet_of(target).creature_type not in ("undead", "construct"):
        yield DamagePoints(min(_HEALS_AT_MOST, _HEALS_A_LEVEL * cast.level))
