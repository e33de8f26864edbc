"""Pathfinder stat blocks."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import normalise, shorten, whole_number
from bot.rules.pathfinder import figures
from bot.rules.pathfinder.creature import MINDLESS, Attack, Creature
from bot.rules.pathfinder.sanity import require_sanity, with_sanity_damage
from bot.rules.sheet import Sheet, Stat
from bot.sheets.pathfinder_attacks import ATTACK, HEADING, read_attacks
from bot.sheets.reader import ATTACKS, Reader, with_pool
from bot.sheets.scanning import READ, Entry, Page, any_label, key_for

_FIGURES = (
    "cr",
    figures.LEVEL,
    *figures.HIT_POINTS,
    *figures.DEFENCES,
    *figures.BONUSES,
    *figures.SCORES,
    "rage-rounds",
)
_ATTACKS = re.compile(HEADING, re.IGNORECASE)
_ASIDE = r"(?:\s?\([^()]{0,200}\))?"
_FIGURE = re.compile(
    rf"(?P<label>{any_label((*_FIGURES, 'sanity'))})\.?\s?[:=]?\s?"
    rf"(?P<value>[+-]?[0-9]+(?:/[0-9]+|\.[0-9]+)?(?!\w)|-+(?!\w)){_ASIDE}",
    re.IGNORECASE,
)
_SKILL = re.compile(
    rf"(?P<label>{any_label(figures.SKILLS)}\)?)\s?:?\s?"
    rf"(?P<value>[+-][0-9]+|(?<=: )[0-9]+)(?!\w){_ASIDE}",
    re.IGNORECASE,
)
_SKILL_LIST = re.compile(rf"{any_label(['skills'])}\s?:?", re.IGNORECASE)
_LISTED_SKILL = re.compile(
    r"[\s,\0]*(?P<label>[^\W\d_](?:[^\W\d]|[ '’-]){0,40}?(?: ?\([^()]{1,20}\))?)\s?:?\s?"
    rf"(?P<value>[+-]?[0-9]+)(?=\s?(?:$|[,;.(\n\0])){_ASIDE}"
)
_IMMUNITY = re.compile(
    rf"\bi[mn]mun\w*\b[^;\n\0]{{0,200}}?{any_label(['mind-affecting'], 'word')}", re.IGNORECASE
)


class PathfinderReader(Reader):
    sheet_type = Creature
    stats = (*_FIGURES, *figures.SANITY_FIGURES, *figures.SKILLS)
    details = ("notes",)
    marks = (MINDLESS, "stabilised", "unconscious", "dead")
    derived = ("sanity-threshold", "sanity-limit")
    typed_fields = ("cr", "sanity_damage")

    def scan(self, page: Page) -> Iterator[Entry]:
        if attacks := " ".join(_attack_lines(page)):
            yield Entry(ATTACKS, "", attacks)
        for found in page.take_all(_IMMUNITY):
            yield Entry(MINDLESS, page.typed(found), "yes")
        entries = [
            self._entry(page, found)
            for pattern in (_FIGURE, _SKILL)
            for found in _labels_outside_prose(page, pattern)
        ]
        # Sanity is worked out from the scores, so they must be there first.
        yield from sorted(entries, key=lambda entry: entry.key == "sanity")
        for heading in page.take_all(_SKILL_LIST):
            at = heading.end()
            while listed := _LISTED_SKILL.match(page.bare, at):
                page.strike(*listed.span())
                at = listed.end()
                yield self._entry(page, listed)

    def with_figure(self, sheet: Sheet, key: str, value: str) -> Sheet:
        creature = sheet.of(Creature)
        if key == "cr":
            return replace(creature, cr=read_cr(value))
        if key in figures.SANITY_FIGURES:
            return _with_sanity(creature, key, value)
        if key in figures.SCORES:
            return _with_score(creature, key, value)
        if key == "hp":
            return with_pool(creature, key, value)
        lowest = 0 if key in (figures.LEVEL, *figures.HIT_POINTS) else -limits.NUMBER
        return creature.with_value(key, limits.within("value", whole_number(value), lowest))

    def read_weapons(self, text: str) -> tuple[Attack, ...]:
        return read_attacks(text)

    def _entry(self, page: Page, found: re.Match[str]) -> Entry:
        label = page.typed(found, "label")
        return Entry(key_for(label, self.stats), label, found["value"])


def read_cr(typed: str) -> Fraction:
    value = normalise(typed).replace(" ", "").replace(",", ".")
    if not re.fullmatch(r"[0-9]{1,2}(?:/[1-9]|\.[0-9]{1,3})?", value):
        raise Refusal("not-a-cr", text=shorten(typed, 40))
    return Fraction(value)


def _attack_lines(page: Page) -> Iterator[str]:
    for heading in _ATTACKS.finditer(page.bare):
        start = end = heading.start()
        while (found := ATTACK.match(page.bare, end)) and (end == start or _goes_on(found)):
            end = found.end()
        if end > start:
            page.strike(start, end)
            yield page.text[start:end]


def _goes_on(attack: re.Match[str]) -> bool:
    """Whether this is one more attack, and not a figure of the same shape: `CMB +4 (+8 trip)`."""
    return not any(label.search(attack[0]) for label in (_SKILL_LIST, _SKILL)) and not any(
        found.start() < attack.start("bonuses") - attack.start()
        and key_for(found["label"], ["touch"]) is None
        for found in _FIGURE.finditer(attack[0])
    )


def _labels_outside_prose(page: Page, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
    """A label in lower case must begin its item: in `ataca con 2 garras`, `con` is no score."""
    for found in list(pattern.finditer(page.bare)):
        before = page.bare[: found.start()].rstrip(" ")
        if found[0][0].isupper() or not before or before[-1] in f",;:.|(\n{READ}":
            page.strike(*found.span())
            yield found


def _with_score(sheet: Creature, key: str, value: str) -> Creature:
    others = tuple(score for score in sheet.lacks if score != key)
    if value and not value.strip("-"):
        return replace(sheet.without_stat(key), lacks=(*others, key))
    now, slash, other = value.partition("/")
    score = limits.within("value", whole_number(now), 0)
    stat = Stat(score, whole_number(other) if slash else None)
    return replace(sheet, lacks=others).with_stat(key, stat)


def _with_sanity(sheet: Creature, key: str, value: str) -> Creature:
    require_sanity(sheet)
    pool = sheet.need("sanity").max or 0
    left, slash, most = value.partition("/")
    if key != "sanity" or (slash and whole_number(most) != pool):
        raise Refusal("figure-derived", stat=sheet.label(key))
    return with_sanity_damage(
        sheet, pool - limits.within("value", whole_number(left), highest=pool)
    )
