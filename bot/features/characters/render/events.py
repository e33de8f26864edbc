"""Renders arrivals, departures, applications, sheet changes, macros and character lists."""

from dataclasses import replace

from bot.core.text import capitalised
from bot.core.wording import Term
from bot.features.characters import buttons
from bot.features.characters.creating import CharacterCreated
from bot.features.characters.editing import SheetEdited
from bot.features.characters.group_rolls import LeftOut
from bot.features.characters.joining import ApplicationSettled, Applied
from bot.features.characters.macros import MacrosListed
from bot.features.characters.party import CharacterChosen, CharacterLeft
from bot.features.characters.render import conditions, figure, no_longer, pages
from bot.features.characters.reporting import EnemyHealthChanged, FigureChange, SheetChanged
from bot.features.characters.sheet_views import AlreadyJoined, RosterView
from bot.features.characters.updating import SheetUpdated
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup, mention, mentions, signed
from bot.rules.sheet import DESCRIPTION, Stat
from bot.table.state import Character


@describe.register
def _created(event: CharacterCreated, draft: Draft) -> None:
    if event.owner is None:
        draft.say("npc-created", who=event.who)
    elif event.is_summoned:
        draft.say("summonable-created", who=event.who, player=mention(event.owner))
    elif event.master:
        draft.say("companion-created", who=event.who, master=event.master)
    else:
        draft.say("character-created", who=event.who, player=mention(event.owner))


@describe.register
def _edited(event: SheetEdited, draft: Draft) -> None:
    key = "sheet-edited" if event.value else "text-edited" if event.is_text else "sheet-corrected"
    draft.heading(event.who, draft.formatter.say(key, field=event.field, value=event.value))


@describe.register
def _updated(event: SheetUpdated, draft: Draft) -> None:
    formatter = draft.formatter
    texts = event.texts and formatter.say("sheet-rewritten", texts=event.texts)
    draft.heading(event.who, formatter.say("sheet-updated"), texts)


@describe.register
def _chosen(event: CharacterChosen, draft: Draft) -> None:
    draft.say("character-chosen", who=event.who, player=mention(event.owner))


@describe.register
def _left(event: CharacterLeft, draft: Draft) -> None:
    draft.say("npc-removed" if event.is_npc else "character-retired", who=event.who)


@describe.register
def _changed(event: SheetChanged, draft: Draft) -> None:
    formatter = draft.formatter
    parts = [
        *(_shift(formatter, shift) for shift in event.shifts),
        *(formatter.bold(each) for each in conditions(event.gained, event.gender)),
    ]
    # A new condition has plainly replaced the old.
    ended = [] if event.gained else no_longer(formatter, event.lost, event.gender)
    if draft.subject == event.who:
        line = formatter.join(" · ", *parts, *ended)
        draft.add(line if any(parts) else Markup(capitalised(line)))
    else:
        draft.heading(event.who, *parts, *ended)
    for key in (each for each in event.gained if formatter.has(f"condition-{each}.warning")):
        draft.add(Markup(f"-# {formatter.say(f'condition-{key}.warning')}"))


@describe.register
def _enemy_health(event: EnemyHealthChanged, draft: Draft) -> None:
    draft.heading(event.who, Term(f"hurt-{event.word}", event.gender))


def _shift(formatter: Formatter, shift: FigureChange) -> Markup:
    before, after = shift.before, shift.after
    if shift.is_veiled:
        return formatter.join(" ", shift.stat, _change_alone(formatter, after))
    if before is None:
        return formatter.join(" ", formatter.show(shift.stat), figure(formatter, after))
    if before.max == after.max:
        before, after = (replace(each, max=None) for each in (before, after))
    change = Markup(f"{figure(formatter, before)} → {figure(formatter, after, always_max=True)}")
    return formatter.join(" ", shift.stat, change)


def _change_alone(formatter: Formatter, change: Stat) -> Markup:
    """Format a change to a private pool without revealing the pool's value."""
    if change.max or not change.value:
        return formatter.say("shift-refilled" if change.max else "shift-changed")
    if change.die:
        return formatter.say("shift-die-up" if change.value > 0 else "shift-die-down")
    return Markup(signed(change.value))


@describe.register
def _macros_listed(event: MacrosListed, draft: Draft) -> None:
    formatter = draft.formatter
    draft.heading(event.who, formatter.say("macros" if event.dice else "no-macros"))
    for name, dice in event.dice.items():
        draft.add(formatter.join(": ", formatter.bold(name), dice))


@describe.register
def _left_out(event: LeftOut, draft: Draft) -> None:
    draft.say("left-out" if event.stat else "left-out-veiled", who=event.who, stat=event.stat)
    draft.subject = None


def write_already_joined(view: AlreadyJoined, draft: Draft) -> None:
    say, character = draft.formatter.say, view.character
    draft.campaign_id = view.campaign_id
    draft.say("already-joined", who=character.name)
    draft.button(say("button-update-sheet"), buttons.ASK_UPDATE, character.id, primary=True)
    draft.button(say("button-another-character"), buttons.ASK_NEW_CHARACTER)


def write_roster(view: RosterView, draft: Draft) -> None:
    draft.campaign_id = view.campaign_id
    if not (view.characters or view.applications or view.on_offer):
        draft.say("nobody-yet")
    for character in view.characters:
        _write_listing(character, draft)
    for npc in view.on_offer:
        draft.heading(npc.sheet.name, draft.formatter.say("on-offer"))
        _write_opening(npc, draft)
        pages.offer_to_play(npc.sheet.name, npc.id, draft)
    for each in view.applications:
        draft.split_if_has_button(draft.formatter.say("button-approve"))
        draft.say("application-waits", who=each.sheet.name, player=mention(each.user_id))
        _offer_review(each.id, draft)


def _write_listing(character: Character, draft: Draft) -> None:
    states = (*character.sheet.conditions(), *(("retired",) if character.retired else ()))
    loan = character.lent_to and draft.formatter.say(
        "on-loan-until" if character.lent_until else "on-loan",
        player=mention(character.lent_to),
        until=character.lent_until,
    )
    owner = character.owner and mention(character.owner)
    known_as = character.is_disguised and draft.formatter.say("known-as", name=character.name)
    draft.heading(
        character.sheet.name, known_as, owner, loan, conditions(states, character.sheet.gender)
    )
    if not character.is_npc:
        _write_opening(character, draft)


def _write_opening(character: Character, draft: Draft) -> None:
    if description := character.sheet.prose.get(DESCRIPTION):
        draft.add(Markup(f"-# {pages.opening(description)}"))


@describe.register
def _applied(event: Applied, draft: Draft) -> None:
    draft.say("applied", who=event.who, player=mention(event.user_id), gms=mentions(event.gms))
    draft.ping(event.gms)
    _offer_review(event.application, draft)


@describe.register
def _settled(event: ApplicationSettled, draft: Draft) -> None:
    key = "application-approved" if event.approved else "application-declined"
    draft.say(key, who=event.who, player=mention(event.user_id))
    draft.ping([event.user_id])


def _offer_review(application_id: int, draft: Draft) -> None:
    say = draft.formatter.say
    draft.button(say("button-approve"), buttons.APPROVE, application_id, primary=True)
    draft.button(say("button-decline"), buttons.DECLINE, application_id)
    draft.button(say("button-review"), buttons.REVIEW, application_id)
