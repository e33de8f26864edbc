"""`/campaign` and `/undo`."""

from typing import Any

import discord
from discord import app_commands

from bot.chat import replies, suggestions
from bot.chat.actions import Action
from bot.chat.controls import handles
from bot.chat.render.campaigns import switch_value, write_overview
from bot.chat.render.draft import Draft
from bot.chat.render.report import write
from bot.chat.replies import act, caller_of
from bot.chat.services import Interaction, Services
from bot.core.names import Named, Names
from bot.locales.catalogue import Language
from bot.rules.switches import Choice, SwitchValue, Toggle
from bot.table import campaigns
from bot.table.dates import time_zones
from bot.table.modes.registry import MODES
from bot.table.table import Table

group = app_commands.Group(name="campaign", description="…")
_modes = app_commands.choices(mode=[app_commands.Choice(name=key, value=key) for key in MODES])


class _Linkable(app_commands.Transformer[Services]):
    """A channel as Discord sends it, with the caller's permissions, and not from the cache."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = ("text", "news", "forum", "public_thread", "private_thread", "news_thread")
        return [discord.ChannelType[kind] for kind in kinds]

    async def transform(self, interaction: Interaction, value: Any, /) -> Any:
        return value


async def _zones(interaction: Interaction, typed: str) -> suggestions.Choices:
    return suggestions.offer(interaction, time_zones().suggest(typed))


def _values(table: Table, options: suggestions.Options) -> Names[Any]:
    switch = campaigns.switches(table)[campaigns.switch_names(table).pick(options.name or "")]
    values: tuple[SwitchValue, ...] = (table.switch(switch), switch.default)
    if isinstance(switch, Toggle | Choice):
        values = switch.options if isinstance(switch, Choice) else (True, False)
    return Names("choice", (Named(each, switch_value(each), ("",)) for each in values))


@group.command()
@_modes
@app_commands.autocomplete(timezone=_zones)
async def create(
    interaction: Interaction,
    name: str,
    mode: str,
    language: Language | None = None,
    timezone: str | None = None,
) -> None:
    work = interaction.client.referee.found(
        caller_of(interaction),
        lambda table: campaigns.create(table, name, mode, language, timezone),
    )
    await replies.announce(interaction, work)
    await replies.warn_if_mute(interaction)


@group.command()
async def show(interaction: Interaction) -> None:
    overview = await replies.look(interaction, campaigns.overview)
    await replies.show(interaction, overview, write_overview)


@group.command(name="set")
@_modes
@app_commands.autocomplete(timezone=_zones)
async def change(
    interaction: Interaction,
    name: str | None = None,
    mode: str | None = None,
    language: Language | None = None,
    timezone: str | None = None,
) -> None:
    await act(interaction, campaigns.change, name, mode, language, timezone)


@group.command()
@app_commands.autocomplete(
    name=suggestions.one_of(lambda table, _: campaigns.switch_names(table)),
    value=suggestions.one_of(_values),
)
async def rule(interaction: Interaction, name: str, value: str) -> None:
    await act(interaction, campaigns.set_rule, name, value)


@group.command()
async def gm(interaction: Interaction, user: discord.User, remove: bool = False) -> None:
    await act(interaction, campaigns.set_gm, user.id, user.bot, remove)


@group.command()
async def link(
    interaction: Interaction,
    channel: app_commands.Transform[app_commands.AppCommandChannel, _Linkable],
    remove: bool = False,
) -> None:
    allowed = channel.permissions
    is_plain = channel.type in (discord.ChannelType.text, discord.ChannelType.news)
    may_send = allowed.send_messages if is_plain else allowed.send_messages_in_threads
    await act(interaction, campaigns.link, channel.id, allowed.view_channel and may_send, remove)


@group.command()
async def pause(interaction: Interaction) -> None:
    await act(interaction, campaigns.set_paused, True)


@group.command()
async def resume(interaction: Interaction) -> None:
    await act(interaction, campaigns.set_paused, False)


@app_commands.command()
async def undo(interaction: Interaction, since: int | None = None) -> None:
    work = interaction.client.referee.undo(caller_of(interaction), since)
    await replies.announce(interaction, work)


@handles(Action.SECRETS)
async def _secrets(interaction: Interaction, number: int) -> None:
    work = interaction.client.referee.secrets(caller_of(interaction), number)
    told = await replies.in_time(interaction, work)
    draft = Draft(
        replies.voice_of(interaction), caller_of(interaction).button_campaign or 0, number
    )
    write(draft, told)
    await replies.tell(interaction, draft.messages())
