"""Renders the events of tests, teamwork, contests, shots, armour and First Aid."""

from bot.core.wording import Term
from bot.modes.gumshoe import buttons
from bot.modes.gumshoe.ability_tests import TestCalled
from bot.modes.gumshoe.characters import ArmourOffered
from bot.modes.gumshoe.combat import Misfired, SecondShotBought, StrayShotHit
from bot.modes.gumshoe.contests import (
    ContestAsked,
    ContestBegan,
    ContestEnded,
    ContestJoined,
    DroppedOut,
    SpendsPlanned,
)
from bot.modes.gumshoe.health import AidGiven, ConsciousnessCalled
from bot.modes.gumshoe.incapacity import SatOut
from bot.modes.gumshoe.teamwork import (
    FollowerPointRefunded,
    FollowerPointsTaken,
    GroupFormed,
    HelpGiven,
)
from bot.render.draft import Draft, describe
from bot.render.formatter import mentions


@describe.register
def _test_called(event: TestCalled, draft: Draft) -> None:
    formatter = draft.formatter
    key = "difficulty-hidden" if event.difficulty is None else "difficulty"
    difficulty = formatter.say(key, difficulty=event.difficulty)
    draft.heading(None, formatter.say("test-called", ability=event.ability), difficulty)


@describe.register
def _sat_out(event: SatOut, draft: Draft) -> None:
    draft.say(
        "sat-out", who=event.who, condition=Term(f"condition-{event.condition}", event.gender)
    )


@describe.register
def _fares_taken(event: FollowerPointsTaken, draft: Draft) -> None:
    users, count = mentions(event.players), len(event.names)
    draft.say("followers-paid", names=event.names, count=count, ability=event.ability, users=users)
    draft.ping(event.players)
    draft.button(draft.formatter.say("button-point-back"), buttons.TAKE_POINT_BACK, event.fares)


@describe.register
def _fare_taken_back(event: FollowerPointRefunded, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("point-taken-back"))


@describe.register
def _group_formed(event: GroupFormed, draft: Draft) -> None:
    key = "cooperation" if event.cooperates else "piggyback"
    draft.say(key, who=event.leader, ability=event.ability, others=event.others)


@describe.register
def _help_given(event: HelpGiven, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("help-given", points=event.adds))


@describe.register
def _contest_began(event: ContestBegan, draft: Draft) -> None:
    second = (event.second, *event.beside_second)
    draft.say("contest-began", ability=event.ability, first=event.first, second=second)


@describe.register
def _contest_joined(event: ContestJoined, draft: Draft) -> None:
    draft.say("contest-joined", who=event.who, quarry=event.quarry)


@describe.register
def _dropped_out(event: DroppedOut, draft: Draft) -> None:
    draft.say("contest-left", who=event.who)


@describe.register
def _spends_planned(event: SpendsPlanned, draft: Draft) -> None:
    draft.say("spends-planned", who=event.who)


@describe.register
def _contest_ended(event: ContestEnded, draft: Draft) -> None:
    winners = (event.winner, *event.beside_winner) if event.winner else ()
    draft.say("contest-won" if winners else "contest-drawn", who=winners, count=len(winners))


@describe.register
def _second_shot_bought(event: SecondShotBought, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("second-shot"))


@describe.register
def _misfired(event: Misfired, draft: Draft) -> None:
    draft.say("misfired", gms=mentions(event.gms))
    draft.ping(event.gms)
    for victim in event.targets:
        label = draft.formatter.say("button-stray-shot", who=victim)
        draft.button(label, buttons.LAND_STRAY_SHOT, event.shot, victim.id or 0)


@describe.register
def _stray_shot_hit(event: StrayShotHit, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("stray-shot-hit"))


@describe.register
def _armour_offered(event: ArmourOffered, draft: Draft) -> None:
    draft.say("armour-offered", name=event.name)
    draft.button(draft.formatter.say("button-wear-armour"), buttons.WEAR_ARMOUR, event.character)


@describe.register
def _consciousness_called(event: ConsciousnessCalled, draft: Draft) -> None:
    draft.say("consciousness-called", who=event.who, difficulty=event.difficulty)


@describe.register
def _aid_given(event: AidGiven, draft: Draft) -> None:
    draft.heading(
        event.who, draft.formatter.say("aid-given", points=event.points, patient=event.patient)
    )


@describe.register
def _contest_asked(event: ContestAsked, draft: Draft) -> None:
    gms = mentions(event.gms)
    draft.say("contest-asked", who=event.who, other=event.opponent, ability=event.ability, gms=gms)
    draft.ping(event.gms)
    label = draft.formatter.say("button-allow-contest")
    draft.button(label, buttons.ALLOW_CONTEST, event.who.id or 0, primary=True)
