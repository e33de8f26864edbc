"""Events and views as messages. Importing a module here teaches `describe` its events."""

from bot.chat.render import (
    campaigns,
    clock,
    fights,
    game_time,
    gumshoe,
    pathfinder,
    rolls,
    sheets,
    story,
    usage_die,
)

__all__ = [
    "campaigns",
    "clock",
    "fights",
    "game_time",
    "gumshoe",
    "pathfinder",
    "rolls",
    "sheets",
    "story",
    "usage_die",
]
