"""Tests, contests and wounds."""

from bot.modes.gumshoe.ability_tests import TestCalled
from bot.modes.gumshoe.attempts import AbilityFailed
from bot.modes.gumshoe.combat import AidGiven, ConsciousnessCalled, Misfired, SecondShotBought
from bot.modes.gumshoe.contests import ContestBegan, ContestEnded, SpendsPlanned
from bot.modes.gumshoe.teamwork import GroupFormed, HelpGiven
from bot.render.draft import Draft, describe
from bot.render.formatter import mentions


@describe.register
def _test_called(event: TestCalled, draft: Draft) -> None:
    formatter = draft.formatter
    key = "difficulty-hidden" if event.difficulty is None else "difficulty"
    difficulty = formatter.say(key, difficulty=event.difficulty)
    draft.heading(None, formatter.say("test-called", ability=event.ability), difficulty)


@describe.register
def _ability_failed(event: AbilityFailed, draft: Draft) -> None:
    draft.say("ability-failed", who=event.who, ability=event.ability)


@describe.register
def _group_formed(event: GroupFormed, draft: Draft) -> None:
    key = "cooperation" if event.cooperates else "piggyback"
    draft.say(key, who=event.leader, ability=event.ability, others=event.others)


@describe.register
def _help_given(event: HelpGiven, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("help-given", points=event.adds))


@describe.register
def _contest_began(event: ContestBegan, draft: Draft) -> None:
    draft.say("contest-began", ability=event.ability, first=event.first, second=event.second)


@describe.register
def _spends_planned(event: SpendsPlanned, draft: Draft) -> None:
    draft.say("spends-planned", who=event.who)


@describe.register
def _contest_ended(event: ContestEnded, draft: Draft) -> None:
    draft.say("contest-won" if event.winner else "contest-drawn", who=event.winner)


@describe.register
def _second_shot_bought(event: SecondShotBought, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("second-shot"))


@describe.register
def _misfired(event: Misfired, draft: Draft) -> None:
    draft.say("misfired", gms=mentions(event.gms))
    draft.ping(event.gms)


@describe.register
def _consciousness_called(event: ConsciousnessCalled, draft: Draft) -> None:
    draft.say("consciousness-called", who=event.who, difficulty=event.difficulty)


@describe.register
def _aid_given(event: AidGiven, draft: Draft) -> None:
    draft.heading(
        event.who, draft.formatter.say("aid-given", points=event.points, patient=event.patient)
    )
