"""Answering buttons, menus and forms, however old. Each use case checks who pressed."""

import re
from collections.abc import Awaitable, Callable
from typing import Any, Self

import discord

from bot.chat import replies
from bot.chat.actions import PATTERN, Action, Address
from bot.chat.services import Interaction

Handler = Callable[..., Awaitable[None]]
HANDLERS: dict[Action, Handler] = {}


def handles(action: Action) -> Callable[[Handler], Handler]:
    """The handler gets the interaction, and then the numbers in the control's id."""

    def register(handler: Handler) -> Handler:
        HANDLERS[action] = handler
        return handler

    return register


async def dispatch(interaction: Interaction, custom_id: str) -> None:
    try:
        interaction.client.door.admit(interaction)
        address = Address.parse(custom_id)
        await HANDLERS[address.action](interaction, *address.numbers)
    except Exception as error:  # noqa: BLE001 - `explain` logs it
        await replies.explain(interaction, error)


def chosen(interaction: Interaction) -> str:
    """The value picked from a menu."""
    return str(replies.data_of(interaction)["values"][0])


class AnyControl(discord.ui.DynamicItem[discord.ui.Item[Any]], template=PATTERN):
    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: discord.ui.Item[Any], match: re.Match[str]
    ) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        await dispatch(interaction, self.custom_id)
