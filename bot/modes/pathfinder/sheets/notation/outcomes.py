"""Reads the clauses that say what a power does: damage, healing, conditions and bonuses."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.core.text import slug
from bot.modes.pathfinder.rules import bonuses
from bot.modes.pathfinder.rules.amounts import HIT_DICE, Amount
from bot.modes.pathfinder.rules.figures import SAVES, SCORES, SKILLS
from bot.modes.pathfinder.rules.powers import Bounds, Outcome, OutcomeKind
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.notation import words
from bot.modes.pathfinder.sheets.notation.clause import SIGNS, Clause, UnreadableError
from bot.modes.pathfinder.sheets.notation.words import Vocabulary
from bot.rules.turns.effects import Requirement

_SAME_ROLL = {"melee": "melee-damage", "ranged": "ranged-damage"}
_ATTACK_ROLLS = ("attack", "melee", "ranged", "damage")
_NEEDS_ABOUT = ("resist", "absorb", "immune", "counts-as")
_HIT_DICE = Vocabulary(words.group("block", [HIT_DICE]))
_JOINING = words.keywords("and", "plus")
_FLAGS: dict[str, dict[str, Any]] = {
    "each-round": {"each_round": True},
    "halved": {"halved": True},
    "on-success": {"on_save": True},
    "on-failure": {"on_save": False},
}
_VERBS = {"ends": OutcomeKind.END, "cancels": OutcomeKind.CANCEL, "extends": OutcomeKind.EXTEND}


def read_outcomes(clause: Clause, choices: Collection[str] = ()) -> tuple[Outcome, ...]:
    """Read a clause of one outcome or of several, such as `+2 morale attack, +1 morale Will`."""
    *others, last = (each for part in _parts(clause) for each in _read_part(part, choices))
    return (*(_sharing_gates(each, last) for each in others), last)


def _sharing_gates(outcome: Outcome, last: Outcome) -> Outcome:
    """Give an outcome what the end of its clause says of all of it.

    That is the time, and in `+1 attack, +2 damage against undead` also the foe.
    """
    if outcome.kind is last.kind is OutcomeKind.GRANT:
        is_on_attacks = all(to.endswith(_ATTACK_ROLLS) for to in (*outcome.what, *last.what))
        when = outcome.when or (last.when if is_on_attacks else ())
        return replace(outcome, when=when, lasts=outcome.lasts or last.lasts)
    return outcome


def _parts(clause: Clause) -> list[Clause]:
    """Cut a clause wherever a comma, `and` or `plus` comes before another kind of outcome."""
    parts, tokens = [Clause(())], clause.tokens
    for at, (lexeme, following) in enumerate(zip(tokens, [*tokens[1:], ""], strict=False)):
        joins = lexeme == "," or _JOINING.match([words.stem(lexeme)], 0)
        begins_dice = lexeme == "+" and "d" in following and following[0].isdecimal()
        is_typed = begins_dice and at > 0 and Clause(tokens[at - 1 : at]).take(words.DAMAGE_TYPES)
        scales = tokens[at + 2 : at + 3] == ["/"]
        is_next = following in SIGNS or following[:1].isdecimal()
        if (joins and (is_next or _adds_a_condition(parts[-1], following))) or (
            is_typed and not scales
        ):
            parts.append(Clause(()))
        else:
            parts[-1].tokens.append(lexeme)
    return parts


def _adds_a_condition(before: Clause, word: str) -> bool:
    """Return whether the word is a condition that follows plain damage, as in `2d6 and dazed`."""
    is_damage = before.tokens[:1] and before.tokens[0][0].isdecimal()
    is_plain = is_damage and len(before.split(words.GATES)) == 1
    return bool(is_plain and Clause([word]).take(words.CONDITIONS))


def _read_part(clause: Clause, choices: Collection[str]) -> list[Outcome]:
    follows_on = clause.begins("then")
    head, gates = read_gates(clause, choices)
    readers: tuple[Callable[[Clause], list[Outcome]], ...] = (
        *(_acting_on_effects, _healing, _conditions, _damage, _grants),
    )
    for reader in readers:
        with suppress(UnreadableError):
            return [
                replace(
                    gates,
                    kind=each.kind,
                    what=each.what,
                    amount=each.amount,
                    type=each.type,
                    about=each.about,
                    lasts=each.lasts or gates.lasts,
                    follows_on=follows_on,
                )
                for each in reader(head.copy())
            ]
    raise UnreadableError


def read_gates(clause: Clause, choices: Collection[str] = ()) -> tuple[Clause, Outcome]:
    """Return the start of a clause, and an outcome with only the conditions that follow it."""
    (_, head), *gates = clause.split(words.GATES)
    found, keys = Outcome(OutcomeKind.GRANT), [key for key, _ in gates]
    if any(keys.count(each) > 1 for each in ("for", "from-level", "below-level")):
        raise UnreadableError
    for key, rest in gates:
        if key in _FLAGS:
            rest.finish()
            found = replace(found, **_FLAGS[key])
        elif key == "for":
            found = replace(found, lasts=rest.time())
        elif key == "from-level":
            found = replace(found, levels=replace(found.levels, lowest=rest.number()))
        elif key == "below-level":
            found = replace(found, levels=replace(found.levels, highest=max(1, rest.number() - 1)))
        elif key == "with" and choice_key(rest) in choices:
            found = replace(found, choice=choice_key(rest))
        elif key == "against" and rest.take(_HIT_DICE):
            found = replace(found, hit_dice=_bounded(found.hit_dice, rest))
        elif key in ("if", "unless") and rest.has("saved"):
            rest.finish()
            found = replace(found, on_save=key == "if")
        else:
            found = replace(found, when=(*found.when, *_requirements(key, rest)))
    return head, found


def _bounded(bounds: Bounds, clause: Clause) -> Bounds:
    """Return the bounds with the one that a clause such as `4 or fewer` gives."""
    if clause.has("or-more"):
        return replace(bounds, lowest=clause.number())
    clause.expect("or-fewer")
    return replace(bounds, highest=clause.number())


def choice_key(clause: Clause) -> str:
    """Return the key of a choice: that of a word of the rules, or else its own words."""
    rest = clause.copy()
    key = rest.take(words.CHOICES)
    return key if key and not rest else slug(clause.text)


def _requirements(keyword: str, clause: Clause) -> Iterator[Requirement]:
    is_own, negated = "against" not in keyword, keyword in ("unless", "except-against")
    vocabulary = words.OWN_TAGS if is_own else words.OPPOSING_TAGS
    # `if a and b` needs both, while `against a and b` holds against either.
    each_needed = [p for _, p in clause.split(_JOINING)] if is_own and not negated else [clause]
    for needed in each_needed:
        any_of = tuple(read_tags(each, vocabulary) for each in needed.items("or", "and"))
        if not any_of:
            raise UnreadableError
        yield Requirement(any_of, negated, is_own)


def read_tags(clause: Clause, vocabulary: Vocabulary) -> tuple[str, ...]:
    """Read words that must all hold, such as `evil outsiders`, or the name of a power."""
    clause = clause.copy()
    clause.begins("holds")
    rest = clause.copy()
    # Languages differ on where the noun goes, so it is always kept last.
    tags = tuple(sorted(rest.take_all(vocabulary), key=words.NOUNS.__contains__))
    return tags if tags and not rest else (_power_key(clause),)


def _power_key(clause: Clause) -> str:
    if key := power_names.key_of(clause.text):
        return key
    raise UnreadableError


def _acting_on_effects(clause: Clause) -> list[Outcome]:
    verb = next((each for each in _VERBS if clause.begins(each)), None)
    keys = []
    for item in clause.items("and") if verb else ():
        rest = item.copy()
        key = (
            (rest.take(words.CONDITIONS) or rest.take(words.AFFLICTIONS)) if verb == "ends" else ""
        )
        spell = power_names.find(item.text, are_spells=True) if verb == "cancels" else None
        # A stray symbol does not make `poison` the spell of that name.
        says_more = rest and any(map(str.isalnum, rest.text))
        keys.append(key if key and not says_more else spell or _power_key(item))
    if not (verb and keys):
        raise UnreadableError
    return [Outcome(_VERBS[verb], tuple(keys))]


def _healing(clause: Clause) -> list[Outcome]:
    if not clause.begins("heals"):
        raise UnreadableError
    what = clause.take(words.HEALED) or "hp"
    return [Outcome(OutcomeKind.HEAL, (what,), clause.amount() if clause or what == "hp" else None)]


def _conditions(clause: Clause) -> list[Outcome]:
    keys = (clause.need(words.CONDITIONS), *clause.take_all(words.CONDITIONS))
    return [Outcome(OutcomeKind.CONDITION, keys, lasts=clause.time() if clause else None)]


def _damage(clause: Clause) -> list[Outcome]:
    if clause.tokens[:1] in (["+"], ["-"]):
        raise UnreadableError
    is_printed, types = clause.begins("printed"), clause.take_all(words.DAMAGE_TYPES)
    drains, is_named = clause.has("drain"), clause.has("damage")
    if score := clause.take(words.SCORE_NAMES):
        types = (*types, f"{score}-{'drain' if drains else 'damage'}")
    if is_printed:
        clause.finish()
        return [Outcome(OutcomeKind.DAMAGE, types)]
    amount = clause.amount()
    is_sure = types or is_named or amount.addends[0].sides
    is_mixed = score and not {*SCORES}.isdisjoint(amount.figures)  # as in `Wis and Cha`
    if is_mixed or not is_sure or (drains and not score) or (score and len(types) > 1):
        raise UnreadableError
    return [Outcome(OutcomeKind.DAMAGE, types, amount)]


def _grants(clause: Clause) -> list[Outcome]:
    is_signed = clause.tokens[:1] in (["+"], ["-"])
    first = "" if is_signed else clause.take(words.GRANTED)
    if first in (*bonuses.QUANTITIES, *bonuses.QUALITIES):
        return _unsigned(first, clause)
    if not is_signed:
        raise UnreadableError
    about, said = clause.take(words.DAMAGE_TYPES), clause.take_all(words.BONUS_WORDS)
    types = [key for key in said if key in bonuses.TYPES]
    reaches = _reaches([key for key in said if key not in types], types)
    amount = clause.amount()
    if about and not reaches:  # as in `+1d6 fire`
        reaches = ["damage"]
    is_about_more = about and not all(to.endswith("damage") or to == "ac" for to in reaches)
    is_mixed = not set(reaches).isdisjoint(bonuses.QUANTITIES) and len((*reaches, *types)) > 1
    if (
        not reaches
        or is_mixed
        or is_about_more
        or not set(reaches).isdisjoint((*_NEEDS_ABOUT, *bonuses.QUALITIES))
    ):
        raise UnreadableError
    return [Outcome(OutcomeKind.GRANT, tuple(reaches), amount, types[0] if types else "", about)]


def _reaches(said: list[str], types: list[str]) -> list[str]:
    """Return what a bonus applies to, from the rolls and figures that its words name."""
    reaches = list(dict.fromkeys(said))
    if not reaches and any(each in bonuses.ONLY_TO_AC for each in types):
        reaches = ["ac"]
    if "saves" in reaches and {*SAVES} & {*reaches}:  # as in "Will saves"
        reaches.remove("saves")
    if "checks" in reaches and SKILLS.keys() & {*reaches}:
        reaches.remove("checks")
    is_score_check = "checks" in reaches and {*SCORES} & {*reaches}  # no bonus to the score
    if is_score_check or any(each not in bonuses.ONLY_TO_AC for each in types[1:]):
        raise UnreadableError
    if "damage" in reaches and reaches[0] in _SAME_ROLL:  # as in "melee attack and damage"
        reaches[reaches.index("damage")] = _SAME_ROLL[reaches[0]]
    return reaches


def _unsigned(to: str, clause: Clause) -> list[Outcome]:
    """Read a grant that has no sign, such as `resist fire 10`, `DR 5/-` or `immune to fear`."""
    abouts = clause.take_all(words.ABOUT) if to in (*_NEEDS_ABOUT, "dr") else ()
    if to == "dr" and "/" in clause.tokens:
        last = len(clause.tokens) - clause.tokens[::-1].index("/")
        if clause.tokens[last:] in ([], ["-"]):
            del clause.tokens[last - 1 :]
    amount: Amount | None = None
    if to in bonuses.QUANTITIES or (to == "extra-attack" and clause):
        amount = clause.amount()
    clause.finish()
    if (to in _NEEDS_ABOUT and not abouts) or (to == "dr" and len(abouts) > 1):
        raise UnreadableError
    return [Outcome(OutcomeKind.GRANT, (to,), amount, about=each) for each in abouts or [""]]


def is_only_a_limit(gates: Outcome) -> bool:
    """Return whether these conditions could limit a whole power, as `only against undead` does."""
    return bool(gates.when or gates.hit_dice) and Outcome(gates.kind) == replace(
        gates, when=(), hit_dice=Bounds()
    )
