"""Events of the purist and pulp modes."""

from bot.chat.render.gumshoe import investigation, mind, tests

__all__ = ["investigation", "mind", "tests"]
