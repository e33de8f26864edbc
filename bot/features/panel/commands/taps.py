"""`/act`, Act, and each tap on the panel."""

import logging
from collections.abc import Callable
from dataclasses import replace

from discord import app_commands

from bot.chat.interactions import controls, forms, replies, suggestions
from bot.chat.interactions.answers import Answers
from bot.chat.interactions.handlers import handles
from bot.chat.interactions.services import Interaction
from bot.core.refusal import Refusal
from bot.features.fights.actions import UNQUEUE
from bot.features.panel import actions, pages, playing
from bot.features.panel.commands import message
from bot.features.panel.pages import Page
from bot.features.story.actions import POST_FORM
from bot.features.waiting.actions import ACT
from bot.render.actions import Address
from bot.table.posts import Outcome
from bot.table.table import Table

log = logging.getLogger(__name__)
_LONGEST_NOTE = 800


@app_commands.command(name="act")
@app_commands.autocomplete(character=suggestions.character)
async def open_panel(interaction: Interaction, character: str | None = None) -> None:
    page = await replies.look(interaction, lambda table: pages.first(table, character))
    await message.show(interaction, page)


@handles(ACT)
async def _act(interaction: Interaction) -> None:
    await message.show(interaction, await replies.look(interaction, pages.first))


@handles(actions.HOME)
async def _home(interaction: Interaction, desk: int) -> None:
    await _turn_to(interaction, lambda table: pages.home(table, desk))


@handles(actions.SWITCH)
async def _switch(interaction: Interaction) -> None:
    await _home.answer(interaction, int(controls.chosen(interaction)))


@handles(actions.OPEN)
async def _open(interaction: Interaction, desk: int, offer: int) -> None:
    await _turn_to(interaction, lambda table: pages.choosing(table, desk, offer, {}))


@handles(actions.PICK)
async def _pick(interaction: Interaction, desk: int, offer: int, menu: int, option: int) -> None:
    picks, tapped = message.picks_shown(interaction), (menu, option)
    await _turn_to(interaction, lambda table: pages.choosing(table, desk, offer, picks, tapped))


@handles(actions.CHOOSE)
async def _choose(interaction: Interaction, desk: int, offer: int, menu: int) -> None:
    chosen = tuple(map(int, replies.data_of(interaction).get("values", ())))
    picks = {**message.picks_shown(interaction), menu: chosen}
    await _turn_to(interaction, lambda table: pages.choosing(table, desk, offer, picks))


@handles(actions.GO)
async def _go(interaction: Interaction, desk: int, offer: int, stamp: int, done: int) -> None:
    Answers.to(interaction).edits_in_place = True
    picks = message.picks_shown(interaction)
    # The interaction's answer is the panel, so no post can be its reply.
    caller = replace(replies.caller_of(interaction), reply_token=None)
    work = interaction.client.referee.act(
        caller, lambda table: playing.play(table, desk, offer, picks, stamp, bool(done))
    )
    try:
        outcome = await replies.in_time(interaction, work)
    except Refusal as refusal:
        page = await replies.look(interaction, lambda t: pages.refreshed(t, desk, offer, picks))
        if isinstance(refusal, playing.Stale):
            await message.show(interaction, pages.stale(page))
        else:
            why = replies.formatter_of(interaction).say(refusal.key, **refusal.details)
            await message.show(interaction, page, f"⚠️ {why}")
    else:
        await _show_outcome(interaction, desk, outcome)


@handles(actions.WRITE)
async def _write(interaction: Interaction, desk: int) -> None:
    await forms.follow_with(interaction, POST_FORM, (desk,), forms.field("text", long=True))


async def _turn_to(interaction: Interaction, view: Callable[[Table], Page]) -> None:
    Answers.to(interaction).edits_in_place = True
    await message.show(interaction, await replies.look(interaction, view))


async def _show_outcome(interaction: Interaction, desk: int, outcome: Outcome) -> None:
    """It is committed, so its posts go out whatever becomes of the panel."""
    note = _as_note(outcome)
    try:
        page = await replies.look(interaction, lambda table: pages.after_acting(table, desk))
    except Refusal:  # they have nobody left to act for
        await Answers.to(interaction).display(replies.formatter_of(interaction).say("done"), None)
    except Exception:
        log.exception("Could not show the panel after interaction %d", interaction.id)
    else:
        await message.show(interaction, page, note)
        outcome = replace(outcome, private=()) if note else outcome
    await replies.hand_over(interaction, outcome)


def _as_note(outcome: Outcome) -> str:
    """A short private reply goes on the panel, unless it has a button that the panel lacks."""
    if len(outcome.private) != 1:
        return ""
    (reply,) = outcome.private
    has_more = any(Address.parse(each.custom_id).action != UNQUEUE for each in reply.controls)
    return "" if has_more or not reply.is_plain or len(reply.text) > _LONGEST_NOTE else reply.text
