"""The attacks of a stat block: `bite +6 (1d6+2 plus grab), 2 claws +4 (1d4+1/19-20)`."""

import re

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import clean_name, one_line, shorten, whole_number
from bot.dice.parser import parse_amount
from bot.rules.pathfinder.creature import MOST_ATTACKS, Attack
from bot.rules.pathfinder.figures import SCORES
from bot.sheets.scanning import Page, any_label

HEADING = rf"{any_label(['melee', 'ranged', 'attacks'])}\s?:?\s?"
_TOUCH = any_label(["touch"], "word")
_OR, _AND, _PLUS = (any_label([word], "word") for word in ("or", "and", "plus"))
_JOINER = rf"(?:\s?[,;]\s?|\s)?(?:(?P<either>{_OR})\s|{_AND}\s)?"
ATTACK = re.compile(
    rf"{_JOINER}(?P<heading>{HEADING})?(?:(?P<count>[0-9]{{1,2}})\s)?"
    r"(?P<name>(?:\+[0-9]\s)?[^\W\d_](?:[^\W\d]|[\s'’-]|\+[0-9](?=\s[^\W\d])){0,63}?)\s"
    r"(?P<bonuses>[+-][0-9]+(?:\s?/\s?[+-][0-9]+)*)"
    r"(?P<manner>(?:\s[^\W\d_]+){0,4}?)\s?\((?P<effect>[^()]{0,200})\)",
    re.IGNORECASE,
)
_AMOUNT = r"(?:[0-9]*d)?[0-9]+(?:\s?[+-]\s?[0-9]+(?![0-9d]))*"
_EFFECT = re.compile(
    rf"(?P<damage>{_AMOUNT})?(?:\s?[/,]\s?(?P<threat>[0-9]{{1,2}})\s?-\s?20)?"
    r"(?:\s?[/,]?\s?[x×]\s?(?P<multiplier>[2-9]))?(?P<note>.*)",
    re.IGNORECASE,
)
# Dice against an ability score are no damage: `plus 1d4 Wisdom drain`, `más 1d4 de daño de Fue`.
_OF_A_SCORE = rf" (?:(?!{_AND}|{_PLUS})[^\W\d]+ ){{0,5}}?(?-i:(?=[A-Z])){any_label(SCORES)}"
_EXTRA_DICE = re.compile(rf"(?:{_PLUS}|\+)\s?([0-9]+d[0-9]+)(?![0-9]|{_OF_A_SCORE})", re.IGNORECASE)


def read_attacks(text: str) -> tuple[Attack, ...]:
    """Attacks joined by commas are one routine; `or`, or a new heading, begins another."""
    text = one_line(text).rstrip(" ,;.")
    attacks: list[Attack] = []
    at = routine = 0
    while at < len(text):
        found = ATTACK.match(text, at)
        if not found:
            raise Refusal("weapon-unreadable", text=shorten(text[at:], 40), example="+5 (1d8+2)")
        routine += bool(attacks and (found["either"] or found["heading"]))
        attacks.append(_attack(found, routine))
        at = found.end()
    return tuple(attacks)


def _attack(found: re.Match[str], routine: int) -> Attack:
    effect = _EFFECT.match(found["effect"].strip())
    if effect is None:
        raise ValueError("every part of an effect is optional")
    damage = (effect["damage"] or "").replace(" ", "")
    extra = "+".join(_EXTRA_DICE.findall(Page(effect["note"]).bare))
    for expression in filter(None, (damage, extra)):
        parse_amount(expression)
    bonuses = tuple(map(whole_number, found["bonuses"].split("/"))) * int(found["count"] or 1)
    limits.within("value", len(bonuses), 1, MOST_ATTACKS)
    return Attack(
        name=clean_name(found["name"]),
        bonuses=bonuses,
        damage=damage,
        threat=int(effect["threat"] or 20),
        multiplier=int(effect["multiplier"] or 2),
        extra_damage=extra,
        note=effect["note"].strip(" ,/"),
        touch=bool(re.search(_TOUCH, f"{found['name']} {found['manner']}", re.IGNORECASE)),
        routine=routine,
    )
