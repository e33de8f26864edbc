"""The tables of disorders, and gaining or changing one."""

from dataclasses import replace

from bot.core.text import fold
from bot.core.wording import Term, Wording
from bot.rules.pathfinder.creature import Creature, Disorder, Severity

_AGAIN = 5
# The highest d100 result of each row, its disorder and its DC.
TABLES = {
    Severity.MINOR: (
        (10, "delirium", 16),
        (22, "delusion", 16),
        (32, "fugue", 18),
        (42, "hallucination", 14),
        (54, "mania", 14),
        (66, "melancholia", 14),
        (76, "night-terrors", 16),
        (86, "paranoia", 17),
        (100, "phobia", 14),
    ),
    Severity.MAJOR: (
        (18, "amnesia", 22),
        (30, "catatonia", 24),
        (48, "cognitive-block", 20),
        (66, "dissociated-identity", 20),
        (78, "moral-insanity", 22),
        (85, "psychosomatic-loss", 20),
        (100, "schizophrenia", 22),
    ),
}
LISTED = {
    name: Disorder(name, severity, dc) for severity, rows in TABLES.items() for _, name, dc in rows
}


def label(disorder: Disorder) -> Wording:
    return Term(f"disorder-{disorder.name}") if disorder.name in LISTED else disorder.name


def on_table(severity: Severity, d100: int) -> Disorder:
    return next(LISTED[name] for highest, name, _ in TABLES[severity] if d100 <= highest)


def gain(sheet: Creature, disorder: Disorder, gain_id: int) -> tuple[Creature, Disorder]:
    """Gaining the same one again adds 5 to its DC."""
    had = next((d for d in sheet.disorders if fold(d.name) == fold(disorder.name)), None)
    if had is None:
        gained = replace(disorder, gains=(gain_id,))
        return replace(sheet, disorders=(*sheet.disorders, gained)), gained
    gained = replace(had, dc=had.dc + _AGAIN, dormant=False, gains=(*had.gains, gain_id))
    return _swapped(sheet, had, gained), gained


def gained_as(sheet: Creature, gain_id: int) -> Disorder | None:
    return next((disorder for disorder in sheet.disorders if gain_id in disorder.gains), None)


def take_back(sheet: Creature, disorder: Disorder, gain_id: int) -> Creature:
    """The sheet as if that one gain had not happened."""
    gains = tuple(each for each in disorder.gains if each != gain_id)
    left = replace(disorder, dc=disorder.dc - _AGAIN, gains=gains) if gains else None
    return _swapped(sheet, disorder, left)


def lowered(sheet: Creature, disorder: Disorder, points: int) -> Creature:
    """At DC 0 a disorder is gone."""
    dc = disorder.dc - points
    return _swapped(sheet, disorder, replace(disorder, dc=dc) if dc > 0 else None)


def _swapped(sheet: Creature, old: Disorder, new: Disorder | None) -> Creature:
    disorders = (new if each == old else each for each in sheet.disorders)
    return replace(sheet, disorders=tuple(filter(None, disorders)))
