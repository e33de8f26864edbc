"""Defines `/orders`, and handles the button that resumes standing orders."""

import discord
from discord import app_commands

from bot.chat.interactions import replies, suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction, handles
from bot.features.fights.commands import extra_suggestions, weapon_suggestions
from bot.features.fights.parts import AttackRequest
from bot.features.orders import attendance, buttons, giving
from bot.features.orders.giving import OrdersRequest
from bot.features.orders.render import write_orders

orders = app_commands.Group(name="orders", description="…")
_character = app_commands.autocomplete(character=suggestions.character)


@orders.command(name="set")
@_character
@app_commands.rename(with_="with")
@app_commands.autocomplete(
    target=suggestions.targets, weapon=weapon_suggestions, with_=extra_suggestions
)
async def give(
    interaction: Interaction,
    target: str | None = None,
    weapon: str | None = None,
    with_: str | None = None,
    spend: int = 0,
    full: bool = False,
    text: str | None = None,
    after: str | None = None,
    deputy: discord.User | None = None,
    character: str | None = None,
    opportunity: bool | None = None,
) -> None:
    attack = AttackRequest(weapon, spend=spend, full=full, with_=with_)
    request = OrdersRequest(attack, target, text, after, deputy.id if deputy else None, opportunity)
    await act(interaction, giving.give, request, character)


@orders.command()
@_character
async def show(interaction: Interaction, character: str | None = None) -> None:
    view = await replies.read(interaction, lambda table: giving.show(table, character))
    await replies.show(interaction, view, write_orders)


@orders.command()
@_character
async def clear(interaction: Interaction, character: str | None = None) -> None:
    await act(interaction, giving.clear, character)


@handles(buttons.RESUME_ORDERS)
async def _resume(interaction: Interaction, fight: int) -> None:
    await act(interaction, attendance.resume, fight)
