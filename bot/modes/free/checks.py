"""Rolls checks and saves by the table's formula, and works out their chances."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.core.character_name import NO_NAME, CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.features.characters import reporting
from bot.features.fights import effects
from bot.features.rolls.parts import CheckRequest
from bot.features.rolls.sums import keys_in
from bot.modes.free.characters import ability_names, rollable
from bot.modes.free.house_rules import formula
from bot.modes.free.rules.attempts import Attempt
from bot.rules.checks import Modifier
from bot.rules.events import Event
from bot.rules.turns.effects import Affects
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class NotApplied(Event, tag="free-not-applied"):
    """The bot could not apply something, and leaves it to the table."""

    kind: str  # of the thing, which has the line `unapplied-KIND`
    name: str = ""  # of the figure or the weapon concerned
    who: CharacterName = NO_NAME


def check(table: Table, character: Character, request: CheckRequest) -> bool:
    key = ability_names(table, character.sheet).pick(request.ability)
    return _test(table, character, key, request, Affects.CHECKS)


def save(table: Table, character: Character, request: CheckRequest) -> bool:
    return _test(table, character, request.ability, request, Affects.SAVES)


def save_difficulty(table: Table, dc: int | None, needs_verdict: bool) -> int | None:
    if dc is None and needs_verdict and formula(table).needs_difficulty:
        raise Refusal("number-to-reach", option=Term("option-dc"))
    return dc


def chances(table: Table, character: Character, request: CheckRequest) -> tuple[Fraction]:
    key = ability_names(table, character.sheet).pick(request.ability)
    attempt = _attempt(table, character, key, request, Affects.CHECKS)
    if attempt.target is None:
        raise Refusal("number-to-reach", option=Term("option-difficulty"))
    if request.difficulty is not None and formula(table).comparison:
        raise Refusal("odds-against-figure")
    return (attempt.chance(request.edge),)


def usual_difficulties(table: Table) -> Sequence[int | None]:
    """Return the difficulties that the GM's panel offers for the table's formula."""
    rule = formula(table)
    if rule.comparison:
        return ()
    if rule.is_pool:
        return None, 2, 3, 4, 5
    return (None, 10, 15, 20, 25) if "d20" in rule.dice else (None, 6, 8, 10, 12)


def figure_tested(character: Character, key: str) -> tuple[str, int]:
    """Return the name and the number of a figure, or of a sum of figures."""
    own, keys = rollable(character.sheet), keys_in(key)
    if missing := next((each for each in keys if each not in own), None):
        raise Refusal("figure-missing", who=character.name, stat=character.sheet.label(missing))
    return " + ".join(own[each][0] for each in keys), sum(own[each][1] for each in keys)


def _test(table: Table, who: Character, key: str, request: CheckRequest, kind: Affects) -> bool:
    is_against_figure = bool(formula(table).comparison)
    if request.opposed and is_against_figure:
        raise Refusal("nothing-to-oppose")
    rolled = _attempt(table, who, key, request, kind).roll(table.dice, request.edge)
    reporting.emit_test(table, who, figure_tested(who, key)[0], rolled, request.hidden)
    if request.difficulty is not None and is_against_figure:
        table.emit(NotApplied("difficulty"))
    return bool(rolled.success)


def _attempt(
    table: Table, who: Character, key: str, request: CheckRequest, kind: Affects
) -> Attempt:
    modifiers = (Modifier(request.modifier), *effects.modifiers_for(table, who, kind))
    return formula(table).attempt(figure_tested(who, key)[1], modifiers, request.difficulty)
