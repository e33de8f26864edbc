"""Makes and calls for checks, and works out their chances, by the rules of the mode."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from bot.core import limits
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.features.characters import group_rolls
from bot.features.characters.parts import Sheets
from bot.features.rolls.parts import CheckRequest, Checks
from bot.features.rolls.sums import Sums
from bot.table import deputies, roster
from bot.table.enforcement import ENFORCE_RULES, applies_to_caller
from bot.table.state import Character
from bot.table.table import Table


class Chances(Value):
    """Holds a character's chance of passing a check, or one chance for each spend."""

    who: str
    chances: tuple[Fraction, ...]
    by_spend: bool


def check(table: Table, request: CheckRequest, name: str | None) -> None:
    validate(table, request)
    character = deputies.acting(table, name)
    make(table, character, request)
    deputies.announce_acting(table, [character])


def make(table: Table, character: Character, request: CheckRequest) -> None:
    """Roll the character's check, refusing an untrained one where the rules bind the caller."""
    if applies_to_caller(table):
        _require_training(table, character, request)
    table.mode.part(Checks).check(table, character, request)


def call(table: Table, request: CheckRequest, targets: str | None) -> None:
    """Call for a check from the targets, as the GM. By default they are the party."""
    table.require_gm()
    validate(table, request)
    call_on(table, roster.targets(table, targets), request)


def call_on(table: Table, characters: Sequence[Character], request: CheckRequest) -> None:
    """Roll a check for each character, unless the mode calls for checks in its own way."""
    rules = table.mode.part(Checks)
    if rules.call:
        rules.call(table, characters, request)
        return
    ability = abilities_of(table, *characters).find(request.ability)
    may_try = rules.may_try if table.is_on(ENFORCE_RULES) else None

    def attempt(character: Character) -> None:
        has_it = any(each.thing == ability.thing for each in abilities_of(table, character).entries)
        if not has_it or (may_try and not may_try(character.sheet, ability.thing)):
            raise Refusal("figure-missing", who=character.name, stat=ability.label)
        rules.check(table, character, replace(request, ability=ability.spellings[0]))

    group_rolls.for_each(table, characters, attempt)


def chances(table: Table, request: CheckRequest, name: str | None) -> Chances:
    validate(table, request)
    character = roster.viewable_character(table, name, originals=False)
    if applies_to_caller(table):
        _require_training(table, character, request)
    return Chances(
        character.name,
        table.mode.part(Checks).chances(table, character, request),
        table.mode.part(Sheets).has_spends,
    )


def abilities_of(table: Table, *characters: Character) -> Names[str]:
    """Return the abilities that at least one of the characters can roll."""
    names = [table.mode.part(Sheets).ability_names(table, each.sheet) for each in characters]
    kind = Sums if any(isinstance(own, Sums) for own in names) else Names
    return kind("ability", {each.thing: each for own in names for each in own.entries}.values())


def _require_training(table: Table, character: Character, request: CheckRequest) -> None:
    may_try = table.mode.part(Checks).may_try
    if may_try is None:
        return
    ability = abilities_of(table, character).find(request.ability)
    if not may_try(character.sheet, ability.thing):
        raise Refusal("untrained", who=character.name, skill=ability.label)


def validate(table: Table, request: CheckRequest) -> None:
    request.allow_only(table.mode.part(Checks).options, table.settings.mode)
    limits.within("modifier", request.modifier)
    limits.within("difficulty", request.difficulty or 0)
