"""How a commands module answers what is no slash command. The client finds these by their type."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from bot.engine.referee import Referee
from bot.render.actions import Action
from bot.table.caller import Caller
from bot.table.posts import Outcome

Answer = Callable[..., Awaitable[None]]


@dataclass(frozen=True)
class ControlHandler:
    action: Action
    answer: Answer


@dataclass(frozen=True)
class MessageListener:
    """Decorates a function that is told of each message that a person writes."""

    hear: Callable[[Referee, Caller], Awaitable[Outcome]]


def handles(action: Action) -> Callable[[Answer], ControlHandler]:
    """The function gets the interaction, and then the numbers in the control's id."""
    return partial(ControlHandler, action)
