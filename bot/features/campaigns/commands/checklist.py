"""The Join button, and those of the GM's checklist."""

from collections.abc import Callable
from functools import partial

from bot.chat.interactions import access, forms, replies
from bot.chat.interactions.handlers import handles
from bot.chat.interactions.redrawing import redraw
from bot.chat.interactions.services import Interaction
from bot.core.wording import Term
from bot.features.campaigns import actions, beginning
from bot.features.campaigns.beginning import Checklist
from bot.features.campaigns.render import write_checklist
from bot.features.characters import npcs
from bot.features.characters.actions import SHEET_FORM
from bot.features.characters.commands.writing import ask_for_sheet
from bot.table.table import Table


async def show_checklist(interaction: Interaction) -> None:
    lacking = access.lacking(interaction)
    checklist = await replies.look(interaction, partial(beginning.checklist, lacking=lacking))
    await replies.show(interaction, checklist, write_checklist)


@handles(actions.JOIN)
async def _join(interaction: Interaction) -> None:
    await ask_for_sheet(interaction, SHEET_FORM, (0,))


@handles(actions.INVITE)
async def _invite(interaction: Interaction) -> None:
    await _take(interaction, beginning.invite)


@handles(actions.SIMPLY_TYPE)
async def _simply_type(interaction: Interaction) -> None:
    lacking = access.lacking(interaction)
    await _take(interaction, partial(beginning.let_players_type, lacking=lacking))


@handles(actions.ASK_ZONE)
async def _ask_zone(interaction: Interaction) -> None:
    example = replies.formatter_of(interaction).plain(Term("example-zone"))
    await forms.follow_with(
        interaction, actions.ZONE_FORM, (), forms.field("timezone", example=example)
    )


@handles(actions.ZONE_FORM)
async def _zone_form(interaction: Interaction) -> None:
    zone = forms.submitted(interaction)["timezone"]
    await _take(interaction, partial(beginning.set_zone, typed=zone))


@handles(actions.ASK_NPC)
async def _ask_npc(interaction: Interaction) -> None:
    await ask_for_sheet(interaction, actions.NPC_FORM, ())


@handles(actions.NPC_FORM)
async def _npc_form(interaction: Interaction) -> None:
    typed = forms.submitted(interaction)
    async with forms.giving_back(interaction, "sheet"):
        await _take(interaction, lambda t: npcs.create(t, typed["name"], typed.get("sheet", "")))


@handles(actions.ASK_OPENING)
async def _ask_opening(interaction: Interaction) -> None:
    await replies.look(interaction, beginning.require_players)
    text = forms.field("text", long=True, required=False)
    await forms.follow_with(interaction, actions.OPENING_FORM, (), text)


@handles(actions.OPENING_FORM)
async def _opening_form(interaction: Interaction) -> None:
    text, avatar = forms.submitted(interaction).get("text", ""), interaction.user.display_avatar.url
    async with forms.giving_back(interaction, "text"):
        await _take(interaction, partial(beginning.open_story, text=text, avatar=avatar))


async def _take(interaction: Interaction, step: Callable[[Table], None]) -> None:
    """Take a step, tick it off where the list stands, and post what came of it."""
    lacking, after = access.lacking(interaction), list[Checklist]()

    def take(table: Table) -> None:
        step(table)
        after.append(beginning.checklist(table, lacking))

    work = interaction.client.referee.act(replies.caller_of(interaction), take)
    outcome = await replies.in_time(interaction, work)
    await redraw(interaction, after[-1], write_checklist)
    await replies.hand_over(interaction, outcome)
