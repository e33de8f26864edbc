"""`/campaign`: making one, and its settings."""

from typing import Any

import discord
from discord import app_commands

from bot.chat.interactions import access, replies, suggestions
from bot.chat.interactions.replies import act, caller_of
from bot.chat.interactions.services import Interaction, Services
from bot.core.names import Named, Names
from bot.features.campaigns import settings
from bot.features.campaigns.commands.checklist import show_checklist
from bot.features.campaigns.render import switch_value, write_overview
from bot.features.campaigns.time_zones import time_zones
from bot.locales.catalogue import Language
from bot.render.formatter import channel_link
from bot.rules.switches import Choice, SwitchValue, Toggle
from bot.table.posts import Message
from bot.table.table import Table

campaign_group = app_commands.Group(name="campaign", description="…")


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
    switch = settings.switches(table)[settings.switch_names(table).pick(options.name or "")]
    values: tuple[SwitchValue, ...] = (table.switch(switch), switch.default)
    if isinstance(switch, Toggle | Choice):
        values = switch.options if isinstance(switch, Choice) else (True, False)
    return Names("choice", (Named(each, switch_value(each), ("",)) for each in values))


@campaign_group.command()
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
        lambda table: settings.create(table, name, mode, language, timezone),
    )
    await replies.announce(interaction, work)
    await show_checklist(interaction)
    await replies.warn_if_mute(interaction)


@campaign_group.command()
async def show(interaction: Interaction) -> None:
    lacking = access.lacking(interaction)
    overview = await replies.look(interaction, lambda table: settings.overview(table, lacking))
    await replies.show(interaction, overview, write_overview)


@campaign_group.command(name="set")
@app_commands.autocomplete(timezone=_zones)
async def change(
    interaction: Interaction,
    name: str | None = None,
    mode: str | None = None,
    language: Language | None = None,
    timezone: str | None = None,
) -> None:
    await act(interaction, settings.change, name, mode, language, timezone)


@campaign_group.command()
@app_commands.autocomplete(
    name=suggestions.one_of(lambda table, _: settings.switch_names(table)),
    value=suggestions.one_of(_values),
)
async def rule(interaction: Interaction, name: str, value: str) -> None:
    await act(interaction, settings.set_rule, name, value, access.lacking(interaction))


@campaign_group.command()
async def gm(interaction: Interaction, user: discord.User, remove: bool = False) -> None:
    await act(interaction, settings.set_gm, user.id, user.bot, remove)


@campaign_group.command()
async def link(
    interaction: Interaction,
    channel: app_commands.Transform[app_commands.AppCommandChannel, _Linkable],
    remove: bool = False,
) -> None:
    can_post = access.may_post(channel.permissions, channel.type)
    await act(interaction, settings.link, channel.id, can_post, remove)
    if not remove and access.is_mute_in(interaction, channel):
        warning = replies.formatter_of(interaction).say(
            "mute-there", channel=channel_link(channel.id)
        )
        await replies.tell(interaction, [Message(warning)])


@campaign_group.command()
async def pause(interaction: Interaction) -> None:
    await act(interaction, settings.set_paused, True)


@campaign_group.command()
async def resume(interaction: Interaction) -> None:
    await act(interaction, settings.set_paused, False)
