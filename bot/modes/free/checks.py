"""Rolls checks and saves by the table's formula, and works out their chances."""

import re
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.core.character_name import NO_NAME, CharacterName
from bot.core.refusal import Refusal
from bot.core.text import slug
from bot.core.wording import Term
from bot.features.characters import group_rolls, reporting
from bot.features.fights import effects
from bot.features.rolls.checks import abilities_of
from bot.features.rolls.parts import CheckRequest
from bot.features.rolls.sums import keys_in
from bot.locales.vocabulary import named
from bot.modes.free.characters import ability_names, rollable, save_names
from bot.modes.free.house_rules import formula
from bot.modes.free.rules.attempts import Attempt, Formula, formula_of
from bot.modes.free.sheets.sheet import is_score, keys_for
from bot.rules.checks import Modifier
from bot.rules.events import Event
from bot.rules.sheet import Stat, Style
from bot.rules.turns.effects import Affects
from bot.table.state import Character
from bot.table.table import Table

_HIGHEST_BONUS = 5  # a higher number is taken to be a score


class NotApplied(Event, tag="free-not-applied"):
    """The bot could not apply something, and leaves it to the table."""

    kind: str  # of the thing, which has the line `unapplied-KIND`
    name: str = ""  # of the figure or the weapon concerned
    who: CharacterName = NO_NAME


class Figure(NamedTuple):
    """A figure that is tested, or a sum of them."""

    name: str
    number: int
    doubts: list[NotApplied]  # to be said after the roll
    keys: Sequence[str] = ()
    sizes: Sequence[int] = ()  # of those that are dice, which `number` leaves out
    is_percent: bool = False

    def formula(self, table: Table) -> Formula:
        """Return the table's formula, but for a percentage in a game that rolls no d100."""
        rule = formula(table)
        is_apart = self.is_percent and not re.search("d(?:100|%)", rule.dice)
        return formula_of("1d100<=N") if is_apart else rule


def check(table: Table, character: Character, request: CheckRequest) -> bool:
    key = ability_names(table, character.sheet).pick(request.ability)
    return _test(table, character, key, request, Affects.CHECKS)


def call(table: Table, characters: Sequence[Character], request: CheckRequest) -> None:
    """Roll a test for each character, under whatever name their sheet gives the figure."""
    key = abilities_of(table, *characters).pick(request.ability)
    group_rolls.for_each(
        table, characters, lambda each: _test(table, each, key, request, Affects.CHECKS)
    )


def save(table: Table, character: Character, request: CheckRequest) -> bool:
    return _test(table, character, request.ability, request, Affects.SAVES)


def save_difficulty(table: Table, dc: int | None, needs_verdict: bool) -> int | None:
    if dc is None and needs_verdict and formula(table).needs_difficulty:
        raise Refusal("number-to-reach", option=Term("option-dc"))
    return dc


def chances(table: Table, character: Character, request: CheckRequest) -> tuple[Fraction]:
    key = ability_names(table, character.sheet).pick(request.ability)
    figure = figure_tested(table, character, key)
    attempt = _attempt(table, character, figure, request, Affects.CHECKS)
    if attempt.target is None:
        raise Refusal("number-to-reach", option=Term("option-difficulty"))
    if request.difficulty is not None and figure.formula(table).comparison:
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


def horror_difficulties(table: Table) -> Sequence[int]:
    """Return the difficulties of a test of Sanity, if the table's formula needs one."""
    return [*filter(None, usual_difficulties(table))] if formula(table).needs_difficulty else ()


def figure_tested(table: Table, who: Character, key: str, is_save: bool = False) -> Figure:
    """Return a character's figure, or sum of figures, and refuse if the sheet has none of it."""
    own = rollable(who.sheet)
    terms = [(each, _own_key(own, each, is_save)) for each in keys_in(key)]
    found = [each for _, each in terms if each]
    lacking = [_name_of(table, who, asked) for asked, each in terms if not each]
    if not found:
        raise Refusal("figure-missing", who=who.name, stat=" + ".join(lacking))
    names, numbers = zip(*(own[each] for each in found), strict=True)
    stats = [who.sheet.stats.get(each, Stat(0)) for each in found]  # a weapon has none
    dice = [each for each in stats if each.die]
    doubts = doubts_about(table, who, found, lacking)
    if not formula(table).rolls_figure:
        doubts += (NotApplied("die", each.name or "", who.name) for each in dice)
    is_percent = all(each.style is Style.PERCENT and each.bonus is None for each in stats)
    sizes = [each.value for each in dice]
    return Figure(" + ".join(names), sum(numbers), doubts, found, sizes, is_percent)


def doubts_about(
    table: Table, who: Character, keys: Iterable[str], lacking: Iterable[str]
) -> list[NotApplied]:
    """Return what may be wrong in a roll of these figures, and of those that the sheet lacks."""
    doubts = [NotApplied("figure", name, who.name) for name in lacking]
    for key in keys:
        stat, note = who.sheet.stats.get(key), who.sheet.details.get(key, "")
        if stat and _is_bare_score(table, stat):
            doubts.append(NotApplied("score", stat.name or key, who.name))
        if stat and re.search("[0-9]", note) and not note.startswith(f"{stat.written()}/"):
            doubts.append(NotApplied("note", f"{stat.name} ({note})", who.name))
    return doubts


def say_doubts(table: Table, who: Character, doubts: Iterable[NotApplied]) -> None:
    for doubt in doubts:
        table.emit(doubt, reporting.audience_for(who))


def _name_of(table: Table, who: Character, key: str) -> str:
    """Return the name of a figure that the character lacks, as others' sheets write it."""
    known = save_names(table, who.sheet).exactly(key)
    return str(known.label) if known else key.replace("-", " ").capitalize()


def _own_key(own: Collection[str], key: str, is_save: bool) -> str | None:
    """Return the key that a sheet has for a figure. A save prefers one such as `Dex (Saves)`."""
    keys = keys_for(key)
    words = map(slug, named("word", "save-list").spellings if is_save else ())
    saves = (form for word in words for k in keys for form in (f"{k}-{word}", f"{word}-{k}"))
    return next((each for each in (*saves, *keys) if each in own), None)


def _test(table: Table, who: Character, key: str, request: CheckRequest, kind: Affects) -> bool:
    figure = figure_tested(table, who, key, kind is Affects.SAVES)
    is_against_figure = bool(figure.formula(table).comparison)
    if request.opposed and is_against_figure:
        raise Refusal("nothing-to-oppose")
    rolled = _attempt(table, who, figure, request, kind).roll(table.dice, request.edge)
    reporting.emit_test(table, who, figure.name, rolled, request.hidden, figure.keys)
    say_doubts(table, who, figure.doubts)
    if request.difficulty is not None and is_against_figure:
        table.emit(NotApplied("difficulty"))
    return bool(rolled.success)


def _is_bare_score(table: Table, stat: Stat) -> bool:
    """Return whether a d20 or 2d6 has a score such as `STR 15` added, which few games mean."""
    if not (is_score(stat.name or "") and formula(table).dice.endswith(("d20+N", "2d6+N"))):
        return False
    return stat.bonus is None and not (stat.style or stat.die) and stat.value > _HIGHEST_BONUS


def _attempt(
    table: Table, who: Character, figure: Figure, request: CheckRequest, kind: Affects
) -> Attempt:
    modifiers = (Modifier(request.modifier), *effects.modifiers_for(table, who, kind))
    rule = figure.formula(table)
    return rule.attempt(figure.number, modifiers, request.difficulty, figure.sizes)
