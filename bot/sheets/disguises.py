"""Puts a disguise on a sheet, or takes it off."""

from dataclasses import replace
from typing import TypeVar

from bot.locales.vocabulary import gender_of
from bot.rules.sheet import GENDER, Sheet

S = TypeVar("S", bound=Sheet)


def with_disguise(sheet: S, name: str | None) -> S:
    """Return the sheet with that disguise or, with none, with the gender that a disguise hid."""
    sheet = sheet.with_known_name(name)
    if name or sheet.gender:
        return sheet
    return replace(sheet, gender=gender_of(sheet.details.get(GENDER, "")))
