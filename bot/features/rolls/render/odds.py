"""Chances as text."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from bot.dice.syntax import Request
from bot.features.rolls.checks import Chances
from bot.render.chances import bar, percent
from bot.render.draft import Draft
from bot.render.formatter import Markup

if TYPE_CHECKING:
    from bot.dice.odds import Odds

_MOST_ROWS = 12


def write_chances(view: Chances, draft: Draft) -> None:
    draft.heading(view.who, draft.formatter.say("odds"))
    for spend, chance in enumerate(view.chances):
        key = "odds-of-spend" if view.by_spend else "odds-of-check"
        draft.say(key, spend=spend, bar=bar(chance), chance=percent(chance, 2))


def write_odds(worked_out: Sequence[tuple[Request, "Odds"]], draft: Draft) -> None:
    formatter = draft.formatter
    for request, odds in worked_out:
        totals = list(odds.chances)
        mean = Markup(f"{round(float(odds.mean), 2):.12g}")
        key = "odds-open-range" if odds.explodes else "odds-range"
        summary = formatter.say(key, lowest=totals[0], highest=totals[-1], mean=mean)
        draft.heading(None, formatter.bold(request.label or formatter.say("odds")), summary)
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
