"""Opens forms (Discord's modals) and reads what is submitted in them.

A form's custom id holds all that its handler needs, so one opened before a restart still works.
"""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import Any

import discord

from bot.chat.interactions import files
from bot.chat.interactions.replies import (
    caller_of,
    data_of,
    formatter_of,
    report_error,
    send_private,
)
from bot.chat.interactions.services import Interaction
from bot.core.refusal import Refusal
from bot.core.text import shorten
from bot.markdown.splitting import width
from bot.render.draft import MESSAGE_LENGTH, Draft, offer_remedy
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
    """Return a text input for a form. `example` is shown as its placeholder."""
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
    interaction: Interaction,
    address: CustomId,
    *fields: discord.ui.TextInput[discord.ui.Modal],
    words: str | None = None,
) -> None:
    """Answer the interaction with a form, whose title and labels come from the catalogue.

    They are the line `words`, or else the line that is named after the form's action.
    """
    if interaction.response.is_done():  # Discord opens a form only as the first answer
        raise Refusal("too-busy")
    formatter, words = formatter_of(interaction), words or address.action
    modal = discord.ui.Modal(title=formatter.say(words), custom_id=address.custom_id)
    for each in fields:
        label = formatter.say(f"{words}.{each.custom_id}")
        modal.add_item(discord.ui.Label(text=label, component=each))
    modal.stop()  # so that it is not kept in memory
    await interaction.response.send_modal(modal)


async def open_from_control(
    interaction: Interaction,
    action: Action,
    numbers: tuple[int, ...],
    *fields: discord.ui.TextInput[discord.ui.Modal],
    words: str | None = None,
) -> None:
    """Answer a button or menu with a form for the same campaign."""
    campaign_id = caller_of(interaction).button_campaign or 0
    await open_form(interaction, CustomId(action, campaign_id, numbers), *fields, words=words)


def submitted(interaction: Interaction) -> dict[str, str]:
    """Return the text of each field of a submitted form, by the field's key."""
    return dict(_values(data_of(interaction)))


@asynccontextmanager
async def returning_text_on_error(
    interaction: Interaction, key: str, typed: str = ""
) -> AsyncIterator[None]:
    """Catch an error in the block, and report it privately with the text that the user typed.

    Discord closes a form for good, so the text would otherwise be lost. It is read from the field
    `key`, unless `typed` gives it, as for a command's option. With no text, a refusal is raised
    again.
    """
    typed = typed or submitted(interaction).get(key, "")
    try:
        yield
    except Refusal as refusal:
        if not typed.strip():
            raise
        formatter = formatter_of(interaction)
        notice = f"⚠️ {formatter.say(refusal.key, **refusal.details)}\n{formatter.say('you-typed')}"
        whole = f"{notice}\n{_FENCE}\n{typed}\n{_FENCE}"
        remedy = Draft(formatter)
        offer_remedy(refusal, remedy)
        if _FENCE in typed or width(whole) > MESSAGE_LENGTH:
            file = files.to_discord_file(key, "txt", typed.encode(errors="replace"))
            await send_private(interaction, [Message(notice, (), remedy.controls)], file)
        else:
            await send_private(interaction, [Message(whole, (), remedy.controls)])
    except Exception as error:  # noqa: BLE001 - `explain` logs it
        await report_error(
            interaction, error, files.to_discord_file(key, "txt", typed.encode(errors="replace"))
        )


def _values(component: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if "value" in component:
        yield component["custom_id"], component["value"] or ""
    for child in filter(None, (component.get("component"), *component.get("components", ()))):
        yield from _values(child)
