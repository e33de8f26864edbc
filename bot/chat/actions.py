"""What buttons, menus and forms do. These ids sit in old posts for years: never change one."""

from dataclasses import dataclass
from enum import StrEnum

PATTERN = r"cronista:(?P<action>[a-z-]+):(?P<campaign>[0-9]+)(?P<numbers>(?::[0-9]+)*)"


class Action(StrEnum):
    SECRETS = "secrets"
    SPEND = "spend"
    SPEND_MORE = "spend-more"
    ROLL_THE_REST = "roll-the-rest"
    ACCEPT_OFFER = "accept-offer"
    END_TURN = "end-turn"
    ACT_NOW = "act-now"
    SHOW_FIGHT = "show-fight"
    END_FIGHT = "end-fight"
    PLAY_ON = "play-on"
    SKIP = "skip"
    EXTEND = "extend"
    CHANGE_DISORDER = "change-disorder"
    USE_HAVEN = "use-haven"
    DENY = "deny"
    FAINT = "faint"
    CRUMBLE = "crumble"
    PICK_MADNESS = "pick-madness"
    CORRECT_SHEET = "correct-sheet"
    WAIT_OUT_LOCK = "wait-out-lock"
    LOG_PAGE = "log-page"
    DELETE_CAMPAIGN = "delete-campaign"
    POST_FORM = "post-form"
    HAVEN_FORM = "haven-form"
    MADNESS_FORM = "madness-form"
    SHEET_FORM = "sheet-form"
    SPEND_FORM = "spend-form"
    DISORDER_FORM = "disorder-form"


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
