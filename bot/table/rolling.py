"""Free rolls, with or without a campaign."""

from dataclasses import dataclass
from functools import partial

from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.text import shorten
from bot.dice.parser import Bonuses, parse
from bot.dice.results import Series
from bot.dice.roller import roll_request
from bot.dice.source import Dice
from bot.rules.events import Event
from bot.rules.sheet import Sheet
from bot.table import roster
from bot.table.table import Audience, Caller, Table, Told


@dataclass(frozen=True)
class Rolled(Event, tag="rolled"):
    who: str
    series: tuple[Series, ...]

    undoable = False


@dataclass(frozen=True)
class RolledInSecret(Event, tag="rolled-in-secret"):
    who: str

    undoable = False


def roll(table: Table, notation: str, secret: bool, name: str | None) -> None:
    character = roster.acting(table, name) if name else roster.active(table)
    if character is None:
        table.told += roll_as_person(table.caller, notation, secret, table.dice)
        return
    figures = Names("stat", table.mode.reader.figure_names(character.sheet))
    bonuses = partial(_bonus, character.sheet, figures)
    rolled = Rolled(character.name, _series(notation, table.dice, bonuses))
    # The GM's own name stands on a secret roll, since an NPC's may be the secret.
    table.told += _told(table.caller, rolled, secret, table.caller.name if character.is_npc else "")


def roll_as_person(caller: Caller, notation: str, secret: bool, dice: Dice) -> list[Told]:
    return _told(caller, Rolled(caller.name, _series(notation, dice, _no_sheet)), secret)


def _series(notation: str, dice: Dice, bonuses: Bonuses) -> tuple[Series, ...]:
    return tuple(roll_request(request, dice) for request in parse(notation, bonuses))


def _told(caller: Caller, rolled: Rolled, secret: bool, alias: str = "") -> list[Told]:
    if not secret:
        return [Told(rolled, Audience.PUBLIC, caller.channel_id)]
    return [
        Told(RolledInSecret(alias or rolled.who), Audience.PUBLIC, caller.channel_id),
        Told(rolled, Audience.CALLER, caller.channel_id),
    ]


def _bonus(sheet: Sheet, figures: Names[str], name: str, whole: bool) -> int | None:
    if exact := figures.exactly(name):
        return sheet.bonus(exact.thing)
    # One or two letters are more likely a slip in the dice than the start of a name.
    return None if whole or len(name) < 3 else sheet.bonus(figures.pick(name))


def _no_sheet(name: str, whole: bool) -> None:
    if not whole and len(name) >= 3:
        raise Refusal("bonus-needs-sheet", text=shorten(name, 40))
