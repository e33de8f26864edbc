"""These are `/campaign`, and the buttons and forms of the setup checklist and the invitation."""

from collections.abc import Callable
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat.interactions import access, forms, replies, suggestions
from bot.chat.interactions.controls import act_and_redraw
from bot.chat.interactions.replies import act, caller_of
from bot.chat.interactions.services import Interaction, Services, handles
from bot.core.names import Named, Names
from bot.core.wording import Term
from bot.features.campaigns import onboarding, settings
from bot.features.campaigns.onboarding import Checklist
from bot.features.campaigns.render import (
    ASK_NPC,
    ASK_OPENING,
    ASK_ZONE,
    CHOOSE_RULE,
    INVITE,
    JOIN,
    NPC_FORM,
    OPENING_FORM,
    SIMPLY_TYPE,
    ZONE_FORM,
    switch_value,
    write_checklist,
    write_overview,
)
from bot.features.campaigns.time_zones import time_zones
from bot.features.characters import npcs
from bot.features.characters.commands import ask_for_sheet, start_joining
from bot.locales.catalogue import Language
from bot.render.formatter import channel_link
from bot.rules.switches import Choice, SwitchValue, TextSwitch, Toggle
from bot.table.posts import Message
from bot.table.table import Table


async def show_checklist(interaction: Interaction) -> None:
    lacking = access.missing_permissions(interaction)
    checklist = await replies.read(interaction, partial(onboarding.checklist, lacking=lacking))
    await replies.show(interaction, checklist, write_checklist)


@handles(JOIN)
async def _join(interaction: Interaction) -> None:
    await start_joining(interaction)


@handles(INVITE)
async def _invite(interaction: Interaction) -> None:
    await _run_step(interaction, onboarding.invite)


@handles(SIMPLY_TYPE)
async def _simply_type(interaction: Interaction) -> None:
    lacking = access.missing_permissions(interaction)
    await _run_step(interaction, partial(onboarding.enable_reposting, lacking=lacking))


@handles(CHOOSE_RULE)
async def _choose_rule(interaction: Interaction, pressed: int) -> None:
    await _run_step(interaction, partial(onboarding.choose_rule, pressed=pressed))


@handles(ASK_ZONE)
async def _ask_zone(interaction: Interaction) -> None:
    example = replies.formatter_of(interaction).plain(Term("example-zone"))
    await forms.open_from_control(
        interaction, ZONE_FORM, (), forms.field("timezone", example=example)
    )


@handles(ZONE_FORM)
async def _zone_form(interaction: Interaction) -> None:
    zone = forms.submitted(interaction)["timezone"]
    await _run_step(interaction, partial(onboarding.set_zone, typed=zone))


@handles(ASK_NPC)
async def _ask_npc(interaction: Interaction) -> None:
    await ask_for_sheet(interaction, NPC_FORM, ())


@handles(NPC_FORM)
async def _npc_form(interaction: Interaction) -> None:
    typed = forms.submitted(interaction)
    async with forms.returning_text_on_error(interaction, "sheet"):
        await _run_step(
            interaction, lambda t: npcs.create(t, typed["name"], typed.get("sheet", ""))
        )


@handles(ASK_OPENING)
async def _ask_opening(interaction: Interaction) -> None:
    await replies.read(interaction, onboarding.require_players)
    text = forms.field("text", long=True, required=False)
    await forms.open_from_control(interaction, OPENING_FORM, (), text)


@handles(OPENING_FORM)
async def _opening_form(interaction: Interaction) -> None:
    text, avatar = forms.submitted(interaction).get("text", ""), interaction.user.display_avatar.url
    async with forms.returning_text_on_error(interaction, "text"):
        await _run_step(interaction, partial(onboarding.open_story, text=text, avatar=avatar))


async def _run_step(interaction: Interaction, step: Callable[[Table], None]) -> None:
    """Run a setup step, update the checklist's message, and post the step's outcome."""
    lacking = access.missing_permissions(interaction)

    def use_case(table: Table) -> Checklist:
        step(table)
        return onboarding.checklist(table, lacking)

    await act_and_redraw(interaction, use_case, write_checklist)


campaign_group = app_commands.Group(name="campaign", description="…")


class _LinkableChannel(app_commands.Transformer[Services]):
    """This passes on a channel option as Discord sent it, with the caller's permissions.

    It does not look the channel up in the cache.
    """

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
    """Return the values to suggest for the house rule that the `name` option names."""
    switch = settings.switches(table)[settings.switch_names(table).pick(options.name or "")]
    values: tuple[SwitchValue, ...] = (table.switch(switch), switch.default)
    if isinstance(switch, Toggle | Choice):
        values = switch.options if isinstance(switch, Choice) else (True, False)
    is_text = isinstance(switch, TextSwitch)
    values += switch.offered if isinstance(switch, TextSwitch) else ()
    return Names("choice", (Named(each, switch_value(each, is_text), ("",)) for each in values))


@campaign_group.command()
@app_commands.autocomplete(timezone=_zones)
async def create(
    interaction: Interaction,
    name: str,
    mode: str,
    language: Language | None = None,
    timezone: str | None = None,
) -> None:
    work = interaction.client.referee.create_campaign(
        caller_of(interaction),
        lambda table: settings.create(table, name, mode, language, timezone),
    )
    await replies.announce(interaction, work)
    await show_checklist(interaction)
    await replies.warn_if_cannot_post(interaction)


@campaign_group.command()
async def show(interaction: Interaction) -> None:
    lacking = access.missing_permissions(interaction)
    overview = await replies.read(interaction, lambda table: settings.overview(table, lacking))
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
    await act(interaction, settings.set_rule, name, value, access.missing_permissions(interaction))


@campaign_group.command()
async def gm(interaction: Interaction, user: discord.User, remove: bool = False) -> None:
    await act(interaction, settings.set_gm, user.id, user.bot, remove)


@campaign_group.command()
async def link(
    interaction: Interaction,
    channel: app_commands.Transform[app_commands.AppCommandChannel, _LinkableChannel],
    remove: bool = False,
) -> None:
    can_post = access.may_post(channel.permissions, channel.type)
    await act(interaction, settings.link, channel.id, can_post, remove)
    if not remove and access.cannot_post_in(interaction, channel):
        warning = replies.formatter_of(interaction).say(
            "mute-there", channel=channel_link(channel.id)
        )
        await replies.send_private(interaction, [Message(warning)])


@campaign_group.command()
async def pause(interaction: Interaction) -> None:
    await act(interaction, settings.set_paused, True)


@campaign_group.command()
async def resume(interaction: Interaction) -> None:
    await act(interaction, settings.set_paused, False)
