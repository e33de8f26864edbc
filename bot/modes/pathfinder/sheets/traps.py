"""Reads a trap or a haunt as it is published, into a sheet with one power and a DC to notice it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.core import limits
from bot.core.text import shorten, slug
from bot.locales.catalogue import Language
from bot.modes.pathfinder.rules.figures import ENERGY
from bot.modes.pathfinder.rules.powers import Power
from bot.modes.pathfinder.sheets.notation import published, words
from bot.modes.pathfinder.sheets.notation.clause import Clause
from bot.modes.pathfinder.sheets.notation.reading import read_clauses
from bot.modes.pathfinder.sheets.notation.writing import PowerWriter
from bot.modes.pathfinder.sheets.words import DC, any_of, compiled, keys_in, without
from bot.sheets.scanning import LabelledValue

_EFFECT = r"(?:^|; )<block:effect> ?:? ?(.+)"
_FIGURES = {"perception": "notice-dc", "disable-device": "disable-dc"}
_A_TYPE = rf"(?: <block:of,filler>)* {any_of('damage-type', ENERGY)}(?: <block:filler>)?"
_DICE = "[0-9]d[0-9]"
# What follows dice that count the attacks, as in `1d4 spikes per target for 1d4+2 damage`.
_COUNTED = rf"(?i)(?: (?!plus |m[aá]s |and |y )[^\W\d]+){{3,6}},? {_DICE}"
_LEFT = 200  # characters of the effect that are kept as a note


def is_trap(text: str) -> bool:
    return all(
        compiled(each).search(text)
        for each in (r"(?:^|; )<block:trigger>", _EFFECT, r"<stat:perception> <block:dc>")
    )


def figures_in(text: str) -> Iterator[LabelledValue]:
    for skill, key in _FIGURES.items():
        if found := compiled(rf"<stat:{skill}> {DC}").search(text):
            yield LabelledValue(key, key, found["dc"])
    for key in ("cr", "hp", "xp"):
        if found := compiled(rf"<stat:{key}> ([0-9]+(?:[/,.][0-9]+| [0-9]{3}\b)?)").search(text):
            yield LabelledValue(key, key, found[1])
    yield LabelledValue("init", "init", "0")


def power_line(name: str, text: str) -> str:
    """Return the line of the trap's one power. What is not read of its effect is a note."""
    effect = compiled(_EFFECT).findall(text)[-1][: limits.TEXT_LENGTH]
    clauses = ["trap", "foes"]
    attack = compiled(
        r"([+-][0-9]{1,2}) (<block:melee,ranged>)( <word:touch>)?[^(\[]*?[(\[,] ?([0-9]+d[0-9+-]+)"
        r"((?:/1[0-9]-20)?(?:/[x×][2-9])?)(.*?)\]?(?:\)|$)"
    ).search(effect)
    dc, save = compiled(DC).search(effect), Clause.of(effect).take(words.SAVE_KINDS)
    first = effect
    if attack and (re.search(_DICE, effect[: attack.start()]) or re.match(_COUNTED, attack[6])):
        first, attack = effect[: attack.start()], None  # as the spikes that follow a fall
    outcomes, is_all = published.first_outcomes(without(r"<block:falling>", first))
    is_all &= first == effect
    if attack:
        reach = keys_in(attack[2], "block", ("melee", "ranged"))[0]
        typed = compiled(_A_TYPE).match(attack[6])
        clauses += [
            f"{reach} {'touch' if attack[3] else 'attack'} {attack[1]}",
            f"{attack[4]} {keys_in(typed[0], 'damage-type', ENERGY)[0] if typed else 'damage'}",
            *[f"critical {attack[5].lstrip('/')}"] * bool(attack[5]),
        ]
        unread = attack[6][typed.end() if typed else 0 :]
        is_all = not unread and attack.end() == len(effect.rstrip(" ."))
        outcomes = ()
    elif dc and save:
        clauses.append(
            f"{save} DC {dc['dc']} {'half' if keys_in(effect, 'header', ['half']) else 'negates'}"
        )
        is_all = (
            len(outcomes) == 1
            and len(re.findall(_DICE, effect)) == 1
            and "." not in effect.replace("ft.", "").rstrip(".")
        )
    title = shorten(re.sub("[:;]", " ", name), limits.NAME_LENGTH)
    power = read_clauses(Power(title, slug(title)), clauses)
    notes = () if is_all else (shorten(effect.replace(";", ","), _LEFT),)
    return PowerWriter(Language.ENGLISH).line(
        replace(power, outcomes=(*power.outcomes, *outcomes), notes=notes)
    )
