"""The part of `/campaign` that carries one away, brings one in, or erases it."""

import asyncio

import discord

from bot.chat import files, replies
from bot.chat.actions import Action
from bot.chat.commands import campaign
from bot.chat.controls import handles
from bot.chat.render.campaigns import write_deletion_warning
from bot.chat.replies import act, caller_of
from bot.chat.services import Interaction
from bot.core.files import read_json
from bot.table import archive, campaigns
from bot.table.posts import Message, Outcome


@campaign.group.command()
async def export(interaction: Interaction) -> None:
    file = await replies.read_record(
        interaction, lambda table, entries: files.upload_json(archive.export(table, entries))
    )
    await replies.tell(
        interaction, [Message(replies.voice_of(interaction).say("campaign-exported"))], file
    )


@campaign.group.command(name="import")
async def import_campaign(interaction: Interaction, file: discord.Attachment) -> None:
    async def restored() -> Outcome:
        data = await files.download(file, files.LARGEST_UPLOAD)
        found = await asyncio.to_thread(lambda: read_json(files.unpacked(data)))
        referee = interaction.client.referee
        return await referee.found(
            caller_of(interaction), lambda table: archive.restore(table, found)
        )

    await replies.announce(interaction, restored())


@campaign.group.command()
async def unpark(interaction: Interaction) -> None:
    await act(interaction, archive.unpark)


@campaign.group.command()
async def delete(interaction: Interaction) -> None:
    await replies.show(
        interaction, await replies.look(interaction, campaigns.doomed), write_deletion_warning
    )


@handles(Action.DELETE_CAMPAIGN)
async def _delete(interaction: Interaction) -> None:
    await replies.announce(interaction, interaction.client.referee.erase(caller_of(interaction)))
