"""Turns stances on and off, and tracks the rounds of a rage and the fatigue that follows it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.wording import with_gender
from bot.features.characters import reporting
from bot.features.fights import effect_clock, effects, ongoing, turn_actions, turns
from bot.features.fights.effect_clock import Duration
from bot.locales.vocabulary import named
from bot.modes.pathfinder.common import FAMILY, sheet_of
from bot.modes.pathfinder.effects import inflict
from bot.modes.pathfinder.rules import buffs
from bot.modes.pathfinder.rules.figures import LEVEL
from bot.modes.pathfinder.rules.hit_points import NIGHT, SECONDS_IN_A_ROUND
from bot.modes.pathfinder.rules.stances import RAGE, RAGE_ROUNDS, STANCES
from bot.rules.turns.effects import Effect
from bot.table import deputies, initiative, roster, scenes
from bot.table.enforcement import applies_to_caller
from bot.table.requests import require_family
from bot.table.state import Character
from bot.table.table import Table

# A rage's tally is the rounds of fatigue that it will leave.
_FATIGUE_FOR_A_ROUND = 2


def names() -> Names[str]:
    return Names("stance", (named("effect-name", key) for key in STANCES))


def held_by(table: Table, character: Character) -> list[str]:
    """Return the keys of the stances that the character has on."""
    return [each.key for each in ongoing.effects_on(table, character.id) if each.is_stance]


def change(table: Table, typed: str, off: bool, name: str | None) -> None:
    """Turn a stance on or off, for the character named or else the caller's own."""
    require_family(table, FAMILY, "stance")
    is_whoever_is_up = name is None and initiative.up_for_caller(table)
    character = (
        turns.one_whose_turn(table, None) if is_whoever_is_up else deputies.acting(table, name)
    )
    (turn_off if off else turn_on)(table, character, names().pick(typed))
    deputies.announce_acting(table, [character] if name and not table.is_gm else [])


def turn_on(table: Table, character: Character, key: str) -> None:
    if key in held_by(table, character):
        raise Refusal("stance-is-on", who=character.name, name=buffs.term(key))
    if not character.sheet.can_fight:
        raise Refusal("cannot-fight", who=character.name)
    turn_actions.require_unhalted(table, character)
    if key in sheet_of(character).armour_bonuses:  # as in `AC 15 (+6 armor, -2 rage)`
        raise Refusal("stance-is-counted", who=character.name, name=buffs.term(key))
    if key == RAGE and applies_to_caller(table):
        _require_fit_to_rage(table, character)
    stance = Effect(
        key,
        character.id,
        (character.id,),
        bonuses=STANCES[key](sheet_of(character)),
        key=key,
        term=buffs.term(key),
        is_stance=True,
    )
    effects.begin(table, stance, Duration(), character.name)
    character, fights = table.character(character.id), roster.fights_of(table, character.id)
    # If it is not their turn yet, the first round of rage is spent when that turn starts.
    if key == RAGE and all(character in initiative.up(table, each) for each in fights):
        _spend_rage(table, character, 1)


def turn_off(table: Table, character: Character, key: str) -> None:
    if key not in held_by(table, character):
        raise Refusal("stance-is-off", who=character.name, name=buffs.term(key))
    effects.end(table, lambda each: each.key == key, {character.id})


def turn_came(table: Table, character: Character) -> None:
    """Spend a round of rage as a raging character's turn starts."""
    if _is_raging(table, character):
        _spend_rage(table, table.character(character.id), 1)


def time_passes(table: Table, seconds: int, resting: Collection[int]) -> None:
    """Spend rounds of rage as time passes outside a fight. A night's rest restores them."""
    raging = [t for e in ongoing.outside(table).effects if e.key == RAGE for t in e.targets]
    for character in ongoing.existing_characters(table, raging):
        if scenes.is_present(table, character.id):
            _spend_rage(table, character, seconds // SECONDS_IN_A_ROUND)
    for character in ongoing.existing_characters(table, resting if seconds >= NIGHT else ()):
        if (rounds := character.sheet.stats.get(RAGE_ROUNDS)) and rounds.max:
            reporting.update_sheet(
                table, character, character.sheet.restored(RAGE_ROUNDS, rounds.max)
            )


def end_rage_if_down(table: Table, character: Character) -> None:
    if not character.sheet.can_fight and _is_raging(table, character):
        turn_off(table, character, RAGE)


def tire_after_rage(table: Table, character: Character, before: Sequence[Effect]) -> None:
    """Make the character fatigued if their rage has just ended."""
    rage = next((each for each in before if each.key == RAGE), None)
    if rage and rage.tally and character.sheet.in_play and not _is_raging(table, character):
        inflict(table, "fatigued", [character], character, effect_clock.rounds(table, rage.tally))


def _spend_rage(table: Table, character: Character, rounds: int) -> None:
    """Spend that many rounds of rage, and end the rage if too few are left.

    The rounds that pass after it ends are taken off the fatigue that follows.
    """
    sheet = character.sheet
    is_counted = RAGE_ROUNDS in sheet.stats
    raged = min(
        rounds, max(0, sheet.value(RAGE_ROUNDS)) if is_counted else _usual_rounds(character)
    )
    if is_counted:
        had = sheet.need(RAGE_ROUNDS)
        left = replace(had, value=had.value - raged, max=had.max or had.value)
        reporting.update_sheet(table, character, sheet.with_stat(RAGE_ROUNDS, left))
    # The round in which the rage runs out is the first round of fatigue.
    owed = _FATIGUE_FOR_A_ROUND * raged - max(0, rounds - raged - 1)
    for home in ongoing.holders(table):
        counted = (
            replace(each, tally=max(0, each.tally + owed))
            if each.key == RAGE and character.id in each.targets
            else each
            for each in home.effects
        )
        ongoing.set_effects(table, home, counted)
    if raged < rounds:
        turn_off(table, character, RAGE)


def _usual_rounds(character: Character) -> int:
    """Return how many rounds a rage may last as time passes, for a sheet that gives no count."""
    return 2 + 2 * character.sheet.value(LEVEL)


def _is_raging(table: Table, character: Character) -> bool:
    return RAGE in held_by(table, character)


def _require_fit_to_rage(table: Table, character: Character) -> None:
    tired = (
        e for e in ongoing.effects_on(table, character.id) if e.key in ("fatigued", "exhausted")
    )
    if condition := next(tired, None):
        why = with_gender(condition.label, character.sheet.gender)
        raise Refusal("too-tired-to-rage", who=character.name, why=why)
    if RAGE_ROUNDS in character.sheet.stats and character.sheet.value(RAGE_ROUNDS) < 1:
        raise Refusal("no-rage-left", who=character.name)
