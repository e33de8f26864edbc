"""Events of the Pathfinder mode."""

from bot.chat.actions import Action
from bot.chat.render.dice import check_line, summed
from bot.chat.render.draft import Draft, describe, describe_sheet
from bot.chat.voice import Markup, Voice
from bot.core.wording import Term
from bot.rules.pathfinder import disorders
from bot.rules.pathfinder.creature import Creature, Disorder
from bot.table.modes.pathfinder.recovery import DisorderEased, Rested, ScoreLowered, SpellCast
from bot.table.modes.pathfinder.sanity import DisorderGained, LossRolled, SanityAttacked, Spared

OWN_DISORDER = "own"


@describe_sheet.register
def _creature(sheet: Creature, draft: Draft) -> None:
    voice = draft.voice
    if sheet.cr is not None:
        draft.add(voice.join(" ", Term("stat-cr"), voice.bold(str(sheet.cr))))
    if sheet.lacks:
        draft.say("scores-lacking", scores=[Term(f"stat-{key}") for key in sheet.lacks])
    for disorder in sheet.disorders:
        dormant = disorder.dormant and voice.say("dormant")
        draft.add(voice.join(" · ", _disorder(voice, disorder), dormant))


@describe.register
def _sanity_attacked(event: SanityAttacked, draft: Draft) -> None:
    voice = draft.voice
    draft.heading(None, voice.say("sanity-attack"), event.source, voice.say("dc", dc=event.dc))


@describe.register
def _spared(event: Spared, draft: Draft) -> None:
    draft.heading(event.who, Term(f"spared-{event.reason}"))


@describe.register
def _loss_rolled(event: LossRolled, draft: Draft) -> None:
    draft.say("sanity-loss", amount=summed(event.loss))


@describe.register
def _disorder_gained(event: DisorderGained, draft: Draft) -> None:
    voice, disorder = draft.voice, event.disorder
    if event.instead_of is not None:
        draft.heading(event.who, voice.say("disorder-changed", old=event.instead_of))
    rolled = event.d100 and Markup(f"d100 ({event.d100})")
    again = len(disorder.gains) > 1 and voice.say("disorder-again")
    draft.add(voice.join(" · ", _disorder(voice, disorder), rolled, again))
    listed = (each for each in disorders.LISTED.values() if each.severity is disorder.severity)
    options = [(each.name, voice.plain(disorders.label(each))) for each in listed]
    draft.menu(
        f"{voice.say('menu-disorder')} · {event.who}",
        (*options, (OWN_DISORDER, voice.say("menu-own-disorder"))),
        Action.CHANGE_DISORDER,
        event.character,
        event.gain,
    )


@describe.register
def _rested(event: Rested, draft: Draft) -> None:
    voice = draft.voice
    counsellor = event.counsellor and voice.say("counselled-by", who=event.counsellor)
    draft.heading(event.who, voice.say("rests", weeks=event.length), counsellor)
    for number, week in enumerate(event.weeks, 1):
        draft.say("week", n=number, sanity=week.sanity)
        if week.counsel:
            draft.say("week-counsel", check=check_line(voice, week.counsel))
        for who, save in zip((event.who, event.counsellor), week.saves, strict=False):
            name = week.treated and disorders.label(week.treated)
            draft.say("week-save", who=who, disorder=name, check=check_line(voice, save))


@describe.register
def _spell_cast(event: SpellCast, draft: Draft) -> None:
    draft.heading(
        event.who, Term(f"choice-{event.spell}"), event.regained and summed(event.regained)
    )


@describe.register
def _disorder_eased(event: DisorderEased, draft: Draft) -> None:
    voice, before, after = draft.voice, event.before, event.after
    if after is None:
        draft.say("disorder-gone", who=event.who, name=disorders.label(before))
        return
    dc = before.dc != after.dc and voice.say("dc-lowered", before=before.dc, after=after.dc)
    state = before.dormant != after.dormant and voice.say("dormant" if after.dormant else "wakes")
    draft.add(voice.join(" · ", voice.bold(disorders.label(after)), dc, state))


@describe.register
def _score_lowered(event: ScoreLowered, draft: Draft) -> None:
    key = "score-lowered" if event.amount else "score-restored"
    draft.heading(event.who, draft.voice.say(key, score=event.score, amount=event.amount))


def _disorder(voice: Voice, disorder: Disorder) -> Markup:
    return voice.say(
        f"disorder-{disorder.severity}", name=disorders.label(disorder), dc=disorder.dc
    )
