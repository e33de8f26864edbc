"""Converts a rendered message to the arguments, embeds and views that discord.py takes."""

from itertools import zip_longest
from typing import Any

import discord

from bot.table.posts import Control, Message, WebhookPost


def arguments(message: Message) -> dict[str, Any]:
    """Return the arguments that send a message under the bot's own name, without its files."""
    pinged = [discord.Object(user) for user in message.pings]
    kwargs: dict[str, Any] = {
        "content": message.text,
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=pinged or False
        ),
        "suppress_embeds": True,  # a link in a user's text must not unfurl
    }
    if webhook_post := message.card:
        kwargs |= {
            "content": None,
            "embeds": webhook_fallback_embeds(webhook_post),
            "suppress_embeds": False,
        }
    return kwargs | ({"view": view(message)} if message.controls else {})


def webhook_fallback_embeds(webhook_post: WebhookPost) -> list[discord.Embed]:
    """Return a webhook post as embeds, for when the bot must send it under its own name.

    Outside an embed, the player's prose could pass for the bot's own words.
    """
    prose = discord.Embed(description=webhook_post.text).set_author(name=webhook_post.name)
    return [prose.set_thumbnail(url=webhook_post.portrait), *roll_embeds(webhook_post)]


def roll_embeds(webhook_post: WebhookPost) -> list[discord.Embed]:
    """Return the embed that shows a webhook post's rolls, or an empty list if it has none.

    Its footer proves it genuine, since neither typed text nor a link preview can have one.
    """
    embed = discord.Embed(description=webhook_post.rolls, colour=discord.Colour.gold())
    return (
        [embed.set_footer(text=f"🎲 {webhook_post.footer}".strip())] if webhook_post.rolls else []
    )


def attachment_changes(webhook_post: WebhookPost) -> dict[str, Any]:
    """Return the edit arguments that remove a webhook post's attachments if it has no text.

    A deleted post keeps its rolls, and nothing else.
    """
    return {} if webhook_post.text else {"attachments": []}


def view(message: Message) -> discord.ui.View:
    """Return the message's buttons and select menus as a view."""
    layout = discord.ui.View(timeout=None)
    for control in message.controls:
        layout.add_item(_item(control))
    # discord.py keeps no stopped view in memory. `on_interaction` answers, even after a restart.
    layout.stop()
    return layout


def _item(control: Control) -> discord.ui.Item[discord.ui.View]:
    if control.options:
        return _menu(control)
    style = discord.ButtonStyle.primary if control.primary else discord.ButtonStyle.secondary
    return discord.ui.Button(custom_id=control.custom_id, label=control.label, style=style)


def _menu(control: Control) -> discord.ui.Select[discord.ui.View]:
    menu = discord.ui.Select[discord.ui.View](
        custom_id=control.custom_id, placeholder=control.label
    )
    for (value, label), note in zip_longest(control.options, control.notes):
        is_ticked = value in (control.ticked or ())
        menu.add_option(label=label, value=value, description=note or None, default=is_ticked)
    if control.ticked is not None:
        menu.min_values, menu.max_values = 0, len(control.options)
    return menu
