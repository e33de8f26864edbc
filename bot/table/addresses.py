"""The ids of buttons, menus and forms. They sit in old posts for years: never change one."""

from dataclasses import dataclass
from typing import NewType

Action = NewType("Action", str)


@dataclass(frozen=True)
class Address:
    action: Action
    campaign_id: int
    numbers: tuple[int, ...] = ()

    @property
    def custom_id(self) -> str:
        return ":".join(map(str, ("cronista", self.action, self.campaign_id, *self.numbers)))

    @classmethod
    def parse(cls, custom_id: str) -> "Address":
        _, action, campaign_id, *numbers = custom_id.split(":")
        return cls(Action(action), int(campaign_id), tuple(map(int, numbers)))
