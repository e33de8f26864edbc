"""Splits a file of many stat blocks into one text for each creature."""

from bot.core import limits
from bot.core.text import normalise, one_line, shorten
from bot.modes.pathfinder.sheets.features import SIZE_AND_TYPE
from bot.modes.pathfinder.sheets.words import LETTER, UPPER, compiled
from bot.sheets.scanning import SheetText

_TITLE = (
    rf"<stat:name> ?[:=] ?(?P<stated>[^,;|]+)|(?P<name>{UPPER}[^;|:.]{{0,80}}?)?[ ,(-]*"
    r"<stat:cr>:? ?(?:[0-9]+(?:/[0-9])?|-)\)?(?: ?/ ?[A-Z]{2} [0-9]+)? ?(?:$|[;|]|<stat:xp>"
    rf"|(?(name)(?:\([^()]{{1,40}}\)|[,-]? ?{LETTER}[^.:;]{{0,30}})$|(?!)))"
)
_NAME = rf"{UPPER}[^;:.0-9]{{0,60}}"
_HIT_POINTS = r"<stat:hp>:? ?[0-9]"
_INITIATIVE = r"(?:^|[;|] ?)<stat:init>:? ?[+-] ?[0-9]"
_MOST_LINES_ABOVE = 4  # from a name down to Init come XP, class and type


def split_blocks(text: str) -> list[tuple[str, str]]:
    """Return each block's name, or "" if it has none, and its text.

    Once a block has had its hit points, the next begins at a title (`Ghoul CR 1`, `Name: Ghoul`),
    or failing that, at the name above a second initiative.
    """
    lines = [line for line in normalise(text).splitlines() if line.strip()]
    plain = [SheetText(line).text.strip() for line in lines]
    names, start = {0: ""}, 0  # by first line
    hit_points = initiative = -1  # where they were last seen
    for at, line in enumerate(plain):
        title, opens = compiled(_TITLE).match(line), bool(compiled(_INITIATIVE).search(line))
        if title or (opens and (initiative >= start or not names[start])):
            name = one_line(title["stated"] or title["name"] or "") if title else ""
            first = at if name else _name_above(plain, at, max(hit_points, initiative))
            name = name or (plain[first] if first < at else "")
            if hit_points >= start and (title or name):
                start = first
            names[start] = names.get(start) or shorten(name, limits.NAME_LENGTH)
        initiative = at if opens else initiative
        hit_points = at if compiled(_HIT_POINTS).search(line) else hit_points
    ends = [*list(names)[1:], len(lines)]
    blocks = zip(names.items(), ends, strict=True)
    return [(name, "\n".join(lines[first:end])) for (first, name), end in blocks if first < end]


def _name_above(lines: list[str], at: int, after: int) -> int:
    """Return the index of the nearest line above that holds only a name, or else `at`."""
    no_name = compiled(f"{SIZE_AND_TYPE}|^<block:section,statistics,tactics>")
    above = range(at - 1, max(after, at - 1 - _MOST_LINES_ABOVE), -1)
    names = (each for each in above if compiled(_NAME).fullmatch(lines[each]))
    return next((each for each in names if not no_name.search(lines[each])), at)
