"""Renders the events of a character being given, lent or given back."""

from bot.features.handovers.giving import CharacterGiven, CharacterGivenBack
from bot.render.draft import Draft, describe
from bot.render.formatter import Markup, mention


@describe.register
def _given(event: CharacterGiven, draft: Draft) -> None:
    key = "character-lent" if event.until else "character-given"
    draft.say(key, who=event.who, player=mention(event.user_id), until=event.until)
    _welcome(event.user_id, draft)


@describe.register
def _given_back(event: CharacterGivenBack, draft: Draft) -> None:
    draft.say("character-given-back", who=event.who, player=mention(event.user_id))
    _welcome(event.user_id, draft)


def _welcome(user_id: int, draft: Draft) -> None:
    draft.ping([user_id])
    draft.add(Markup(f"-# {draft.formatter.say('how-to-catch-up')}"))
