"""Renders rolls, checks, attacks, saves, damage, secret tests and odds."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from bot.dice.results import Result, Series
from bot.dice.syntax import Request
from bot.features.rolls.amounts import AmountGiven
from bot.features.rolls.checks import Chances
from bot.features.rolls.rolling import Rolled, RolledInSecret
from bot.features.rolls.saves import DamageShared, SavesCalled
from bot.features.rolls.secret_tests import (
    Noticed,
    RolledBlind,
    SecretTestCalled,
    TextsSent,
    UnconsciousSkipped,
)
from bot.render.dice import (
    against,
    bar,
    check_line,
    modifier_terms,
    number,
    precise_percent,
    roll_breakdown,
    roll_with_total,
)
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup
from bot.render.speech import Speech
from bot.rules.events import Attacked, DamageRolled, Tested
from bot.table.custom_ids import SECRETS
from bot.table.excerpts import unless_erased

_MOST_ROLLS_SPELT_OUT = 20


@describe.register
def _rolled(event: Rolled, draft: Draft) -> None:
    formatter, alone = draft.formatter, len(event.series) == 1
    draft.heading(event.who, alone and unless_erased(event.series[0].label))
    spelt_out = sum(len(series.results) for series in event.series) <= _MOST_ROLLS_SPELT_OUT
    for series in event.series:
        label = "" if alone else unless_erased(series.label)
        if spelt_out:
            for result in series.results:
                draft.add(formatter.join(" · ", _result(formatter, result, series.target), label))
        else:
            draft.add(formatter.join(" · ", _totals(formatter, series), label))


@describe.register
def _rolled_in_secret(event: RolledInSecret, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("secret-roll"))
    if draft.number and event.needs_button:
        draft.button(draft.formatter.say("button-secrets"), SECRETS, draft.number)


@describe.register
def _tested(event: Tested, draft: Draft) -> None:
    line = check_line(draft.formatter, event.check)
    if event.check.has_dice:
        draft.heading(event.who, event.what)
        draft.add(line)
    else:
        draft.heading(event.who, event.what, line or draft.formatter.say("secret-roll"))


@describe.register
def _attacked(event: Attacked, draft: Draft) -> None:
    formatter = draft.formatter
    key = "attacks-by-itself" if event.weapon == str(event.who) else "attack-on"  # as a trap does
    if draft.action != (event.who, event.weapon, event.target):
        draft.heading(event.who, formatter.say(key, weapon=event.weapon, target=event.target))
    draft.action = ()
    check, line = event.check, check_line(formatter, event.check)
    if check.total is not None and not check.has_dice and check.target is None:
        line = formatter.say("attack-total", check=line)  # or it would be a bare number
    draft.add(line or formatter.say("secret-roll"))
    if event.confirmation:
        key = "critical" if event.confirmation.success else "critical-unconfirmed"
        draft.say(key, check=check_line(formatter, event.confirmation))


@describe.register
def _damage_rolled(event: DamageRolled, draft: Draft) -> None:
    formatter = draft.formatter
    dice = " + ".join(map(roll_breakdown, event.rolls)) + modifier_terms(formatter, event.modifiers)
    plain = not dice or dice == str(event.total)
    amount = Markup(number(event.total) if plain else f"{dice} = {number(event.total)}")
    line = formatter.say("damage-nonlethal" if event.nonlethal else "damage", amount=amount)
    draft.add(formatter.join(" · ", line, event.note))
    draft.subject = None


@describe.register
def _saves_called(event: SavesCalled, draft: Draft) -> None:
    formatter = draft.formatter
    dc = event.dc is not None and formatter.say("difficulty", difficulty=event.dc)
    saves = formatter.say("saves-by" if event.by else "saves", who=event.by, kind=event.kind)
    draft.heading(None, saves, dc, event.half and formatter.say("half"))


@describe.register
def _damage_shared(event: DamageShared, draft: Draft) -> None:
    draft.say("damage-shares", shares=[f"{who} ({share})" for who, share in event.shares])


@describe.register
def _amount_given(event: AmountGiven, draft: Draft) -> None:
    formatter = draft.formatter
    rolled = roll_with_total(event.amount) if event.amount else formatter.say("secret-roll")
    amount = formatter.say("healing" if event.heals else "damage", amount=rolled)
    whom = formatter.show([formatter.bold(each) for each in event.names])
    by = event.by if event.names != (event.by,) else None
    draft.add(formatter.join(" · ", formatter.join(" → ", by, whom), amount))
    draft.subject = event.names[0] if len(event.names) == 1 else None


def _result(formatter: Formatter, result: Result, target: int | None) -> Markup:
    text = str(roll_with_total(result))
    if result.counts_successes:
        text += " " + formatter.say("successes", count=result.total)
    if target is not None:
        text += " " + against(formatter, result.total, target)
    return Markup(text)


def _totals(formatter: Formatter, series: Series) -> Markup:
    totals = formatter.show([number(result.total) for result in series.results])
    if series.target is None:
        return formatter.say("totals", totals=totals)
    reached = sum(result.total >= series.target for result in series.results)
    return formatter.say("totals-against", totals=totals, target=series.target, count=reached)


if TYPE_CHECKING:
    from bot.dice.odds import Odds

_MOST_ROWS = 12


def write_chances(view: Chances, draft: Draft) -> None:
    draft.heading(view.who, draft.formatter.say("odds"))
    for spend, chance in enumerate(view.chances):
        key = "odds-of-spend" if view.by_spend else "odds-of-check"
        shown = precise_percent(draft.formatter, chance)
        draft.say(key, spend=spend, bar=bar(chance), chance=shown)


def write_odds(worked_out: Sequence[tuple[Request, "Odds"]], draft: Draft) -> None:
    formatter = draft.formatter
    for request, odds in worked_out:
        totals = list(odds.chances)
        mean = formatter.decimal(float(odds.mean))
        key = "odds-open-range" if odds.explodes else "odds-range"
        summary = formatter.say(key, lowest=totals[0], highest=totals[-1], mean=mean)
        draft.heading(None, formatter.bold(request.label or formatter.say("odds")), summary)
        rows = _totals_to_show(odds) if request.target is None else [request.target]
        for total in rows:
            chance = odds.at_least(total)
            shown = precise_percent(formatter, chance)
            draft.say("odds-at-least", total=total, bar=bar(chance), chance=shown)


def _totals_to_show(odds: "Odds") -> list[int]:
    """Return the totals to give odds for: all but the lowest, or a spread of the likely ones."""
    totals, below, likely = list(odds.chances), Fraction(), []
    for total, chance in odds.chances.items():
        likely += [total] if 0.005 < below < 0.995 else []
        below += chance
    shown = totals[1:] if len(totals) <= _MOST_ROWS else likely
    return shown[:: -(-len(shown) // _MOST_ROWS) or 1]


@describe.register
def _called(event: SecretTestCalled, draft: Draft) -> None:
    draft.say("secret-test")


@describe.register
def _out_cold(event: UnconsciousSkipped, draft: Draft) -> None:
    draft.say("out-cold", who=event.who)


@describe.register
def _noticed(event: Noticed, draft: Draft) -> None:
    to = draft.formatter.say("told-to", names=event.target)
    speech = Speech(event.who, f"-# {to}\n{event.text}", portrait=event.portrait)
    draft.speak(speech, lambda: draft.formatter.join("\n", to, event.text))


@describe.register
def _texts_sent(event: TextsSent, draft: Draft) -> None:
    key = "told-nobody" if not event.names else "told-success" if event.success else "told-failure"
    draft.add(Markup(f"-# {draft.formatter.say(key, names=event.names)}"))


@describe.register
def _rolled_blind(event: RolledBlind, draft: Draft) -> None:
    draft.say("rolled-blind", who=event.who, what=event.what, spend=event.spend)
