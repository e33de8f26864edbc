"""Chances and shares as text."""

from collections.abc import Sequence
from fractions import Fraction

from bot.render.formatter import Markup

_BAR = 10


def percent(chance: Fraction, places: int = 0) -> Markup:
    """Never rounded to certain, or to impossible, unless it is."""
    smallest = 10.0**-places
    shown = round(float(chance) * 100, places)
    if 0 < chance < 1 and not smallest <= shown <= 100 - smallest:
        return Markup(f"< {smallest:g}%" if shown < smallest else f"> {100 - smallest:g}%")
    return Markup(f"{shown:g}%")


def bar(share: Fraction) -> Markup:
    filled = max(0, min(_BAR, round(share * _BAR) or share > 0))
    return Markup("▰" * filled + "▱" * (_BAR - filled))


def by_spend(chances: Sequence[Fraction]) -> Markup:
    """With no-break spaces, so that a phone never parts a spend from its chance."""
    pairs = (f"{spend}\xa0→\xa0{percent(each)}" for spend, each in enumerate(chances))
    return Markup(" · ".join(pairs))
