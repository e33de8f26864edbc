"""Defines `/map place` and `/move`."""

from typing import Any

from discord import app_commands

from bot.chat.interactions import suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction, handles
from bot.core.names import Names, named_literally
from bot.features.maps import joining, moving, placing
from bot.features.maps.board import Board
from bot.features.maps.commands import maps
from bot.features.maps.parts import MoveRequest, Pace
from bot.features.maps.sighting_button import FIGHT_SIGHTED
from bot.locales.vocabulary import named
from bot.table.table import Table


def creatures_in_sight(table: Table) -> Names[Any]:
    """Return the names of the creatures on the map here that the caller can see."""
    board = Board.here(table)
    seen = (c for c in (board.creatures if board else ()) if c.is_seen or table.is_gm)
    return Names("character", (named_literally(each, each.name) for each in seen))


def _destinations(table: Table, _: object) -> Names[Any]:
    words = (named("word", each) for each in ("away", "door"))
    return Names[Any]("character", (*creatures_in_sight(table).entries, *words))


@maps.command()
@app_commands.autocomplete(targets=suggestions.targets)
async def place(interaction: Interaction, targets: str, at: str) -> None:
    await act(interaction, placing.place, targets, at)


@handles(FIGHT_SIGHTED)
async def _fight_sighted(interaction: Interaction) -> None:
    await act(interaction, joining.fight_those_in_sight)


@app_commands.command()
@app_commands.autocomplete(to=suggestions.one_of(_destinations), character=suggestions.character)
async def move(
    interaction: Interaction,
    to: str,
    how: Pace | None = None,
    character: str | None = None,
    done: bool = False,
) -> None:
    await act(interaction, moving.move, MoveRequest(to, how), character, done)
