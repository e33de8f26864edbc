"""Looks up buffs and conditions by name, applies them, and shows a sheet under their effects.

It also wears down the effects that are used up, and ends fatigue after rest.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from bot.core import limits
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.features.fights import effects, ongoing
from bot.features.fights.effect_clock import Duration
from bot.features.fights.parts import EffectDefinition, EffectRequest, plain_definition
from bot.locales.vocabulary import named
from bot.modes.pathfinder import bodies, uses
from bot.modes.pathfinder.common import known_afflictions, sheet_of
from bot.modes.pathfinder.rules import conditions
from bot.modes.pathfinder.rules.affected import Affected, figure, sheet_with_effects
from bot.modes.pathfinder.rules.amounts import CASTING, Figures, Sum, change_of
from bot.modes.pathfinder.rules.conditions import CONDITIONS, PREVENTED_BY
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.defences import is_immune
from bot.modes.pathfinder.rules.figures import LEVEL, MENTAL_SCORES, SCORES
from bot.modes.pathfinder.rules.hit_points import NIGHT
from bot.modes.pathfinder.rules.lasting import (
    EffectSource,
    bonuses_of,
    follows,
    source_for,
    source_of,
)
from bot.modes.pathfinder.rules.powers import OutcomeKind, Power, Rule
from bot.modes.pathfinder.sheets import bonuses, power_names
from bot.modes.pathfinder.sheets.equipment import EQUIPMENT
from bot.modes.pathfinder.sheets.repertoire import OwnPower, built_in, figures_of, own_power
from bot.modes.pathfinder.taught import library_of, repertoire_of
from bot.rules.checks import Check
from bot.rules.durations import HOUR
from bot.rules.sheet import Stat
from bot.rules.turns.effects import Bonus, Effect
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table

HIGHEST_LEVEL = 100
_OTHER_BUFFS = ("inspire-courage", "total-defence")  # those that are not spells
_MAY_GRANT = re.compile(r"; (?:[+-]|[0-9]+%|resist|DR|SR|immune)")


def affected(table: Table, character: Character, in_own_turn: bool = False) -> Affected:
    """Return the character's sheet together with the effects that apply to it."""
    return under(table, character, effects.applying_to(table, character, in_own_turn))


def under(
    table: Table, character: Character, given: Sequence[Effect], as_it_lies: bool = True
) -> Affected:
    """Return the character under these effects, its own passive powers and its allies' auras."""
    sheet = sheet_of(character)
    given = [each for each in given if not _is_inert(sheet, each)] if sheet.immune else given
    own = (
        each for each in repertoire_of(table, sheet).passives(sheet) if _is_paid_for(sheet, each)
    )
    return Affected(sheet, given, as_it_lies, (*own, *_allied_auras(table, character)), EQUIPMENT)


def _is_inert(sheet: Creature, effect: Effect) -> bool:
    """Return whether an effect with nothing to see is of a kind that the creature is immune to."""
    return not effect.is_condition and any(is_immune(sheet, each) for each in _barring(effect))


def _barring(effect: Effect) -> tuple[str, ...]:
    """Return the effect's descriptors, unless it only reminds its own user of a power."""
    is_on_its_user = follows(effect, Rule.MARKS) or follows(effect, Rule.REUSABLE)
    return () if is_on_its_user else source_of(effect).descriptors


def _is_paid_for(sheet: Creature, passive: Effect) -> bool:
    """Return whether a passive power holds. One that needs a pool stops when that is empty."""
    counter = uses.pool(sheet, key) if (key := source_of(passive).pool) else None
    return counter is None or counter.left > 0


def _allied_auras(table: Table, character: Character) -> Iterator[Effect]:
    for fight in roster.fights_of(table, character.id):
        side = fight.order.seat(character.id).side
        for seat in (s for s in fight.order.present if s.side is side and s.id != character.id):
            ally = table.documents.get(Character, seat.id)
            sheet = sheet_of(ally) if ally else None
            if sheet and (sheet.features or sheet.taught) and sheet.can_fight and not seat.unseen:
                powers = repertoire_of(table, sheet)
                near = [
                    each
                    for each in powers.helpful_auras
                    if ally and bodies.are_within(table, ally, character, each.power.radius)
                ]
                yield from powers.passives(sheet, near)


def figures_for(creature: Affected, power: Power, level: int | None = None) -> Figures:
    """Return the figures that a power's amounts go by, with the creature's effects counted."""
    figures = dict(figures_of(creature.sheet, power, level))
    for score in SCORES:
        figures[change_of(score)] = creature.modifier_change(score)
        figures[score] += figures[change_of(score)]
    return figures | {CASTING: max(figures[each] for each in MENTAL_SCORES)}


def as_power_effect(plain: Effect, own: OwnPower, figures: Figures) -> Effect:
    """Return the effect under the power's name and rules, with no bonuses yet."""
    term = own.label if isinstance(own.label, Term) else None
    return replace(plain, key=own.key, term=term, details=source_for(own.power, figures))


def rolled_total(table: Table, amount: Sum) -> int:
    return roll(parse_amount(amount.notation), table.dice).total if amount.dice else amount.flat


def use_up(table: Table, character: Character, check: Check) -> None:
    """End the character's effects that last for one roll, if they counted in this one."""
    counted = {each.source for each in (*check.modifiers, *check.target_modifiers)}
    used = [each for each in ongoing.effects_on(table, character.id) if each.label in counted]
    if spent := [each for each in used if follows(each, Rule.ONE_ROLL)]:
        effects.end(table, spent.__contains__, {character.id})
    if resting := [each for each in used if follows(each, Rule.ONCE_A_ROUND)]:
        effects.revise(table, lambda e: replace(e, tally=1) if e in resting else e, character.id)


def wear_down(table: Table, character: Character, to: str, amount: int, about: str = "") -> int:
    """Take up to that much from what effects grant, such as images, and return how much was taken.

    An effect that has nothing left to give ends.
    """
    left = amount

    def worn(effect: Effect) -> Effect:
        nonlocal left
        bonuses = []
        for each in effect.bonuses:
            taken = min(left, each.amount) if (each.to, each.about) == (to, about) else 0
            left -= taken
            bonuses.append(replace(each, amount=each.amount - taken))
        return replace(effect, bonuses=tuple(bonuses))

    def is_empty(effect: Effect) -> bool:
        return {(each.to, each.amount) for each in effect.bonuses} == {(to, 0)}

    effects.revise(table, worn, character.id)
    if left < amount:
        effects.end(table, is_empty, {character.id})
    return amount - left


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
    if cause.id in plain.targets and len(targets) > 1:  # one grapple does not replace another's
        condition = replace(condition, variant=f"with-{cause.id}")
    effects.begin(table, condition, duration or Duration(), early=early)


@cache
def known() -> Names[str]:
    """Return the names of the buffs and conditions that the rules define."""
    lines = {key: conditions.term(key).key.removeprefix("condition-") for key in CONDITIONS}
    states = [named("condition", line).of(key) for key, line in lines.items()]
    keys = (*power_names.lines(are_spells=True), *_OTHER_BUFFS)
    # Most lines plainly give no bonus, and reading them all would be slow.
    buffs = (key for key in keys if _MAY_GRANT.search(power_names.line_of(key) or ""))
    return Names("effect", (*states, *map(power_names.entry, filter(_is_a_buff, buffs))))


def _is_a_buff(key: str) -> bool:
    """Return whether a power's name is enough to put its bonuses on someone."""
    power = built_in(key)
    kinds = {each.kind for each in power.outcomes} - {OutcomeKind.CANCEL} if power else ()
    return bool(power and kinds == {OutcomeKind.GRANT} and not power.choices)


def is_harmful(name: str) -> bool:
    """Return whether that is the name of a harmful condition or buff."""
    if (found := known().exactly(name)) is None:
        return False
    power = None if found.thing in CONDITIONS else built_in(found.thing)
    return power.is_hostile if power else CONDITIONS[found.thing].is_harmful


def recipe(
    table: Table, plain: Effect, request: EffectRequest, caster: Character | None
) -> EffectDefinition:
    """Build the requested effect, from the tables if it names a known buff or condition.

    Any bonuses that the request gives replace those of the tables.
    """
    if request.level is not None:
        limits.within("level", request.level, lowest=1, highest=HIGHEST_LEVEL)
    typed = list(bonuses.read(request.bonuses)) if request.bonuses is not None else []
    for kind, amount in reversed(list(plain.changes.items())):
        alike = next((each for each in typed if each == Bonus(each.amount, kind.value)), None)
        typed = [
            Bonus(amount + (alike.amount if alike else 0), kind.value),
            *(b for b in typed if b != alike),
        ]
    details = None if all(each.is_plain for each in typed) else EffectSource()
    plain = replace(plain, changes={}, bonuses=tuple(typed), details=details)
    given, found = plain_definition(table, plain, request, caster), known().exactly(plain.name)
    if found is None:
        return given
    if power := None if found.thing in CONDITIONS else library_of(table).by_key(found.thing):
        effect, seconds = _as_buff(table, plain, own_power(power), request, caster)
    else:
        effect, seconds = conditions.as_condition(plain, found.thing), None
    effect = replace(effect, bonuses=plain.bonuses) if typed else effect
    return EffectDefinition(effect, is_harmful(plain.name) or given.is_harmful, seconds)


def _as_buff(
    table: Table, plain: Effect, own: OwnPower, request: EffectRequest, caster: Character | None
) -> tuple[Effect, int | None]:
    """Return the effect with a power's bonuses, and the seconds that it usually lasts."""
    power, sheet = own.power, sheet_of(caster) if caster else Creature("")
    level = request.level or (sheet.caster_level if power.is_spell else None)
    figures = figures_of(sheet, power, level)
    is_timed = request.rounds is not None or request.duration is not None
    lasts = None if is_timed else power.lasts
    amounts = [] if plain.bonuses else [each.amount for each in power.outcomes if each.amount]
    if not figures[LEVEL] and any(
        each.figures for each in (*amounts, *[t.amount for t in [lasts] if t])
    ):
        raise Refusal("effect-needs-level", name=own.label)

    rolled = partial(rolled_total, table)
    given = bonuses_of(power, power.outcomes_at(figures), figures, roll=rolled)
    effect = replace(as_power_effect(plain, own, figures), bonuses=given)
    return effect, max(1, rolled(lasts.amount.at(figures))) * lasts.unit_seconds if lasts else None


def effect_on_target(table: Table, target: Character, effect: Effect) -> Effect:
    """Return the effect as it applies to one target.

    An immune target is left out, a foe gets the penalties of a buff such as prayer, and repeated
    fear or fatigue worsens. A disguised target keeps an inert effect, so as to look like any other.
    """
    sheet = affected(table, target).defended
    hazards = PREVENTED_BY.get(effect.key, ()) if effect.is_condition else ()
    is_kept = target.is_disguised and _is_inert(sheet_of(target), effect)
    if not is_kept and any(is_immune(sheet, each) for each in (*hazards, *_barring(effect))):
        return effect.only_on(())
    if any(each.to == "con" for each in effect.bonuses) and "con" not in sheet.lacks:
        sheet.need(LEVEL)  # the change in hit points depends on the level
    if follows(effect, Rule.HINDERS_FOES) and _is_a_foe(table, target, effect):
        return replace(effect, bonuses=tuple(Bonus(-b.amount, b.to) for b in effect.bonuses))
    if effect.is_condition and effect.bonuses == CONDITIONS[effect.key].bonuses:
        key = conditions.worsened(effect.key, {e.key for e in ongoing.effects_on(table, target.id)})
        return (
            replace(conditions.as_condition(effect, key), name=key) if key != effect.key else effect
        )
    return effect


def as_written(table: Table, character: Character) -> Creature:
    """Return the character's sheet without the afflictions that are still secret."""
    return replace(sheet_of(character), afflictions=known_afflictions(table, character))


def as_seen(table: Table, character: Character) -> Creature:
    """Return the character's sheet as their effects leave it."""
    sheet = as_written(table, character)
    running = ongoing.effects_on(table, character.id)
    return sheet_with_effects(under(table, replace(character, sheet=sheet), running, False))


def tracked(table: Table, character: Character) -> Mapping[str, Stat]:
    """Return the character's figures for the fight tracker, with effects counted in AC."""
    sheet = sheet_of(character)
    stats = {k: each for k, each in sheet.stats.items() if each.value or k not in sheet.tallies}
    if "ac" not in stats:
        return stats
    running = ongoing.effects_on(table, character.id)
    creature = Affected(
        sheet, running, False, repertoire_of(table, sheet).passives(sheet), EQUIPMENT
    )
    return {**stats, "ac": figure(creature, "ac")}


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


def _is_a_foe(table: Table, target: Character, effect: Effect) -> bool:
    if effect.is_the_gms:
        return False
    for fight in roster.fights_of(table, target.id):
        if caster := fight.order.find(effect.cause):
            return caster.side is not fight.order.seat(target.id).side
    return target.is_npc != table.character(effect.cause).is_npc
