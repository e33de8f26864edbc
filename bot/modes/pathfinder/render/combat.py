"""Renders the events of combat: attacks, damage, defences, riders, afflictions and spells."""

from collections.abc import Iterable

from bot.core.wording import Term, Wording
from bot.features.fights.effects import Unaffected
from bot.features.fights.render.effects import span
from bot.modes.pathfinder import buttons
from bot.modes.pathfinder.afflictions import (
    AfflictionChanged,
    NotSettled,
    ProvisoNoted,
    RiderDamageRolled,
)
from bot.modes.pathfinder.combat.attacks import DiceAdded, SecondArrowHit
from bot.modes.pathfinder.combat.context import ImageStruck, MissChanceRolled, TargetAssumedValid
from bot.modes.pathfinder.combat.hits import LevelsMayStay, RaceUnknown, RiderAnnounced
from bot.modes.pathfinder.combat.manoeuvres import HeldOneHurt, HoldNotKept, TrickLeftOpen
from bot.modes.pathfinder.damage import (
    DamageChanged,
    DamageRuled,
    DamageTaken,
    LevelLacking,
    Portion,
)
from bot.modes.pathfinder.dying import HealedItself
from bot.modes.pathfinder.rules import conditions
from bot.modes.pathfinder.rules.defences import DefenceApplied
from bot.render.dice import number, roll_with_total
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup, signed

_GROUPS = ("defence", "damage-type", "hazard", "trait", "quality", "stat", "condition")


def term_for(formatter: Formatter, key: str) -> Wording:
    """Return the wording for a defence, a damage type, or anything a creature may be immune to."""
    lines = (f"{group}-{key}" for group in _GROUPS)
    return next((Term(each) for each in lines if formatter.has(each)), key)


def format_points(formatter: Formatter, amount: str, types: Iterable[str]) -> Markup:
    """Format an amount followed by its damage types, as in `7 piercing/slashing`."""
    return formatter.join(
        " ", amount, formatter.join("/", *(term_for(formatter, t) for t in types))
    )


@describe.register
def _miss_chance_rolled(event: MissChanceRolled, draft: Draft) -> None:
    key = "miss-chance-misses" if event.misses else "miss-chance-hits"
    draft.say(key, why=event.chance.source, chance=event.chance.amount, d100=event.d100)


@describe.register
def _dice_added(event: DiceAdded, draft: Draft) -> None:
    if event.what is None:
        draft.say("sneak-added" if event.dice else "sneak-spoilt", dice=event.dice)
    else:
        draft.say("dice-added" if event.dice else "dice-spoilt", dice=event.dice, what=event.what)


@describe.register
def _second_arrow_hit(event: SecondArrowHit, draft: Draft) -> None:
    draft.add(draft.formatter.join(" · ", draft.formatter.say("second-arrow-hits"), event.what))


@describe.register
def _image_struck(event: ImageStruck, draft: Draft) -> None:
    key = (
        "image-grazed"
        if event.face is None
        else "image-struck"
        if event.is_lost
        else "image-passed"
    )
    draft.say(key, sides=event.images + 1, face=event.face, left=event.images - event.is_lost)


@describe.register
def _trick_left_open(event: TrickLeftOpen, draft: Draft) -> None:
    tricks = [conditions.term(each) for each in conditions.DIRTY_TRICKS]
    draft.say("trick-left-open", rounds=event.rounds, tricks=tricks)


@describe.register
def _held_one_hurt(event: HeldOneHurt, draft: Draft) -> None:
    draft.heading(
        event.who, draft.formatter.say("attack-on", weapon=event.weapon, target=event.target)
    )


@describe.register
def _hold_not_kept(event: HoldNotKept, draft: Draft) -> None:
    draft.say("hold-not-kept", who=event.who)


@describe.register
def _unaffected(event: Unaffected, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("unaffected", what=event.what))


@describe.register
def _damage_changed(event: DamageChanged, draft: Draft) -> None:
    formatter = draft.formatter
    reasons = [_reason(formatter, each) for each in event.reasons]
    taken = bool(event.taken) and formatter.say(
        "blow-taken-in-all", amount=number(event.taken or 0)
    )
    draft.heading(event.who, reasons or formatter.say(f"blow-does-{event.word}"), taken)


@describe.register
def _damage_taken(event: DamageTaken, draft: Draft) -> None:
    formatter, result = draft.formatter, event.landed
    labels = {each: formatter.say(f"button-blow-{each.name.lower()}") for each in Portion}
    rolled = (format_points(formatter, str(each.amount), each.types) for each in event.rolled)
    draft.heading(
        event.who,
        formatter.join(" + ", *rolled),
        [_reason(formatter, each) for each in result.reasons],
        formatter.say("blow-takes", amount=number(result.total)),
        result.stops_regeneration and formatter.say("regeneration-stopped"),
    )
    if unsure := [_defence(formatter, each) for each in result.reasons if each.unsure]:
        draft.add(formatter.join(" ", formatter.say("blow-unsure", names=unsure), event.provisos))
    for portion, label in labels.items() if draft.number else ():
        draft.button(label, buttons.RULE_ON_DAMAGE, draft.number or 0, event.place, portion.value)
    draft.split_if_has_button(
        labels[Portion.WHOLE]
    )  # keeps the buttons under the damage they change


@describe.register
def _damage_ruled(event: DamageRuled, draft: Draft) -> None:
    key = f"blow-ruled-{event.portion.name.lower()}"
    draft.heading(event.who, draft.formatter.say(key, number=str(event.number)))


@describe.register
def _level_lacking(event: LevelLacking, draft: Draft) -> None:
    draft.say("level-lacking", who=event.who)


@describe.register
def _healed_itself(event: HealedItself, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("mends-itself"))


@describe.register
def _rider_came(event: RiderAnnounced, draft: Draft) -> None:
    draft.say("rider-came", what=event.what)


@describe.register
def _suffered(event: RiderDamageRolled, draft: Draft) -> None:
    formatter = draft.formatter
    amount = roll_with_total(event.rolled) if event.rolled else number(event.total)
    damage = format_points(formatter, amount, filter(None, [event.what]))
    draft.heading(event.who, formatter.join(": ", event.source, damage))


@describe.register
def _not_settled(event: NotSettled, draft: Draft) -> None:
    draft.say("not-settled" if event.who else "not-all-settled", who=event.who, what=event.what)


@describe.register
def _race_unknown(event: RaceUnknown, draft: Draft) -> None:
    draft.say("race-unknown", who=event.who, race=Term(f"race-{event.spared}"))


@describe.register
def _proviso_noted(event: ProvisoNoted, draft: Draft) -> None:
    draft.say("proviso-noted", what=event.what, proviso=event.proviso)


@describe.register
def _levels_may_stay(event: LevelsMayStay, draft: Draft) -> None:
    draft.say("levels-may-stay", dc=event.dc)


@describe.register
def _affliction_changed(event: AfflictionChanged, draft: Draft) -> None:
    formatter = draft.formatter
    wait = span(formatter, event.seconds)
    onset = wait and formatter.say("affliction-next", span=wait)
    said = formatter.say(f"affliction-{event.change}", who=event.who, what=event.what)
    draft.add(formatter.join(" · ", said, onset))
    draft.subject = None


def _reason(formatter: Formatter, reason: DefenceApplied) -> Markup:
    return formatter.join(" ", _defence(formatter, reason), Markup(signed(reason.change)))


def _defence(formatter: Formatter, reason: DefenceApplied) -> Markup:
    kind, _, to = reason.defence.partition("-")
    if kind in ("immune", "vulnerable", "absorb"):
        return formatter.say(f"defence-{kind}-to", what=term_for(formatter, to))
    return formatter.show(term_for(formatter, reason.defence))


@describe.register
def _taken_on_trust(event: TargetAssumedValid, draft: Draft) -> None:
    draft.say("taken-on-trust", who=event.who)
