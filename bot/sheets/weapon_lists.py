"""Weapons as a list sheet gives them: `claws +1 (Scuffling)`, `+1 (claws)`, `knife (-1)`."""

import re
from collections.abc import Iterator

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import clean_name, shorten, split_items
from bot.sheets.scanning import mentions

_DAMAGE = r"(?P<damage>[+-] ?[0-9]+|[0-9]+|[0-9]*d[0-9][0-9d+ -]*?)"
_ASIDE = r"(?: ?\((?P<aside>[^()]+)\))?"
_FORMS = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_DAMAGE} ?\((?P<name>[^()]+)\){_ASIDE}",
        rf"(?P<name>[^()]+?) ?\({_DAMAGE}(?:, ?(?P<aside>[^()]+))?\)",
        rf"(?P<name>.+?):? \(?{_DAMAGE}\)?{_ASIDE}",
        rf"(?=[+-]|[0-9]*d[0-9]){_DAMAGE} (?P<name>[^\W\d][^()]+?){_ASIDE}",
    )
)
_CALIBRE = re.compile(r"[0-9]{2,}")
_LONGEST = 200


def weapons_in(text: str) -> Iterator[tuple[str, str | None, str | None]]:
    """The name of each weapon, with its damage and its ability if they are given."""
    for item in split_items(text):
        forms = (form.fullmatch(item) for form in _FORMS if len(item) <= _LONGEST)
        found = next(filter(None, forms), None)
        # In `Colt 45`, the number is no damage.
        if found is None or (_CALIBRE.fullmatch(found["damage"]) and _is_firearm(item)):
            yield clean_name(shorten(item, limits.NAME_LENGTH)), None, None
        else:
            yield clean_name(found["name"]), found["damage"], found["aside"]


def _is_firearm(name: str) -> bool:
    return mentions(name, ["firearms"], "word") or mentions(
        name, ["light-firearm", "heavy-firearm"], "weapon"
    )


def unreadable(text: str, example: str) -> Refusal:
    return Refusal("weapon-unreadable", text=shorten(text, 40), example=example)
