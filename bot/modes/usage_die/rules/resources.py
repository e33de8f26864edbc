"""The rules for rolling and recovering a usage die, choosing the sanity die, and facing horror."""

from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.dice.source import Dice
from bot.modes.usage_die.rules.survivor import SANITY, Survivor
from bot.rules.checks import Check, Modifier, Modifiers, check_against
from bot.rules.events import Event
from bot.rules.options import Grade
from bot.rules.sheet import Stat

EXHAUSTED = 0
CHAIN = (EXHAUSTED, 4, 6, 8, 10, 12, 20)
_SANITY_ATTRIBUTES = ("mind", "intuition", "presence")
_DISTURBING = Modifier(-2, Term("modifier-horror"))


class SanityDieChosen(Event, tag="sanity-die-chosen"):
    who: CharacterName
    face: int
    attribute: str
    value: int
    die: int


def use(
    sheet: Survivor,
    key: str,
    steps_on: int,
    dice: Dice,
    modifiers: Modifiers = (),
    disadvantage: bool = False,
    advantage: bool = False,
) -> tuple[Survivor, Check]:
    """Roll a resource. A result of `steps_on` or less steps its die down.

    Rolling sanity breaks any rest.
    """
    size = _size(sheet, key)
    faces = sorted(
        (dice.roll(size) for _ in range(1 + (advantage != disadvantage))), reverse=advantage
    )
    check = replace(check_against(size, faces[0], modifiers, steps_on + 1), faces=tuple(faces))
    if not check.success:
        sheet = sheet.with_value(key, CHAIN[CHAIN.index(size) - 1])
    return (replace(sheet, calm=0) if key == SANITY else sheet), check


def can_rise(sheet: Survivor, key: str) -> bool:
    """Return whether the die is below its maximum. An exhausted die is refused."""
    return _size(sheet, key) < (sheet.need(key).max or 0)


def recover(sheet: Survivor, key: str, dice: Dice) -> tuple[Survivor, Check | None]:
    """Roll to step a die up, which either of its two highest faces does.

    A die at its maximum is not rolled, and the check is None.
    """
    if not can_rise(sheet, key):
        return sheet, None
    stat = sheet.need(key)
    check = check_against(stat.value, dice.roll(stat.value), (), stat.value - 1)
    stepped_up = sheet.with_value(key, CHAIN[CHAIN.index(stat.value) + 1])
    return (stepped_up if check.success else sheet), check


def face_horror(
    sheet: Survivor, grade: Grade, steps_on: int, dice: Dice, maddening_is_both: bool = False
) -> tuple[Survivor, Check]:
    """Roll the sanity die, with the penalty or disadvantage that the horror's grade brings."""
    if SANITY not in sheet.stats:
        for attribute in _SANITY_ATTRIBUTES:
            sheet.need(attribute)
    maddening = grade is Grade.MADDENING
    penalised = grade is Grade.DISTURBING or (maddening and maddening_is_both)
    return use(sheet, SANITY, steps_on, dice, (_DISTURBING,) if penalised else (), maddening)


def choose_sanity_die(sheet: Survivor, dice: Dice) -> tuple[Survivor, SanityDieChosen | None]:
    """Give a sheet its sanity die, once it has the attributes to choose from."""
    if SANITY in sheet.stats or not all(key in sheet.stats for key in _SANITY_ATTRIBUTES):
        return sheet, None
    face = dice.roll(6)
    attribute = _SANITY_ATTRIBUTES[(face - 1) // 2]
    value = sheet.value(attribute)
    die = 6 if value <= 4 else 8 if value <= 8 else 10 if value <= 12 else 12
    chosen = SanityDieChosen(CharacterName(sheet.shown_name), face, attribute, value, die)
    return sheet.with_stat(SANITY, Stat(die, die, die=True)), chosen


def _size(sheet: Survivor, key: str) -> int:
    size = sheet.need(key).value
    if size == EXHAUSTED:
        raise Refusal("resource-exhausted", who=sheet.shown_name, resource=sheet.label(key))
    return size
