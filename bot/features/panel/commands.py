"""Defines `/act`, and the handlers of the panel's buttons and dropdowns."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace

import discord
from discord import app_commands

from bot.chat.delivery import threads
from bot.chat.interactions import controls, forms, replies, suggestions
from bot.chat.interactions.answers import Answers
from bot.chat.interactions.services import Interaction, handles
from bot.core.refusal import Refusal
from bot.features.fights.buttons import UNQUEUE
from bot.features.panel import buttons, pages
from bot.features.panel.available import THE_GM
from bot.features.panel.form import Picks
from bot.features.panel.pages import Page
from bot.features.panel.render import Button, ButtonLook, Dropdown, screen_of
from bot.features.scenes import commands as scenes
from bot.features.story.render import POST_FORM
from bot.features.waiting.buttons import ACT
from bot.table.caller import Caller
from bot.table.custom_ids import CustomId
from bot.table.posts import Outcome
from bot.table.table import Table

_STYLES = {
    ButtonLook.PLAIN: discord.ButtonStyle.secondary,
    ButtonLook.MAIN: discord.ButtonStyle.primary,
    ButtonLook.PICKED: discord.ButtonStyle.success,
}


async def show(interaction: Interaction, page: Page, note: str = "") -> None:
    screen = screen_of(page, replies.formatter_of(interaction).language, note)
    view = discord.ui.View(timeout=None)
    for row, in_row in enumerate(screen.rows):
        for each in in_row:
            view.add_item(_item(each, row))
    view.stop()  # so that it is not kept in memory
    await Answers.to(interaction).display(screen.text, view)


def picks_shown(interaction: Interaction) -> Picks:
    """Return the picks that the pressed message's controls show, which is where they are kept."""
    picks: dict[int, tuple[int, ...]] = {}
    for control in _controls(interaction):
        address = CustomId.parse(control.custom_id or "")
        if isinstance(control, discord.SelectMenu) and address.action == buttons.CHOOSE:
            picks[address.numbers[-1]] = tuple(int(o.value) for o in control.options if o.default)
        elif isinstance(control, discord.Button) and address.action == buttons.PICK:
            *_, menu, option = address.numbers
            is_picked = control.style is _STYLES[ButtonLook.PICKED]
            picks[menu] = (*picks.get(menu, ()), *[option] * is_picked)
    return picks


def _controls(interaction: Interaction) -> Iterator[discord.Button | discord.SelectMenu]:
    for row in interaction.message.components if interaction.message else ():
        for each in row.children if isinstance(row, discord.ActionRow) else ():
            if isinstance(each, discord.Button | discord.SelectMenu):
                yield each


def _item(control: Button | Dropdown, row: int) -> discord.ui.Item[discord.ui.View]:
    if isinstance(control, Button):
        style = _STYLES[control.look]
        return discord.ui.Button(
            custom_id=control.custom_id, label=control.label, style=style, row=row
        )
    options = [
        discord.SelectOption(
            label=e.label, value=str(e.value), description=e.note or None, default=e.is_picked
        )
        for e in control.entries
    ]
    return discord.ui.Select(
        custom_id=control.custom_id,
        placeholder=control.title,
        options=options,
        min_values=0 if control.takes_many else 1,
        max_values=len(options) if control.takes_many else 1,
        row=row,
    )


log = logging.getLogger(__name__)
_LONGEST_NOTE = 800


@app_commands.command(name="act")
@app_commands.autocomplete(character=suggestions.character)
async def open_panel(interaction: Interaction, character: str | None = None) -> None:
    page = await replies.read(interaction, lambda table: pages.first(table, character))
    await show(interaction, page)


@handles(ACT)
async def _act(interaction: Interaction) -> None:
    await show(interaction, await replies.read(interaction, pages.first))


@handles(buttons.HOME)
async def _home(interaction: Interaction, actor_id: int) -> None:
    await _replace_page(interaction, lambda table: pages.home(table, actor_id))


@handles(buttons.SWITCH)
async def _switch(interaction: Interaction) -> None:
    await _home.answer(interaction, int(controls.chosen(interaction)))


@handles(buttons.OPEN)
async def _open(interaction: Interaction, actor_id: int, offer: int) -> None:
    await _replace_page(interaction, lambda table: pages.offer_page(table, actor_id, offer, {}))


@handles(buttons.MORE)
async def _more(interaction: Interaction, actor_id: int) -> None:
    await _open.answer(interaction, actor_id, int(controls.chosen(interaction)))


@handles(buttons.PICK)
async def _pick(
    interaction: Interaction, actor_id: int, offer: int, menu: int, option: int
) -> None:
    picks, tapped = picks_shown(interaction), (menu, option)
    await _replace_page(
        interaction, lambda table: pages.offer_page(table, actor_id, offer, picks, tapped)
    )


@handles(buttons.CHOOSE)
async def _choose(interaction: Interaction, actor_id: int, offer: int, menu: int) -> None:
    chosen = tuple(map(int, replies.data_of(interaction).get("values", ())))
    picks = {**picks_shown(interaction), menu: chosen}
    await _replace_page(interaction, lambda table: pages.offer_page(table, actor_id, offer, picks))


@handles(buttons.GO)
async def _go(interaction: Interaction, actor_id: int, offer: int, stamp: int, done: int) -> None:
    picks = picks_shown(interaction)
    work = interaction.client.referee.act(
        _caller(interaction),
        lambda table: pages.play(table, actor_id, offer, picks, stamp, bool(done)),
    )
    await _run(interaction, actor_id, offer, work)


@handles(buttons.GO_WITH_THREAD)
async def _go_with_thread(interaction: Interaction, offer: int, stamp: int) -> None:
    """Play one of the GM's offers that opens or closes a scene, and so its thread."""
    Answers.to(interaction).edits_in_place = True
    picks, caller = picks_shown(interaction), _caller(interaction)
    try:
        _, filled = await replies.read(
            interaction, lambda table: pages.confirmed(table, THE_GM, offer, picks, stamp)
        )
    except pages.Stale as refusal:
        await _show_refusal(interaction, THE_GM, offer, refusal)
        return
    opens, closes = filled.action.opens, filled.action.closes
    if opens and not opens.name:
        await scenes.ask_for_name(interaction, opens)
    elif opens:
        await _run(interaction, THE_GM, offer, scenes.open_in_thread(interaction, caller, opens))
    elif closes:
        work = interaction.client.referee.act(
            caller, lambda table: pages.play(table, THE_GM, offer, picks, stamp, False)
        )
        if await _run(interaction, THE_GM, offer, work):
            await threads.archive(interaction.client.sender.connection, closes.channel_id)


def _caller(interaction: Interaction) -> Caller:
    """Return the caller without a reply token, as the interaction's answer is the panel."""
    return replace(replies.caller_of(interaction), reply_token=None)


async def _run(
    interaction: Interaction, actor_id: int, offer: int, work: Awaitable[Outcome]
) -> bool:
    """Wait for an offer's work, show on the panel what came of it, and return whether it ran."""
    Answers.to(interaction).edits_in_place = True
    try:
        outcome = await replies.defer_if_slow(interaction, work)
    except Refusal as refusal:
        await _show_refusal(interaction, actor_id, offer, refusal)
        return False
    await _show_outcome(interaction, actor_id, outcome)
    return True


async def _show_refusal(
    interaction: Interaction, actor_id: int, offer: int, refusal: Refusal
) -> None:
    picks = picks_shown(interaction)
    page = await replies.read(interaction, lambda t: pages.refreshed(t, actor_id, offer, picks))
    if isinstance(refusal, pages.Stale):
        await show(interaction, pages.stale(page))
    else:
        why = replies.formatter_of(interaction).say(refusal.key, **refusal.details)
        await show(interaction, page, f"⚠️ {why}")


@handles(buttons.WRITE)
async def _write(interaction: Interaction, actor_id: int) -> None:
    await forms.open_from_control(
        interaction, POST_FORM, (actor_id,), forms.field("text", long=True)
    )


async def _replace_page(interaction: Interaction, view: Callable[[Table], Page]) -> None:
    Answers.to(interaction).edits_in_place = True
    await show(interaction, await replies.read(interaction, view))


async def _show_outcome(interaction: Interaction, actor_id: int, outcome: Outcome) -> None:
    """Update the panel after an action, and send the action's posts.

    The action is already committed, so its posts go out even if the next page cannot be built.
    """
    note = _as_note(outcome)
    try:
        page = await replies.read(interaction, lambda table: pages.after_acting(table, actor_id))
    except Refusal:  # they have nobody left to act for
        await Answers.to(interaction).display(replies.formatter_of(interaction).say("done"), None)
    except Exception:
        log.exception("Could not show the panel after interaction %d", interaction.id)
    else:
        await show(interaction, page, note)
        outcome = replace(outcome, private=()) if note else outcome
    await replies.deliver_outcome(interaction, outcome)


def _as_note(outcome: Outcome) -> str:
    """Return the outcome's private reply as a note for the panel, or "" if it does not fit.

    It must be the only one, be short and plain, and have no button that the panel lacks.
    """
    if len(outcome.private) != 1:
        return ""
    (reply,) = outcome.private
    has_more = any(CustomId.parse(each.custom_id).action != UNQUEUE for each in reply.controls)
    return "" if has_more or not reply.is_plain or len(reply.text) > _LONGEST_NOTE else reply.text
