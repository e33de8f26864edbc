"""Parses a stat block's attacks: `bite +6 (1d6+2 plus grab), 2 claws +4 (1d4+1/19-20)`."""

import re
from collections import Counter
from dataclasses import replace

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold, one_line, shorten, whole_number
from bot.dice.parser import parse_amount
from bot.modes.pathfinder.rules.creature import MOST_ATTACKS, Attack
from bot.modes.pathfinder.rules.damage import NONLETHAL, TYPES, DamageDice
from bot.modes.pathfinder.sheets.arms import with_weapon_properties
from bot.modes.pathfinder.sheets.damage import types_in
from bot.modes.pathfinder.sheets.riders import read_rider
from bot.modes.pathfinder.sheets.words import (
    AMOUNT,
    ASIDE,
    LETTER,
    any_of,
    compiled,
    items,
    key_of,
    keys_in,
    without,
)
from bot.sheets.scanning import any_label

MOST_WEAPONS = 50
HEADING = rf"{any_label(['melee', 'ranged', 'attacks'])}\s?:?\s?"
_OR, _AND = (any_label([word], "word") for word in ("or", "and"))
_JOINER = rf"[\s,.]*(?P<choice>;\s?)?(?:(?P<either>{_OR})\s|{_AND}\s)?"
_BONUSES = r"[+-] ?[0-9]+(?:\s?/\s?[+-]?[0-9]+)*"
_CRITICAL = r"(?:[ ,/]+(?:[0-9]{2}-20|[x×][2-9]))*"
ATTACK = re.compile(
    rf"{_JOINER}(?P<heading>{HEADING})?(?:(?P<count>[0-9]{{1,2}})\s)?"
    rf"(?P<name>(?:\+[0-9](?:/\+[0-9])?\s)?{LETTER}(?:{LETTER}|[\s'’/.-]|\+[0-9](?=\s{LETTER}|\s[+-])"
    rf"|\([^()]{{1,30}}\)(?=[^,;()]{{0,30}}[+-][0-9])){{0,63}}?)??"
    rf"[:,]?\s?(?:(?P<bonuses>{_BONUSES})(?P<manner>(?:\s{LETTER}+){{0,4}}?))?"
    rf"(?:\s?(?=\()(?P<effect>{ASIDE})(?!\s?[+-][0-9])"
    rf"|(?<=[0-9]),?\s(?P<bare>[0-9]+d{AMOUNT}{_CRITICAL}))",
    re.IGNORECASE,
)
_THREAT = r"(?:<block:critical>:? ?)?(?<![\w+-])(?P<threat>1[0-9]|20) ?- ?20(?![0-9])|/ ?20\b"
_MULTIPLIER = rf"(?:<block:critical>:? ?)?(?<!{LETTER})[x×] ?(?P<multiplier>[2-9])\b"
_PIECES = r"[,;/]|<word:plus,and>|\+ ?(?=[0-9]+d[0-9])|(?<![0-9 ]) ?\+ ?(?=[0-9]+ )|^\+"
_TYPE_WORDS = rf"{any_of('damage-type', TYPES)}|<block:filler>"


class _NoAttackError(Exception):
    pass


def read_attacks(text: str) -> tuple[Attack, ...]:
    """Read a line of attacks that is typed by itself, and refuse it unless all of it is read."""
    attacks, left = attacks_in([("", text)])
    if left:
        raise Refusal("weapon-unreadable", text=shorten(left[0], 40), example="+5 (1d8+2)")
    return attacks


def attacks_in(lines: list[tuple[str, str]]) -> tuple[tuple[Attack, ...], list[str]]:
    """Parse lines of attacks, and return the attacks and the text that could not be read.

    Each line is paired with its heading: `melee`, `ranged` or neither.
    """
    attacks: list[Attack] = []
    left: list[str] = []
    for heading, line in lines:
        text, at, begins = without(r"[ ,;.]*(?:<word:or,and>)?[ .]*\Z", line), 0, True
        while at < len(text):
            found = ATTACK.match(text, at)
            end = found.end() if found else _next_item(text, at)
            try:
                if not found or len(attacks) >= MOST_WEAPONS:
                    raise _NoAttackError
                heading = key_of(found["heading"] or "", "block", ("melee", "ranged")) or heading
                begins |= any(found[each] for each in ("choice", "either", "heading"))
                _add(attacks, found, heading, begins)
                begins = False
            except (_NoAttackError, Refusal):
                left.append(text[at:end].strip(" ,;."))
                begins |= bool(compiled(r"\W*(?:;|<word:or>)").match(text, at))
            at = end
    return _with_unique_names(attacks), left


def _next_item(text: str, at: int) -> int:
    found = compiled(rf"\W*(?:{ASIDE}|.)+?(?=[,;]| <word:or,and> |\Z)").match(text, at)
    return found.end() if found else len(text)


def _add(attacks: list[Attack], found: re.Match[str], heading: str, begins: bool) -> None:
    name = found["name"] or (attacks[-1].name if attacks and not begins else "")
    is_swarm = not found["bonuses"] and bool(
        keys_in(name, "creature", ["swarm"]) or keys_in(name, "block", ["troop"])
    )
    if not (found["bonuses"] or is_swarm):
        raise _NoAttackError
    bonuses = tuple(map(whole_number, (found["bonuses"] or "0").split("/")))
    # In `2 daggers +7/+2 (1d4+2) and +7 (1d4+1)` the second dagger has figures of its own.
    following = ATTACK.match(found.string, found.end())
    bonuses *= 1 if following and not following["name"] else int(found["count"] or 1)
    limits.within("value", len(bonuses), 1, MOST_ATTACKS)
    attack = Attack(
        name=clean_name(name),
        bonuses=bonuses,
        routine=attacks[-1].routine + begins if attacks else 0,
        automatic=is_swarm,
    )
    attack = _with_effect(attack, found["bare"] or found["effect"][1:-1])
    attacks.append(with_weapon_properties(attack, heading, found["manner"] or ""))


def _with_effect(attack: Attack, effect: str) -> Attack:
    """Return the attack with its damage text applied: `1d8+2/19-20 plus 1d6 fire and grab`.

    The pieces after the damage may come in any order.
    """
    threat, multiplier = compiled(_THREAT).search(effect), compiled(_MULTIPLIER).search(effect)
    effect = without(f"{_THREAT}|{_MULTIPLIER}", effect)
    own = compiled(rf"{AMOUNT}(?!\w)").match(effect)
    note = one_line(re.sub(r"/\s*/|/(?=\s)", " ", effect[own.end() if own else 0 :])).strip(" ,/")
    attack = replace(
        attack,
        damage=own[0].replace(" ", "") if own else "",
        threat=int(threat["threat"] or 20) if threat else 20,
        multiplier=int(multiplier["multiplier"]) if multiplier else 2,
        note=shorten(note, limits.TEXT_LENGTH),
    )
    for piece in items(note, _PIECES):
        attack = _with_piece(attack, piece, describes=bool(own) and note.startswith(piece))
    for dice in filter(None, (attack.damage, attack.extra_damage)):
        parse_amount(dice)
    return attack


def _with_piece(attack: Attack, piece: str, describes: bool) -> Attack:
    """Return the attack with one piece of its damage text added, as dice, types or a rider.

    `describes` is true for the words that come straight after the damage.
    """
    amount = compiled(rf"{AMOUNT}(?!\w)").match(piece)
    words = piece[amount.end() :] if amount else piece
    types = types_in(words)
    is_only_types = not without(_TYPE_WORDS, words)
    is_damage = is_only_types or (bool(types) and types[0] in TYPES)
    if amount and is_damage and not compiled(r"\(|<block:against>").search(words):
        return replace(
            attack, extras=(*attack.extras, DamageDice(amount[0].replace(" ", ""), types))
        )
    is_own = attack.damage and not (amount or attack.extras or attack.riders)
    if types and ((is_own and (describes or is_only_types)) or types == (NONLETHAL,)):
        return replace(attack, types=(*attack.types, *types))
    return replace(attack, riders=(*attack.riders, read_rider(piece)))


def _with_unique_names(attacks: list[Attack]) -> tuple[Attack, ...]:
    """Number the attacks that share a name, except that the best in melee keeps the plain name."""
    ranked = sorted(attacks, key=lambda each: (each.ranged, -each.bonuses[0], -len(each.bonuses)))
    counts: Counter[str] = Counter()
    numbers: dict[tuple[str, int], int] = {}
    for attack in ranked:
        if (place := (fold(attack.name), attack.routine)) not in numbers:
            counts[place[0]] += 1
            numbers[place] = counts[place[0]]
    numbered = ((each, numbers[fold(each.name), each.routine]) for each in attacks)
    return tuple(
        each if number == 1 else replace(each, name=f"{each.name[:60]} {number}")
        for each, number in numbered
    )
