"""Rolls skill checks, ability checks and saves, and works out the odds of a check."""

from fractions import Fraction
from functools import partial

from bot.core import limits
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.text import clean_name
from bot.core.wording import Term, Wording
from bot.dice.source import Dice
from bot.features.rolls.parts import CheckRequest
from bot.locales.vocabulary import vocabulary
from bot.modes.pathfinder import disguises, lore
from bot.modes.pathfinder.characters import ability_names
from bot.modes.pathfinder.effects import affected, use_up
from bot.modes.pathfinder.left_to_table import LeftToTable
from bot.modes.pathfinder.rules import figures, rolls, skills
from bot.modes.pathfinder.rules.affected import Affected
from bot.modes.pathfinder.rules.situation import Situation, with_hazards
from bot.modes.pathfinder.sheets.notation.clause import Clause
from bot.modes.pathfinder.sheets.notation.words import OPPOSING_TAGS
from bot.rules.checks import Check, Modifier, chance_of
from bot.rules.sheet import Sheet
from bot.table import roster, secrecy
from bot.table.enforcement import ENFORCE_RULES
from bot.table.state import Character
from bot.table.table import Table


def save_names(table: Table, sheet: Sheet) -> Names[str]:
    return Names("save", vocabulary("stat", figures.SAVES).entries)


def check(table: Table, character: Character, request: CheckRequest) -> None:
    ability = ability_names(table, character.sheet).find(request.ability)
    if request.foe and ability.thing in lore.SKILLS and request.difficulty is None:
        roll = partial(_roll, table, character, ability.thing, dice=table.dice)
        lore.recall(table, character, ability, request, roll)
    else:
        _test(table, character, ability.thing, ability.label, request, request.hidden)


def chances(table: Table, character: Character, request: CheckRequest) -> tuple[Fraction, ...]:
    if request.difficulty is None:
        raise Refusal("odds-need-difficulty")
    key = ability_names(table, character.sheet).pick(request.ability)
    rolled = 2 if affected(table, character).edge else 1
    return (chance_of(partial(_roll, table, character, key, request), 20, rolled),)


def save_difficulty(table: Table, dc: int | None, decides_damage: bool) -> int | None:
    """Validate and return a save's DC, which is required if the save decides damage."""
    if dc is None and decides_damage:
        raise Refusal("damage-needs-dc")
    return dc and limits.within("dc", dc)


def save(table: Table, character: Character, request: CheckRequest) -> bool:
    """Roll and report a save, and return whether it succeeded."""
    key = request.ability
    return bool(
        _test(table, character, key, character.sheet.label(key), request, request.hidden).success
    )


def secret_check(table: Table, character: Character, key: str, dc: int) -> Check:
    """Roll a check that the rules call for, without emitting any event."""
    creature = affected(table, character)
    return rolls.check(creature.sheet, key, dc, table.dice, creature.check(key))


def _tags_of(typed: str | None) -> frozenset[str]:
    """Read what a save is against, such as `poison` or `a fear spell`."""
    clause = Clause.of(clean_name(typed) if typed else "")
    tags = clause.take_all(OPPOSING_TAGS)
    if clause:
        raise Refusal("against-unreadable", text=typed)
    return frozenset(with_hazards(tags))


def _note_withheld(table: Table, modifiers: list[Modifier]) -> None:
    """Tell the GM alone of the bonuses that a check goes without, to keep a foe's disguise."""
    with secrecy.gm_alone(table):
        for each in modifiers:
            what = each.source or ""
            table.emit(LeftToTable(what, (f"{each.amount:+}", Term("note-disguise"))))


def _test(
    table: Table,
    who: Character,
    key: str,
    what: Wording,
    request: CheckRequest,
    hidden: bool = False,
) -> Check:
    """Roll and report a check or a save. A save counts the bonuses that a disguise hides."""
    if key in figures.SAVES:
        creature, foe = _facing(table, who, key, request)
        check = _roll_as(table, creature, key, request, table.dice)
        shown = disguises.as_shown(check, creature, key, foe)
    else:
        check = shown = _roll(table, who, key, request, table.dice)
    disguises.emit_test(table, who, what, check, shown, hidden)
    use_up(table, who, check)
    return check


def _roll(table: Table, who: Character, key: str, request: CheckRequest, dice: Dice) -> Check:
    """Roll a check without the bonuses that would give a disguised foe away."""
    whole, foe = _facing(table, who, key, request)
    creature = disguises.as_it_appears(whole, foe)
    if creature is not whole:
        _note_withheld(
            table, [each for each in whole.check(key) if each not in creature.check(key)]
        )
    return _roll_as(table, creature, key, request, dice)


def _facing(
    table: Table, who: Character, key: str, request: CheckRequest
) -> tuple[Affected, Character | None]:
    """Return the roller as it stands against what the request names, and any foe that it names."""
    foe = roster.named(table, request.foe) if request.foe else None
    situation = Situation(opposing=_tags_of(request.against), opponent=foe.id if foe else None)
    creature = affected(table, who, key not in figures.SAVES).facing(
        affected(table, foe) if foe else None, situation
    )
    return creature, foe


def _roll_as(
    table: Table, creature: Affected, key: str, request: CheckRequest, dice: Dice
) -> Check:
    modifiers = (Modifier(request.modifier), *creature.check(key))
    kind = rolls.save if key in figures.SAVES else rolls.check
    roll = partial(kind, creature.sheet, key, request.difficulty, extra=modifiers)
    rolled = rolls.with_edge(creature.edge, roll, dice)
    return skills.capped(creature.sheet, key, rolled) if table.is_on(ENFORCE_RULES) else rolled
