"""Ends effects when their rules say so: by upkeep, on attacking, on falling, and the like."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from bot.features.characters import reporting
from bot.features.fights import effect_clock, effects, ongoing
from bot.modes.pathfinder import uses
from bot.modes.pathfinder.effects import inflict
from bot.modes.pathfinder.rules.figures import LEVEL
from bot.modes.pathfinder.rules.hit_points import NIGHT, SECONDS_IN_A_ROUND
from bot.modes.pathfinder.rules.lasting import follows, source_of
from bot.modes.pathfinder.rules.powers import Rule
from bot.rules.turns.effects import Effect
from bot.table import scenes
from bot.table.state import Character, Fight
from bot.table.table import Table

RAGE_ROUNDS = "rage-rounds"
HOLDS = ("grappled", "pinned")
PINNING = "pinning"  # the variant of being flat-footed that comes of holding someone down
# The tally of an effect that tires is the rounds of fatigue that it will leave.
_FATIGUE_FOR_A_ROUND = 2


def end_where(table: Table, is_over: Callable[[Effect], bool]) -> None:
    """End the matching effects on all their targets."""
    effects.expire(table, list(filter(is_over, ongoing.all_effects(table))))


def end_on(table: Table, character: Character, rule: Rule) -> None:
    """End the character's effects that follow a rule such as ending on an attack."""
    if any(follows(each, rule) for each in ongoing.effects_on(table, character.id)):
        effects.end(table, lambda each: follows(each, rule), {character.id})


def kept_up_by(table: Table, character_id: int) -> list[Effect]:
    """Return one effect for each power that the character is paying to keep up."""
    own = (e for e in ongoing.all_effects(table) if e.cause == character_id and not e.is_the_gms)
    return list({each.key: each for each in own if source_of(each).pool}.values())


def stop(table: Table, effect: Effect) -> None:
    """End an effect, together with every other part of the same use of a power."""
    key = source_of(effect).key or effect.key
    end_where(table, lambda e: (e.cause, source_of(e).key or e.key) == (effect.cause, key))


def turn_came(table: Table, character: Character) -> None:
    """Pay the upkeep of the character's powers, and renew those that help once a round."""
    for each in kept_up_by(table, character.id):
        pay_upkeep(table, each, 1)
    if any(follows(each, Rule.ONCE_A_ROUND) for each in ongoing.effects_on(table, character.id)):
        effects.revise(
            table,
            lambda e: replace(e, tally=0) if follows(e, Rule.ONCE_A_ROUND) else e,
            character.id,
        )


def time_passes(table: Table, seconds: int, resting: Collection[int]) -> None:
    """Pay for upkeep as time passes outside a fight, and apply a night's rest."""
    running = {(e.cause, e.key): e for e in ongoing.outside(table).effects if source_of(e).pool}
    for each in running.values():
        # The night has refilled the daily counters already, so they must not pay for it.
        if seconds >= NIGHT and each.cause in resting and source_of(each).pool != RAGE_ROUNDS:
            stop(table, each)
        elif any(scenes.is_present(table, target) for target in each.targets):
            pay_upkeep(table, each, seconds // SECONDS_IN_A_ROUND)
    for character in ongoing.existing_characters(table, resting if seconds >= NIGHT else ()):
        end_on(table, character, Rule.UNTIL_REST)
        character = table.character(character.id)
        if (rounds := character.sheet.stats.get(RAGE_ROUNDS)) and rounds.max:
            rested = character.sheet.restored(RAGE_ROUNDS, rounds.max)
            reporting.update_sheet(table, character, rested)


def pay_upkeep(table: Table, effect: Effect, rounds: int) -> None:
    """Spend that many rounds of an effect's upkeep, and end it if too few are left.

    The rounds that pass after it ends are taken off any fatigue that follows.
    """
    source = source_of(effect)
    payer = None if effect.is_the_gms else table.documents.get(Character, effect.cause)
    counter = payer and uses.pool(payer.sheet, source.pool)
    usual = source.usual_rounds or 2 + 2 * (payer.sheet.value(LEVEL) if payer else 0)
    paid = min(rounds, counter.left if counter else usual)
    if payer and counter and paid:
        uses.spend(table, payer, counter, paid)
    if follows(effect, Rule.TIRES):
        # The round in which it runs out is the first round of fatigue.
        owed = _FATIGUE_FOR_A_ROUND * paid - max(0, rounds - paid - 1)
        effects.revise(
            table,
            lambda e: replace(e, tally=max(0, e.tally + owed)) if e.key == effect.key else e,
            effect.cause,
        )
    if paid < rounds:
        stop(table, effect)


def after_falling(table: Table, character: Character) -> None:
    """End what depends on a character who can no longer fight or act."""
    character = table.character(character.id)
    sheet, running = character.sheet, ongoing.all_effects(table)
    is_halted = any(each.halts and character.id in each.targets for each in running)
    if sheet.can_fight and not is_halted and not (sheet.is_summoned and sheet.value("hp") <= 0):
        return

    def depends(effect: Effect) -> bool:
        source = source_of(effect)
        if source.mark == character.id:
            is_brief = follows(effect, Rule.UNTIL_FIGHT_ENDS) and not sheet.can_fight
            has_vanished = follows(effect, Rule.SUMMONS) and sheet.value("hp") <= 0
            return not sheet.in_play or is_brief or has_vanished
        if is_grapple(effect) and character.id in effect.targets:
            return effect.cause == character.id or not sheet.in_play
        is_kept_up = source.pool and effect.cause == character.id and not effect.is_the_gms
        return bool(is_kept_up) and not (effect.is_stance and sheet.can_fight)

    end_where(table, depends)


def is_grapple(effect: Effect) -> bool:
    """Return whether the effect is a grapple between two creatures, and not a web or the like."""
    return effect.key == "grappled" and effect.cause in effect.targets and len(effect.targets) == 2


def effects_changed(table: Table, character: Character, before: Sequence[Effect]) -> None:
    """Apply what follows from a change in the character's effects."""
    now = ongoing.effects_on(table, character.id)
    for ended in (each for each in before if not any(map(each.renews, now))):
        if is_grapple(ended):
            _release(table, ended)
        if follows(ended, Rule.REUSABLE) and ended.key == source_of(ended).key:
            _let_go(table, ended)
        if follows(ended, Rule.TIRES) and ended.tally and character.sheet.in_play:
            fatigue = effect_clock.rounds(table, ended.tally)
            inflict(table, "fatigued", [character], character, fatigue)
    keys = {each.key for each in now}
    opposed = {
        k for e in now for other in source_of(e).cancels if other in keys for k in (e.key, other)
    }
    if opposed:
        effects.end(table, lambda each: each.key in opposed, {character.id})
    if any(each.halts and each not in before for each in now):
        after_falling(table, character)


def _release(table: Table, grapple: Effect) -> None:
    """End a grapple for both creatures, and any pin with it, once either is free of it."""

    def is_part(effect: Effect) -> bool:
        is_of_it = effect.key in HOLDS or effect.variant == PINNING
        return effect.cause == grapple.cause and (is_of_it or source_of(effect).is_of_a_grapple)

    effects.end(table, is_part, grapple.targets)


def _let_go(table: Table, ended: Effect) -> None:
    """End the holds of a power that was running on its user, as when it is dispelled."""
    own = (ended.cause, ended.key)
    end_where(table, lambda e: e.key in HOLDS and (e.cause, source_of(e).key) == own)


def after_a_fight(table: Table) -> None:
    """End the effects that last for a fight, or that are tied to an enemy who has gone with it."""
    if not table.documents.gone(Fight):
        return
    gone = set(map(int, table.documents.gone(Character)))
    outside = ongoing.outside(table).effects
    over = (e for e in outside if follows(e, Rule.UNTIL_FIGHT_ENDS) or source_of(e).mark in gone)
    effects.expire(table, list(over))
    holders = {e.cause for e in outside if _has_lost_its_other_half(e, gone)}
    end_where(table, lambda e: e.cause in holders and _is_part_of_a_grapple(e))


def _is_part_of_a_grapple(effect: Effect) -> bool:
    is_plain = not (effect.is_the_gms or source_of(effect).key)
    return is_plain and (effect.key in HOLDS or effect.variant == PINNING)


def _has_lost_its_other_half(effect: Effect, gone: set[int]) -> bool:
    is_alone = effect.key == "grappled" and {*effect.targets} - gone == {effect.cause}
    return _is_part_of_a_grapple(effect) and (effect.cause in gone or is_alone)
