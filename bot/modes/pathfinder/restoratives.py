"""The spells that mend body and mind, and have no one set of dice."""

from collections.abc import Iterator

from bot.core.refusal import Refusal
from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.features.characters import reporting
from bot.features.fights import consequences, effects, ongoing
from bot.features.rolls.harm import AmountGiven
from bot.modes.pathfinder import afflictions, recovery
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.hits import Mending
from bot.modes.pathfinder.working import Working
from bot.rules.pathfinder.damage import Harm
from bot.rules.pathfinder.figures import ABILITY_DAMAGE, ABILITY_DRAIN, NEGATIVE_LEVELS
from bot.rules.pathfinder.recovery import Spell
from bot.rules.pathfinder.riders import AFFLICTIONS
from bot.table.state import Character

_TIRED = ("fatigued", "exhausted")
# Each with the conditions that it ends.
SPELLS = {
    "stabilize": (),
    Spell.LESSER_RESTORATION: _TIRED[:1],
    Spell.RESTORATION: _TIRED,
    Spell.HEAL: (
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


def work(working: Working, target: Character) -> None:
    """One that would do a player's character no good is refused, so that it is not spent."""
    table, key = working.table, working.spell.key
    told = len(table.told)
    if key == "stabilize" and "dying" in target.sheet.conditions():
        reporting.update_sheet(table, target, target.sheet.with_mark("stabilised"))
    if harms := tuple(each for each in _mended(working, target) if each.amount):
        mending = Mending(working.caster.id, (target.id,), harms)
        consequences.deliver(table, mending, working.is_early)
    if any(each.key in SPELLS[key] for each in ongoing.under(table, target.id)):
        effects.end(table, lambda each: each.key in SPELLS[key], {target.id})
    for each in sheet_of(target).afflictions if key == Spell.HEAL else ():
        if each.rider.kind in AFFLICTIONS:
            afflictions.end(table, target, each.rider)
    try:
        if key != "stabilize":
            recovery.mend_mind(table, table.character(target.id), Spell(key))
    except Refusal as refusal:
        if refusal.key not in _NO_USE:
            raise
    if len(table.told) == told and not target.is_npc:
        raise Refusal("spell-does-nothing", who=target.name, spell=working.spell.label)


def _mended(working: Working, target: Character) -> Iterator[Harm]:
    """Where one score must be chosen, it is the worst hurt."""
    table, key, sheet = working.table, working.spell.key, target.sheet
    if key == Spell.LESSER_RESTORATION and sheet.value(
        worst := max(ABILITY_DAMAGE, key=sheet.value)
    ):
        amount = roll(parse_amount("1d4"), table.dice)
        table.tell(AmountGiven((target.name,), amount, heals=True))
        yield Harm(amount.total, (worst,))
    if key in (Spell.RESTORATION, Spell.HEAL):
        yield from (Harm(sheet.value(each), (each,)) for each in ABILITY_DAMAGE)
    if key == Spell.RESTORATION:
        lost = (max(ABILITY_DRAIN, key=sheet.value), NEGATIVE_LEVELS)
        yield from (Harm(sheet.value(each), (each,)) for each in lost)
    if key == Spell.HEAL and sheet_of(target).creature_type not in ("undead", "construct"):
        yield Harm(min(_HEALS_AT_MOST, _HEALS_A_LEVEL * working.level))
