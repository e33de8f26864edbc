"""A rendered message as the arguments that discord.py takes."""

from typing import Any

import discord

from bot.table.posts import Card, Control, Message


def arguments(message: Message) -> dict[str, Any]:
    """For the bot's own message, but for its files."""
    pinged = [discord.Object(user) for user in message.pings]
    chosen: dict[str, Any] = {
        "content": message.text,
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=pinged or False
        ),
        "suppress_embeds": True,  # a link in a user's text must not unfurl
    }
    if card := message.card:
        chosen |= {"content": None, "embeds": framed(card), "suppress_embeds": False}
    return chosen | ({"view": view(message)} if message.controls else {})


def framed(card: Card) -> list[discord.Embed]:
    """In the bot's own message, where prose outside a frame could pass for its words."""
    frame = discord.Embed(description=card.text).set_author(name=card.name)
    return [frame.set_thumbnail(url=card.portrait), *rolls(card)]


def rolls(card: Card) -> list[discord.Embed]:
    """Neither typed text nor a link's preview can have a footer."""
    box = discord.Embed(description=card.rolls, colour=discord.Colour.gold())
    return [box.set_footer(text=f"🎲 {card.footer}".strip())] if card.rolls else []


def files_left(card: Card) -> dict[str, Any]:
    """For an edit: a deleted post keeps its rolls, and nothing else."""
    return {} if card.text else {"attachments": []}


def view(message: Message) -> discord.ui.View:
    layout = discord.ui.View(timeout=None)
    for control in message.controls:
        layout.add_item(_item(control))
    # A stopped view is not kept in memory: the client answers instead, restart or not.
    layout.stop()
    return layout


def _item(control: Control) -> discord.ui.Item[discord.ui.View]:
    if control.options:
        options = [discord.SelectOption(label=label, value=key) for key, label in control.options]
        return discord.ui.Select(
            custom_id=control.custom_id, placeholder=control.label, options=options
        )
    style = discord.ButtonStyle.primary if control.primary else discord.ButtonStyle.secondary
    return discord.ui.Button(custom_id=control.custom_id, label=control.label, style=style)
