"""Checks and saves, in whichever mode."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.features.characters.parts import Health, Sheets
from bot.features.rolls.harm import PLAYERS_DEAL_DAMAGE
from bot.features.rolls.parts import CheckRequest, Checks, Saves
from bot.rules.checks import damage_after_save
from bot.rules.events import DamageRolled, Event
from bot.table import roster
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
    table.mode.part(Checks).check(table, roster.acting(table, name), request)


def call(table: Table, request: CheckRequest, targets: str | None) -> None:
    table.require_gm()
    _validate(table, request)
    rules, characters = table.mode.part(Checks), roster.targets(table, targets)
    if rules.call:
        rules.call(table, characters, request)
        return
    for character in characters:
        rules.check(table, character, request)


def chances(table: Table, request: CheckRequest, name: str | None) -> Chances:
    _validate(table, request)
    character = roster.looked_at(table, name, originals=False)
    return Chances(
        character.name,
        table.mode.part(Checks).chances(table, character, request),
        table.mode.part(Sheets).has_spends,
    )


def save(table: Table, request: CheckRequest, targets: str, damage: str | None, half: bool) -> None:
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
    amount = parse_amount(damage) if damage is not None else None
    dc = saves.difficulty(table, request.difficulty, amount is not None)
    # An enemy's own abilities are not for a player to find by guessing.
    known = next((each.sheet for each in characters if roster.may_look_at(table, each)), None)
    kind = saves.names(table, known or table.mode.reader.sheet_type("")).find(request.ability)
    table.tell(SavesCalled(kind.label, dc, half, roster.doer(table)))
    request = replace(request, ability=kind.thing, difficulty=dc)
    saved = [saves.roll(table, character, request) for character in characters]
    if amount is not None:
        rolled = roll(amount, table.dice)
        total = max(0, rolled.total)
        table.tell(DamageRolled(total, (rolled,)))
        shares = [damage_after_save(total, success, half) for success in saved]
        _deal(table, list(zip(characters, shares, strict=True)))


def _deal(table: Table, shares: list[tuple[Character, int]]) -> None:
    table.tell(DamageShared(tuple((character.name, share) for character, share in shares)))
    for character, share in shares:
        if share:
            table.mode.part(Health).hurt(table, table.character(character.id), share, False)


def _validate(table: Table, request: CheckRequest) -> None:
    request.allow_only(table.mode.part(Checks).options, table.settings.mode)
    limits.within("modifier", request.modifier)
    limits.within("difficulty", request.difficulty or 0)
