"""`/roll`, `/odds` and `/macro`."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from discord import app_commands

from bot.chat.interactions import replies, suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.dice.parser import parse
from bot.dice.syntax import Request
from bot.engine.tables import NoCampaign
from bot.features.characters import macros
from bot.features.characters.commands import ability_suggestions
from bot.features.rolls import checks, rolling
from bot.features.rolls.parts import CheckRequest
from bot.features.rolls.render.odds import write_chances, write_odds
from bot.render.draft import describe
from bot.rules.options import Edge
from bot.table import roster
from bot.table.posts import Outcome
from bot.table.table import Table

if TYPE_CHECKING:
    from bot.dice.odds import Odds

macro = app_commands.Group(name="macro", description="…")
_character = app_commands.autocomplete(character=suggestions.character)


def _macros(table: Table, options: suggestions.Options) -> Names[Any]:
    return macros.names(table, roster.looked_at(table, options.character))


_name = app_commands.autocomplete(name=suggestions.one_of(_macros))


@app_commands.command()
@_character
@app_commands.autocomplete(ability=ability_suggestions)
async def odds(
    interaction: Interaction,
    dice: str | None = None,
    ability: str | None = None,
    difficulty: int | None = None,
    modifier: int = 0,
    edge: Edge | None = None,
    character: str | None = None,
) -> None:
    if ability is not None and dice is None:
        request = CheckRequest(ability, difficulty, modifier=modifier, edge=edge)
        view = await replies.look(
            interaction, lambda table: checks.chances(table, request, character)
        )
        await replies.show(interaction, view, write_chances)
        return
    if dice is None or ability or modifier or edge:
        raise Refusal("odds-of-what")
    try:
        requests = await replies.look(
            interaction, lambda t: rolling.requests_of(t, dice, character)
        )
    except NoCampaign:
        requests = parse(dice, rolling.no_sheet)
    worked_out = await replies.in_time(
        interaction, asyncio.to_thread(_work_out, requests, difficulty)
    )
    await replies.show(interaction, worked_out, write_odds)


def _work_out(requests: list[Request], target: int | None) -> list[tuple[Request, "Odds"]]:
    from bot.dice.odds import Calculator  # icepool is large, and most processes never need it

    calculator = Calculator()
    aimed = (each if target is None else replace(each, target=target) for each in requests)
    return [(request, calculator.odds(request.expression)) for request in aimed]


@macro.command()
@_character
async def save(
    interaction: Interaction, name: str, dice: str, character: str | None = None
) -> None:
    await act(interaction, rolling.save_macro, name, dice, character)


@macro.command(name="roll")
@_character
@_name
async def roll_macro(
    interaction: Interaction, name: str, secret: bool = False, character: str | None = None
) -> None:
    await act(interaction, rolling.roll_macro, name, secret, character)


@macro.command(name="list")
@_character
async def list_macros(interaction: Interaction, character: str | None = None) -> None:
    view = await replies.look(interaction, lambda table: macros.listed(table, character))
    await replies.show(interaction, view, describe)


@macro.command()
@_character
@_name
async def remove(interaction: Interaction, name: str, character: str | None = None) -> None:
    await act(interaction, macros.remove, name, character)


@app_commands.command()
@app_commands.autocomplete(character=suggestions.character)
async def roll(
    interaction: Interaction, dice: str, secret: bool = False, character: str | None = None
) -> None:
    referee, caller = interaction.client.referee, replies.caller_of(interaction)

    async def anywhere() -> Outcome:
        try:
            return await referee.act(caller, lambda t: rolling.roll(t, dice, secret, character))
        except NoCampaign:
            if character is not None:
                raise
        freely = partial(rolling.roll_as_person, caller, dice, secret)
        return referee.act_without_campaign(caller, freely)

    await replies.announce(interaction, anywhere())
