"""Rolls, checks, saves and damage."""

from bot.chat.actions import Action
from bot.chat.render.dice import added, against, check_line, number, summed, workings
from bot.chat.render.draft import Draft, describe
from bot.chat.voice import Markup, Voice
from bot.dice.results import Result, Series
from bot.rules.events import Attacked, DamageRolled, Tested
from bot.table.checks import DamageShared, SavesCalled
from bot.table.harm import AmountGiven
from bot.table.rolling import Rolled, RolledInSecret

_MOST_ROLLS_SPELT_OUT = 20


@describe.register
def _rolled(event: Rolled, draft: Draft) -> None:
    voice, alone = draft.voice, len(event.series) == 1
    draft.heading(event.who, alone and event.series[0].label)
    spelt_out = sum(len(series.results) for series in event.series) <= _MOST_ROLLS_SPELT_OUT
    for series in event.series:
        label = "" if alone else series.label
        if spelt_out:
            for result in series.results:
                draft.add(voice.join(" · ", _result(voice, result, series.target), label))
        else:
            draft.add(voice.join(" · ", _totals(voice, series), label))


@describe.register
def _rolled_in_secret(event: RolledInSecret, draft: Draft) -> None:
    draft.heading(event.who, draft.voice.say("secret-roll"))
    if draft.number:
        draft.button(draft.voice.say("button-secrets"), Action.SECRETS, draft.number)


@describe.register
def _tested(event: Tested, draft: Draft) -> None:
    line = check_line(draft.voice, event.check)
    if event.check.faces:
        draft.heading(event.who, event.what)
        draft.add(line)
    else:
        draft.heading(event.who, event.what, line)


@describe.register
def _attacked(event: Attacked, draft: Draft) -> None:
    voice = draft.voice
    draft.heading(event.who, voice.say("attack-on", weapon=event.weapon, target=event.target))
    draft.add(check_line(voice, event.check))
    if event.confirmation:
        key = "critical" if event.confirmation.success else "critical-unconfirmed"
        draft.say(key, check=check_line(voice, event.confirmation))


@describe.register
def _damage_rolled(event: DamageRolled, draft: Draft) -> None:
    voice = draft.voice
    dice = " + ".join(map(workings, event.rolls)) + added(voice, event.modifiers)
    plain = not dice or dice == str(event.total)
    amount = Markup(number(event.total) if plain else f"{dice} = {number(event.total)}")
    line = voice.say("damage-nonlethal" if event.nonlethal else "damage", amount=amount)
    draft.add(voice.join(" · ", line, event.note))
    draft.subject = None


@describe.register
def _saves_called(event: SavesCalled, draft: Draft) -> None:
    voice = draft.voice
    dc = event.dc is not None and voice.say("difficulty", difficulty=event.dc)
    saves = voice.say("saves-by" if event.by else "saves", who=event.by, kind=event.kind)
    draft.heading(None, saves, dc, event.half and voice.say("half"))


@describe.register
def _damage_shared(event: DamageShared, draft: Draft) -> None:
    draft.say("damage-shares", shares=[f"{who} ({share})" for who, share in event.shares])


@describe.register
def _amount_given(event: AmountGiven, draft: Draft) -> None:
    voice = draft.voice
    amount = voice.say("healing" if event.heals else "damage", amount=summed(event.amount))
    whom = voice.show([voice.bold(each) for each in event.names])
    by = event.by if event.names != (event.by,) else None
    draft.add(voice.join(" · ", voice.join(" → ", by, whom), amount))
    draft.subject = event.names[0] if len(event.names) == 1 else None


def _result(voice: Voice, result: Result, target: int | None) -> Markup:
    text = str(summed(result))
    if result.counts_successes:
        text += " " + voice.say("successes", count=result.total)
    if target is not None:
        text += " " + against(voice, result.total, target)
    return Markup(text)


def _totals(voice: Voice, series: Series) -> Markup:
    totals = voice.show([number(result.total) for result in series.results])
    if series.target is None:
        return voice.say("totals", totals=totals)
    reached = sum(result.total >= series.target for result in series.results)
    return voice.say("totals-against", totals=totals, target=series.target, count=reached)
