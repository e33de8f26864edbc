"""Reads a power from its line: a name, a colon, and clauses separated by semicolons.

Each clause is either read whole or kept as a note, which every use of the power repeats.
"""

import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import clean_name, clean_text, normalise, shorten, slug
from bot.grid.squares import metres_as_feet
from bot.modes.pathfinder.rules.creature_types import RACES, TYPES
from bot.modes.pathfinder.rules.powers import (
    USUAL_CRITICAL,
    Aim,
    OutcomeKind,
    Power,
    Rule,
    Saving,
    Trigger,
)
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.notation import outcomes, words
from bot.modes.pathfinder.sheets.notation.clause import LARGEST_NUMBER, Clause, UnreadableError
from bot.modes.pathfinder.sheets.notation.words import keywords

LONGEST_LINE = limits.POWER_LENGTH
MOST_OUTCOMES = 20
NOTE_MARK = "❔"
ANY_CREATURE = (*TYPES, *RACES)

Fields = dict[str, Any]  # some of the fields of a `Power`

_GATHERED = ("outcomes", "descriptors", "when", "includes")  # several clauses may add to these
_HIGHEST_SPELL_LEVEL = 9
_FOR_ONE = "for-one"  # the line says `one creature`, and what it does tells of which side
_OR = keywords("or")


@lru_cache(maxsize=2048)
def read_power(line: str) -> Power:
    """Read one line, or refuse it if it has no name or is too long."""
    name, colon, rest = clean_text(normalise(line), LONGEST_LINE).partition(":")
    name = name.strip(" *_`")
    if not (colon and slug(name)) or ";" in name:
        raise Refusal("power-needs-name", text=shorten(line.strip(), limits.NAME_LENGTH))
    texts = [each for typed in rest.split(";") if (each := typed.strip(" .*_`"))]
    return read_clauses(Power(clean_name(name), slug(name)), texts)


def read_clauses(power: Power, texts: Iterable[str]) -> Power:
    """Return the power with these clauses added, and those that cannot be read as its notes."""
    clauses = [(text, Clause.of(text)) for text in texts]
    choices = next(filter(None, (_try(_choices, each) for _, each in clauses)), {}).get(
        "choices", ()
    )
    found: Fields = {}
    notes = []
    for text, clause in clauses:
        read = None if text.startswith(NOTE_MARK) else read_clause(clause, choices)
        if read is None or (merged := _merged(found, read)) is None:
            notes.append(text.removeprefix(NOTE_MARK).strip())
        else:
            found = merged
    is_for_one = found.pop(_FOR_ONE, False)
    power = replace(power, **found, notes=tuple(filter(None, notes)))
    if is_for_one and not power.aim:
        return replace(power, aim=Aim.FOE if power.is_hostile else Aim.ALLY)
    return power


def read_clause(clause: Clause, choices: Collection[str] = ()) -> Fields | None:
    """Return the fields that one clause gives, or None if it cannot be read.

    A clause that is no single thing may be several, with commas typed in place of semicolons.
    """
    if (whole := _read_one(clause, choices)) is not None:
        return whole
    pieces = clause.items()
    found: Fields | None = {} if len(pieces) > 1 else None
    for piece in pieces:
        if found is None or (read := _read_one(piece, choices)) is None:
            return None
        found = _merged(found, read)
    return found


def _read_one(clause: Clause, choices: Collection[str]) -> Fields | None:
    readers: tuple[Callable[[Clause], Fields], ...] = (
        *_READERS,
        lambda each: _save(each, choices),
        lambda each: {"outcomes": outcomes.read_outcomes(each, choices)},
        _descriptors,
    )
    tries = (_try(reader, clause) for reader in readers if clause.tokens)
    return next((each for each in tries if each is not None), None)


def _try(reader: Callable[[Clause], Fields], clause: Clause) -> Fields | None:
    with suppress(UnreadableError):
        return reader(clause.copy())
    return None


def _merged(found: Fields, more: Fields) -> Fields | None:
    """Return both sets of fields as one, or None if they give one field two values."""
    merged = dict(found)
    for key, value in more.items():
        if key in _GATHERED:
            merged[key] = (*merged.get(key, ()), *value)
        elif key == "rules":
            merged[key] = merged.get(key, frozenset()) | value
        elif merged.setdefault(key, value) != value:
            return None
    return merged if len(merged.get("outcomes", ())) <= MOST_OUTCOMES else None


def _phrase(clause: Clause) -> Fields:
    """Read a clause that is one fixed phrase."""
    kinds: tuple[tuple[words.Vocabulary, Callable[[str], Fields]], ...] = (
        (words.RULES, lambda key: {"rules": frozenset([Rule(key)])}),
        (words.TRIGGERS, lambda key: {"trigger": Trigger(key)}),
        (words.ACTIONS, lambda key: {"action": key}),
        (words.CLASSES, lambda key: {"class_name": key}),
        (_IMPLIED, lambda _: {}),
    )
    for vocabulary, fields in kinds:
        rest = clause.copy()
        if (key := rest.take(vocabulary)) and not rest:
            return fields(key)
    raise UnreadableError


_IMPLIED = keywords("implied")  # what holds unless the line says otherwise, such as `at will`


def _spell_level(clause: Clause) -> Fields:
    clause.expect("spell")
    # `+2 spell level` is a bonus.
    if clause.tokens[:1] == ["+"] or (level := clause.number()) > _HIGHEST_SPELL_LEVEL:
        raise UnreadableError
    return {"spell_level": level}


def _uses(clause: Clause) -> Fields:
    (_, before), *days = clause.split(_DAY)
    if len(days) != 1:
        raise UnreadableError
    if before.tokens[-1:] == ["/"] and days[0][0] == "day":
        before.tokens.pop()
    elif days[0][0] == "day":
        raise UnreadableError
    rest = Clause((*before.tokens, *days[0][1].tokens))
    if all(map(str.isalpha, rest.tokens)) and (times := rest.take(words.TIMES)):
        rest.tokens.insert(0, times)
    is_by_round = rest.has("rounds")
    rest.has("times")
    return {"uses": rest.amount()} | ({"rules": frozenset([Rule.UPKEEP])} if is_by_round else {})


_DAY = words.Vocabulary(words.group("notation", ["a-day"]), words.group("period", ["day"]))


def _spends(clause: Clause) -> Fields:
    if not (clause.begins("spends") and clause.tokens):
        raise UnreadableError
    cost = Clause([clause.tokens.pop(0)]).number() if clause.tokens[0].isdecimal() else 1
    if not (cost and all(each.isalnum() for each in clause.tokens) and clause):
        raise UnreadableError
    figure = (rest := clause.copy()).take(words.POOLS)
    key = figure if figure and not rest else power_names.key_of(clause.text)
    return {"spends": key or slug(clause.text), "cost": cost}


def _includes(clause: Clause) -> Fields:
    keys = [power_names.key_of(e.text) for e in clause.items()] if clause.begins("includes") else []
    if not (keys and all(keys)):
        raise UnreadableError
    return {"includes": tuple(keys)}


def _recharge(clause: Clause) -> Fields:
    if clause.tokens[:2] == ["1", "/"]:  # as in `1/hour`
        del clause.tokens[1]
    else:
        clause.expect("every")
    return {"recharge": clause.time()}


def _reach(clause: Clause) -> Fields:
    """Read whom a power is for and how far it reaches: `allies within 30 ft.`, `15-ft. cone`."""
    found: Fields = {"aim": Aim(aim)} if (aim := clause.take(words.AIMS)) else {}
    found |= {_FOR_ONE: True} if not aim and clause.has(_FOR_ONE) else {}
    found |= {"trigger": Trigger.AURA} if clause.has("aura") else {}
    shape = clause.take(words.SHAPES)
    clause.has("range")
    if (feet := _feet(clause)) is not None:
        found |= {"area": (shape, feet)} if shape else {"range": feet}
    elif not shape and (word := clause.take(words.RANGES)):
        found["range"] = word
    clause.finish()
    if not found or (shape and "area" not in found):
        raise UnreadableError
    return found


def _feet(clause: Clause) -> int | None:
    """Read what is left as a distance, if it has a unit. Metres become whole squares."""
    if clause.has("feet"):
        return clause.number()
    if not clause.has("metres"):
        return None
    digits = [each for each in clause.tokens if Clause([each])]
    has_a_half = digits[1:] == ["5"]
    clause.tokens = digits[:1] if has_a_half else digits
    metres = clause.number() + has_a_half / 2
    return min(LARGEST_NUMBER, metres_as_feet(metres))


def _counts(clause: Clause) -> Fields:
    """Read how many targets, Hit Dice, shots, choices or hits a power has."""
    key = clause.need(_COUNTED)
    if clause.tokens[:1] == ["+"]:  # `ray +5` is an attack
        raise UnreadableError
    clause.has("up-to")
    return {"hits": clause.number()} if key == "hits" else {key.replace("-", "_"): clause.amount()}


_COUNTED = keywords("most-targets", "hit-dice-in-all", "shots", "most-choices", "hits")


def _weapon(clause: Clause) -> Fields:
    if not (clause.begins("weapon") and clause and all(map(str.isalpha, clause.tokens))):
        raise UnreadableError
    return {"weapon": clause.text}


def _attack(clause: Clause) -> Fields:
    attack = clause.need(words.ATTACKS)
    return {"attack": attack, "attack_bonus": clause.amount()} if clause else {"attack": attack}


def _bare_attack(clause: Clause) -> Fields:
    """Read an attack whose bonus, if any, comes last: `+2 melee attack` is a bonus instead."""
    if clause.tokens[0] in "+-" and not clause.copy().has("touch"):
        raise UnreadableError
    return _attack(clause)


def _critical(clause: Clause) -> Fields:
    """Read an attack's threat range, its multiplier or both, as in `critical 19-20/x3`."""
    clause.expect("critical")
    found = re.fullmatch(r"(?:(1[0-9])-20)?/?(?:[x×]([2-9]))?", "".join(clause.tokens))
    if not (found and any(found.groups())):
        raise UnreadableError
    threat, multiplier = USUAL_CRITICAL
    return {"critical": (int(found[1] or threat), int(found[2] or multiplier))}


def _check(clause: Clause) -> Fields:
    clause.expect("check")
    key = clause.take(words.CHECKS, only_first=True) or clause.need(words.CHECKS)
    clause.expect("dc")
    return {"check": key, "dc": clause.amount()}


def _choices(clause: Clause) -> Fields:
    if not clause.begins("choose"):
        raise UnreadableError
    if clause.has("any-creature") and not clause:
        return {"choices": ANY_CREATURE}
    options = clause.items("or")
    if len(options) < 2 or not all(token.isalnum() for each in options for token in each.tokens):
        raise UnreadableError
    return {"choices": tuple(dict.fromkeys(map(outcomes.choice_key, options)))}


def _limit(clause: Clause) -> Fields:
    head, gates = outcomes.read_gates(clause)
    if head or not outcomes.is_only_a_limit(gates):
        raise UnreadableError
    return {"when": gates.when} | ({"hit_dice": gates.hit_dice} if gates.hit_dice else {})


def _duration(clause: Clause) -> Fields:
    if clause.has("area-lasts"):
        return {"area_lasts": clause.time()}
    if clause.has("saved"):
        clause.expect("if")
        return {"lasts_if_saved": clause.time()}
    clause.has("for")
    return {"lasts": clause.time()}


def _save(clause: Clause, choices: Collection[str]) -> Fields:
    """Read a save, such as `Reflex DC 14 half` or `Will DC 12 or shaken for 1 round`."""
    if clause.tokens[0] in "+-":
        raise UnreadableError
    if clause.begins("then"):
        second = clause.need(words.SAVE_KINDS)
        clause.has("save")
        clause.finish()
        return {"second_save": second}
    at = next((n for n, each in enumerate(clause.tokens) if Clause([each]).take(_OR)), None)
    head = Clause(clause.tokens[:at])
    kind, saving, has_dc = head.take(words.SAVE_KINDS), head.take(words.SAVINGS), head.has("dc")
    head.has("save")
    head.has("for")
    found: Fields = {"save": kind} if kind else {}
    found |= {"dc": head.amount()} if has_dc else {}
    head.finish()
    if not found or (not kind and (saving or at is not None)):
        raise UnreadableError
    if at is None:
        return found | ({"saving": Saving(saving)} if saving else {})
    given = outcomes.read_outcomes(Clause(clause.tokens[at + 1 :]), choices)
    if given[0].on_save:  # in `or frightened, shaken if saved` the comma ends the clause
        raise UnreadableError
    unless_saved = (
        replace(each, on_save=False) if each.kind is OutcomeKind.DAMAGE else each for each in given
    )
    return found | {"saving": Saving(saving or Saving.PARTIAL), "outcomes": tuple(unless_saved)}


def _descriptors(clause: Clause) -> Fields:
    keys = (clause.need(words.DESCRIPTORS), *clause.take_all(words.DESCRIPTORS))
    clause.finish()
    return {"descriptors": keys}


_READERS = (
    *(_phrase, _spell_level, _uses, _spends, _includes, _recharge, _choices, _reach, _counts),
    *(_bare_attack, _critical, _check, _limit, _duration, _weapon),
)
