"""Applies what a power mends: hit points, ability loss, conditions and afflictions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.dice.roller import roll
from bot.features.characters import group_rolls
from bot.features.fights import consequences, effects, ongoing
from bot.features.fights.consequences import Consequence, Healing
from bot.features.rolls import amounts
from bot.features.rolls.amounts import AmountGiven
from bot.modes.pathfinder import afflictions, endings
from bot.modes.pathfinder.combat.hits import AbilityHealing
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.powers.power_use import PowerUse
from bot.modes.pathfinder.rules.damage import DamagePoints
from bot.modes.pathfinder.rules.figures import ABILITY_DAMAGE, ABILITY_DRAIN
from bot.modes.pathfinder.rules.hit_points import HP
from bot.modes.pathfinder.rules.lasting import source_of
from bot.modes.pathfinder.rules.powers import Outcome, Rule
from bot.rules.turns.effects import Effect
from bot.table.audiences import Audience
from bot.table.state import Character


def heal(use: PowerUse, healed: Sequence[Outcome], targets: Sequence[Character]) -> None:
    """Roll each amount once, and restore it to the targets."""
    table = use.table
    for outcome in healed:
        what, total = outcome.what[0], None
        needy = [each for each in targets if what == HP or _losses(each, what)]
        if outcome.amount and needy:
            dice = (use.damage if what == HP else None) or use.dice_of(outcome)
            amount = amounts.parse_for(table, use.user, dice)
            rolled = roll(amount.dice, table.dice)
            given = AmountGiven(tuple(each.name for each in needy), rolled, heals=True)
            # Among NPCs the dice would tell a caster level, and hit points that are secret.
            if all(each.is_npc for each in (use.user, *needy)):
                table.emit(given, Audience.GM)
            else:
                amounts.announce(table, amount, given)
            total = max(0, rolled.total)
        group_rolls.for_each(table, needy, partial(_restore, use, what, total))


def _losses(target: Character, what: str) -> list[DamagePoints]:
    """Return the target's ability damage, drain or negative levels, the worst first."""
    keys = {"ability-damage": ABILITY_DAMAGE, "ability-drain": ABILITY_DRAIN}.get(what, (what,))
    found = (DamagePoints(target.sheet.value(key), (key,)) for key in keys)
    return sorted((each for each in found if each.amount), key=lambda each: -each.amount)


def _restore(use: PowerUse, what: str, total: int | None, target: Character) -> None:
    """Heal one target. A set amount of ability loss, and any drain, goes to the worst score."""
    is_a_construct = sheet_of(target).creature_type == "construct"
    if use.follows(Rule.HEALS_OR_HARMS) and (is_a_construct or use.is_hostile_to(target)):
        return  # it is named among the healed only to keep its disguise
    healing: Consequence = Healing(use.user.id, (target.id,), total or 0)
    if what != HP:
        lost = _losses(target, what)
        lost = lost[:1] if total is not None or what == "ability-drain" else lost
        points = tuple(each if total is None else replace(each, amount=total) for each in lost)
        healing = AbilityHealing(use.user.id, (target.id,), points)
    consequences.deliver(use.table, healing, use.is_early)


def end(use: PowerUse, keys: Sequence[str], target: Character) -> None:
    """End these conditions, powers and afflictions on the target, and any such mark on it."""
    table = use.table

    def is_named(effect: Effect) -> bool:
        return effect.key in keys or source_of(effect).key in keys

    if any(map(is_named, ongoing.effects_on(table, target.id))):
        effects.end(table, is_named, {target.id})
    endings.end_where(
        table, lambda e: is_named(e) and (e.cause, source_of(e).mark) == (use.user.id, target.id)
    )
    for each in sheet_of(table.character(target.id)).afflictions:
        if each.rider.kind in keys:
            afflictions.end(table, target, each.rider)
