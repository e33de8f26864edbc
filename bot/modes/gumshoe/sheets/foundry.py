"""Reads a GUMSHOE sheet from the JSON of an actor exported from Foundry VTT."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import unescape
from typing import Any

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.stored import Json
from bot.core.text import clean_name, one_line, shorten, whole_number
from bot.modes.gumshoe.rules.abilities import ARMOR, FIREARMS, HIT_THRESHOLD, MODIFIERS
from bot.modes.gumshoe.rules.fighting import POINT_BLANK
from bot.modes.gumshoe.rules.investigator import GumshoeWeapon
from bot.modes.gumshoe.sheets.reader import read_weapon
from bot.rules.sheet import NOTES
from bot.sheets.foundry import (
    ABILITY_TYPES,
    as_list,
    items_of,
    items_of_type,
    require_investigator,
    system_of,
)
from bot.sheets.reader import GEAR, PORTRAIT, Reader, Reading
from bot.sheets.scanning import LabelledValue, key_for

_DETAILS_BY_SLOT = {"-1": "occupation", "0": "drive"}
_NOTES_BY_INDEX = {2: "pillars", 3: "sources"}
_STATS = (HIT_THRESHOLD, ARMOR, "credit-rating", *MODIFIERS)
_RANGES = ("PointBlank", "CloseRange", "NearRange", "LongRange")
_BREAKS = re.compile(r"<(?:br|/p|/li|/div)\b[^<>]*>|\n", re.IGNORECASE)


def read(reader: Reader, actor: Json, name: str | None) -> Reading:
    """Return the sheet for a Foundry actor, with lists of whatever was left out of it."""
    require_investigator(actor)
    items = items_of(actor)
    stats = list(_stats(actor))
    entries = [
        *_abilities(reader, items),
        *(each for each in stats if each.key),
        *_details(actor, items),
        *_notes(actor),
    ]
    sheet, unread = reader.fill(name or str(actor.get("name") or ""), entries)
    unread += (f"{each.label} {each.value}" for each in stats if not each.key)
    arms = []
    for item in items_of_type(items, "weapon")[: limits.SHEET_FIGURES]:
        try:
            arm, other_ranges = _weapon(item)
        except Refusal:
            unread.append(f"{_name(item)} ({system_of(item).get('ability')})")
        else:
            arms.append(arm)
            unread += other_ranges
    used = (*ABILITY_TYPES, "weapon", "equipment")
    minor = (_name(each) for each in items if each.get("type") not in used and not _detail(each))
    return Reading(replace(sheet, weapons=tuple(arms)), tuple(unread), tuple(minor))


def _abilities(reader: Reader, items: list[Json]) -> Iterator[LabelledValue]:
    for item in items_of_type(items, *ABILITY_TYPES):
        label, system = _name(item), system_of(item)
        rating = _number(system.get("rating") or 0)
        pool = rating if system.get("pool") is None else _number(system["pool"])
        named = (one_line(str(each or "")) for each in as_list(system.get("specialities")))
        specialities = ", ".join(filter(None, named))
        if (pool, rating) != ("0", "0"):  # an actor lists every ability of the game
            value = f"{pool}/{rating} ({specialities})" if specialities else f"{pool}/{rating}"
            yield LabelledValue(key_for(label, reader.stats), label, value)


def _stats(actor: Json) -> Iterator[LabelledValue]:
    system = system_of(actor)
    stats = system.get("stats")
    older = {"hitThreshold": system.get("hitThreshold")}
    for key, value in (older | (stats if isinstance(stats, dict) else {})).items():
        if value and _number(value) != "0":
            label = _in_words(key)
            # Foundry's `stealth` is the modifier, and not the ability.
            stat = key_for(label, _STATS) or key_for(f"{label} modifier", MODIFIERS)
            yield LabelledValue(stat, label, _number(value))


def _weapon(item: Json) -> tuple[GumshoeWeapon, list[str]]:
    """Return the weapon at its nearest usual range, and a note for each range that differs."""
    system = system_of(item)
    name = clean_name(shorten(_name(item), limits.NAME_LENGTH))
    arm = read_weapon(name, _number(system.get("damage") or 0), str(system.get("ability") or ""))
    extra = {
        each: whole_number(_number(system.get(f"{each[0].lower()}{each[1:]}Damage") or 0))
        for each in _RANGES
        if system.get(f"is{each}")
    }
    # The rules give a firearm its bonus at point-blank range.
    close = extra.pop("PointBlank", None) if arm.ability == FIREARMS else None
    usual = next(iter(extra.values()), 0)
    if close not in (None, usual, usual + POINT_BLANK.amount):
        extra["PointBlank"] = close or 0
    others = [
        f"{name} {arm.damage + points:+} ({_in_words(each)})"
        for each, points in extra.items()
        if points != usual
    ]
    return replace(arm, damage=arm.damage + usual), others


def _details(actor: Json, items: list[Json]) -> Iterator[LabelledValue]:
    system = system_of(actor)
    older = {"occupation": system.get("occupation")}
    older["drive"] = next(iter(as_list(system.get("shortNotes"))), None)
    texts = older | {key: _name(item) for item in items if (key := _detail(item))}
    things = (re.sub("[,;]", "", _name(item)) for item in items_of_type(items, "equipment"))
    texts[GEAR] = ", ".join(filter(None, things))
    if str(actor.get("img")).startswith("https://"):  # else it is a file on Foundry's own server
        texts[PORTRAIT] = actor["img"]
    return (
        LabelledValue(key, key, text)
        for key, text in texts.items()
        if text and isinstance(text, str)
    )


def _detail(item: Json) -> str | None:
    slot = _number(system_of(item).get("slotIndex"))
    return _DETAILS_BY_SLOT.get(slot) if item.get("type") == "personalDetail" else None


def _notes(actor: Json) -> Iterator[LabelledValue]:
    """Yield the long notes that are details of the sheet, and any others as its notes."""
    others = []
    for index, note in enumerate(as_list(system_of(actor).get("longNotes"))):
        html = note.get("html") if isinstance(note, dict) else note
        pieces = _BREAKS.split(html) if isinstance(html, str) else []
        lines = list(filter(None, (one_line(unescape(re.sub(r"<[^<>]*>", "", p))) for p in pieces)))
        if index not in _NOTES_BY_INDEX:
            others += lines
        elif lines:
            yield LabelledValue(_NOTES_BY_INDEX[index], _NOTES_BY_INDEX[index], "; ".join(lines))
    if others:
        yield LabelledValue(NOTES, NOTES, "\n".join(others))


def _name(item: Json) -> str:
    return one_line(str(item.get("name", "")))


def _in_words(camel_case: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", camel_case).lower()


def _number(value: Any) -> str:
    """Return a JSON value as text, writing `3.0` as `3`."""
    return str(value).strip().removesuffix(".0")
