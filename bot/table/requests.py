"""Commands and options that not every mode has a rule for. They are refused, never ignored."""

from collections.abc import Collection
from dataclasses import MISSING, dataclass, fields

from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.table.table import Table


def wrong_option(option: str, mode: str) -> Refusal:
    return Refusal(
        "option-of-other-mode", option=Term(f"option-{option}"), mode=Term(f"choice-{mode}")
    )


@dataclass(frozen=True)
class ModeRequest:
    def allow_only(self, options: Collection[str], mode: str) -> None:
        for each in fields(self):
            given = each.default is not MISSING and getattr(self, each.name) != each.default
            if given and each.name not in options:
                raise wrong_option(each.name.rstrip("_").replace("_", "-"), mode)


def require_family(table: Table, family: str, purpose: str) -> None:
    if table.mode.family != family:
        raise wrong_mode(table, purpose)


def wrong_mode(table: Table, purpose: str) -> Refusal:
    """Answers a command of another mode with the one that serves that purpose here."""
    mode = Term(f"choice-{table.settings.mode}")
    instead = table.mode.term(f"for-{purpose}", otherwise="for-anything")
    return Refusal("command-of-other-mode", mode=mode, instead=instead)
