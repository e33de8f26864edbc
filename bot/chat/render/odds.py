"""Chances as text."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from bot.chat.render.draft import Draft
from bot.chat.voice import Markup
from bot.dice.syntax import Request
from bot.table.checks import Chances

if TYPE_CHECKING:
    from bot.dice.odds import Odds

_MOST_ROWS = 12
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


def write_chances(view: Chances, draft: Draft) -> None:
    draft.heading(view.who, draft.voice.say("odds"))
    for spend, chance in enumerate(view.chances):
        key = "odds-of-spend" if view.by_spend else "odds-of-check"
        draft.say(key, spend=spend, bar=bar(chance), chance=percent(chance, 2))


def write_odds(worked_out: Sequence[tuple[Request, "Odds"]], draft: Draft) -> None:
    voice = draft.voice
    for request, odds in worked_out:
        totals = list(odds.chances)
        mean = Markup(f"{round(float(odds.mean), 2):.12g}")
        key = "odds-open-range" if odds.explodes else "odds-range"
        summary = voice.say(key, lowest=totals[0], highest=totals[-1], mean=mean)
        draft.heading(None, voice.bold(request.label or voice.say("odds")), summary)
        rows = _telling_totals(odds) if request.target is None else [request.target]
        for total in rows:
            chance = odds.at_least(total)
            draft.say("odds-at-least", total=total, bar=bar(chance), chance=percent(chance, 2))


def _telling_totals(odds: "Odds") -> list[int]:
    """All of them if they are few, or else some evenly spread over the likely ones."""
    totals, below, likely = list(odds.chances), Fraction(), []
    for total, chance in odds.chances.items():
        likely += [total] if 0.005 < below < 0.995 else []
        below += chance
    shown = totals[1:] if len(totals) <= _MOST_ROWS else likely
    return shown[:: -(-len(shown) // _MOST_ROWS) or 1]
