"""Renders the events of Stability, Sanity, therapy and illness, and a sheet's mental state."""

from dataclasses import replace

from bot.core.wording import Term, Wording
from bot.modes.gumshoe import buttons
from bot.modes.gumshoe.madness import ControlGiven, IllnessRemoved
from bot.modes.gumshoe.megalomania import AbilityFailed, FailuresReported
from bot.modes.gumshoe.mental_state import ChoicesOffered, IllnessChanged, MadnessOwed, SecretShared
from bot.modes.gumshoe.psychoanalysis import TherapyBegan
from bot.modes.gumshoe.rules import illnesses
from bot.modes.gumshoe.rules.investigator import Illness, Investigator, Madness
from bot.modes.gumshoe.sanity import Denied, Fainted, PillarCrumbled, RevelationSuffered
from bot.modes.gumshoe.stability import (
    ConfidenceGained,
    DriveAnswered,
    IncidentCalled,
    ReactionSuggested,
    SourceVisited,
)
from bot.render.dice import check_line
from bot.render.draft import Draft, describe, describe_sheet
from bot.render.formatter import Formatter, Markup, mention, mentions
from bot.table.custom_ids import SECRETS


@describe_sheet.register
def _investigator(sheet: Investigator, draft: Draft) -> None:
    formatter = draft.formatter
    if sheet.mind.crumbled:
        draft.say("pillars-crumbled", pillars=sheet.mind.crumbled)
    for illness in sheet.illnesses:
        is_treated = illness.treatments and not (illness.cured or illness.for_good)
        progress = formatter.say(
            "cure-progress", treatments=illness.treatments, cases=illness.calm_cases
        )
        draft.add(formatter.join(" · ", _illness(formatter, illness), is_treated and progress))
        if illnesses.awaits_pick(sheet, illness):
            draft.say("pools-to-pick", who=sheet.shown_name, points=illnesses.OBSESSION_POINTS)


@describe.register
def _incident_called(event: IncidentCalled, draft: Draft) -> None:
    incident, formatter = event.incident, draft.formatter
    difficulty = formatter.say("difficulty", difficulty=incident.difficulty)
    draft.heading(None, formatter.say("stability-called"), difficulty)
    if incident.loss:
        draft.say("incident-mythos" if incident.mythos else "incident", loss=incident.loss)


@describe.register
def _reaction_suggested(event: ReactionSuggested, draft: Draft) -> None:
    draft.say(f"reaction-{event.reaction}")


@describe.register
def _drive_answered(event: DriveAnswered, draft: Draft) -> None:
    key = "drive-followed" if event.followed else "drive-resisted"
    draft.heading(event.who, draft.formatter.say(key), Term(f"choice-{event.driver}"))


@describe.register
def _source_visited(event: SourceVisited, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("source-visited"))


@describe.register
def _confidence_gained(event: ConfidenceGained, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("confidence-gained", face=event.face))


@describe.register
def _therapy_began(event: TherapyBegan, draft: Draft) -> None:
    draft.say(f"therapy-{event.therapy}", who=event.who, patient=event.patient)


@describe.register
def _revealed(event: RevelationSuffered, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("revealed"))


@describe.register
def _choices_offered(event: ChoicesOffered, draft: Draft) -> None:
    formatter, users = draft.formatter, mentions(event.players)
    draft.ping(event.players)
    if event.may_faint:
        draft.say("faint-offered", who=event.who, users=users)
        draft.button(
            f"{formatter.say('button-faint')} · {event.who}", buttons.FAINT, event.character
        )
    if event.pillars:
        draft.add(
            formatter.join(
                " ", formatter.say("pillar-offered", who=event.who), not event.may_faint and users
            )
        )
        options = ((each, each) for each in event.pillars)
        draft.menu(
            f"{formatter.say('menu-pillar')} · {event.who}",
            options,
            buttons.CRUMBLE,
            event.character,
        )


@describe.register
def _fainted(event: Fainted, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("faints"))


@describe.register
def _pillar_crumbled(event: PillarCrumbled, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("pillar-crumbles", pillar=event.pillar))
    if event.was_last:
        draft.say("last-pillar")


@describe.register
def _denied(event: Denied, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("denies"))


@describe.register
def _madness_owed(event: MadnessOwed, draft: Draft) -> None:
    formatter = draft.formatter
    draft.say("madness-owed", who=event.who, gms=mentions(event.gms))
    draft.ping(event.gms)
    options = (
        (k.value, formatter.plain(Term(f"choice-{k}")))
        for k in Madness
        if k is not Madness.HYSTERIA
    )
    draft.menu(
        f"{formatter.say('menu-madness')} · {event.who}",
        options,
        buttons.PICK_MADNESS,
        event.character,
    )


@describe.register
def _illness_changed(event: IllnessChanged, draft: Draft) -> None:
    draft.heading(event.who, _illness(draft.formatter, event.illness))
    if event.to_pick_pools:
        draft.say("pools-to-pick", who=event.who, points=illnesses.OBSESSION_POINTS)
        label = draft.formatter.say("button-pick-pools")
        draft.button(label, buttons.PICK_POOLS, event.to_pick_pools, primary=True)


@describe.register
def _ability_failed(event: AbilityFailed, draft: Draft) -> None:
    draft.add(_failure(draft.formatter, event))


@describe.register
def _failures_reported(event: FailuresReported, draft: Draft) -> None:
    draft.say("failures-reported")
    for number, failure in event.failures:
        draft.add(Markup(f"- #{number} · {_failure(draft.formatter, failure)}"))


@describe.register
def _secret_shared(event: SecretShared, draft: Draft) -> None:
    draft.say("secret-shared", users=mentions(event.readers))
    draft.ping(event.readers)
    draft.button(draft.formatter.say("button-read"), SECRETS, draft.number or 0, primary=True)


@describe.register
def _illness_removed(event: IllnessRemoved, draft: Draft) -> None:
    draft.heading(
        event.who, draft.formatter.say("illness-ended", name=Term(f"choice-{event.kind}"))
    )


@describe.register
def _control_given(event: ControlGiven, draft: Draft) -> None:
    draft.say("character-chosen", who=event.who, player=mention(event.user_id))


def _illness(formatter: Formatter, illness: Illness) -> Markup:
    return formatter.join(
        " · ",
        formatter.say("illness", name=Term(f"choice-{illness.kind}")),
        illness.detail,
        illness.ability and _ability(illness.ability, illness.ability_name),
        illness.ability
        and illness.set_aside
        and formatter.say("set-aside", points=illness.set_aside),
        *(
            formatter.say(
                "set-aside-from", points=each.left, ability=_ability(each.ability, each.name)
            )
            for each in illness.reserves
        ),
        illness.cured and formatter.say("illness-cured"),
        illness.for_good and formatter.say("illness-for-good"),
    )


def _ability(key: str, name: str | None) -> Wording:
    return name or Term(f"stat-{key}")


def _failure(formatter: Formatter, event: AbilityFailed) -> Markup:
    failed = formatter.say("ability-failed", who=event.who, ability=event.ability)
    roll = event.roll and check_line(formatter, replace(event.roll, success=None))
    return formatter.join(" ", failed, roll and formatter.say("true-roll", roll=roll))
