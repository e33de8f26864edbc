"""What happens in a fight, other than rolls."""

from bot.chat.actions import Action
from bot.chat.render.dice import added
from bot.chat.render.draft import Draft, describe
from bot.chat.voice import Markup, Voice, mentions, signed
from bot.core.wording import Term
from bot.rules.turns.effects import Effect
from bot.rules.turns.initiative import Placing
from bot.table.fights.deeds import TurnGoesOn
from bot.table.fights.effects import EffectBegan, EffectEnded
from bot.table.fights.flow import EndOffered, HeldBlowFell, PlayedOn
from bot.table.fights.lineup import FightEnded, Moved, OrderSettled, Removed
from bot.table.fights.turns import Delayed, IntentStated, Resumed, TurnEnded
from bot.table.fights.volley import BlowHeld


def add_end_buttons(draft: Draft, fight: int) -> None:
    draft.button(draft.voice.say("button-end-fight"), Action.END_FIGHT, fight, primary=True)
    draft.button(draft.voice.say("button-play-on"), Action.PLAY_ON, fight)


def effect_changes(voice: Voice, effect: Effect) -> list[Markup]:
    return [
        voice.join(" ", Markup(signed(amount)), Term(f"affects-{roll}"))
        for roll, amount in effect.changes.items()
    ]


@describe.register
def _order_settled(event: OrderSettled, draft: Draft) -> None:
    voice = draft.voice
    draft.say("fight-began" if event.is_start else "combatants-added")
    for each in event.placed:
        unaware = each.placing.unaware and voice.say("unaware")
        draft.heading(each.name, _placing(voice, each.placing), unaware)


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
def _turn_ended(event: TurnEnded, draft: Draft) -> None:
    voice = draft.voice
    names = [voice.bold(name) for name in event.names]
    draft.say("turn-skipped" if event.skipped else "turn-ended", who=names, count=len(names))


@describe.register
def _turn_goes_on(event: TurnGoesOn, draft: Draft) -> None:
    draft.button(draft.voice.say("button-end-turn"), Action.END_TURN, primary=True)


@describe.register
def _delayed(event: Delayed, draft: Draft) -> None:
    draft.say("delayed-until" if event.after else "delayed", who=event.who, other=event.after)
    if not event.after:
        draft.button(draft.voice.say("button-act-now"), Action.ACT_NOW)


@describe.register
def _resumed(event: Resumed, draft: Draft) -> None:
    draft.say("resumed", who=event.who)


@describe.register
def _intent_stated(event: IntentStated, draft: Draft) -> None:
    key = f"intent-{event.intent}" if event.text else "note-cleared"
    draft.say(key, who=event.who, text=event.text)


@describe.register
def _blow_held(event: BlowHeld, draft: Draft) -> None:
    draft.say("blow-held", who=event.who)


@describe.register
def _held_blow_fell(event: HeldBlowFell, draft: Draft) -> None:
    key = "held-blow-lands" if event.lands else "held-blow-lapses"
    draft.say(key, who=event.who, target=event.target)
    draft.subject = None


@describe.register
def _effect_began(event: EffectBegan, draft: Draft) -> None:
    voice = draft.voice
    draft.heading(event.who, event.effect.name)
    lasts = voice.say("effect-began", targets=event.targets, rounds=event.rounds)
    draft.add(voice.join(" · ", lasts, effect_changes(voice, event.effect)))


@describe.register
def _effect_ended(event: EffectEnded, draft: Draft) -> None:
    draft.say("effect-ended", name=event.name)


def _placing(voice: Voice, placing: Placing) -> Markup | None:
    check = placing.check
    if check is None:
        return None if placing.score is None else voice.say("fighting-pool", pool=placing.score)
    dice = (
        f"d{check.sides} ({check.faces[0]}){added(voice, check.modifiers)} = "
        if check.faces
        else ""
    )
    return Markup(f"{dice}**{check.total}**")
