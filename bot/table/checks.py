"""Checks and saves, in whichever mode."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.rules.checks import damage_after_save
from bot.rules.events import DamageRolled, Event
from bot.table import roster
from bot.table.harm import PLAYERS_DEAL_DAMAGE
from bot.table.requests import CheckRequest, RestRequest, SanityRequest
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
    table.mode.check(table, roster.acting(table, name), request)


def call(table: Table, request: CheckRequest, targets: str | None) -> None:
    table.require_gm()
    _validate(table, request)
    table.mode.call(table, roster.targets(table, targets), request)


def chances(table: Table, request: CheckRequest, name: str | None) -> Chances:
    _validate(table, request)
    character = roster.looked_at(table, name, originals=False)
    return Chances(
        character.name, table.mode.chances(table, character, request), table.mode.has_spends
    )


def sanity_save(table: Table, request: SanityRequest) -> None:
    table.require_gm()
    table.mode.sanity_save(table, request)


def sanity_rest(table: Table, request: RestRequest) -> None:
    table.require_gm()
    limits.within("weeks", 1 if request.weeks is None else request.weeks, 1, limits.WEEKS)
    table.mode.sanity_rest(table, request)


def save(table: Table, request: CheckRequest, targets: str, damage: str | None, half: bool) -> None:
    mode = table.mode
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
    dc = mode.save_difficulty(table, request.difficulty, decides_damage=amount is not None)
    # An enemy's own abilities are not for a player to find by guessing.
    known = next((each.sheet for each in characters if roster.may_look_at(table, each)), None)
    kind = mode.save_names(table, known or mode.reader.sheet_type("")).find(request.ability)
    table.tell(SavesCalled(kind.label, dc, half, roster.doer(table)))
    request = replace(request, ability=kind.thing, difficulty=dc)
    saved = [mode.save(table, character, request) for character in characters]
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
            table.mode.hurt(table, table.character(character.id), share)


def _validate(table: Table, request: CheckRequest) -> None:
    request.allow_only(table.mode.check_options, table.settings.mode)
    limits.within("modifier", request.modifier)
    limits.within("difficulty", request.difficulty or 0)
