"""Renders effects as they begin and end, and as lines of a list."""

from collections.abc import Mapping, Sequence
from functools import singledispatch
from itertools import groupby

from bot.core.wording import Term
from bot.features.fights.effects import (
    ON_THE_MAP,
    EffectBegan,
    EffectEnded,
    LongerEffectKept,
    ShownEffect,
    StillRunning,
)
from bot.features.fights.flow import TurnLost
from bot.render.dice import roll_breakdown
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup, signed
from bot.rules import durations
from bot.rules.turns.effects import Bonus, Effect

LONG_UNITS = {"days": durations.DAY, "hours": durations.HOUR, "minutes": durations.MINUTE}


def span(formatter: Formatter, seconds: int, units: Mapping[str, int] = LONG_UNITS) -> list[Markup]:
    """Return a length of time as one phrase for each unit, such as "2 days" and "3 hours"."""
    parts = []
    for unit, length in units.items():
        count, seconds = divmod(seconds, length)
        parts += [formatter.say(f"span-{unit}", count=count)] if count else []
    return parts


def effect_line(formatter: Formatter, shown: ShownEffect) -> Markup:
    effect = shown.effect
    if effect.ends_in_round is not None and shown.seconds is None:
        key = "tracker-effect" if shown.cause else "tracker-effect-uncaused"
        until = formatter.say(key, cause=shown.cause, round=effect.ends_in_round)
    else:
        left = _length(formatter, shown.rounds, shown.seconds)
        until = formatter.say("effect-left", span=left) if left else Markup()
    where = formatter.say("effect-on-the-map") if effect.variant == ON_THE_MAP else shown.targets
    parts = (formatter.bold(effect.label), where, _changes(formatter, effect), until)
    return Markup("✨ " + formatter.join(" · ", *parts))


def write_effects(shown: Sequence[ShownEffect], draft: Draft) -> None:
    if not shown:
        draft.say("no-effects")
    for each in shown:
        draft.add(effect_line(draft.formatter, each))


@describe.register
def _began(event: EffectBegan, draft: Draft) -> None:
    formatter, effect = draft.formatter, event.effect
    draft.heading(event.who or None, effect.label if event.who else formatter.bold(effect.label))
    length = _length(formatter, event.rounds, event.seconds)
    if length and event.rolled:
        length = Markup(f"{length} ({roll_breakdown(event.rolled)})")
    key = "effect-began" if length else "effect-began-open"
    if effect.variant == ON_THE_MAP:
        key = "area-began" if length else "effect-on-the-map"
    lasts = not effect.is_stance and formatter.say(key, targets=event.targets, span=length)
    if line := formatter.join(" · ", lasts, _changes(formatter, effect)):
        draft.add(line)
    if effect.term and formatter.has(f"{effect.term.key}.about"):
        draft.add(Markup(f"-# {formatter.say(f'{effect.term.key}.about')}"))
    elif not (effect.term or effect.key or effect.changes or effect.bonuses or effect.is_veiled):
        draft.say("effect-without-numbers")
    if event.kept_the_gms:
        draft.say("effect-kept", names=event.kept_the_gms)


@describe.register
def _ended(event: EffectEnded, draft: Draft) -> None:
    ends = draft.formatter.say("effect-ended", name=event.term or event.name)
    draft.add(draft.formatter.join(" · ", ends, event.targets))
    draft.subject = None


@describe.register
def _turn_lost(event: TurnLost, draft: Draft) -> None:
    draft.say("turn-lost", who=event.who, why=event.why)


@describe.register
def _still_running(event: StillRunning, draft: Draft) -> None:
    draft.say("still-running", names=list(dict.fromkeys(each.label for each in event.effects)))


def _length(formatter: Formatter, rounds: int, seconds: int | None) -> Markup:
    if rounds:
        return formatter.say("span-rounds", count=rounds)
    return formatter.show(span(formatter, seconds or 0))


def _changes(formatter: Formatter, effect: Effect) -> Markup:
    """Return the effect's modifiers as text, such as `+2 morale: attack, saves; −2 AC`."""
    has_word = (b for b in effect.bonuses if formatter.has(_bonus_target(formatter, b.to).key))
    simple = [each for each in has_word if each.is_plain]
    plain = [
        formatter.join(" ", Markup(signed(amount)), Term(f"affects-{roll}"))
        for roll, amount in effect.changes.items()
    ]
    typed = [
        formatter.join(
            " ",
            Markup(signed(amount)),
            kind and Markup(f"{formatter.show(Term(f'bonus-{kind}'))}:"),
            [_bonus_target(formatter, each.to) for each in alike],
        )
        for (amount, kind), alike in groupby(simple, lambda b: (b.amount, b.type))
    ]
    others = [each for each in effect.bonuses if each not in simple]
    return formatter.join(
        "; ", plain, *typed, others and describe_bonuses(effect.details, others, formatter)
    )


@singledispatch
def describe_bonuses(details: object, bonuses: Sequence[Bonus], formatter: Formatter) -> Markup:
    """Write the bonuses that are more than a number, in the words of their mode."""
    return Markup()


def _bonus_target(formatter: Formatter, key: str) -> Term:
    return Term(f"reach-{key}" if formatter.has(f"reach-{key}") else f"stat-{key}")


@describe.register
def _longer_dose_stays(event: LongerEffectKept, draft: Draft) -> None:
    draft.say("longer-dose-stays", what=event.what, names=event.targets)
