"""Defines `/roll`, `/check`, `/call`, `/save`, `/damage`, `/heal`, `/odds` and `/macro`."""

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
from bot.features.fights.turn_actions import in_a_turn
from bot.features.rolls import amounts, checks, rolling, saves, secret_tests
from bot.features.rolls.amounts import AmountRequest
from bot.features.rolls.parts import CheckRequest, Saves
from bot.features.rolls.render import write_chances, write_odds
from bot.features.rolls.secret_tests import SecretCallOptions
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
    return macros.names(table, roster.viewable_character(table, options.character))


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
        view = await replies.read(
            interaction, lambda table: checks.chances(table, request, character)
        )
        await replies.show(interaction, view, write_chances)
        return
    if dice is None or ability or modifier or edge:
        raise Refusal("odds-of-what")
    try:
        requests = await replies.read(
            interaction, lambda t: rolling.requests_for_named(t, dice, character)
        )
    except NoCampaign:
        requests = parse(dice, rolling.no_sheet)
    worked_out = await replies.defer_if_slow(
        interaction, asyncio.to_thread(_calculate_odds, requests, difficulty)
    )
    await replies.show(interaction, worked_out, write_odds)


def _calculate_odds(requests: list[Request], target: int | None) -> list[tuple[Request, "Odds"]]:
    from bot.dice.odds import Calculator  # icepool is large, and most processes never need it

    calculator = Calculator()
    aimed = (each if target is None else replace(each, target=target) for each in requests)
    return [(request, calculator.odds(request.expression)) for request in aimed]


@macro.command(name="save")
@_character
async def save_macro(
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
    view = await replies.read(interaction, lambda table: macros.listed(table, character))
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


_saves = suggestions.one_of(
    lambda table, options: table.mode.part(Saves).names(table, suggestions.sheet_in(table, options))
)


@app_commands.command()
@app_commands.autocomplete(
    foe=suggestions.target, ability=ability_suggestions, character=suggestions.character
)
async def check(
    interaction: Interaction,
    ability: str,
    difficulty: int | None = None,
    spend: int = 0,
    modifier: int = 0,
    character: str | None = None,
    edge: Edge | None = None,
    hidden: bool = False,
    foe: str | None = None,
    obsession: bool = False,
    secret: bool = False,
) -> None:
    request = CheckRequest(ability, difficulty, spend, modifier, edge, hidden, foe, obsession)
    await act(interaction, secret_tests.check if secret else checks.check, request, character)


@app_commands.command()
@app_commands.autocomplete(
    foe=suggestions.target,
    ability=ability_suggestions,
    targets=suggestions.targets,
    against=suggestions.target,
)
async def call(
    interaction: Interaction,
    ability: str,
    difficulty: int | None = None,
    targets: str | None = None,
    hidden: bool = False,
    modifier: int = 0,
    edge: Edge | None = None,
    foe: str | None = None,
    secret: bool = False,
    success: str | None = None,
    failure: str | None = None,
    against: str | None = None,
) -> None:
    request = CheckRequest(ability, difficulty, 0, modifier, edge, hidden, foe)
    if secret or success or failure or against:
        secrecy = SecretCallOptions(success, failure, against, interaction.user.display_avatar.url)
        await act(interaction, secret_tests.call, request, targets, secrecy)
    else:
        await act(interaction, checks.call, request, targets)


@app_commands.command()
@app_commands.autocomplete(foe=suggestions.target, kind=_saves, targets=suggestions.targets)
async def save(
    interaction: Interaction,
    kind: str,
    targets: str,
    dc: int | None = None,
    damage: str | None = None,
    half: bool = False,
    modifier: int = 0,
    edge: Edge | None = None,
    foe: str | None = None,
    done: bool = False,
    reaction: bool = False,
    effect: str | None = None,
    against: str | None = None,
) -> None:
    request = CheckRequest(kind, dc, modifier=modifier, edge=edge, foe=foe, against=against)
    use_case = in_a_turn(saves.save, done)
    await act(interaction, use_case, request, targets, damage, half, reaction, effect)


@app_commands.command()
@app_commands.autocomplete(targets=suggestions.targets)
async def damage(
    interaction: Interaction,
    targets: str,
    amount: str,
    nonlethal: bool = False,
    done: bool = False,
    reaction: bool = False,
) -> None:
    await act(
        interaction,
        in_a_turn(amounts.damage, done),
        AmountRequest(targets, amount, nonlethal=nonlethal),
        reaction,
    )


@app_commands.command()
@app_commands.autocomplete(targets=suggestions.targets)
async def heal(
    interaction: Interaction, targets: str, amount: str, temporary: bool = False, done: bool = False
) -> None:
    await act(
        interaction,
        in_a_turn(amounts.heal, done),
        AmountRequest(targets, amount, temporary=temporary),
    )
