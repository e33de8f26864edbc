"""Rolls initiative and attacks by the table's house rules."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.core.text import clean_name, slug
from bot.dice.parser import parse_amount
from bot.dice.results import Result
from bot.dice.roller import roll
from bot.features.characters import reporting
from bot.features.characters.parts import own_weapons
from bot.features.fights import effects
from bot.features.fights.parts import AttackRequest, AttackSequence, Entrant, require_plain_entrants
from bot.locales.vocabulary import is_word
from bot.modes.free.characters import ability_names, rollable, sheet_of
from bot.modes.free.checks import Figure, NotApplied, doubts_about, figure_tested, say_doubts
from bot.modes.free.house_rules import DEFENCE_NAMES, INITIATIVE, formula
from bot.modes.free.sheets.sheet import FreeWeapon, keys_for
from bot.rules.checks import Check, Modifier, total_of
from bot.rules.events import Attacked, DamageRolled
from bot.rules.turns.effects import Affects
from bot.rules.turns.order import InitiativeResult
from bot.table.dry_run import trial_table
from bot.table.state import Character
from bot.table.table import Table

_NAMED_TERM = re.compile(r"(?:^|\+ ?)([^\W\d_]+(?: [^\W\d_]+){0,2})\b")
_DICE = re.compile(r"[+-]? ?[0-9]*d[0-9]+", re.IGNORECASE)
_SHORTEST_PREFIX = 3


def initiative(table: Table, entrants: Sequence[Entrant]) -> list[InitiativeResult]:
    require_plain_entrants(table, entrants)
    return [_placing(table, each.character) for each in entrants]


def _placing(table: Table, character: Character) -> InitiativeResult:
    result, keys, doubts = _roll_over_the_sheet(table, character, table.choice(INITIATIVE))
    say_doubts(table, character, doubts)
    placing = InitiativeResult((result.total,), figures=keys)
    if not result.has_dice:
        return replace(placing, score=result.total)
    return replace(placing, check=Check(0, (), (), result.total, roll=result))


def _roll_over_the_sheet(
    table: Table, character: Character, notation: str
) -> tuple[Result, tuple[str, ...], list[NotApplied]]:
    """Roll dice that name figures, and return also their keys. A missing figure counts as 0."""
    own, names = rollable(character.sheet), ability_names(table, character.sheet)
    used, missing = set[str](), set[str]()

    def bonus(name: str, whole: bool) -> int | None:
        keys = [key for key in keys_for(name) if key in own]
        if not (keys or whole) and len(name) >= _SHORTEST_PREFIX:
            found = names.matching(name)
            keys = [found[0].thing] if len(found) == 1 else []
        if not (keys or whole):
            missing.add(name)
        used.update(keys[:1])
        return own[keys[0]][1] if keys else None if whole else 0

    notation = _NAMED_TERM.sub(lambda term: _dice_named(character, term[1]) or term[0], notation)
    result = roll(parse_amount(notation.removeprefix("+"), bonus), table.dice)
    added = sorted(used) if result.has_dice else ()  # a score alone is meant whole
    return result, tuple(used), doubts_about(table, character, added, sorted(missing))


def attack(table: Table, sequence: AttackSequence, request: AttackRequest) -> None:
    attacker, target = sequence.attacker, sequence.next_target()
    if target is None:
        return
    weapon = _weapon(table, attacker, request)
    with trial_table(table) as trial:  # so that damage that cannot be read is refused on a miss too
        _roll_damage(trial, attacker, weapon)
    hits = _roll_to_hit(table, attacker, target, weapon, request)
    if hits is False:
        return
    damage = _roll_damage(table, attacker, weapon)
    if hits is None:
        table.emit(NotApplied("hit", table.choice(DEFENCE_NAMES), target.name))
    elif damage is None:
        table.emit(NotApplied("weapon", weapon.name))
    elif target.sheet.vitality not in target.sheet.stats:
        table.emit(NotApplied("damage", sheet_of(target).health_names, target.name))
    else:
        sequence.land(target, damage)


def _weapon(table: Table, attacker: Character, request: AttackRequest) -> FreeWeapon:
    """Return a weapon of the sheet, or one improvised from the options `ability` and `damage`."""
    sheet = sheet_of(attacker)
    known = own_weapons(sheet)
    # With no weapon named, `ability` serves the first one if the sheet gives it nothing to roll.
    needs_ability = any(each.bonus is None and not each.figures for each in sheet.weapons[:1])
    is_own = known.matching(request.weapon) if request.weapon else needs_ability
    if request.ability and not is_own:
        label = ability_names(table, sheet).find(request.ability).label
        weapon = FreeWeapon(name=clean_name(request.weapon) if request.weapon else str(label))
    elif sheet.weapons:
        name = known.pick(request.weapon) if request.weapon else sheet.weapons[0].name
        weapon = next(each for each in sheet.weapons if each.name == name)
    else:
        raise Refusal("no-weapon", who=sheet.shown_name, example=table.mode.term("example-attack"))
    if request.ability:  # found now, so that a typing mistake is refused and never counts as 0
        typed = ability_names(table, sheet).find(request.ability).spellings[0]
        weapon = replace(weapon, bonus=None, figures=typed)
    return replace(weapon, damage=request.damage or weapon.damage)


def _skill(table: Table, attacker: Character, weapon: FreeWeapon) -> Figure:
    """Return the weapon's bonus, or else the figures that it names, or one named like it."""
    if weapon.bonus is not None:
        return Figure(weapon.name, weapon.bonus, [])
    names = ability_names(table, attacker.sheet)
    if not (weapon.figures or len(names.matching(weapon.name)) == 1):
        raise Refusal("weapon-lacks-bonus", name=weapon.name)
    terms = [each.strip() for each in (weapon.figures or weapon.name).split("+")]
    known = [each for each in terms if names.matching(each)] or terms
    figure = figure_tested(table, attacker, names.pick("+".join(known)))
    lacking = doubts_about(table, attacker, (), (each for each in terms if each not in known))
    return figure._replace(doubts=[*lacking, *figure.doubts])


def _roll_to_hit(
    table: Table, attacker: Character, target: Character, weapon: FreeWeapon, request: AttackRequest
) -> bool | None:
    """Roll the attack, and return whether it hits, or None if there is no number to reach."""
    rule, key = formula(table), sheet_of(target).find(table.choice(DEFENCE_NAMES))
    modifiers = (
        Modifier(request.modifier),
        *effects.modifiers_for(table, attacker, Affects.ATTACK),
    )
    guards = effects.modifiers_for(table, target, Affects.AC)
    if key and not rule.comparison:
        defence, whose_number = target.sheet.value(key) + total_of(guards), target
    else:
        defence, whose_number = None, attacker
        modifiers = (*modifiers, *(replace(each, amount=-each.amount) for each in guards))
    skill = _skill(table, attacker, weapon)
    attempt = rule.attempt(skill.number, modifiers, defence, skill.sizes)
    rolled = attempt.roll(table.dice, request.edge)
    event = Attacked(attacker.name, target.name, weapon.name, rolled)
    reporting.emit_attack(table, attacker, whose_number, event, skill.keys)
    say_doubts(table, attacker, skill.doubts)
    return rolled.success


def _roll_damage(table: Table, attacker: Character, weapon: FreeWeapon) -> int | None:
    """Roll and announce the weapon's damage, or return None if it has none."""
    if not weapon.damage:
        return None
    dice, keys, doubts = _roll_over_the_sheet(table, attacker, weapon.damage)
    extra = effects.modifiers_for(table, attacker, Affects.DAMAGE)
    damage = DamageRolled(max(0, dice.total + total_of(extra)), (dice,), extra)
    reporting.emit_damage(table, attacker, damage, keys)
    say_doubts(table, attacker, doubts)
    return damage.total


def _dice_named(character: Character, name: str) -> str | None:
    """Return as a signed term the dice that the sheet gives under a name, as `DB: +1d4` does."""
    key = sheet_of(character).find(name)
    if key and character.sheet.stats[key].die:
        return f"+{character.sheet.stats[key].written()}"
    texts = [text for label, text in character.sheet.prose.items() if slug(label) in keys_for(name)]
    dice = (
        "0" if texts and is_word(texts[0], "none") else next(filter(_DICE.fullmatch, texts), None)
    )
    return dice and (dice if dice[0] in "+-" else f"+{dice}")
