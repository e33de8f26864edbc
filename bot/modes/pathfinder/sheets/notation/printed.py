"""Lays the figures that a sheet prints after a power's name over that power's formulas."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.modes.pathfinder.rules.amounts import Addend, Amount
from bot.modes.pathfinder.rules.figures import SCORES
from bot.modes.pathfinder.rules.lasting import with_choice
from bot.modes.pathfinder.rules.powers import CHOSEN, Bounds, Outcome, OutcomeKind, Power, Trigger
from bot.modes.pathfinder.sheets.notation import outcomes, reading, words
from bot.modes.pathfinder.sheets.notation.clause import SIGNS, Clause, UnreadableError
from bot.modes.pathfinder.sheets.notation.words import stem

_NAME = re.compile(r"[^(\[0-9+]*?(?= *(?:[(\[0-9+]| -[0-9]|$))")
_OPENING, _CLOSING = "([", ")]"


def split_printed(text: str) -> tuple[str, list[str]]:
    """Split `smite evil 2/day (+3 attack, +5 damage)` into its name and its pieces."""
    found = _NAME.match(text)
    name = found[0] if found else text
    pieces, depth = [""], 0
    for letter in text[len(name) :]:
        depth += (letter in _OPENING) - (letter in _CLOSING)
        is_outermost = (letter in _OPENING and depth == 1) or (letter in _CLOSING and not depth)
        if is_outermost or (letter in ",;" and depth <= 1):
            pieces.append("")
        else:
            pieces[-1] += letter
    return name.strip(" :*"), [piece for each in pieces if (piece := each.strip(" :"))]


def with_printed(power: Power, pieces: Sequence[str], weapons: Sequence[str] = ()) -> Power:
    """Return the power with these printed figures. Those that cannot be read become its notes."""
    if power.trigger in (Trigger.COUNTED, Trigger.STORY):
        return power
    template, has_number = power, False
    for piece in pieces:
        clause = Clause.of(piece)
        is_bare = not any(each.isalpha() for each in clause.tokens)
        has_dice = any(each.amount for each in power.outcomes if each not in template.outcomes)
        changed = (
            _with_pool(power, clause)
            or (None if has_number else _with_number(power, clause))
            or _with_named(power, template, clause)
            or _with_weapon(power, clause, weapons)
            or (None if has_dice and _is_flat_damage(clause) else _with_clause(power, clause))
        )
        has_number |= is_bare
        power = changed or replace(power, notes=(*power.notes, *[piece] * (not is_bare)))
    kept = (each for each in power.outcomes if power.choices or not names_the_chosen(each))
    return replace(power, outcomes=tuple(kept))


def _is_flat_damage(clause: Clause) -> bool:
    """Return whether a piece such as `9 hp` would read as damage with no dice."""
    given: Sequence[Outcome] = (reading.read_clause(clause) or {}).get("outcomes", ())
    return any(
        o.kind is OutcomeKind.DAMAGE and o.amount and not o.amount.at({}).dice for o in given
    )


def is_same_weapon(one: str, other: str) -> bool:
    """Return whether one weapon's name is within the other's, as `claw` is in `2 claws`."""
    first, second = ({stem(each) for each in Clause.of(name).tokens} for name in (one, other))
    return bool(first and second) and (first <= second or second <= first)


def _with_pool(power: Power, clause: Clause) -> Power | None:
    """Read `8 points` or `7 rounds` as the uses of a power that has some."""
    rest = clause.copy()
    with suppress(UnreadableError):
        if (
            power.uses
            and not (power.lasts and rest.copy().take(words.PERIODS))
            and (rest.has("times") or rest.has("rounds"))
        ):
            return replace(power, uses=Amount.of(rest.number()))
    return None


def _with_number(power: Power, clause: Clause) -> Power | None:
    """Read a bare number, as in `bravery +2`, as the amount of the power's first bonus."""
    first = next((each for each in power.outcomes if each.kind is OutcomeKind.GRANT), None)
    with suppress(UnreadableError):
        return _with_bonus(power, first, clause.copy().number()) if first else None
    return None


def _with_bonus(power: Power, like: Outcome, number: int) -> Power:
    """Return the power with a printed number for a bonus, and for all that share its formula."""
    match like.amount:
        case Amount((Addend(1, 0, figure, 1, 0),)) if figure:
            return replace(power, printed=(*power.printed, (figure, number)))
    same = (
        replace(each, amount=Amount.of(number)) if each.amount == like.amount else each
        for each in power.outcomes
    )
    return replace(power, outcomes=tuple(same))


def names_the_chosen(outcome: Outcome) -> bool:
    return any((CHOSEN,) in each.any_of for each in outcome.when)


def _with_named(power: Power, template: Power, clause: Clause) -> Power | None:
    """Read what a power holds against, as in `favored enemy (undead +4)`."""
    open_ones = [] if power.choices else list(filter(names_the_chosen, template.outcomes))
    at = next((n for n, each in enumerate(clause.tokens) if each in SIGNS), len(clause.tokens))
    with suppress(UnreadableError):
        if open_ones:
            tags = outcomes.read_tags(Clause(clause.tokens[:at]), words.OPPOSING_TAGS)
            number = Amount.of(Clause(clause.tokens[at:]).number()) if clause.tokens[at:] else None
            named = (
                replace(each, amount=number or each.amount, when=with_choice(each.when, *tags))
                for each in open_ones
            )
            return replace(power, outcomes=(*power.outcomes, *named))
    return None


def _with_weapon(power: Power, clause: Clause, weapons: Sequence[str]) -> Power | None:
    """Read the attacks that a power uses, as in `2 claws +9`, or the bonus of `+7 ranged`."""
    found = re.fullmatch(r"(?:([0-9]{1,2}) )?([^\d+-]*)(?:([+-]) ([0-9]{1,2}))?(\D*)", clause.text)
    if found is None:
        return None
    count, name, sign, bonus, after = found.groups()
    aim = Amount.of(int(sign + bonus)) if bonus and power.attack else None
    if aim and not name and Clause.of(after).take(words.OWN_TAGS) in ("melee", "ranged"):
        return replace(power, attack_bonus=aim)
    is_a_weapon = any(is_same_weapon(name, each) for each in weapons) or (
        name and (power.hits or aim)
    )
    if after or not is_a_weapon or not (power.trigger is not Trigger.USE or aim):
        return None
    return replace(
        power,
        weapon=name.strip(),
        hits=int(count or 1) if power.hits else 0,
        shots=Amount.of(int(count)) if count and power.shots else power.shots,
        attack_bonus=aim or power.attack_bonus,
    )


def _with_clause(power: Power, clause: Clause) -> Power | None:
    fields = reading.read_clause(clause)
    if fields is None or not fields.keys().isdisjoint(("descriptors", "trigger", "class_name")):
        return None
    if "dc" in fields:
        fields["dc"] = _following(fields["dc"], power.dc)
    fields["rules"] = power.rules | (
        frozenset() if "uses" in fields else fields.get("rules", set())
    )
    if power.spends:
        fields.pop("uses", None)
    given: Sequence[Outcome] = fields.pop("outcomes", ())
    for each in (outcome for outcome in given if outcome.kind is OutcomeKind.GRANT):
        like = next((o for o in power.outcomes if not set(o.what).isdisjoint(each.what)), None)
        if like is None or each.amount is None:
            return None
        power = _with_bonus(power, like, each.amount.at({}).flat)
    if dice := [each for each in given if each.kind is OutcomeKind.DAMAGE]:
        power = _with_dice(power, dice)
    others = (each for each in given if each.kind not in (OutcomeKind.GRANT, OutcomeKind.DAMAGE))
    return replace(power, **fields, outcomes=_with_outcomes(power.outcomes, others))


def _with_outcomes(own: Sequence[Outcome], printed: Iterable[Outcome]) -> tuple[Outcome, ...]:
    """Add printed outcomes. One that the power has already takes only the printed duration."""
    found = list(own)
    for new in printed:
        same = [at for at, old in enumerate(found) if (old.kind, old.what) == (new.kind, new.what)]
        for at in same[:1]:
            found[at] = replace(found[at], lasts=new.lasts or found[at].lasts)
        found += [] if same else [new]
    return tuple(found)


def _with_dice(power: Power, printed: Sequence[Outcome]) -> Power:
    """Return the power with printed dice in place of its own damage, if it deals any."""
    own = [each for each in power.outcomes if each.kind is OutcomeKind.DAMAGE]
    if not own:
        return power
    first, *more = printed
    amount = first.amount and _following(first.amount, own[0].amount)
    dice = replace(own[0], amount=amount, what=first.what or own[0].what, levels=Bounds())
    return replace(power, outcomes=(dice, *more, *(o for o in power.outcomes if o not in own)))


def _following(printed: Amount, formula: Amount | None) -> Amount:
    scores = (each for each in (formula.figures if formula else ()) if each in SCORES)
    return replace(printed, follows=tuple(scores))
