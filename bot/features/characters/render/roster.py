"""Who is at the table, and who asks to be."""

from bot.features.characters import actions
from bot.features.characters.joining import ApplicationSettled, Applied
from bot.features.characters.render import conditions
from bot.features.characters.sheet_views import RosterView
from bot.render.draft import Draft, describe
from bot.render.formatter import mention, mentions
from bot.table.state import Character


def write_roster(view: RosterView, draft: Draft) -> None:
    draft.campaign_id = view.campaign_id
    if not (view.characters or view.applications):
        draft.say("nobody-yet")
    for character in view.characters:
        _write_listing(character, draft)
    for each in view.applications:
        draft.apart_from(draft.formatter.say("button-approve"))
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
    draft.button(say("button-approve"), actions.APPROVE, application_id, primary=True)
    draft.button(say("button-decline"), actions.DECLINE, application_id)
    draft.button(say("button-review"), actions.REVIEW, application_id)
