"""Carries out `/use`, which spends a counter or an item and applies what it does."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.core import limits
from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.core.text import slug
from bot.features.belongings import counters, items, powers
from bot.features.belongings.parts import UseRequest, belonging_rules
from bot.features.characters import reporting
from bot.features.fights.turn_actions import in_a_turn
from bot.rules.belongings import Counter, Item
from bot.rules.sheet import Sheet
from bot.sheets.scanning import mentions
from bot.table import initiative, roster
from bot.table.enforcement import applies_to_caller
from bot.table.state import Character
from bot.table.table import Table


def names(sheet: Sheet) -> Names[Counter | Item]:
    """Return the names of the sheet's counters and items."""
    things: list[Counter | Item] = [*sheet.belongings.counters, *sheet.belongings.items]
    return Names("usable", (named_literally(each, each.name) for each in things))


def _with_pools(table: Table, sheet: Sheet, typed: str = "") -> Names[Counter | Item | str]:
    """Return those names, and the names of the pools that can be spent, which find their keys."""
    pools = table.mode.reader.figure_names(sheet, ())
    keys = set(belonging_rules(table).pools(sheet))
    if not names(sheet).exactly(typed):
        keys |= {slug(typed)}.intersection(belonging_rules(table).unspent(sheet))
    return Names[Any]("usable", (*names(sheet).entries, *(e for e in pools if e.thing in keys)))


def offered(table: Table, sheet: Sheet) -> Names[Any]:
    """Return the names to suggest: the sheet's powers, counters, items and pools."""
    own = belonging_rules(table).powers(table, sheet)
    return Names[Any]("usable", (*own.entries, *_with_pools(table, sheet).entries))


def start(table: Table, request: UseRequest) -> None:
    """Use the power, the counter or the item that the request names, as an action in a turn."""
    up = initiative.up_for_caller(table) if table.is_gm and request.character is None else []
    character = up[0] if len(up) == 1 else roster.acting(table, request.character)
    things = names(character.sheet)
    matches = things.matching(request.name)
    own = matches[0] if len(matches) == 1 else None
    is_granted = own is not None and isinstance(own.thing, Counter) and own.thing.granted
    if own and is_granted:  # the beginning of a counter's name means its power too
        request = replace(request, name=own.thing.name)
    # A counter that was made by hand, or that several uses are taken from, is only a counter.
    is_plain = request.amount != 1 or (things.exactly(request.name) and not is_granted)
    find = partial(belonging_rules(table).power_use, table, character, request.name)
    power = None if is_plain else find(True) or (None if matches else find(False))
    if power:
        power(table, request)
    elif request.queue:
        raise Refusal("item-not-queued")
    else:
        name = character.sheet.name if up else request.character
        action = in_a_turn(use, request.done, request.character)
        action(
            table, request.name, request.amount, request.targets, name, request.with_, request.at
        )


def use(
    table: Table,
    typed: str,
    amount: int,
    targets: str | None,
    name: str | None,
    with_: str | None = None,
    at: str | None = None,
) -> None:
    """Spend a counter, a pool or an item and apply what it does, or leave that to the GM.

    If it heals, deals damage or holds a spell, but cannot be applied, it is not spent.
    """
    character = roster.acting(table, name)
    thing = _with_pools(table, character.sheet, typed).pick(typed)
    limits.within("amount", amount, lowest=1)
    if isinstance(thing, str):
        _spend_pool(table, character, thing, amount, targets)
        return
    _require_in_play(table, character)
    roll_back = table.savepoint()
    does = thing.does if isinstance(thing, Counter) else thing.note
    power = belonging_rules(table).item_use(table, thing.name, does)
    if (with_ or at) and not power:
        raise Refusal("item-has-no-choice", name=thing.name)
    if isinstance(thing, Counter):
        counters.spend(table, character, thing, amount)
    elif not (power and mentions(thing.name, ["wand"], "word")):  # a wand is not used up
        items.move(table, thing, amount, character, None, used=True)
    if power:
        for _ in range(limits.within("amount", amount, 1, powers.MOST_AT_ONCE)):
            asked = UseRequest(typed, targets=targets, with_=with_, at=at)
            power.work(table, table.character(character.id), asked)
    elif powers.verb_of(does) or (not does and mentions(thing.name, ["spell-vessel"], "word")):
        if not powers.apply(table, character, does, amount, targets):
            roll_back()
            powers.leave_to_gm(table, character, does, targets, unspent=thing.name)
    elif does or targets:
        powers.leave_to_gm(table, character, does or thing.name, targets)


def _require_in_play(table: Table, character: Character) -> None:
    if applies_to_caller(table) and not character.sheet.in_play:
        raise Refusal("cannot-act", who=character.name)


def _spend_pool(
    table: Table, character: Character, key: str, amount: int, targets: str | None
) -> None:
    sheet, left = character.sheet, character.sheet.value(key)
    if amount > left:
        raise Refusal("too-few-left", name=sheet.label(key), left=max(0, left), amount=amount)
    pool = replace(sheet.stats[key], value=left - amount, max=sheet.stats[key].max or left)
    reporting.update_sheet(table, character, sheet.with_stat(key, pool))
    if targets:
        powers.leave_to_gm(table, character, str(sheet.label(key)), targets)
