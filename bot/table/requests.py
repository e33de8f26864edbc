"""Refuses the commands and options that the campaign's mode has no rule for."""

from collections.abc import Collection
from dataclasses import MISSING, fields

from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.core.wording import Term
from bot.table.table import Table


def wrong_option(option: str, mode: str) -> Refusal:
    """Return the refusal for an option that this mode has no rule for."""
    return Refusal(
        "option-of-other-mode", option=Term(f"option-{option}"), mode=Term(f"choice-{mode}")
    )


class ModeRequest(Value):
    """The base class of a shared command's options, not all of which every mode supports."""

    def allow_only(self, options: Collection[str], mode: str) -> None:
        """Refuse any option that differs from its default and is not among `options`."""
        for each in fields(self):
            given = each.default is not MISSING and getattr(self, each.name) != each.default
            if given and each.name not in options:
                raise wrong_option(each.name.rstrip("_").replace("_", "-"), mode)


def require_family(table: Table, family: str, purpose: str) -> None:
    """Refuse the command unless the campaign's mode is of that family."""
    if table.mode.family != family:
        raise wrong_mode(table, purpose)


def wrong_mode(table: Table, purpose: str) -> Refusal:
    """Return the refusal for another mode's command, naming what serves that purpose here."""
    mode = Term(f"choice-{table.settings.mode}")
    instead = table.mode.term(f"for-{purpose}", otherwise="for-anything")
    return Refusal("command-of-other-mode", mode=mode, instead=instead)
