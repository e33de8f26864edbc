"""Defines the format of the ids of buttons, menus and forms.

Ids stay in old posts for years, so never change one.
"""

from typing import NewType

from bot.core.value import Value

Action = NewType("Action", str)


class CustomId(Value):
    """The parts of a control's Discord `custom_id`: its action, campaign and numeric arguments."""

    action: Action
    campaign_id: int
    numbers: tuple[int, ...] = ()

    @property
    def custom_id(self) -> str:
        return ":".join(map(str, ("cronista", self.action, self.campaign_id, *self.numbers)))

    @classmethod
    def parse(cls, custom_id: str) -> "CustomId":
        _, action, campaign_id, *numbers = custom_id.split(":")
        return cls(Action(action), int(campaign_id), tuple(map(int, numbers)))


PATTERN = r"cronista:(?P<action>[a-z-]+):(?P<campaign>[0-9]+)(?P<numbers>(?::[0-9]+)*)"

SECRETS = Action("secrets")  # any post may carry it
