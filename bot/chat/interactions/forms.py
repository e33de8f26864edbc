"""Forms. Their ids say all that is needed, so one opened before a restart still works."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import Any

import discord

from bot.chat.interactions import files
from bot.chat.interactions.replies import caller_of, data_of, explain, formatter_of, send_private
from bot.chat.interactions.services import Interaction
from bot.core.refusal import Refusal
from bot.core.text import shorten
from bot.markdown.splitting import width
from bot.render.draft import MESSAGE_LENGTH
from bot.table.custom_ids import Action, CustomId
from bot.table.posts import Message

_LONGEST_INPUT = 4_000
_LONGEST_EXAMPLE = 100
_FENCE = "```"


def field(
    key: str,
    default: str | None = None,
    long: bool = False,
    required: bool = True,
    example: str | None = None,
) -> discord.ui.TextInput[discord.ui.Modal]:
    style = discord.TextStyle.paragraph if long else discord.TextStyle.short
    return discord.ui.TextInput(
        custom_id=key,
        style=style,
        default=default,
        required=required,
        max_length=_LONGEST_INPUT,
        placeholder=example and shorten(example, _LONGEST_EXAMPLE),
    )


async def open_form(
    interaction: Interaction, address: CustomId, *fields: discord.ui.TextInput[discord.ui.Modal]
) -> None:
    if interaction.response.is_done():  # Discord opens a form only as the first answer
        raise Refusal("too-busy")
    formatter = formatter_of(interaction)
    modal = discord.ui.Modal(title=formatter.say(address.action), custom_id=address.custom_id)
    for each in fields:
        label = formatter.say(f"{address.action}.{each.custom_id}")
        modal.add_item(discord.ui.Label(text=label, component=each))
    modal.stop()  # so that it is not kept in memory
    await interaction.response.send_modal(modal)


async def follow_with(
    interaction: Interaction,
    action: Action,
    numbers: tuple[int, ...],
    *fields: discord.ui.TextInput[discord.ui.Modal],
) -> None:
    """Answer a button or menu with a form for the same campaign."""
    campaign_id = caller_of(interaction).button_campaign or 0
    await open_form(interaction, CustomId(action, campaign_id, numbers), *fields)


def submitted(interaction: Interaction) -> dict[str, str]:
    return dict(_values(data_of(interaction)))


@asynccontextmanager
async def giving_back(interaction: Interaction, key: str, typed: str = "") -> AsyncIterator[None]:
    """Discord closes a form for good, so a refusal returns what was typed in this field.

    For a command's option, the text is given instead.
    """
    typed = typed or submitted(interaction).get(key, "")
    try:
        yield
    except Refusal as refusal:
        if not typed.strip():
            raise
        formatter = formatter_of(interaction)
        said = f"⚠️ {formatter.say(refusal.key, **refusal.details)}\n{formatter.say('you-typed')}"
        whole = f"{said}\n{_FENCE}\n{typed}\n{_FENCE}"
        if _FENCE in typed or width(whole) > MESSAGE_LENGTH:
            file = files.upload(key, "txt", typed.encode(errors="replace"))
            await send_private(interaction, [Message(said)], file)
        else:
            await send_private(interaction, [Message(whole)])
    except Exception as error:  # noqa: BLE001 - `explain` logs it
        await explain(interaction, error, files.upload(key, "txt", typed.encode(errors="replace")))


def _values(component: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if "value" in component:
        yield component["custom_id"], component["value"] or ""
    for child in filter(None, (component.get("component"), *component.get("components", ()))):
        yield from _values(child)
