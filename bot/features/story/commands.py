"""These are `/post`, `/whisper`, `/character portrait`, and the context menus for posts."""

import discord
from discord import app_commands

from bot.chat import messages
from bot.chat.interactions import files, forms, replies, suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction, handles
from bot.core.refusal import Refusal
from bot.core.text import one_line
from bot.features.characters.commands import character_group
from bot.features.story import editing, kept_messages, posting, prose, speakers
from bot.features.story.kept_messages import PickedMessage
from bot.features.story.posting import PostOptions
from bot.features.story.render import EDIT_FORM, POST_FORM, write_wordings
from bot.table.custom_ids import CustomId


@app_commands.command()
@app_commands.rename(alias="as")
@app_commands.autocomplete(character=suggestions.character, to=suggestions.targets)
async def post(
    interaction: Interaction,
    text: str | None = None,
    character: str | None = None,
    alias: str | None = None,
    to: str | None = None,
    file: discord.Attachment | None = None,
) -> None:
    heading = PostOptions(character, alias, to, interaction.user.display_avatar.url)
    if text is not None or file is not None:
        async with forms.returning_text_on_error(interaction, "text", text or ""):
            upload = await replies.defer_if_slow(interaction, files.download_upload(file))
            await act(interaction, posting.post, text or "", heading, upload)
        return
    speaker, campaign_id = await replies.read(
        interaction, lambda table: (posting.speaker(table, heading), table.campaign.id)
    )
    character_id = speaker.character.id if speaker.character else 0
    given = [forms.field(key, value) for key, value in (("as", alias), ("to", to)) if value]
    custom_id = CustomId(POST_FORM, campaign_id, (character_id,))
    await forms.open_form(interaction, custom_id, *given, forms.field("text", long=True))


@handles(POST_FORM)
async def _post_form(interaction: Interaction, character: int) -> None:
    typed = forms.submitted(interaction)
    heading = PostOptions(
        None, typed.get("as"), typed.get("to"), interaction.user.display_avatar.url
    )
    async with forms.returning_text_on_error(interaction, "text"):
        await act(interaction, posting.post_from_form, typed["text"], character, heading)


@app_commands.command()
@app_commands.autocomplete(to=suggestions.targets)
async def whisper(interaction: Interaction, text: str, to: str | None = None) -> None:
    heading = PostOptions(to=to, avatar=interaction.user.display_avatar.url)
    async with forms.returning_text_on_error(interaction, "text", text):
        await act(interaction, posting.whisper, text, heading)


@character_group.command()
@app_commands.autocomplete(character=suggestions.character)
async def portrait(
    interaction: Interaction, file: discord.Attachment | None = None, character: str | None = None
) -> None:
    upload = await replies.defer_if_slow(interaction, files.download_upload(file))
    await act(interaction, speakers.set_portrait, upload, character)


@app_commands.context_menu(name="Edit post")
async def edit_post(interaction: Interaction, message: discord.Message) -> None:
    campaign_id, found = await replies.read(
        interaction, lambda table: editing.to_edit(table, message.id)
    )
    custom_id = CustomId(EDIT_FORM, campaign_id, (found.entry.number, found.part))
    text = forms.field("text", prose.editable_text(found.post.parts), long=True)
    await forms.open_form(interaction, custom_id, text)


@handles(EDIT_FORM)
async def _edit_form(interaction: Interaction, number: int, part: int) -> None:
    async with forms.returning_text_on_error(interaction, "text"):
        await act(interaction, editing.edit, number, part, forms.submitted(interaction)["text"])


@app_commands.context_menu(name="Delete post")
async def delete_post(interaction: Interaction, message: discord.Message) -> None:
    await act(interaction, editing.delete, message.id)


@app_commands.context_menu(name="Earlier wordings")
async def earlier_wordings(interaction: Interaction, message: discord.Message) -> None:
    found = await replies.read(interaction, lambda table: editing.wordings(table, message.id))
    await replies.show(interaction, found, write_wordings)


@app_commands.context_menu(name="Keep in the story")
async def keep_in_the_story(interaction: Interaction, message: discord.Message) -> None:
    if not messages.is_from_a_person(message):
        raise Refusal("nothing-to-keep")
    name = one_line(message.author.display_name) or "?"
    await act(
        interaction,
        kept_messages.keep,
        PickedMessage(message.id, message.author.id, name, message.content),
    )
