"""Turns stances on and off, and keeps their bonuses in step with the sheet."""

from contextlib import suppress
from dataclasses import replace

from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.wording import with_gender
from bot.features.fights import effects, ongoing, turn_actions, turns
from bot.features.fights.effect_clock import Duration
from bot.modes.pathfinder import endings, left_to_table, uses
from bot.modes.pathfinder.common import FAMILY, sheet_of
from bot.modes.pathfinder.effects import as_power_effect
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.figures import LEVEL
from bot.modes.pathfinder.rules.lasting import bonuses_of
from bot.modes.pathfinder.rules.powers import Rule, Trigger
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.repertoire import OwnPower, figures_of, own_power
from bot.modes.pathfinder.taught import library_of, repertoire_of
from bot.rules.sheet import Sheet
from bot.rules.turns.effects import Effect
from bot.table import deputies, initiative, roster
from bot.table.enforcement import applies_to_caller
from bot.table.requests import require_family
from bot.table.state import Character
from bot.table.table import Table

_TIRED = ("fatigued", "exhausted")


def names(table: Table, sheet: Sheet) -> Names[OwnPower]:
    """Return the sheet's own stances, and then the built-in ones, which anyone may take."""
    own = repertoire_of(table, sheet).with_trigger(Trigger.STANCE)
    lines, library = power_names.lines(are_spells=False), library_of(table, sheet)
    others = filter(
        None, (library.by_key(key) for key, line in lines.items() if ": stance" in line)
    )
    found = {each.key: each for each in (*map(own_power, others), *library.for_anyone(), *own)}
    return Names("stance", (e.named for e in found.values() if e.power.trigger is Trigger.STANCE))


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
    if off and (kept_up := _kept_up_named(table, character, typed)):
        endings.stop(table, kept_up)
    else:
        (turn_off if off else turn_on)(table, character, names(table, character.sheet).pick(typed))
    deputies.announce_acting(table, [character] if name and not table.is_gm else [])


def _kept_up_named(table: Table, character: Character, typed: str) -> Effect | None:
    """Return what the character keeps up under that name, if it is no stance: a performance."""
    running = {e.key: e for e in endings.kept_up_by(table, character.id) if not e.is_stance}
    own = (each for each in repertoire_of(table, character.sheet).powers if each.key in running)
    found = Names("stance", (each.named for each in own)).exactly(typed)
    return running[found.thing.key] if found else None


def turn_on(table: Table, character: Character, own: OwnPower) -> None:
    sheet = sheet_of(character)
    if own.key in held_by(table, character):
        raise Refusal("stance-is-on", who=character.name, name=own.label)
    if not sheet.can_fight:
        raise Refusal("cannot-fight", who=character.name)
    turn_actions.require_unhalted(table, character)
    if own.key in sheet.armour_bonuses:  # as in `AC 15 (+6 armor, -2 rage)`
        raise Refusal("stance-is-counted", who=character.name, name=own.label)
    has_upkeep = Rule.UPKEEP in own.power.rules
    if applies_to_caller(table):
        _require_fit(table, character, own)
    stance = replace(
        as_effect(sheet, own), cause=character.id, targets=(character.id,), is_stance=True
    )
    effects.begin(table, stance, Duration(), character.name)
    left_to_table.note(table, character, own.label, left_to_table.notes_of(table, sheet, own))
    character, fights = table.character(character.id), roster.fights_of(table, character.id)
    if not has_upkeep:
        uses.pay_for(table, character, own)
    # If it is not their turn yet, the first round is paid for when that turn starts.
    elif all(character in initiative.up(table, each) for each in fights):
        endings.pay_upkeep(table, stance, 1)


def as_effect(sheet: Creature, own: OwnPower) -> Effect:
    """Return a stance's bonuses for this sheet, or refuse if it lacks a figure that they need."""
    figures = figures_of(sheet, own.power)
    for key in {key for each in own.power.amounts() for key in each.figures} & {LEVEL, "bab"}:
        figures[key] or sheet.need(key)
    plain = as_power_effect(
        Effect(own.power.name if isinstance(own.label, str) else own.key, 0, ()), own, figures
    )
    return replace(plain, bonuses=bonuses_of(own.power, own.power.outcomes_at(figures), figures))


def turn_off(table: Table, character: Character, own: OwnPower) -> None:
    if own.key not in held_by(table, character):
        raise Refusal("stance-is-off", who=character.name, name=own.label)
    effects.end(table, lambda each: each.key == own.key and each.is_stance, {character.id})


def follow_sheet(table: Table, character: Character) -> None:
    """Work the character's stances out again, from a sheet or a line that has just been written."""
    if not held_by(table, character):
        return
    sheet = sheet_of(table.character(character.id))
    known = {each.thing.key: each.thing for each in names(table, sheet).entries}

    def renewed(effect: Effect) -> Effect:
        with suppress(Refusal):
            if effect.is_stance and effect.key in known:
                return replace(effect, bonuses=as_effect(sheet, known[effect.key]).bonuses)
        return effect

    effects.revise(table, renewed, character.id)


def _require_fit(table: Table, character: Character, own: OwnPower) -> None:
    tired = (each for each in ongoing.effects_on(table, character.id) if each.key in _TIRED)
    if Rule.TIRES in own.power.rules and (condition := next(tired, None)):
        why = with_gender(condition.label, character.sheet.gender)
        raise Refusal("too-tired-to-rage", who=character.name, why=why)
    if uses.is_spent(character.sheet, own):
        key = "no-rage-left" if own.power.spends == endings.RAGE_ROUNDS else "spell-is-spent"
        raise Refusal(key, who=character.name, spell=own.label)
