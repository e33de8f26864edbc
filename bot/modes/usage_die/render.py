"""Renders the events of the usage-die mode."""

from bot.core.wording import Term
from bot.modes.usage_die import buttons
from bot.modes.usage_die.combat import AttackedByNpc, FoughtWeightless, TakenAsRanged
from bot.modes.usage_die.devices import BarriersImpassable, DeviceChanged, DevicePrepared, LevelsSet
from bot.modes.usage_die.hacking import BarrierTried, ControlTaken, Countered, StillHacking
from bot.modes.usage_die.recovery import RecoveryAsked, RecoveryBegan, RecoveryDeclined, RestCounted
from bot.modes.usage_die.resources import EssenceAsked, HorrorFaced, NothingToRoll
from bot.modes.usage_die.rules.hacking import ATTRIBUTES, TURNS_PER_TRY
from bot.modes.usage_die.rules.resources import SanityDieChosen
from bot.modes.usage_die.space import HazardChanged, Protected, Suffocated
from bot.render.dice import check_line, roll_with_total
from bot.render.draft import Draft, describe
from bot.render.formatter import mentions


@describe.register
def _sanity_die_chosen(event: SanityDieChosen, draft: Draft) -> None:
    attribute = Term(f"stat-{event.attribute}")
    draft.say("sanity-die", face=event.face, attribute=attribute, value=event.value, die=event.die)


@describe.register
def _horror_faced(event: HorrorFaced, draft: Draft) -> None:
    draft.say("horror-faced", grade=Term(f"choice-{event.grade}"))


@describe.register
def _recovery_began(event: RecoveryBegan, draft: Draft) -> None:
    formatter = draft.formatter
    what = formatter.say("rests", weeks=event.weeks) if event.weeks else formatter.say("recovery")
    draft.heading(event.who, what)
    if event.at_maximum:
        draft.say("at-maximum", resource=event.resource)


@describe.register
def _rest_counted(event: RestCounted, draft: Draft) -> None:
    draft.say("rest-counted", who=event.who, days=event.days_left)


@describe.register
def _recovery_asked(event: RecoveryAsked, draft: Draft) -> None:
    say = draft.formatter.say
    draft.heading(event.who, say("recovery-asked", resource=event.resource), mentions(event.gms))
    draft.ping(event.gms)
    draft.button(say("button-grant-recovery"), buttons.GRANT_RECOVERY, event.plea, primary=True)
    draft.button(say("button-decline-recovery"), buttons.DECLINE_RECOVERY, event.plea)


@describe.register
def _recovery_declined(event: RecoveryDeclined, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("recovery-declined", resource=event.resource))


@describe.register
def _nothing_to_roll(event: NothingToRoll, draft: Draft) -> None:
    draft.heading(event.who, event.resource, Term("exhausted"))


@describe.register
def _assailed(event: AttackedByNpc, draft: Draft) -> None:
    weapon = event.weapon or Term("stat-attacks")
    draft.heading(event.who, draft.formatter.say("attack-on", weapon=weapon, target=event.target))


@describe.register
def _fought_weightless(event: FoughtWeightless, draft: Draft) -> None:
    draft.say("defended-weightless" if event.defended else "fought-weightless")


@describe.register
def _taken_as_ranged(event: TakenAsRanged, draft: Draft) -> None:
    draft.say("taken-as-ranged")


@describe.register
def _hazard_changed(event: HazardChanged, draft: Draft) -> None:
    draft.say(f"{event.hazard}-{'begins' if event.begins else 'ends'}")
    if event.exempt:
        describe(Protected(event.exempt), draft)


@describe.register
def _protected(event: Protected, draft: Draft) -> None:
    draft.say("needs-no-air", names=event.names)


@describe.register
def _suffocated(event: Suffocated, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("airless-turn", n=event.turn))
    draft.say("damage", amount=roll_with_total(event.damage))


@describe.register
def _device_changed(event: DeviceChanged, draft: Draft) -> None:
    draft.say(f"device-{event.change}", name=event.name, who=event.who)


@describe.register
def _levels_set(event: LevelsSet, draft: Draft) -> None:
    formatter = draft.formatter
    levels = [
        formatter.join(" ", Term(f"barrier-{b}"), str(level)) for b, level in event.levels.items()
    ]
    draft.heading(event.name, levels)


@describe.register
def _barriers_impassable(event: BarriersImpassable, draft: Draft) -> None:
    draft.say("barriers-impassable", names=[Term(f"barrier-{each}") for each in event.barriers])


@describe.register
def _barrier_tried(event: BarrierTried, draft: Draft) -> None:
    barrier, attribute = Term(f"barrier-{event.barrier}"), Term(f"stat-{ATTRIBUTES[event.barrier]}")
    about = {"device": event.device, "barrier": barrier, "attribute": attribute}
    draft.heading(event.who, draft.formatter.say("barrier-tried", **about, turns=TURNS_PER_TRY))
    draft.add(check_line(draft.formatter, event.check))


@describe.register
def _countered(event: Countered, draft: Draft) -> None:
    backlash, formatter = event.backlash, draft.formatter
    spans = {"locked": backlash.locked_turns, "out": backlash.rig_out_turns}
    measures = (formatter.say(f"measure-{each}", **spans) for each in backlash.measures)
    draft.add(formatter.join(" ", *measures, mentions(event.gms)))
    draft.ping(event.gms)
    if event.wait_until:
        draft.button(formatter.say("button-wait-out"), buttons.WAIT_OUT_LOCK, event.wait_until)


@describe.register
def _control_taken(event: ControlTaken, draft: Draft) -> None:
    if event.by_back_door:
        draft.say("through-back-door", who=event.who)
    draft.say("control-taken", who=event.who, device=event.device, intervals=event.intervals)


@describe.register
def _still_hacking(event: StillHacking, draft: Draft) -> None:
    draft.say("still-hacking", who=event.who)


@describe.register
def _device_prepared(event: DevicePrepared, draft: Draft) -> None:
    draft.say("device-prepared", name=event.name)
    draft.button(draft.formatter.say("button-show-device"), buttons.SHOW_DEVICE, event.id)


@describe.register
def _essence_asked(event: EssenceAsked, draft: Draft) -> None:
    draft.say("essence-asked", who=event.who, users=mentions(event.players))
    draft.ping(event.players)
    label = draft.formatter.say("button-roll-essence")
    draft.button(label, buttons.ROLL_ESSENCE, event.owed, primary=True)
