"""`/post`."""

from discord import app_commands

from bot.chat.interactions import files, forms, replies, suggestions
from bot.chat.interactions.handlers import handles
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction
from bot.core.refusal import Refusal
from bot.features.story import actions, posting
from bot.render.actions import Address


@app_commands.command()
@app_commands.autocomplete(character=suggestions.character)
async def post(
    interaction: Interaction, text: str | None = None, character: str | None = None
) -> None:
    if text is not None:
        await act(interaction, posting.post, text, character)
        return
    speaker, campaign_id = await replies.look(
        interaction, lambda table: (posting.speaker(table, character), table.campaign.id)
    )
    address = Address(actions.POST_FORM, campaign_id, (speaker.id if speaker else 0,))
    await forms.open_form(interaction, address, forms.field("text", long=True))


@handles(actions.POST_FORM)
async def _post_form(interaction: Interaction, character: int) -> None:
    text = forms.submitted(interaction)["text"]
    try:
        await act(interaction, posting.post_from_form, text, character)
    except Refusal as refusal:
        # A closed form is gone, and nobody should have to write a long post twice.
        await replies.explain(interaction, refusal, files.upload("post", "txt", text.encode()))
