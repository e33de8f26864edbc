"""Parses labelled numbers and skills: `AC 15, touch 12`, or a forum's `AC 17 T 12 FF 15 | F +5`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.core.text import fold
from bot.core.value import Value
from bot.locales.vocabulary import named
from bot.modes.pathfinder.rules import figures
from bot.modes.pathfinder.sheets.words import (
    ASIDE,
    LETTER,
    LOWER,
    any_of,
    compiled,
    items,
    key_of,
    without,
)
from bot.sheets import sums
from bot.sheets.scanning import READ, LabelledValue, SheetText

_ARMOUR = figures.DEFENCES[:3]
_UNSIGNED = ("cr", figures.LEVEL, *figures.DEFENCES, *figures.SCORES, "temp-hp", "nonlethal", "sr")
_KEYS = (*_UNSIGNED, "hp", "sanity", "xp", *figures.BONUSES)
_FIELDS = [key for key in figures.SKILLS if key.startswith("knowledge-")]

_GAP = r"(?: <block:label-filler>)?\.?\s?[:=]?\s?"
_END = rf"(?![\w%]|/{LETTER})"
_BONUS = r"(?:\+ ?|-|(?<=: )- )?[0-9]+"
_DASH = r"-+(?! ?[\w+])"
_THOUSANDS = r"[0-9]+(?:[,.][0-9]{3}| [0-9]{3}\b)*"
_VALUES = {
    _UNSIGNED: rf"[0-9]+(?: ?/ ?[0-9]+|\.[0-9]+)?{_END}|{_DASH}",
    ("hp", "sanity"): rf"[+-]?[0-9]+(?:(?: ?/ ?| <block:of> )[0-9]+)?{_END}",
    ("xp",): rf"{_THOUSANDS}(?:(?: ?/ ?| <block:of> ){_THOUSANDS})?{_END}",  # of the next level's
    figures.BONUSES: rf"{_BONUS}(?:M?(?:/[+-][0-9]+)*){_END}|{_DASH}",  # M marks a mythic one
}
_SAVE = r"(?:<short:{0}>|<stat:{0}>)\.?"
_SAVES = [_SAVE.format(key) for key in figures.SAVES]
_TOUCH, _FLAT = (_SAVE.format(key) for key in _ARMOUR[1:])
_RUNS = (
    (_ARMOUR, rf"<stat:ac>(?: ?/ ?{_TOUCH} ?/ ?{_FLAT})?{_GAP}" + " ?/ ?".join(["([0-9]+)"] * 3)),
    (
        ("ac", "flat-footed", "touch"),
        rf"<stat:ac> ?/ ?{_FLAT} ?/ ?{_TOUCH}{_GAP}" + " ?/ ?".join(["([0-9]+)"] * 3),
    ),
    (
        figures.SAVES,
        rf"(?:<block:saves>|{' ?/ ?'.join(_SAVES)}){_GAP}" + " ?/ ?".join([f"({_BONUS})"] * 3),
    ),
    (figures.SAVES, "[ ,;/|]{1,3}".join(rf"{each}{_GAP}({_BONUS})" for each in _SAVES)),
    (("cmb", "cmd"), rf"<stat:cmb> ?/ ?<stat:cmd>{_GAP}({_BONUS}) ?/ ?([0-9]+)"),
)
_LABELLED = "|".join(rf"{any_of('stat', k)}{_GAP}(?:{value})" for k, value in _VALUES.items())
FIGURE = "|".join((*(run for _, run in _RUNS), _LABELLED))
_SKILL_VALUE = r"(?:\+ ?|-)[0-9]+|(?<=: )[0-9]+"
_KNOWLEDGE = r"<block:knowledge>[.:]? ?\([^()]{1,200}\)"
SKILL = rf"(?:{_KNOWLEDGE}|{any_of('stat', figures.SKILLS)}\)?){_GAP}(?:{_SKILL_VALUE}){_END}"
_EITHER = rf"\b(?={LETTER})(?:{FIGURE}|(?P<skill>{SKILL}))"
_OTHER_ARMOUR = (
    rf"[\s,;/|(]{{0,3}}(?:(?P<label>{_TOUCH}|{_FLAT}){_GAP}(?P<value>[0-9]+){_END}"
    rf"|(?P<first>[0-9]+) (?P<last>{_TOUCH}|{_FLAT}))\)?"
)
_LISTED_SKILL = (
    rf"(?P<label>{LETTER}(?:{LETTER}|[ .'’-]){{0,40}}?(?: ?\([^()]{{1,200}}\))?) ?:? ?"
    rf"(?P<value>{_BONUS})(?![\w/])(?: ?(?P<aside>{ASIDE}))?"
)
_PROSE_BEFORE = rf"(?:(?<!\S){LOWER}+ ){{3}}\Z|<block:spells,caster> \Z"


class Figure(Value):
    entry: LabelledValue
    aside: str = ""  # what follows it in brackets


def take_figures(page: SheetText) -> list[Figure]:
    """Return the labelled numbers on the page, and strike them from it."""
    found, at = [], 0
    while figure := compiled(_EITHER).search(page.bare, at):
        at = figure.end()
        if not is_figure(figure):
            continue
        entries = list(_entries(page.typed(figure), is_skill=bool(figure["skill"])))
        at = _with_rest(entries, page, at)
        while entries[0].key == "ac" and (more := compiled(_OTHER_ARMOUR).match(page.bare, at)):
            label = more["label"] or more["last"]
            key = "touch" if compiled(_TOUCH).fullmatch(label) else "flat-footed"
            entries.append(LabelledValue(key, label, more["value"] or more["first"]))
            at = _with_rest(entries, page, more.end()) if more["value"] else more.end()
        qualified = r"| (<block:against>[^;|\n\0]*)" if entries[0].key == "sr" else ""
        aside = compiled(rf";?\s?({ASIDE}){qualified}").match(page.bare, at)
        at = aside.end() if aside else at
        filler = compiled(r"<block:label-filler,saves>:? \Z").search(
            page.bare, max(0, figure.start() - 24), figure.start()
        )
        page.strike((filler or figure).start(), at)
        found += [Figure(entry) for entry in entries[:-1]]
        found.append(Figure(entries[-1], _inside(page.typed(aside)) if aside else ""))
    return found


def _with_rest(entries: list[LabelledValue], page: SheetText, at: int) -> int:
    """Extend the last entry's value with any sum that follows, and return where it ends.

    If the rest cannot be read, the entry gets all that was typed, so that it is refused.
    """
    last = entries[-1]
    value, end = (
        sums.read_figure(last.value, page.bare, at) if last.value.strip("-") else (last.value, at)
    )
    entries[-1] = replace(last, value=value or f"{last.value}{page.text[at:end]}")
    return end


def is_figure(found: re.Match[str]) -> bool:
    """Return whether a match is a figure and not prose, as `con 2` is in `ataca con 2 garras`."""
    text = found.string
    before = text[max(0, found.start() - 60) : found.start()]
    is_score = compiled(any_of("stat", figures.SCORES)).match(found[0])
    if is_score and compiled(rf" {LOWER}+(?![\w:]| [0-9+-])").match(text, found.end()):
        return False
    if compiled("<stat:cr,hp>").match(found[0]) and "(" not in before[-2:]:
        return True
    if found[0][0].isupper():
        return not compiled(_PROSE_BEFORE).search(before)
    return _begins_item(before)


def listed_skills(text: str) -> tuple[list[Figure], list[str]]:
    """Parse a list of skills, and return the skills and the text that could not be read."""
    found: list[Figure] = []
    left: list[str] = []
    for item in items(text):
        if summed := _summed_skill(item):
            found += summed
            continue
        for skill in compiled(_LISTED_SKILL).finditer(item):
            entries = _skills(skill["label"].strip(), skill["value"].replace(" ", ""))
            found += [Figure(entry, (skill["aside"] or "")[1:-1]) for entry in entries]
        left += filter(None, [without(_LISTED_SKILL, item)])
    return found, left


def _summed_skill(item: str) -> list[Figure]:
    """Parse a skill whose value is a sum, as in `Stealth +4+3`, or else return an empty list."""
    skill = compiled(_LISTED_SKILL).match(item)
    if skill is None:
        return []
    first, at = skill["value"].replace(" ", ""), skill.end("value")
    value, end = sums.read_figure(first, item, at)
    whole = value if value and end == len(item) else first + item[at:]
    return list(map(Figure, _skills(skill["label"].strip(), whole))) if end > at else []


def _inside(aside: str) -> str:
    text = aside.lstrip("; ")
    return text[1:-1] if text.startswith("(") else text


def _begins_item(before: str) -> bool:
    return before.rstrip(" ")[-1:] in f",;:.|)\n{READ}0123456789"


def _entries(text: str, is_skill: bool) -> Iterator[LabelledValue]:
    for keys, run in _RUNS:
        if found := compiled(run).fullmatch(text):
            values = (each.replace(" ", "") for each in found.groups())
            yield from (
                LabelledValue(key, key.capitalize(), value)
                for key, value in zip(keys, values, strict=True)
            )
            return
    if is_skill:
        label, value = re.split(r"[\s:=]*(?=[+-]? ?[0-9]+$)", text, maxsplit=1)
        yield from _skills(without(r" <block:label-filler>$", label), value.replace(" ", ""))
    elif found := compiled(rf"({any_of('stat', _KEYS)}){_GAP}(.+)").fullmatch(text):
        key = key_of(found[1], "stat", _KEYS)
        value = compiled("<block:of>").sub("/", found[2]).replace(" ", "")
        if key in figures.BONUSES and key not in figures.SAVES:  # `+6/+1` is for two attacks
            value = re.split("[Mm/]", value)[0]
        yield LabelledValue(key, found[1], re.sub("[,.]|/.*", "", value) if key == "xp" else value)


def _skills(label: str, value: str) -> Iterator[LabelledValue]:
    """Yield an entry for each skill that a label names, as in `Knowledge (arcana, planes)`.

    `Knowledge (all)` names every field.
    """
    head, _, inside = label.partition("(")
    key = key_of(label, "stat", figures.SKILLS)
    if key or not inside:
        yield LabelledValue(key, label, value)
        return
    for name in items(inside.rstrip(")"), r"[,;/]|<word:and>"):
        one = f"{head.strip()} ({name})"
        if not key_of(head, "block", ["knowledge"]):
            yield LabelledValue(None, one, value)
        elif key_of(name, "block", ["all"]):
            yield from (LabelledValue(each, label, value) for each in _FIELDS)
        else:
            yield LabelledValue(_field_of_knowledge(name), one, value)


def _field_of_knowledge(name: str) -> str | None:
    ending = f" {fold(name)}"
    spelt = ((key, each) for key in _FIELDS for each in named("stat", key).spellings)
    return next((key for key, each in spelt if each.endswith(ending)), None)
