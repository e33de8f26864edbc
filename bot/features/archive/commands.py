"""Defines `/campaign export`, `import`, `unpark`, `rescue` and `delete`."""

from functools import partial

import discord
from discord import app_commands

from bot.chat.interactions import files, presence, replies, suggestions
from bot.chat.interactions.replies import act, caller_of
from bot.chat.interactions.services import Interaction, handles
from bot.core.volumes import Volumes
from bot.features.archive import erasing, exporting, importing, parking
from bot.features.archive.importing import Progress
from bot.features.archive.parking import RescueOption
from bot.features.archive.render import DELETE_CAMPAIGN, write_deletion_warning, write_progress
from bot.features.campaigns.commands import campaign_group
from bot.table.posts import Message, Outcome


@campaign_group.command()
async def export(interaction: Interaction) -> None:
    formatter = replies.formatter_of(interaction)
    with Volumes(files.LARGEST_UPLOAD) as volumes:
        name, extension = await replies.read_long(
            interaction, lambda table: exporting.export(table, volumes)
        )
        parts = len(volumes.files) > 1 and formatter.say(
            "import-each-part", count=len(volumes.files)
        )
        note = formatter.join(" ", formatter.say("campaign-exported"), parts)
        await replies.send_private(
            interaction, [Message(note)], *files.to_discord_files(name, extension, volumes)
        )


@campaign_group.command(name="import")
async def import_campaign(interaction: Interaction, file: discord.Attachment) -> None:
    data = await replies.defer_if_slow(interaction, files.download(file, files.LARGEST_UPLOAD))
    work = importing.import_file(interaction.client.referee, caller_of(interaction), data)
    result = await replies.defer_if_slow(interaction, work)
    if isinstance(result, Progress):
        await replies.show(interaction, result, write_progress)
    else:
        await replies.deliver_outcome(interaction, result)


@campaign_group.command()
async def unpark(interaction: Interaction) -> None:
    await act(interaction, parking.unpark)


async def _rescue_options(interaction: Interaction) -> list[RescueOption]:
    found = interaction.client.referee.read_in_server(caller_of(interaction), parking.rescue_option)
    return list(filter(None, await found))


async def _campaigns(interaction: Interaction, typed: str) -> suggestions.Choices:
    return suggestions.offer(
        interaction, parking.names(await _rescue_options(interaction)).suggest(typed)
    )


@campaign_group.command()
@app_commands.autocomplete(campaign=_campaigns)
async def rescue(interaction: Interaction, campaign: str | None = None) -> None:
    client, caller = interaction.client, caller_of(interaction)

    async def work() -> Outcome:
        for each in await _rescue_options(interaction):
            await presence.record_deleted_channels(client, each.id, each.channels)
        chosen = parking.choose(await _rescue_options(interaction), campaign)
        others = () if caller.user_id in chosen.gms else chosen.gms
        departed = await presence.departed(client, caller.guild_id or 0, others)
        use_case = partial(parking.rescue, departed=departed)
        return await client.referee.act_on_campaign(caller, chosen.id, use_case)

    await replies.announce(interaction, work())
    await replies.warn_if_cannot_post(interaction)


@campaign_group.command()
async def delete(interaction: Interaction) -> None:
    await replies.show(
        interaction,
        await replies.read(interaction, erasing.campaign_to_delete),
        write_deletion_warning,
    )


@handles(DELETE_CAMPAIGN)
async def _delete(interaction: Interaction) -> None:
    await replies.announce(
        interaction,
        interaction.client.referee.erase(caller_of(interaction), erasing.announce_deletion),
    )
