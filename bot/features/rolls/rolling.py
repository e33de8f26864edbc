"""Parses and rolls free dice and macros, with or without a campaign."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.core.character_name import CharacterName
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.text import shorten
from bot.dice.parser import parse, parse_amount
from bot.dice.results import Series
from bot.dice.roller import roll_request
from bot.dice.source import Dice
from bot.dice.syntax import Node, Request
from bot.features.characters import macros, reporting
from bot.rules.events import Event, Kind
from bot.rules.sheet import Sheet
from bot.table import roster
from bot.table.audiences import AddressedEvent, Audience, addressed
from bot.table.caller import Caller
from bot.table.state import Character
from bot.table.table import Table


class Rolled(Event, tag="rolled"):
    who: CharacterName
    series: tuple[Series, ...]

    undoable = False
    logged_as = Kind.ROLLS


class RolledInSecret(Event, tag="rolled-in-secret"):
    who: CharacterName
    needs_button: bool = True  # False if the post gets one for the result's own audience

    undoable = False
    logged_as = Kind.ROLLS


def roll(table: Table, notation: str, secret: bool, name: str | None) -> None:
    character = roster.acting(table, name) if name else roster.active(table)
    if character is None:
        table.events += roll_as_person(table.caller, notation, secret, table.dice)
        return
    named: set[str] = set()
    requests = requests_for(table, character, notation, named)
    rolled = Rolled(character.name, _series(requests, table.dice))
    secret = secret or reporting.reveals_private(table, character, named)
    # The GM's own name stands on a secret roll, since an NPC's may be the secret.
    table.events += _events_for(
        table.caller, rolled, secret, table.caller.name if character.is_npc else ""
    )


def requests_for(
    table: Table, character: Character | None, notation: str, named: set[str] | None = None
) -> list[Request]:
    """Parse dice that may name the character's figures, or be the name of one of their macros.

    The keys of the figures that they name are added to `named`.
    """
    if character is None:
        return parse(notation, no_sheet)
    bonuses = _bonuses(table, character, named)
    if macro := macros.names(table, character).exactly(notation):
        requests = parse(macro.thing, bonuses)
        return [replace(each, label=each.label or str(macro.label)) for each in requests]
    return parse(notation, bonuses)


def amount_for(
    table: Table, character: Character | None, notation: str, named: set[str] | None = None
) -> Node:
    """Parse an amount of damage or healing, which may name the character's figures.

    The keys of the figures that it names are added to `named`.
    """
    if character is None:
        return parse_amount(notation, no_sheet)
    return parse_amount(notation, _bonuses(table, character, named))


def requests_for_named(table: Table, notation: str, name: str | None) -> list[Request]:
    """Parse dice for the character named, or else for the caller's active one."""
    return requests_for(
        table, roster.viewable_character(table, name) if name else roster.active(table), notation
    )


def roll_for(
    table: Table, character: Character | None, notation: str, in_public: bool
) -> tuple[Series, ...]:
    """Roll dice for a post, and return the results that it may show.

    A public roll that would reveal a private figure returns none, and goes to its player instead.
    """
    named: set[str] = set()
    series = _series(requests_for(table, character, notation, named), table.dice)
    if not (in_public and character and reporting.reveals_private(table, character, named)):
        return series
    table.emit(RolledInSecret(character.name, needs_button=False))
    reporting.emit_to_owner(table, character, Rolled(character.name, series))
    return ()


def roll_macro(table: Table, typed: str, secret: bool, name: str | None) -> None:
    macro = macros.names(table, roster.acting(table, name)).find(typed)
    roll(table, str(macro.label), secret, name)


def save_macro(table: Table, typed: str, notation: str, name: str | None) -> None:
    character = roster.acting(table, name, originals=True)
    if macros.names(table, character).exactly(notation):
        raise Refusal("macro-in-macro")
    requests_for(table, character, notation)
    macros.save(table, character, typed, notation)


def roll_as_person(caller: Caller, notation: str, secret: bool, dice: Dice) -> list[AddressedEvent]:
    """Roll dice for a user with no character, and return the events. It needs no campaign."""
    return _events_for(
        caller, Rolled(CharacterName(caller.name), _series(parse(notation, no_sheet), dice)), secret
    )


def _series(requests: list[Request], dice: Dice) -> tuple[Series, ...]:
    return tuple(roll_request(request, dice) for request in requests)


def _events_for(
    caller: Caller, rolled: Rolled, secret: bool, alias: str = ""
) -> list[AddressedEvent]:
    """Return a roll's events: a public one, or a public notice and the caller's secret result."""
    if not secret:
        return [addressed(rolled, Audience.PUBLIC, caller)]
    return [
        addressed(RolledInSecret(CharacterName(alias) or rolled.who), Audience.PUBLIC, caller),
        addressed(rolled, Audience.CALLER, caller),
    ]


def _bonuses(
    table: Table, character: Character, named: set[str] | None
) -> Callable[[str, bool], int | None]:
    figures = Names("stat", table.mode.reader.figure_names(character.sheet))
    return partial(_bonus, character.sheet, figures, set() if named is None else named)


def _bonus(
    sheet: Sheet, figures: Names[str], named: set[str], name: str, whole: bool
) -> int | None:
    """Return the bonus of the figure that a name in the dice means, or None if it is not one."""
    if exact := figures.exactly(name):
        named.add(exact.thing)
        return sheet.bonus(exact.thing)
    # One or two letters are more likely a slip in the dice than the start of a name.
    if whole or len(name) < 3:
        return None
    if not (figures.matching(name) or figures.nearest(name)):
        raise Refusal("bonus-unknown", text=shorten(name, 40))
    named.add(key := figures.pick(name))
    return sheet.bonus(key)


def no_sheet(name: str, whole: bool) -> None:
    """Refuse a figure's name in the dice. It is the bonus lookup for a roll with no sheet."""
    if not whole and len(name) >= 3:
        raise Refusal("bonus-needs-sheet", text=shorten(name, 40))
