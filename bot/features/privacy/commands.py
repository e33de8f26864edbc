"""Defines `/privacy` and its buttons. The command works anywhere and covers every server."""

import logging

from discord import app_commands

from bot.chat.interactions import files, replies
from bot.chat.interactions.services import Interaction, handles
from bot.features.privacy import buttons, erasing
from bot.features.privacy.exporting import collect_personal_data
from bot.features.privacy.render import PersonalFiles, write_warning
from bot.table.posts import Message

log = logging.getLogger(__name__)
privacy = app_commands.Group(name="privacy", description="…")


@privacy.command()
async def export(interaction: Interaction) -> None:
    caller, formatter = replies.caller_of(interaction), replies.formatter_of(interaction)
    people = interaction.client.referee.people
    with PersonalFiles(files.LARGEST_UPLOAD, caller.language) as own:
        await replies.defer_if_slow(
            interaction, people.read_long(caller, lambda *at: own.add(collect_personal_data(*at)))
        )
        sent = (
            *files.to_discord_files("my-data", "json", own.lists),
            *files.to_discord_files("my-files", "zip", own.archives),
        )
        note = formatter.say("your-data" if sent else "no-data")
        await replies.send_private(interaction, [Message(note)], *sent)


@privacy.command()
async def erase(interaction: Interaction) -> None:
    await replies.show(interaction, None, write_warning)


@handles(buttons.ERASE_ME)
async def _erase(interaction: Interaction) -> None:
    people, user_id = interaction.client.referee.people, interaction.user.id
    formatter = replies.formatter_of(interaction)
    await replies.defer_if_slow(interaction, people.record_erasure_request(user_id))
    # The request is stored, so a failure from here on only delays the erasure.
    try:
        await replies.defer_if_slow(
            interaction,
            people.erase(user_id, erasing.eraser_for, interaction.client.sender.deliver),
        )
        note = formatter.say("data-erased")
    except Exception:
        log.exception("Could not finish erasing a person's data, and will try again within an hour")
        note = formatter.say("erasure-delayed")
    await replies.send_private(interaction, [Message(note)])


@handles(buttons.TAKE_OVER)
async def _take_over(interaction: Interaction) -> None:
    await replies.act(interaction, erasing.take_over)
