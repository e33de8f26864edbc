"""Stability, Sanity and madness."""

from bot.chat.actions import Action
from bot.chat.render.draft import Draft, describe, describe_sheet
from bot.chat.voice import Markup, Voice, mention, mentions
from bot.core.wording import Term
from bot.rules.gumshoe.investigator import Illness, Investigator, Madness
from bot.table.modes.gumshoe.aftermath import (
    ChoicesOffered,
    IllnessChanged,
    MadnessOwed,
    SecretShared,
)
from bot.table.modes.gumshoe.madness import ControlGiven, IllnessRemoved
from bot.table.modes.gumshoe.psychoanalysis import TherapyBegan
from bot.table.modes.gumshoe.sanity import Denied, Fainted, PillarCrumbled, Revealed
from bot.table.modes.gumshoe.stability import (
    ConfidenceGained,
    DriveAnswered,
    IncidentCalled,
    ReactionSuggested,
    SourceVisited,
)


@describe_sheet.register
def _investigator(sheet: Investigator, draft: Draft) -> None:
    voice = draft.voice
    if sheet.mind.crumbled:
        draft.say("pillars-crumbled", pillars=sheet.mind.crumbled)
    for illness in sheet.illnesses:
        is_treated = illness.treatments and not (illness.cured or illness.for_good)
        progress = voice.say(
            "cure-progress", treatments=illness.treatments, cases=illness.calm_cases
        )
        draft.add(voice.join(" · ", _illness(voice, illness), is_treated and progress))


@describe.register
def _incident_called(event: IncidentCalled, draft: Draft) -> None:
    incident, voice = event.incident, draft.voice
    difficulty = voice.say("difficulty", difficulty=incident.difficulty)
    draft.heading(None, voice.say("stability-called"), difficulty)
    if incident.loss:
        draft.say("incident-mythos" if incident.mythos else "incident", loss=incident.loss)


@describe.register
def _reaction_suggested(event: ReactionSuggested, draft: Draft) -> None:
    draft.say(f"reaction-{event.reaction}")


@describe.register
def _drive_answered(event: DriveAnswered, draft: Draft) -> None:
    key = "drive-followed" if event.followed else "drive-resisted"
    draft.heading(event.who, draft.voice.say(key), Term(f"choice-{event.driver}"))


@describe.register
def _source_visited(event: SourceVisited, draft: Draft) -> None:
    draft.heading(event.who, draft.voice.say("source-visited"))


@describe.register
def _confidence_gained(event: ConfidenceGained, draft: Draft) -> None:
    draft.heading(event.who, draft.voice.say("confidence-gained", face=event.face))


@describe.register
def _therapy_began(event: TherapyBegan, draft: Draft) -> None:
    draft.say(f"therapy-{event.therapy}", who=event.who, patient=event.patient)


@describe.register
def _revealed(event: Revealed, draft: Draft) -> None:
    draft.heading(event.who, draft.voice.say("revealed"))


@describe.register
def _choices_offered(event: ChoicesOffered, draft: Draft) -> None:
    voice, users = draft.voice, mentions(event.players)
    draft.ping(event.players)
    if event.may_faint:
        draft.say("faint-offered", who=event.who, users=users)
        draft.button(f"{voice.say('button-faint')} · {event.who}", Action.FAINT, event.character)
    if event.pillars:
        draft.add(
            voice.join(
                " ", voice.say("pillar-offered", who=event.who), not event.may_faint and users
            )
        )
        options = ((each, each) for each in event.pillars)
        draft.menu(
            f"{voice.say('menu-pillar')} · {event.who}", options, Action.CRUMBLE, event.character
        )


@describe.register
def _fainted(event: Fainted, draft: Draft) -> None:
    draft.heading(event.who, draft.voice.say("faints"))


@describe.register
def _pillar_crumbled(event: PillarCrumbled, draft: Draft) -> None:
    draft.heading(event.who, draft.voice.say("pillar-crumbles", pillar=event.pillar))
    if event.was_last:
        draft.say("last-pillar")


@describe.register
def _denied(event: Denied, draft: Draft) -> None:
    draft.heading(event.who, draft.voice.say("denies"))


@describe.register
def _madness_owed(event: MadnessOwed, draft: Draft) -> None:
    voice = draft.voice
    draft.say("madness-owed", who=event.who, gms=mentions(event.gms))
    draft.ping(event.gms)
    options = (
        (k.value, voice.plain(Term(f"choice-{k}"))) for k in Madness if k is not Madness.HYSTERIA
    )
    draft.menu(
        f"{voice.say('menu-madness')} · {event.who}", options, Action.PICK_MADNESS, event.character
    )


@describe.register
def _illness_changed(event: IllnessChanged, draft: Draft) -> None:
    draft.heading(event.who, _illness(draft.voice, event.illness))


@describe.register
def _secret_shared(event: SecretShared, draft: Draft) -> None:
    draft.say("secret-shared", users=mentions(event.readers))
    draft.ping(event.readers)
    draft.button(draft.voice.say("button-read"), Action.SECRETS, draft.number or 0, primary=True)


@describe.register
def _illness_removed(event: IllnessRemoved, draft: Draft) -> None:
    draft.heading(event.who, draft.voice.say("no-longer", condition=Term(f"choice-{event.kind}")))


@describe.register
def _control_given(event: ControlGiven, draft: Draft) -> None:
    draft.say("character-chosen", who=event.who, player=mention(event.user_id))


def _illness(voice: Voice, illness: Illness) -> Markup:
    return voice.join(
        " · ",
        voice.say("illness", name=Term(f"choice-{illness.kind}")),
        illness.detail,
        illness.ability and Term(f"stat-{illness.ability}"),
        illness.set_aside and voice.say("set-aside", points=illness.set_aside),
        illness.cured and voice.say("illness-cured"),
        illness.for_good and voice.say("illness-for-good"),
    )
