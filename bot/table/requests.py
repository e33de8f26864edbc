"""The options of the commands that several modes share. Each mode says which it takes."""

from collections.abc import Collection
from dataclasses import MISSING, dataclass, fields

from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.rules.gumshoe.fighting import Cover
from bot.rules.pathfinder.attacks import Defence, Manoeuvre
from bot.rules.pathfinder.sanity import Preset
from bot.rules.usage_die.attributes import Edge
from bot.rules.usage_die.resources import Grade


def wrong_option(option: str, mode: str) -> Refusal:
    return Refusal(
        "option-of-other-mode", option=Term(f"option-{option}"), mode=Term(f"choice-{mode}")
    )


@dataclass(frozen=True)
class Request:
    def allow_only(self, options: Collection[str], mode: str) -> None:
        """An option that the mode has no rule for is refused, never ignored."""
        for each in fields(self):
            given = each.default is not MISSING and getattr(self, each.name) != each.default
            if given and each.name not in options:
                raise wrong_option(each.name.replace("_", "-"), mode)


@dataclass(frozen=True)
class CheckRequest(Request):
    ability: str
    difficulty: int | None = None
    spend: int = 0
    modifier: int = 0
    edge: Edge | None = None
    hidden: bool = False
    foe: str | None = None
    obsession: bool = False


@dataclass(frozen=True)
class AttackRequest(Request):
    weapon: str | None
    modifier: int = 0
    spend: int = 0
    cover: Cover | None = None
    point_blank: bool = False
    full: bool = False
    defence: Defence | None = None
    manoeuvre: Manoeuvre | None = None
    edge: Edge | None = None
    ability: str | None = None
    damage: str | None = None
    melee: bool | None = None
    second_target: str | None = None
    second_spend: int = 0


@dataclass(frozen=True)
class SanityRequest(Request):
    targets: str | None
    cr: str | None = None
    dc: int | None = None
    loss: str | None = None
    preset: Preset | None = None
    source: str | None = None
    again: bool = False
    grade: Grade | None = None


@dataclass(frozen=True)
class RestRequest(Request):
    target: str
    weeks: int | None
    counsellor: str | None = None
    disorder: str | None = None
