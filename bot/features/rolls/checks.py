"""Checks and saves, in whichever mode."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bot.core import limits
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.dice.roller import roll
from bot.features.characters import group_rolls
from bot.features.characters.parts import Sheets
from bot.features.fights.turn_actions import PLAYERS_DEAL_DAMAGE
from bot.features.rolls import harm
from bot.features.rolls.parts import CheckRequest, Checks, Saves
from bot.rules.checks import damage_after_save
from bot.rules.events import DamageRolled, Event
from bot.table import roster
from bot.table.enforcement import ENFORCE_RULES, binds_caller
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class SavesCalled(Event, tag="saves-called"):
    kind: Wording
    dc: int | None
    half: bool
    by: str | None = None


@dataclass(frozen=True)
class DamageShared(Event, tag="damage-shared"):
    shares: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Chances:
    who: str
    chances: tuple[Fraction, ...]
    by_spend: bool


def check(table: Table, request: CheckRequest, name: str | None) -> None:
    _validate(table, request)
    character = roster.acting(table, name)
    if binds_caller(table):
        _require_training(table, character, request)
    table.mode.part(Checks).check(table, character, request)


def call(table: Table, request: CheckRequest, targets: str | None) -> None:
    table.require_gm()
    _validate(table, request)
    rules, characters = table.mode.part(Checks), roster.targets(table, targets)
    if rules.call:
        rules.call(table, characters, request)
        return
    known = {each.id: _abilities(table, each).entries for each in characters}
    everyones = {entry.thing: entry for entries in known.values() for entry in entries}
    ability = Names("ability", everyones.values()).find(request.ability)
    may_try = rules.may_try if table.is_on(ENFORCE_RULES) else None

    def attempt(character: Character) -> None:
        has_it = any(each.thing == ability.thing for each in known[character.id])
        if not has_it or (may_try and not may_try(character.sheet, ability.thing)):
            raise Refusal("figure-missing", who=character.name, stat=ability.label)
        rules.check(table, character, replace(request, ability=ability.spellings[0]))

    group_rolls.for_each(table, characters, attempt)


def chances(table: Table, request: CheckRequest, name: str | None) -> Chances:
    _validate(table, request)
    character = roster.looked_at(table, name, originals=False)
    if binds_caller(table):
        _require_training(table, character, request)
    return Chances(
        character.name,
        table.mode.part(Checks).chances(table, character, request),
        table.mode.part(Sheets).has_spends,
    )


def save(
    table: Table,
    request: CheckRequest,
    targets: str,
    damage: str | None,
    half: bool,
    reaction: bool = False,
) -> None:
    saves = table.mode.part(Saves)
    _validate(table, replace(request, difficulty=None))
    characters = roster.targets(table, targets)
    for character in (each for each in characters if not each.is_npc):
        if roster.may_look_at(table, character):
            roster.require_control(table, character)
        elif not table.is_on(PLAYERS_DEAL_DAMAGE):
            raise Refusal("save-not-yours", who=character.name)
    if half and damage is None:
        raise Refusal("half-needs-damage")
    action = harm.begin_against(table, characters, damage is not None, reaction)
    amount = harm.amount_of(table, action, damage) if damage is not None else None
    dc = saves.difficulty(table, request.difficulty, amount is not None)
    # An enemy's own abilities are not for a player to find by guessing.
    known = next((each.sheet for each in characters if roster.may_look_at(table, each)), None)
    kind = saves.names(table, known or table.mode.reader.sheet_type("")).find(request.ability)
    table.tell(SavesCalled(kind.label, dc, half, roster.doer(table)))
    request = replace(request, ability=kind.thing, difficulty=dc)
    saved = group_rolls.for_each(table, characters, lambda each: saves.roll(table, each, request))
    if amount is not None:
        rolled = roll(amount, table.dice)
        total = max(0, rolled.total)
        table.tell(DamageRolled(total, (rolled,)))
        shares = [
            (c, damage_after_save(total, saved[c.id], half)) for c in characters if c.id in saved
        ]
        table.tell(DamageShared(tuple((character.name, share) for character, share in shares)))
        harm.deal(table, action, shares)


def _abilities(table: Table, character: Character) -> Names[str]:
    return table.mode.part(Sheets).ability_names(table, character.sheet)


def _require_training(table: Table, character: Character, request: CheckRequest) -> None:
    may_try = table.mode.part(Checks).may_try
    if may_try is None:
        return
    ability = _abilities(table, character).find(request.ability)
    if not may_try(character.sheet, ability.thing):
        raise Refusal("untrained", who=character.name, skill=ability.label)


def _validate(table: Table, request: CheckRequest) -> None:
    request.allow_only(table.mode.part(Checks).options, table.settings.mode)
    limits.within("modifier", request.modifier)
    limits.within("difficulty", request.difficulty or 0)
