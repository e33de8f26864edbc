"""Turns a power's bonuses into an effect, which carries the rules for how it runs and ends."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from bot.core.stored import Stored
from bot.modes.pathfinder.rules.amounts import Figures, Sum
from bot.modes.pathfinder.rules.powers import CHOSEN, MARKED, Aim, Outcome, OutcomeKind, Power, Rule
from bot.rules.turns.effects import Bonus, Effect, Requirement

AGAINST_THE_MARKED = Requirement(((MARKED,),))
_MOST_IMAGES = 8


class EffectSource(Stored, tag="power-effect"):
    """What an effect keeps of the power that caused it, so that it can run without that power."""

    key: str = ""
    rules: tuple[Rule, ...] = ()
    descriptors: tuple[str, ...] = ()
    cancels: tuple[str, ...] = ()
    pool: str = ""  # the key of what its upkeep spends
    is_for_allies: bool = False  # it reaches its user's whole side
    is_of_a_grapple: bool = False  # its user's own grapple check brought it, as in swallowing
    usual_rounds: int = 0  # how long its upkeep lasts, for a sheet that does not count them
    save: str = ""
    dc: int = 0
    caster_level: int = 0  # 0 if it is no spell
    mark: int | None = None  # the character that it holds against, or that it summoned


_NO_SOURCE = EffectSource()


def source_of(effect: Effect) -> EffectSource:
    return effect.details if isinstance(effect.details, EffectSource) else _NO_SOURCE


def follows(effect: Effect, rule: Rule) -> bool:
    """Return whether the effect came from a power with that rule."""
    return rule in source_of(effect).rules


def source_for(power: Power, figures: Figures) -> EffectSource:
    cancelled = (k for o in power.outcomes if o.kind is OutcomeKind.CANCEL for k in o.what)
    level, has_upkeep = figures.get("level", 0), Rule.UPKEEP in power.rules
    usual = power.uses.at(figures).flat if power.uses else 2 + 2 * level
    return EffectSource(
        power.key,
        tuple(sorted(power.rules)),
        power.descriptors,
        tuple(cancelled),
        pool=(power.spends or power.key) if has_upkeep else "",
        is_for_allies=power.target is Aim.ALLIES and not power.most_targets,
        is_of_a_grapple=power.attack == "grapple" and power.attack_bonus is None,
        usual_rounds=usual if has_upkeep else 0,
        caster_level=level if power.is_spell else 0,
    )


def bonuses_of(
    power: Power,
    outcomes: Iterable[Outcome],
    figures: Figures,
    choices: Sequence[str] = (),
    roll: Callable[[Sum], int] = lambda amount: amount.lowest,
) -> tuple[Bonus, ...]:
    """Return the bonuses among the outcomes. Dice are rolled now, except those of damage."""
    found: list[Bonus] = []
    for each in (outcome for outcome in outcomes if outcome.kind is OutcomeKind.GRANT):
        amount = each.amount.at(figures) if each.amount else Sum()
        is_damage = bool(amount.dice) and all(to.endswith("damage") for to in each.what)
        points, dice = (0, amount.notation) if is_damage else (roll(amount), "")
        points = min(points, _MOST_IMAGES) if "images" in each.what else points
        when = each.when
        if Rule.MARKS in power.rules and not any((MARKED,) in r.any_of for r in when):
            when = (*when, AGAINST_THE_MARKED)
        if points or dice or each.amount is None:
            own = (Bonus(points, to, each.type, each.about, dice, when) for to in each.what)
            found += (_with_choice(b, chosen) for b in own for chosen in choices or [CHOSEN])
    return tuple(dict.fromkeys(found))


def with_choice(when: Iterable[Requirement], *chosen: str) -> tuple[Requirement, ...]:
    """Return the requirements with these tags in place of the word for what was chosen."""
    return tuple(
        replace(each, any_of=tuple(chosen if tags == (CHOSEN,) else tags for tags in each.any_of))
        for each in when
    )


def _with_choice(bonus: Bonus, chosen: str) -> Bonus:
    return replace(
        bonus,
        to=chosen if bonus.to == CHOSEN else bonus.to,
        about=chosen if bonus.about == CHOSEN else bonus.about,
        when=with_choice(bonus.when, chosen),
    )


def strongest(new: Sequence[Bonus], old: Sequence[Bonus]) -> tuple[Bonus, ...]:
    """Return the new bonuses, each with the amount of its like among the old if that is greater."""
    had = {replace(each, amount=0): each.amount for each in old}
    return tuple(
        replace(each, amount=max(each.amount, had.get(replace(each, amount=0), 0), key=abs))
        for each in new
    )
