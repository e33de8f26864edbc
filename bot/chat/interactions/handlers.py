"""How a commands module answers what is no slash command. The client finds these by their type."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from bot.render.actions import Action

Answer = Callable[..., Awaitable[None]]


@dataclass(frozen=True)
class ControlHandler:
    action: Action
    answer: Answer


def handles(action: Action) -> Callable[[Answer], ControlHandler]:
    """The function gets the interaction, and then the numbers in the control's id."""
    return partial(ControlHandler, action)
