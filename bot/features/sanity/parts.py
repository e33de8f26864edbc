"""Defines the part that a mode supplies for `/sanity save` and `/sanity rest`."""

from collections.abc import Callable
from typing import Any

from bot.core.names import Names
from bot.core.value import Value
from bot.rules.options import Grade, Preset
from bot.table.requests import ModeRequest, wrong_mode
from bot.table.table import Table


class SanityRequest(ModeRequest):
    targets: str | None
    cr: str | None = None
    dc: int | None = None
    loss: str | None = None
    preset: Preset | None = None
    source: str | None = None
    again: bool = False
    grade: Grade | None = None
    modifier: int = 0


class RestRequest(ModeRequest):
    target: str
    weeks: int | None
    counsellor: str | None = None
    disorder: str | None = None


class Sanity(Value, kw_only=True):
    """Holds a mode's rules for sanity saves and rests. A mode may leave this part out."""

    save: Callable[[Table, SanityRequest], None]
    rest: Callable[[Table, RestRequest], None]
    # Returns the disorders that a rest can treat in the character of that name.
    disorder_names: Callable[[Table, str], Names[Any]] = lambda *_: Names("disorder", ())


def sanity_rules(table: Table, purpose: str) -> Sanity:
    """Return the mode's sanity rules, or refuse if it has none."""
    if (found := table.mode.find(Sanity)) is None:
        raise wrong_mode(table, purpose)
    return found
