"""The panel's message. It holds the picks itself, so what it shows is what is played."""

from collections.abc import Iterator

import discord

from bot.chat.interactions import replies
from bot.chat.interactions.answers import Answers
from bot.chat.interactions.services import Interaction
from bot.features.panel import actions
from bot.features.panel.form import Picks
from bot.features.panel.pages import Page
from bot.features.panel.render.pages import screen_of
from bot.features.panel.render.screen import Button, Dropdown, Look
from bot.render.actions import Address

_STYLES = {
    Look.PLAIN: discord.ButtonStyle.secondary,
    Look.MAIN: discord.ButtonStyle.primary,
    Look.PICKED: discord.ButtonStyle.success,
}


async def show(interaction: Interaction, page: Page, note: str = "") -> None:
    screen = screen_of(page, replies.formatter_of(interaction).language, note)
    view = discord.ui.View(timeout=None)
    for row, controls in enumerate(screen.rows):
        for each in controls:
            view.add_item(_item(each, row))
    view.stop()  # so that it is not kept in memory
    await Answers.to(interaction).display(screen.text, view)


def picks_shown(interaction: Interaction) -> Picks:
    picks: dict[int, tuple[int, ...]] = {}
    for control in _controls(interaction):
        address = Address.parse(control.custom_id or "")
        if isinstance(control, discord.SelectMenu) and address.action == actions.CHOOSE:
            picks[address.numbers[-1]] = tuple(int(o.value) for o in control.options if o.default)
        elif isinstance(control, discord.Button) and address.action == actions.PICK:
            *_, menu, option = address.numbers
            is_picked = control.style is _STYLES[Look.PICKED]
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
