"""Actors exported from Foundry VTT's `investigator` system."""

import re
from collections.abc import Iterator
from html import unescape
from typing import Any

from bot.core.refusal import Refusal
from bot.core.stored import Json
from bot.core.text import one_line
from bot.rules.gumshoe.investigator import Investigator
from bot.sheets.reader import Reader, Reading
from bot.sheets.scanning import Entry, key_for

_ABILITIES = ("generalAbility", "investigativeAbility")
_DETAILS_BY_SLOT = {-1: "occupation", 0: "drive"}
_NOTES_BY_PLACE = {2: "pillars", 3: "sources"}
_BREAKS = re.compile(r"<(?:br|/p|/li|/div)\b[^<>]*>|\n", re.IGNORECASE)


def read(reader: Reader, actor: Json, name: str | None) -> Reading:
    items = actor.get("items")
    items = [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []
    if not any(item.get("type") in _ABILITIES for item in items):
        # Its saves, AC and hit points are worked out by Foundry, and are not in the file.
        is_pathfinder = {"abilities", "attributes"} <= _system(actor).keys()
        raise Refusal("foundry-pathfinder" if is_pathfinder else "unknown-json")
    if reader.sheet_type is not Investigator:
        raise Refusal("sheet-of-other-mode")
    entries = [*_abilities(reader, items), *_details(items), *_notes(actor)]
    sheet, rejected = reader.fill(name or str(actor.get("name") or ""), entries)
    others = (item for item in items if item.get("type") not in (*_ABILITIES, "personalDetail"))
    return Reading(sheet, (*rejected, *(one_line(str(item.get("name", ""))) for item in others)))


def _system(document: Json) -> Json:
    """Older exports say `data`."""
    found = document.get("system") or document.get("data")
    return found if isinstance(found, dict) else {}


def _abilities(reader: Reader, items: list[Json]) -> Iterator[Entry]:
    for item in (each for each in items if each.get("type") in _ABILITIES):
        label, system = one_line(str(item.get("name", ""))), _system(item)
        rating = _number(system.get("rating") or 0)
        pool = rating if system.get("pool") is None else _number(system["pool"])
        if (pool, rating) != ("0", "0"):  # an actor lists every ability of the game
            yield Entry(key_for(label, reader.stats), label, f"{pool}/{rating}")


def _details(items: list[Json]) -> Iterator[Entry]:
    for item in (each for each in items if each.get("type") == "personalDetail"):
        slot = _number(_system(item).get("slotIndex"))
        for wanted, key in _DETAILS_BY_SLOT.items():
            if slot == str(wanted):
                yield Entry(key, key, str(item.get("name", "")))


def _notes(actor: Json) -> Iterator[Entry]:
    notes = _system(actor).get("longNotes")
    for place, note in enumerate(notes if isinstance(notes, list) else []):
        html = note.get("html") if isinstance(note, dict) else note
        if place in _NOTES_BY_PLACE and isinstance(html, str):
            lines = (unescape(re.sub(r"<[^<>]*>", "", line)) for line in _BREAKS.split(html))
            if text := "; ".join(filter(None, map(one_line, lines))):
                yield Entry(_NOTES_BY_PLACE[place], _NOTES_BY_PLACE[place], text)


def _number(value: Any) -> str:
    return str(value).strip().removesuffix(".0")
