"""Events of the purist and pulp modes."""

from bot.chat.actions import Action
from bot.chat.render.draft import Draft, describe
from bot.chat.voice import mentions
from bot.table.modes.gumshoe.ability_tests import IncidentCalled, ReactionSuggested, TestCalled
from bot.table.modes.gumshoe.benefits import BenefitBought, BenefitOffered
from bot.table.modes.gumshoe.combat import ConsciousnessCalled, Misfired


@describe.register
def _test_called(event: TestCalled, draft: Draft) -> None:
    voice = draft.voice
    key = "difficulty-hidden" if event.difficulty is None else "difficulty"
    difficulty = voice.say(key, difficulty=event.difficulty)
    draft.heading(None, voice.say("test-called", ability=event.ability), difficulty)


@describe.register
def _incident_called(event: IncidentCalled, draft: Draft) -> None:
    incident, voice = event.incident, draft.voice
    difficulty = voice.say("difficulty", difficulty=incident.difficulty)
    draft.heading(None, voice.say("stability-called"), difficulty)
    draft.say("incident-mythos" if incident.mythos else "incident", loss=incident.loss)


@describe.register
def _reaction_suggested(event: ReactionSuggested, draft: Draft) -> None:
    draft.say(f"reaction-{event.reaction}")


@describe.register
def _benefit_offered(event: BenefitOffered, draft: Draft) -> None:
    about = {"ability": event.ability, "points": event.points}
    draft.say("benefit-offered", **about)
    draft.say("benefit", text=event.benefit)
    draft.button(draft.voice.say("button-accept"), Action.ACCEPT_OFFER, event.offer, primary=True)


@describe.register
def _benefit_bought(event: BenefitBought, draft: Draft) -> None:
    draft.heading(event.who, draft.voice.say("spends", ability=event.ability, points=event.points))
    for text in filter(None, (event.benefit, event.reveal)):
        draft.say("benefit", text=text)


@describe.register
def _misfired(event: Misfired, draft: Draft) -> None:
    draft.say("misfired", gms=mentions(event.gms))
    draft.ping(event.gms)


@describe.register
def _consciousness_called(event: ConsciousnessCalled, draft: Draft) -> None:
    draft.say("consciousness-called", who=event.who, difficulty=event.difficulty)
