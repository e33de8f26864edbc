"""Adds, spends, refills and removes a character's counters, such as charges or daily uses."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.core.text import clean_name, clean_text, slug
from bot.core.value import Value
from bot.features.belongings import powers
from bot.features.characters import reporting
from bot.rules import belongings
from bot.rules.belongings import PURSE, Counter, Refill
from bot.rules.durations import HOUR
from bot.rules.events import Event, Kind
from bot.rules.sheet import Sheet
from bot.table import roster
from bot.table.state import Character
from bot.table.table import Table

NIGHTS_REST = 8 * HOUR


class CounterChanged(Event, tag="counter-changed"):
    who: CharacterName
    before: Counter | None
    after: Counter | None

    logged_as = Kind.CHANGES


class CountersRefilled(Event, tag="counters-refilled"):
    who: CharacterName
    counters: tuple[Counter, ...]

    logged_as = Kind.CHANGES


class CounterRequest(Value):
    name: str
    max: int
    refill: Refill | None = None
    left: int | None = None
    does: str | None = None


def names(sheet: Sheet) -> Names[Counter]:
    return Names(
        "counter", (named_literally(each, each.name) for each in sheet.belongings.counters)
    )


def spend(table: Table, character: Character, counter: Counter, amount: int = 1) -> Character:
    """Spend from a counter and return the updated character, or refuse if too few are left."""
    return _change(table, character, counter, counter.less(amount))


def add(table: Table, request: CounterRequest, name: str | None) -> None:
    """Add a counter, or change the one of that name and keep whatever the request leaves out."""
    character = roster.acting(table, name, originals=True)
    title, most = clean_name(request.name), limits.within("max", request.max, lowest=1)
    if slug(title) in (*character.sheet.figures(), *PURSE):
        raise Refusal("counter-is-a-figure", name=title)
    old = belongings.find_by_name(character.sheet.belongings.counters, title)
    counter = Counter(
        title,
        most,
        most,
        request.refill or (old.refill if old else Refill.NEVER),
        clean_text(request.does) if request.does else old.does if old else "",
    ).with_spending_of(old)
    if request.left is not None:
        counter = replace(counter, left=limits.within("left", request.left, 0, most))
    powers.check(table, character, counter.does)
    _change(table, character, old, counter)


def remove(table: Table, typed: str, name: str | None) -> None:
    character = roster.acting(table, name, originals=True)
    _change(table, character, names(character.sheet).pick(typed), None)


def top_up(table: Table, typed: str, amount: int | None, name: str | None) -> None:
    """Refill one named counter by an amount, or else to its maximum."""
    character = roster.acting(table, name)
    counter = names(character.sheet).pick(typed)
    if counter.left == counter.max:
        raise Refusal("counter-full", name=counter.name)
    more = counter.max if amount is None else limits.within("amount", amount, lowest=1)
    _change(table, character, counter, counter.refilled(more))


def refill(table: Table, characters: Iterable[Character], when: Refill) -> None:
    """Refill those of the characters' counters that refill on this occasion."""
    for character in characters:
        old = character.sheet.belongings.counters
        new = tuple(each.refilled() if each.refill is when else each for each in old)
        if filled := tuple(now for was, now in zip(old, new, strict=True) if now != was):
            _save_counters(table, character, new)
            table.emit(CountersRefilled(character.name, filled), reporting.audience_for(character))


def refill_after_rest(table: Table, seconds: int, resting: Collection[int]) -> None:
    """Refill the daily counters of those who rest, if the time is at least a night's rest."""
    if seconds >= NIGHTS_REST:
        refill(table, map(table.character, sorted(resting)), Refill.DAILY)


def refill_after_scene(table: Table) -> None:
    """Refill the counters that last one scene, for the characters who were in it."""
    refill(table, roster.affected_by_time(table), Refill.SCENE)


def refill_after_case(table: Table) -> None:
    """Refill the party's counters that last one case, if this command ended a case."""
    # A feature cannot import the mode's event class, so match its tag, which never changes.
    if any(getattr(addressed.event, "tag", None) == "case-ended" for addressed in table.events):
        refill(table, roster.whole_party(table), Refill.CASE)


def _change(
    table: Table, character: Character, before: Counter | None, after: Counter | None
) -> Character:
    counters = table.character(character.id).sheet.belongings.counters
    if after:
        counters = belongings.with_counter(counters, after)
    else:
        counters = tuple(each for each in counters if each != before)
    table.emit(CounterChanged(character.name, before, after), reporting.audience_for(character))
    return _save_counters(table, character, counters)


def _save_counters(table: Table, character: Character, counters: tuple[Counter, ...]) -> Character:
    now = table.character(character.id)
    sheet = replace(now.sheet, belongings=replace(now.sheet.belongings, counters=counters))
    return table.documents.put(replace(now, sheet=sheet))
