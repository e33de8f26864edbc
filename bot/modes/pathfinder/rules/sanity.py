"""The rules for sanity attacks and sanity loss, and the tables and DCs of disorders."""

from dataclasses import replace
from fractions import Fraction

from bot.core.text import fold
from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.dice.parser import parse_amount
from bot.dice.syntax import Node, Number
from bot.modes.pathfinder.rules.creature import MINDLESS, Creature, Disorder, Severity
from bot.modes.pathfinder.rules.figures import MENTAL_SCORES
from bot.rules.options import Preset


class SanityAttack(Value):
    dc: int | None  # None if there is no save
    on_success: Node
    on_failure: Node
    every_time: bool = False  # having faced it before is no help


SCENES = {
    Preset.CORPSE: SanityAttack(10, Number(0), parse_amount("1d3")),
    Preset.GRUESOME: SanityAttack(12, Number(1), parse_amount("1d6")),
}


def from_creature(cr: Fraction, preset: Preset | None = None) -> SanityAttack:
    """Return the sanity attack for meeting a creature of this CR."""
    whole = int(cr)
    if preset is Preset.HORRIFIC:
        return SanityAttack(10 + whole, Number(whole // 2), Number(whole), every_time=True)
    if preset is Preset.GREAT_OLD_ONE:
        return SanityAttack(15 + whole, Number(whole), Number(2 * whole), every_time=True)
    return SanityAttack(10 + whole, Number(whole // 4), Number(max(1, whole // 2)))


def is_immune(sheet: Creature) -> bool:
    return MINDLESS in sheet.marks or "int" in sheet.lacks


def require_sanity(sheet: Creature) -> None:
    """Refuse unless the sheet has the three mental scores that sanity is worked out from.

    The refusal names the missing score, since that is what the user can set.
    """
    for key in MENTAL_SCORES:
        sheet.need(key)


def is_above_limit(sheet: Creature) -> bool:
    return sheet.need("sanity").value > sheet.need("sanity-limit").value


def with_sanity_damage(sheet: Creature, damage: int) -> Creature:
    """Return the sheet with its total sanity damage set, and its disorders dormant or awake.

    Disorders go dormant at full sanity. A major one wakes at any loss, and a minor one once sanity
    is below the limit.
    """
    require_sanity(sheet)
    sheet = replace(sheet, sanity_damage=max(0, damage))
    below_limit = sheet.need("sanity").value < sheet.need("sanity-limit").value
    disorders = tuple(
        replace(
            disorder,
            dormant=damage <= 0
            or (disorder.dormant and disorder.severity is Severity.MINOR and not below_limit),
        )
        for disorder in sheet.disorders
    )
    return replace(sheet, disorders=disorders)


def lose_sanity(sheet: Creature, loss: int) -> tuple[Creature, Severity | None]:
    """Return the sheet after one attack's loss, and the severity of any disorder that it causes."""
    if loss <= 0:
        return sheet, None
    sheet = with_sanity_damage(sheet, sheet.sanity_damage + loss)
    if loss <= sheet.need("sanity-threshold").value:
        return sheet, None
    return sheet, Severity.MINOR if is_above_limit(sheet) else Severity.MAJOR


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


def disorder_for_roll(severity: Severity, d100: int) -> Disorder:
    """Return the disorder that a d100 result gives on the table for that severity."""
    return next(LISTED[name] for highest, name, _ in TABLES[severity] if d100 <= highest)


def gain(sheet: Creature, disorder: Disorder, gain_id: int) -> tuple[Creature, Disorder]:
    """Return the sheet with the disorder added, and the disorder as it then stands.

    Gaining the same one again adds 5 to its DC.
    """
    had = next((d for d in sheet.disorders if fold(d.name) == fold(disorder.name)), None)
    if had is None:
        gained = replace(disorder, gains=(gain_id,))
        return replace(sheet, disorders=(*sheet.disorders, gained)), gained
    gained = replace(had, dc=had.dc + _AGAIN, dormant=False, gains=(*had.gains, gain_id))
    return _swapped(sheet, had, gained), gained


def gained_as(sheet: Creature, gain_id: int) -> Disorder | None:
    """Return the sheet's disorder that was gained under this id, if it still has it."""
    return next((disorder for disorder in sheet.disorders if gain_id in disorder.gains), None)


def take_back(sheet: Creature, disorder: Disorder, gain_id: int) -> Creature:
    """Return the sheet as if that one gain of the disorder had not happened."""
    gains = tuple(each for each in disorder.gains if each != gain_id)
    left = replace(disorder, dc=disorder.dc - _AGAIN, gains=gains) if gains else None
    return _swapped(sheet, disorder, left)


def lowered(sheet: Creature, disorder: Disorder, points: int) -> Creature:
    """Return the sheet with a disorder's DC lowered. At DC 0 the disorder is removed."""
    dc = disorder.dc - points
    return _swapped(sheet, disorder, replace(disorder, dc=dc) if dc > 0 else None)


def _swapped(sheet: Creature, old: Disorder, new: Disorder | None) -> Creature:
    disorders = (new if each == old else each for each in sheet.disorders)
    return replace(sheet, disorders=tuple(filter(None, disorders)))
