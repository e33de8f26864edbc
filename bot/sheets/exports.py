"""This module reads a sheet from the JSON of `/character export`, or the documented part of it."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.stored import Json, dump, load
from bot.core.text import one_line, slug
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.rules.sheet import Sheet
from bot.sheets.gear import with_charges_counted
from bot.sheets.reader import PROSE, Reader, Reading
from bot.sheets.scanning import LabelledValue

FORMAT = 1
# These are read as if typed, with the same checks. Other fields are validated by type.
_TYPED = ("type", "version", "name", "stats", "details", "gender", "marks", "prose")


def is_export(data: Json) -> bool:
    return "format" in data and "stats" in data


def with_counters(export: Json) -> Json:
    """Return the export with each counter also listed among its stats, under its name."""
    counters = {
        slug(each["name"]): {"value": each["left"], "max": each["max"], "counter": True}
        for each in export["belongings"]["counters"]
    }
    stats = export["stats"]
    return export | {"stats": stats | {k: v for k, v in counters.items() if k not in stats}}


def read(reader: Reader, data: Json, name: str | None) -> Reading:
    """Read a sheet from an export.

    Damaged data raises ValueError, TypeError, LookupError or AttributeError.
    """
    if int(data["format"]) > FORMAT:
        raise Refusal("newer-format")
    data = data | data.get("without-effects", {})
    sheet, rejected = reader.fill(name or data["name"], _entries(reader, data))
    given = {key.replace("-", "_"): value for key, value in data.items()}
    fields = dump(sheet)
    for key in (fields.keys() & given.keys()) - {*_TYPED, *reader.typed_fields}:
        fields[key] = _checked(given[key], rename=key not in reader.fields_by_stat)
    # An export's sheet has the shape of version 1, and other tools may add keys of their own.
    sheet = load(fields | {"version": 1}, Sheet, unknown="ignore")
    sheet = replace(sheet, belongings=with_charges_counted(sheet.belongings))
    derived = {*sheet.conditions(), *sheet.in_fights_only}
    marks = data.get("marks", [each for each in data.get("conditions", []) if each not in derived])
    known = [each for each in marks if catalogue.has(Language.ENGLISH, f"condition-{each}")]
    unknown = (str(each) for each in marks if each not in known)
    return Reading(replace(sheet, marks=tuple(dict.fromkeys(known))), (*rejected, *unknown))


def _entries(reader: Reader, data: Json) -> Iterator[LabelledValue]:
    derived = {*reader.derived, *data.get("worked-out", [])}
    stats = [
        (key, stat)
        for key, stat in data["stats"].items()
        if key not in derived and not stat.get("counter")
    ]
    details = {**data.get("details", {})}
    # In one mode sanity is worked out from other figures, so they must be there first.
    is_derived = bool(reader.derived)
    for key, stat in sorted(stats, key=lambda pair: is_derived and pair[0] == "sanity"):
        amounts = dict.fromkeys(
            each for each in (stat["value"], stat.get("max")) if each is not None
        )
        numbers = (Fraction(each).limit_denominator(9) for each in amounts)
        value = "/".join(f"{'d' if stat.get('die') else ''}{each}" for each in numbers)
        value = stat.get("written", value)
        if key in details and key not in reader.texts:  # the ability's specialities
            value += f" ({details.pop(key)})"
        yield LabelledValue(key if key in reader.stats else None, stat.get("name") or key, value)
    for key, text in details.items():
        yield LabelledValue(key if key in reader.texts else None, key, text)
    for label, text in data.get("prose", {}).items():
        yield LabelledValue(PROSE, label, text)


def _checked(value: Any, rename: bool) -> Any:
    if isinstance(value, dict):
        return {k.replace("-", "_") if rename else k: _checked(v, rename) for k, v in value.items()}
    longest = limits.POWER_LENGTH if isinstance(value, str) else limits.TEXT_LENGTH
    if isinstance(value, list | str) and len(value) > longest:
        raise ValueError("too long")
    if isinstance(value, list):
        return [_checked(each, rename) for each in value]
    return one_line(value) if isinstance(value, str) else value
