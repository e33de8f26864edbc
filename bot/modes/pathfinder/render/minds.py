"""Renders the events of sanity, disorders, recovery and confusion."""

from bot.core.wording import Term
from bot.modes.pathfinder import buttons
from bot.modes.pathfinder.confusion import ConfusionRolled
from bot.modes.pathfinder.recovery import DisorderEased, RecoverySpellCast, Rested, ScoreLowered
from bot.modes.pathfinder.rules import sanity
from bot.modes.pathfinder.rules.creature import Disorder
from bot.modes.pathfinder.sanity import DisorderGained, LossRolled, SanityAttacked, Spared
from bot.render.dice import check_line, roll_with_total
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup

OWN_DISORDER = "own"


@describe.register
def _confusion_rolled(event: ConfusionRolled, draft: Draft) -> None:
    draft.heading(event.who, Term("confusion"), Markup(f"d100 ({event.d100})"))
    draft.say(f"confusion-{event.deed}")


@describe.register
def _sanity_attacked(event: SanityAttacked, draft: Draft) -> None:
    formatter = draft.formatter
    save = formatter.say("sanity-no-save" if event.dc is None else "dc", dc=event.dc)
    draft.heading(None, formatter.say("sanity-attack"), event.source, save)


@describe.register
def _spared(event: Spared, draft: Draft) -> None:
    draft.heading(event.who, Term(f"spared-{event.reason}"))


@describe.register
def _loss_rolled(event: LossRolled, draft: Draft) -> None:
    loss = draft.formatter.say("sanity-loss", amount=roll_with_total(event.loss))
    if event.who:
        draft.heading(event.who, loss)
    else:
        draft.add(loss)


@describe.register
def _disorder_gained(event: DisorderGained, draft: Draft) -> None:
    formatter, disorder = draft.formatter, event.disorder
    if event.instead_of is not None:
        draft.heading(event.who, formatter.say("disorder-changed", old=event.instead_of))
    rolled = event.d100 and Markup(f"d100 ({event.d100})")
    again = len(disorder.gains) > 1 and formatter.say("disorder-again")
    draft.add(formatter.join(" · ", disorder_line(formatter, disorder), rolled, again))
    write_symptoms(disorder, draft)
    listed = (each for each in sanity.LISTED.values() if each.severity is disorder.severity)
    options = [(each.name, formatter.plain(sanity.label(each))) for each in listed]
    draft.menu(
        f"{formatter.say('menu-disorder')} · {event.who}",
        (*options, (OWN_DISORDER, formatter.say("menu-own-disorder"))),
        buttons.CHANGE_DISORDER,
        event.character,
        event.gain,
    )


@describe.register
def _rested(event: Rested, draft: Draft) -> None:
    formatter = draft.formatter
    counsellor = event.counsellor and formatter.say("counselled-by", who=event.counsellor)
    draft.heading(event.who, formatter.say("rests", weeks=event.length), counsellor)
    for number, week in enumerate(event.weeks, 1):
        draft.say("week", n=number, sanity=week.sanity)
        if week.counsel:
            draft.say("week-counsel", check=check_line(formatter, week.counsel))
        for who, save in zip((event.who, event.counsellor), week.saves, strict=False):
            name = week.treated and sanity.label(week.treated)
            draft.say("week-save", who=who, disorder=name, check=check_line(formatter, save))


@describe.register
def _spell_cast(event: RecoverySpellCast, draft: Draft) -> None:
    draft.heading(
        event.who, Term(f"choice-{event.spell}"), event.regained and roll_with_total(event.regained)
    )


@describe.register
def _disorder_eased(event: DisorderEased, draft: Draft) -> None:
    formatter, before, after = draft.formatter, event.before, event.after
    if after is None:
        draft.say("disorder-gone", who=event.who, name=sanity.label(before))
        return
    dc = before.dc != after.dc and formatter.say("dc-lowered", before=before.dc, after=after.dc)
    state = before.dormant != after.dormant and formatter.say(
        "dormant" if after.dormant else "wakes"
    )
    draft.add(formatter.join(" · ", formatter.bold(sanity.label(after)), dc, state))


@describe.register
def _score_lowered(event: ScoreLowered, draft: Draft) -> None:
    key = "score-lowered" if event.amount else "score-restored"
    draft.heading(event.who, draft.formatter.say(key, score=event.score, amount=event.amount))


def write_symptoms(disorder: Disorder, draft: Draft) -> None:
    if disorder.name in sanity.LISTED:
        draft.add(Markup(f"-# {draft.formatter.say(f'symptoms-{disorder.name}')}"))


def disorder_line(formatter: Formatter, disorder: Disorder) -> Markup:
    return formatter.say(
        f"disorder-{disorder.severity}", name=sanity.label(disorder), dc=disorder.dc
    )
