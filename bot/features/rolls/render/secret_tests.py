"""Secret tests, and what they tell a player."""

from bot.features.rolls.secret_tests import (
    Noticed,
    OutCold,
    RolledBlind,
    SecretTestCalled,
    TextsSent,
)
from bot.render.draft import Draft, describe
from bot.render.formatter import Markup
from bot.render.speech import Speech


@describe.register
def _called(event: SecretTestCalled, draft: Draft) -> None:
    draft.say("secret-test")


@describe.register
def _out_cold(event: OutCold, draft: Draft) -> None:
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
