"""Holds the charge of a touch spell that missed, until it hits or another spell is cast."""

from dataclasses import replace

from bot.core.wording import Term
from bot.features.characters import reporting
from bot.features.fights import effects
from bot.features.fights.effect_clock import Duration
from bot.modes.pathfinder import left_to_table
from bot.modes.pathfinder.powers import lasting_effects
from bot.modes.pathfinder.powers.lasting_effects import EndingNoted
from bot.modes.pathfinder.powers.power_use import CHARGE, PowerUse
from bot.modes.pathfinder.rules.lasting import EffectSource
from bot.modes.pathfinder.rules.powers import Rule


def hold(use: PowerUse) -> None:
    """Keep a spell that missed on its caster, if it is a touch spell."""
    own = use.own
    if not own.is_spell or use.power.attack != "melee-touch" or use.follows(Rule.REUSABLE):
        return
    if own.caster_level and not own.is_listed_spell:  # a later touch would lose the item's level
        left_to_table.note(use.table, use.user, own.label, [Term("note-charge-held")])
        return
    if not use.is_repeat:
        effect = lasting_effects.own_effect(use, [use.user], ())
        source = EffectSource(own.key, caster_level=use.level)
        lasting_effects.begin(use, replace(effect, variant=CHARGE, details=source), Duration())
    use.table.emit(EndingNoted(Rule.REUSABLE), reporting.audience_for(use.user))


def discharge(use: PowerUse) -> None:
    """End this spell's charge, since it has touched someone."""
    held = (use.own.key, CHARGE)
    if use.is_repeat:
        effects.end(use.table, lambda each: (each.key, each.variant) == held, {use.user.id})


def dissipate(use: PowerUse) -> None:
    """End any charge that the user holds, if this is a new casting."""
    if use.is_cast and not (use.is_repeat or use.own.is_extract):
        effects.end(use.table, lambda each: each.variant == CHARGE, {use.user.id})
