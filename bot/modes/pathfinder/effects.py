"""Looks up buffs and conditions by name, applies them, and shows a sheet under their effects.

It also frees both sides of a grapple together, and ends fatigue after rest.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache

from bot.core import limits
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.features.fights import effects, ongoing
from bot.features.fights.effect_clock import Duration
from bot.features.fights.parts import EffectDefinition, EffectRequest, plain_definition
from bot.locales.vocabulary import named
from bot.modes.pathfinder.common import known_afflictions, sheet_of
from bot.modes.pathfinder.rules import buffs, conditions
from bot.modes.pathfinder.rules.affected import Affected, figure, sheet_with_effects
from bot.modes.pathfinder.rules.buffs import BUFFS
from bot.modes.pathfinder.rules.conditions import CONDITIONS, PREVENTED_BY
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.defences import is_immune
from bot.modes.pathfinder.rules.figures import LEVEL
from bot.modes.pathfinder.rules.hit_points import NIGHT
from bot.modes.pathfinder.sheets import bonuses
from bot.rules.durations import HOUR
from bot.rules.sheet import Stat
from bot.rules.turns.effects import Bonus, Effect
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table

HIGHEST_LEVEL = 100


def affected(table: Table, character: Character, in_own_turn: bool = False) -> Affected:
    """Return the character's sheet together with the effects that apply to it."""
    return Affected(sheet_of(character), effects.applying_to(table, character, in_own_turn))


def inflict(
    table: Table,
    key: str,
    targets: Sequence[Character],
    cause: Character,
    duration: Duration | None = None,
    early: bool = False,
) -> None:
    """Put a condition on the targets, for its duration or else until it is removed."""
    plain = Effect(key, cause.id, tuple(each.id for each in targets))
    condition = replace(
        conditions.as_condition(plain, key), is_binding=plain.targets == (cause.id,)
    )
    effects.begin(table, condition, duration or Duration(), early=early)


@cache
def known() -> Names[str]:
    """Return the names of the buffs and conditions that the rules define."""
    lines = {key: conditions.term(key).key.removeprefix("condition-") for key in CONDITIONS}
    states = (named("condition", line).of(key) for key, line in lines.items())
    return Names("effect", (*(named("effect-name", key) for key in BUFFS), *states))


def recipe(plain: Effect, request: EffectRequest, caster: Character | None) -> EffectDefinition:
    """Build the requested effect, from the tables if it names a known buff or condition.

    Any bonuses that the request gives replace those of the tables.
    """
    if request.level is not None:
        limits.within("level", request.level, lowest=1, highest=HIGHEST_LEVEL)
    untyped = (Bonus(amount, roll.value) for roll, amount in plain.changes.items())
    typed = () if request.bonuses is None else bonuses.read(request.bonuses)
    plain = replace(plain, changes={}, bonuses=(*untyped, *typed))
    given, found = plain_definition(plain, request, caster), known().exactly(plain.name)
    if found is None:
        return given
    has_numbers = bool(plain.bonuses)
    if found.thing in CONDITIONS:
        effect, seconds = conditions.as_condition(plain, found.thing), None
        is_harmful = CONDITIONS[found.thing].is_harmful
    else:
        buff, level = BUFFS[found.thing], request.level or _caster_level(caster)
        is_timed = request.rounds is not None or request.duration is not None
        if not level and ((buff.per_level and not is_timed) or (buff.grows_at and not has_numbers)):
            raise Refusal("effect-needs-level", name=found.label)
        effect, seconds = buffs.as_buff(plain, found.thing, level), buff.seconds(level)
        is_harmful = buff.is_harmful
    effect = replace(effect, bonuses=plain.bonuses) if has_numbers else effect
    return EffectDefinition(effect, is_harmful or given.is_harmful, seconds)


def effect_on_target(table: Table, target: Character, effect: Effect) -> Effect:
    """Return the effect as it applies to one target.

    An immune target is left out, a foe gets the penalties of a buff such as prayer, and repeated
    fear or fatigue worsens.
    """
    sheet = sheet_of(target)
    if effect.is_condition and any(is_immune(sheet, h) for h in PREVENTED_BY.get(effect.key, ())):
        return effect.only_on(())
    if any(each.to == "con" for each in effect.bonuses) and "con" not in sheet.lacks:
        sheet.need(LEVEL)  # the change in hit points depends on the level
    if effect.key in BUFFS and BUFFS[effect.key].hinders_foes and _is_a_foe(table, target, effect):
        return buffs.on_a_foe(effect)
    if effect.is_condition and effect.bonuses == CONDITIONS[effect.key].bonuses:
        key = conditions.worsened(effect.key, {e.key for e in ongoing.effects_on(table, target.id)})
        return (
            replace(conditions.as_condition(effect, key), name=key) if key != effect.key else effect
        )
    return effect


def as_seen(table: Table, character: Character) -> Creature:
    """Return the character's sheet as their effects leave it."""
    under = ongoing.effects_on(table, character.id)
    sheet = replace(sheet_of(character), afflictions=known_afflictions(table, character))
    return sheet_with_effects(Affected(sheet, under, as_it_lies=False))


def tracked(table: Table, character: Character) -> Mapping[str, Stat]:
    """Return the character's figures for the fight tracker, with effects counted in AC."""
    stats = character.sheet.stats
    if "ac" not in stats:
        return stats
    creature = Affected(
        sheet_of(character), ongoing.effects_on(table, character.id), as_it_lies=False
    )
    return {**stats, "ac": figure(creature, "ac")}


def end_grapple_for_both(table: Table, character: Character, before: Sequence[Effect]) -> None:
    """End a grapple for both creatures once either of them is free of it."""
    hold = next((e for e in before if e.key == "grappled" and e.cause in e.targets), None)
    if (
        hold
        and len(hold.targets) == 2
        and not any(map(hold.is_like, ongoing.effects_on(table, character.id)))
    ):
        effects.end(table, lambda e: (e.key, e.cause) == (hold.key, hold.cause), hold.targets)


def rest_off_fatigue(table: Table, seconds: int, resting: Collection[int]) -> None:
    """Reduce the exhaustion and fatigue of those who rest, unless it has a duration of its own.

    An hour turns exhausted into fatigued, and a further night ends fatigued.
    """
    for character in ongoing.existing_characters(table, resting if seconds >= HOUR else ()):
        keys = {each.key for each in ongoing.effects_on(table, character.id) if _has_no_end(each)}
        left = seconds - HOUR * ("exhausted" in keys)
        over = {"exhausted", "fatigued"} if left >= NIGHT else {"exhausted"}
        _end_untimed(table, character, over & keys)
        if "exhausted" in keys and "fatigued" not in keys and left < NIGHT:
            inflict(table, "fatigued", [character], character)


def _end_untimed(table: Table, character: Character, keys: Collection[str]) -> None:
    effects.end(table, lambda each: each.key in keys and _has_no_end(each), {character.id})


def _has_no_end(effect: Effect) -> bool:
    return effect.ends_in_round is None and effect.ends_at_second is None


def _caster_level(caster: Character | None) -> int:
    """Return the caster's highest caster level, or else their level, or else 0."""
    if caster is None:
        return 0
    sheet = sheet_of(caster)
    levels = (each.caster_level or 0 for each in sheet.spell_lists)
    return max(levels, default=0) or sheet.value(LEVEL)


def _is_a_foe(table: Table, target: Character, effect: Effect) -> bool:
    if effect.is_the_gms:
        return False
    for fight in roster.fights_of(table, target.id):
        if caster := fight.order.find(effect.cause):
            return caster.side is not fight.order.seat(target.id).side
    return target.is_npc != table.character(effect.cause).is_npc
