"""A file of many stat blocks, cut into one text for each creature."""

from bot.core import limits
from bot.core.text import normalise, one_line, shorten
from bot.sheets.scanning import Page
from bot.sheets.stat_blocks.words import LETTER, compiled

_TITLE = (
    r"(?P<name>[^;|:.]{0,80}?)[ ,(-]*<stat:cr>:? ?[0-9]+(?:/[0-9])?\)?"
    r"(?: ?/ ?[A-Z]{2} [0-9]+)? ?(?:$|[;|]|<stat:xp>)"
)
_NAMED = r"<stat:name> ?[:=] ?(?P<name>[^,;|]+)"
_HIT_POINTS = r"<stat:hp>:? ?[0-9]"


def split_blocks(text: str) -> list[tuple[str, str]]:
    """Each block's name, or "" if it has none, and its text.

    A block begins at `Ghoul CR 1` (on one line or two) or at `Name: Ghoul`, provided that the one
    before it has had its hit points: a CR in prose, or after a name, begins nothing.
    """
    blocks: list[tuple[str, list[str]]] = [("", [])]
    has_hit_points = False
    for line in normalise(text).splitlines():
        plain = Page(line).text.strip()
        title = compiled(_NAMED).match(plain) or compiled(_TITLE).match(plain)
        if title and not title["name"][:1].islower():
            name, lines = one_line(title["name"]), blocks[-1][1]
            above = [] if name else _name_above(lines)
            name = name or Page("".join(above)).text.strip()
            if has_hit_points:
                del lines[len(lines) - len(above) :]
                blocks.append((name, above))
                has_hit_points = False
            elif not blocks[-1][0]:
                blocks[-1] = (name, lines)
        if plain:
            blocks[-1][1].append(line)
        has_hit_points |= bool(compiled(_HIT_POINTS).search(plain))
    return [(shorten(name, limits.NAME_LENGTH), "\n".join(each)) for name, each in blocks if each]


def _name_above(lines: list[str]) -> list[str]:
    name = compiled(rf"{LETTER}[^;:.0-9]{{0,60}}")
    return [line for line in lines[-1:] if name.fullmatch(Page(line).text.strip())]
