"""The part of `/campaign` that carries one away, brings one in, or erases it."""

import discord

from bot.chat.interactions import files, replies
from bot.chat.interactions.handlers import handles
from bot.chat.interactions.replies import act, caller_of
from bot.chat.interactions.services import Interaction
from bot.core.volumes import Volumes
from bot.features.archive import actions, erasing, exporting, importing, places
from bot.features.archive.partial_imports import Progress
from bot.features.archive.render import write_deletion_warning, write_progress
from bot.features.campaigns.commands import campaign_group
from bot.table.posts import Message


@campaign_group.command()
async def export(interaction: Interaction) -> None:
    formatter = replies.formatter_of(interaction)
    with Volumes(files.LARGEST_UPLOAD) as volumes:
        name, extension = await replies.study(
            interaction, lambda table: exporting.export(table, volumes)
        )
        parts = len(volumes.files) > 1 and formatter.say(
            "import-each-part", count=len(volumes.files)
        )
        note = formatter.join(" ", formatter.say("campaign-exported"), parts)
        await replies.tell(interaction, [Message(note)], *files.uploads(name, extension, volumes))


@campaign_group.command(name="import")
async def import_campaign(interaction: Interaction, file: discord.Attachment) -> None:
    data = await replies.in_time(interaction, files.download(file, files.LARGEST_UPLOAD))
    work = importing.bring_in(interaction.client.referee, caller_of(interaction), data)
    result = await replies.in_time(interaction, work)
    if isinstance(result, Progress):
        await replies.show(interaction, result, write_progress)
    else:
        await replies.hand_over(interaction, result)


@campaign_group.command()
async def unpark(interaction: Interaction) -> None:
    await act(interaction, places.unpark)


@campaign_group.command()
async def delete(interaction: Interaction) -> None:
    await replies.show(
        interaction, await replies.look(interaction, erasing.doomed), write_deletion_warning
    )


@handles(actions.DELETE_CAMPAIGN)
async def _delete(interaction: Interaction) -> None:
    await replies.announce(
        interaction, interaction.client.referee.erase(caller_of(interaction), erasing.take_leave)
    )
