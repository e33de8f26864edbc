"""Renders a fight's events, other than attack rolls, damage and effects."""

from collections.abc import Sequence

from bot.features.characters.buttons import REVEAL
from bot.features.fights import buttons
from bot.features.fights.concealment import (
    Appeared,
    Concealed,
    ConcealedJoined,
    FellUnseen,
    NpcRevealed,
    UnseenIsUp,
)
from bot.features.fights.consequences import ConsequenceHeld, HeldConsequenceDue
from bot.features.fights.enemies import DisguisedLeftOut
from bot.features.fights.flow import EndOffered, PlayedOn
from bot.features.fights.initiative_rolls import OrderSettled
from bot.features.fights.lineup import FightEnded, Moved, Removed
from bot.features.fights.queueing import ShownTurn, TurnQueued, TurnUnqueued
from bot.features.fights.survivors import CameBackWorn, StartedFresh
from bot.features.fights.turn_actions import Interrupted, ReadiedTaken, TurnGoesOn
from bot.features.fights.turns import Delayed, IntentStated, Resumed
from bot.features.waiting.buttons import END_TURN
from bot.render.dice import check_total
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup, channel_link, mentions
from bot.rules.turns.order import InitiativeResult


def add_end_buttons(draft: Draft, fight: int) -> None:
    draft.button(draft.formatter.say("button-end-fight"), buttons.END_FIGHT, fight, primary=True)
    draft.button(draft.formatter.say("button-play-on"), buttons.PLAY_ON, fight)


@describe.register
def _order_settled(event: OrderSettled, draft: Draft) -> None:
    formatter = draft.formatter
    draft.say("fight-began" if event.is_start else "combatants-added")
    for each in event.placed:
        unaware = each.placing.unaware and formatter.say("unaware")
        draft.heading(each.name, _placing(formatter, each.placing), unaware)


def write_concealed(npcs: Sequence[Concealed], draft: Draft) -> None:
    """List unseen and disguised NPCs for the GM, with buttons that show or reveal each."""
    formatter = draft.formatter
    for npc in npcs:
        known_as = npc.known_as and formatter.say("known-as", name=npc.known_as)
        draft.heading(npc.true_name, known_as, npc.is_unseen and formatter.say("unseen"))
        whom = npc.true_name if len(npcs) > 1 else None
        if npc.is_unseen:
            label = formatter.join(" ", formatter.say("button-show-unseen"), whom)
            draft.button(label, buttons.SHOW_UNSEEN, npc.id)
        if npc.known_as:
            draft.button(formatter.join(" ", formatter.say("button-reveal"), whom), REVEAL, npc.id)


@describe.register
def _concealed_joined(event: ConcealedJoined, draft: Draft) -> None:
    write_concealed(event.npcs, draft)


@describe.register
def _revealed(event: NpcRevealed, draft: Draft) -> None:
    draft.say("npc-revealed", known=event.known_as, who=event.who)


@describe.register
def _appeared(event: Appeared, draft: Draft) -> None:
    draft.say("appeared", who=event.who)


@describe.register
def _unseen_is_up(event: UnseenIsUp, draft: Draft) -> None:
    draft.say("unseen-is-up", who=event.who, channel=channel_link(event.channel_id))


@describe.register
def _fell_unseen(event: FellUnseen, draft: Draft) -> None:
    draft.say("fell-unseen", names=event.names, channel=channel_link(event.channel_id))


@describe.register
def _readied_taken(event: ReadiedTaken, draft: Draft) -> None:
    draft.say("readied-taken", who=event.who, other=event.ahead_of)


@describe.register
def _came_back_worn(event: CameBackWorn, draft: Draft) -> None:
    label = draft.formatter.say("button-start-fresh")
    draft.split_if_has_button(label)
    draft.say("came-back-worn", who=event.who)
    draft.button(label, buttons.START_FRESH, event.who.id or 0)


@describe.register
def _started_fresh(event: StartedFresh, draft: Draft) -> None:
    draft.say("started-fresh", who=event.who)


@describe.register
def _removed(event: Removed, draft: Draft) -> None:
    draft.say("combatant-removed", who=event.who)


@describe.register
def _moved(event: Moved, draft: Draft) -> None:
    draft.say("moved-after" if event.after else "moved-first", who=event.who, other=event.after)


@describe.register
def _fight_ended(event: FightEnded, draft: Draft) -> None:
    draft.say("fight-ended", rounds=event.rounds)


@describe.register
def _end_offered(event: EndOffered, draft: Draft) -> None:
    draft.say(f"beaten-{event.beaten}", gms=mentions(event.gms))
    draft.ping(event.gms)
    add_end_buttons(draft, event.fight)


@describe.register
def _played_on(event: PlayedOn, draft: Draft) -> None:
    draft.say("played-on")


@describe.register
def _turn_goes_on(event: TurnGoesOn, draft: Draft) -> None:
    draft.button(draft.formatter.say("button-end-turn"), END_TURN, primary=True)


@describe.register
def _interrupted(event: Interrupted, draft: Draft) -> None:
    draft.say("turn-interrupted", who=event.who)


@describe.register
def _left_out(event: DisguisedLeftOut, draft: Draft) -> None:
    draft.say("disguised-left-out", names=event.names, count=len(event.names))


@describe.register
def _delayed(event: Delayed, draft: Draft) -> None:
    draft.say("delayed-until" if event.after else "delayed", who=event.who, other=event.after)
    if not event.after:
        draft.button(draft.formatter.say("button-act-now"), buttons.ACT_NOW)


@describe.register
def _resumed(event: Resumed, draft: Draft) -> None:
    draft.say("resumed", who=event.who)


@describe.register
def _intent_stated(event: IntentStated, draft: Draft) -> None:
    key = f"intent-{event.intent}" if event.text else "note-cleared"
    draft.say(key, who=event.who, text=event.text)


@describe.register
def _consequence_held(event: ConsequenceHeld, draft: Draft) -> None:
    draft.say("blow-held" if event.is_damage else "outcome-held", who=event.who)


@describe.register
def _held_consequence_due(event: HeldConsequenceDue, draft: Draft) -> None:
    key = f"held-{'blow' if event.is_damage else 'outcome'}-{'lands' if event.lands else 'lapses'}"
    draft.say(key, who=event.who, target=event.targets)
    draft.subject = None


@describe.register
def _turn_queued(event: TurnQueued, draft: Draft) -> None:
    for each in event.turns:
        draft.add(queued_line(draft.formatter, each))
    draft.say("queued-terms")
    draft.button(draft.formatter.say("button-unqueue"), buttons.UNQUEUE, event.id)


@describe.register
def _turn_unqueued(event: TurnUnqueued, draft: Draft) -> None:
    draft.say("unqueued", who=event.names)


def queued_line(formatter: Formatter, turn: ShownTurn) -> Markup:
    what = formatter.join(" → ", turn.what, turn.targets)
    return formatter.say("queued", who=turn.who, what=what)


def _placing(formatter: Formatter, placing: InitiativeResult) -> Markup | None:
    check = placing.check
    if check is None:
        return None if placing.score is None else formatter.say("fighting-pool", pool=placing.score)
    return check_total(formatter, check)
