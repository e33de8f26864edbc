"""The table of conditions, with their penalties and the rules for when one worsens."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.core.value import Value
from bot.core.wording import Term
from bot.modes.pathfinder.rules import riders
from bot.modes.pathfinder.rules.bonuses import to
from bot.rules.turns.effects import Bonus, Effect


class Condition(Value):
    bonuses: tuple[Bonus, ...] = ()
    halts: bool = False
    bars_attacks: bool = False
    denies_dex: bool = False
    zeroes: tuple[str, ...] = ()  # scores; with Dex among them it is helpless
    target_may_end: bool = False
    is_harmful: bool = True


_AFRAID = to(-2, "attack saves checks")
_HELPLESS = Condition(halts=True, denies_dex=True, zeroes=("dex",))
CONDITIONS = {
    "blinded": Condition(to(-2, "ac") + to(-4, "physical-skills"), denies_dex=True),
    "confused": Condition(),
    "cowering": Condition(to(-2, "ac"), halts=True, denies_dex=True),
    "dazed": Condition(halts=True),
    "dazzled": Condition(to(-1, "attack perception")),
    "deafened": Condition(to(-4, "init")),
    "entangled": Condition(to(-2, "attack") + to(-4, "dex"), target_may_end=True),
    "exhausted": Condition(to(-6, "str dex")),
    "fascinated": Condition(to(-4, "perception"), halts=True),
    "fatigued": Condition(to(-2, "str dex")),
    "flat-footed": Condition(denies_dex=True),
    "frightened": Condition(_AFRAID),
    "grappled": Condition(to(-2, "attack-but-grapple") + to(-4, "dex"), target_may_end=True),
    "helpless": _HELPLESS,
    "invisible": Condition(to(2, "attack") + to(50, "concealment"), is_harmful=False),
    "nauseated": Condition(bars_attacks=True),
    "panicked": Condition(to(-2, "saves checks"), bars_attacks=True),
    "paralysed": replace(_HELPLESS, zeroes=("str", "dex")),
    "petrified": _HELPLESS,
    "pinned": Condition(to(-4, "ac"), bars_attacks=True, denies_dex=True, target_may_end=True),
    "prone": Condition(to(-4, "melee melee-ac") + to(4, "ranged-ac"), target_may_end=True),
    "shaken": Condition(_AFRAID),
    "sickened": Condition(to(-2, "attack damage saves checks")),
    "staggered": Condition(),
    "stunned": Condition(to(-2, "ac") + to(-4, "cmd"), halts=True, denies_dex=True),
    "unconscious": _HELPLESS,
}
# Each runs from mildest to worst. Fear or fatigue that is suffered again moves up a step.
_WORSENING = (("shaken", "frightened", "panicked"), ("fatigued", "exhausted"))
_SEVERITY_ORDERS = (*_WORSENING, ("grappled", "pinned"))
_FEAR = ("fear", "mind-affecting")
# An immunity to any of these keeps the condition off.
PREVENTED_BY = {
    **{condition: (hazard,) for hazard, condition in riders.CONDITIONS.items()},
    **dict.fromkeys(("frightened", "panicked", "cowering"), _FEAR),
    "shaken": ("shaken", *_FEAR),
    "confused": ("confusion", "mind-affecting"),
    "fascinated": ("mind-affecting",),
    "grappled": ("grapple",),
    "pinned": ("grapple",),
    "unconscious": (),  # sleep is only one way to it
}
DIRTY_TRICKS = ("blinded", "dazzled", "deafened", "entangled", "shaken", "sickened")


def term(key: str) -> Term:
    """Return the condition's name. Shaken has its own line, since another mode uses that word."""
    return Term("condition-shaken-pathfinder" if key == "shaken" else f"condition-{key}")


def as_condition(effect: Effect, key: str) -> Effect:
    """Return the effect as the condition `key`, with that condition's bonuses and limits."""
    condition = CONDITIONS[key]
    return replace(
        effect,
        key=key,
        term=term(key),
        bonuses=condition.bonuses,
        is_condition=True,
        halts=condition.halts,
        target_may_end=condition.target_may_end,
    )


def worsened(key: str, had: Collection[str]) -> str:
    """Return the condition that `key` becomes on a creature that already has those in `had`."""
    steps = next((each[each.index(key) :] for each in _WORSENING if key in each), (key,))
    return next((each for each in steps if each not in had), steps[-1])


def in_force(effects: Sequence[Effect]) -> list[Effect]:
    """Return the effects without the conditions that a worse form of the same one overrides."""
    had = {each.key for each in effects}
    lesser = {
        key for steps in _SEVERITY_ORDERS for key in [each for each in steps if each in had][:-1]
    }
    return [each for each in effects if each.key not in lesser]
