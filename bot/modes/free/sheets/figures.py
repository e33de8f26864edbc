"""Reads a figure's value: `55%`, `+5`, `11/11`, `●●●○○`, `d12+2` or `16 (+3)`."""

import re
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.core.text import shorten, whole_number
from bot.rules.sheet import Stat, Style

VALUE = (
    r"(?:[0-9]{1,2} )?[●○](?: ?[●○])*|d[0-9]+(?: ?[+-] ?[0-9]+)?|[+-][0-9]+(?: ?/ ?[+-][0-9]+)+"
    r"|[+-]? ?[0-9]+(?: ?%)?(?: ?/ ?[0-9]+(?: ?%)?){0,2}"
)
BONUS_AFTER = r"(?<=[0-9]) [+-][0-9]"  # as in `17 +2`
_FIGURE = re.compile(
    rf"(?P<value>{VALUE})(?: ?\( ?(?P<bracket>[-+0-9/% ]+)\)|(?P<bonus>{BONUS_AFTER}))?"
    r"(?: ?\((?P<note>.{1,400})\))?",
    re.IGNORECASE,
)
_DOTS = str.maketrans(dict.fromkeys("•*⬤◉⚫■◆★", "●") | dict.fromkeys("oO◯⚪□☐◇☆◦", "○"))
_FULL, _EMPTY = "[●⬤◉⚫■◆★]", "[○◯⚪□☐◇☆◦]"
_RUN = re.compile(
    rf"(?<=[\w:)*\] ])(?:(?:{_FULL}|(?<![0-9] )•)+(?:{_EMPTY}+|[oO]+\b)?|{_EMPTY}+)"
    r"|(?<=[^\W\d_] |: )\*{1,10}[oO]*(?= *(?:$|[,;]))"
)
_SQUARE_BRACKET = re.compile(r"(?<=[0-9%]) ?\[([+-]?[0-9]+)\]")
_THOUSANDS = re.compile(r"(?<![\w.,])[1-9][0-9]{0,2}(?:[,.][0-9]{3})+(?![\w%])")
# One bullet between words is a separator, and one star may be a footnote's.
_HAS_DOTS = re.compile(rf"(?:{_FULL}|{_EMPTY}|[•*][oO]*) *(?:$|[,;(])|••|{_FULL}{{2}}|{_EMPTY}")


def with_plain_dots(text: str) -> str:
    """Rewrite as `●` and `○` the other signs with which people type dots after a label."""
    return "\n".join(
        _RUN.sub(lambda run: run[0].translate(_DOTS), line) if _HAS_DOTS.search(line) else line
        for line in text.split("\n")
    )


def with_plain_numbers(text: str) -> str:
    """Rewrite `1,200` and `1.200` as `1200`, and `4 [15]` as `4 (15)`."""
    text = _SQUARE_BRACKET.sub(r" (\1)", text)
    return _THOUSANDS.sub(lambda number: re.sub("[,.]", "", number[0]), text)


def read_figure(typed: str) -> tuple[Stat, str]:
    """Return the figure that a value stands for, and as a note whatever else follows it."""
    found = _FIGURE.fullmatch(with_plain_dots(f"x: {with_plain_numbers(typed)}")[3:].strip())
    if found:
        bracket = (found["bracket"] or found["bonus"] or "").strip()
        value, *later = re.split(" ?/ ?(?=[+-])", found["value"])  # of `+6/+1`, the first rolls
        for used, unused in ((bracket, ""), ("", bracket)):
            if stat := _stat(value, used):
                notes = (found["value"] if later else "", unused, found["note"])
                return stat, ", ".join(filter(None, notes))
    raise Refusal("not-a-figure", text=shorten(typed, 40))


def _stat(value: str, bracket: str) -> Stat | None:
    """Return the figure, or None if one of its numbers has no known meaning."""
    if die := re.fullmatch("[dD]([0-9]+)(.*)", value.replace(" ", "")):
        added = whole_number(die[2]) if die[2] else None
        return None if bracket else Stat(whole_number(die[1]), die=True, bonus=added)
    first, *others = [value.count("●")] if value[-1] in "●○" else _numbers(value)
    inside = _numbers(bracket)
    stat = Stat(first, style=_style(value))
    if len(others) == 1 and others[0] >= 0:
        stat, others = replace(stat, max=others[0]), []
    if len(inside) == 1 and (bracket[0] in "+-" or inside == [0]):
        stat, inside = replace(stat, bonus=inside[0]), []
    elif len(inside) == 1 and stat.style is Style.SIGNED:  # `+3 (16)`
        stat, inside = Stat(inside[0], bonus=first), []
    # A half and a fifth may be written beside a figure, but they are always worked out from it.
    half = [first // 2] if stat.style is Style.PERCENT else []
    return stat if [*others, *inside] in ([], [first], half, [first // 2, first // 5]) else None


def _numbers(text: str) -> list[int]:
    return [whole_number(each.strip("% ")) for each in text.split("/") if each]


def _style(value: str) -> Style | None:
    if value[-1] in "●○":
        return Style.DOTS
    return Style.PERCENT if "%" in value else Style.SIGNED if value[0] in "+-" else None
