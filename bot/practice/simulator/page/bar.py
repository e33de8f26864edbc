"""Supplies the data for the toolbar that `bar.js` adds to the page."""

from typing import Any

from simcord.backend.access import channel_accessible
from simcord.backend.models import Channel
from simcord.enums import ChannelType

from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.practice.commands import localised_text
from bot.practice.simulator.gestures import Simulator

WAITS = (1, 12, 24, 48, 168)  # hours
_WORDS = ("viewer", "place", "wait", "send", "message", "only-you", "menu", "cancel")


def describe(simulator: Simulator, user_id: int, channel_id: int) -> dict[str, Any]:
    """Return what one person's toolbar shows: their places, the time, and translated labels."""
    backend, locale = simulator.backend, simulator.locale_of(user_id)
    language = Language.of_locale(locale)
    places = (c for c in backend.channels.values() if channel_accessible(backend, c.id, user_id))
    by_parent = sorted(places, key=lambda each: (each.parent_id or each.id, each.is_thread))
    return {
        "locale": locale,
        "now": backend.clock.now().isoformat(),
        "here": str(channel_id),
        "places": [[str(each.id), _label(each, language)] for each in by_parent],
        "waits": [
            [hours, catalogue.line(language, "practice-hours", {"hours": hours})] for hours in WAITS
        ],
        "entries": [
            [e["name"], localised_text(e, "name", locale)] for e in simulator.menu_entries()
        ],
        "words": {key: catalogue.line(language, f"practice-{key}") for key in _WORDS},
    }


def _label(channel: Channel, language: Language) -> str:
    if channel.type == ChannelType.DM:
        return catalogue.line(language, "practice-direct")
    if not channel.is_thread:
        return f"# {channel.name}"
    mark = "🔒 " if channel.type == ChannelType.PRIVATE_THREAD else "🧵 "
    return mark + (channel.name or "").removeprefix(mark)
