"""This module parses one pool of dice with its modifiers: `4d6kh3`, `2d6r1!`, `5d10>=7f1`.

It also rewrites the words for advantage and disadvantage as dice notation.
"""

import re

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import shorten, whole_number
from bot.dice.cursor import Cursor, pattern
from bot.dice.syntax import Clamp, Explode, Faces, Pool, Reroll, Select, Step

POOL = pattern(r"\s*(?:([0-9]+)\s*)?d(?:\s*([0-9]+|%)|(f)(?=$|[^a-z]|[kd][hl]?\d|r\d))")
# A modifier may follow a space, so it must not be the start of a word of the label.
_ENDS = r"(?=$|\W|k|d[hl]|r|m[ia][nx]?\d|x\s*\d|vs)"
_SELECT = pattern(rf"(?:(kh|kl|k|dh|dl)|\s+(kh|kl|dh|dl|k(?=\d))(?=\d|\b))([0-9]*){_ENDS}")
_REROLL = pattern(rf"\s*rr?(<=|>=|<|>|=)?([0-9]+){_ENDS}")
_REROLL_ONCE = pattern(rf"\s*ro(<=|>=|<|>|=)?([0-9]+){_ENDS}")
_CLAMP = pattern(rf"\s*(?:(min?)|max?)([0-9]+){_ENDS}")
_EXPLODE = pattern(r"!")
_SUCCESSES = pattern(r"\s*(<=|>=|<|>|=)\s*([0-9]+)")
_FAILURES = pattern(r"\s*f(<=|>=|<|>|=)?([0-9]+)\b")


def read_pool(cursor: Cursor) -> Pool | None:
    """Parse the pool at the cursor, or return None if there is none."""
    start = cursor.at
    found = cursor.take(POOL)
    if not found:
        return None
    count = whole_number(found[1] or "1")
    if count > limits.DICE_PER_COMMAND:
        raise Refusal("too-many-dice", limit=limits.DICE_PER_COMMAND)
    if count == 0:
        raise Refusal("no-dice")
    faces = Faces(-1, 1) if found[3] else Faces(1, _sides(found[2]))
    steps = _read_steps(cursor, faces)
    counted = cursor.take(_SUCCESSES)
    cancelling = counted and cursor.take(_FAILURES)
    notation = "".join(cursor.text[start : cursor.at].split()).lower().replace("df", "dF")
    successes = _compared(counted) if counted else None
    if successes and _is_foregone(successes, faces):  # as in `2d6>=7`, where the total was meant
        raise Refusal("successes-foregone", text=shorten(notation, 40))
    failures = _compared(cancelling) if cancelling else None
    return Pool(notation, count, faces, steps, successes, failures)


def _is_foregone(successes: Faces, faces: Faces) -> bool:
    """Return whether successes are counted against a number beyond the die's highest face."""
    return successes.lowest > faces.highest or faces.highest < successes.highest < limits.NUMBER


def _sides(typed: str) -> int:
    sides = 100 if typed == "%" else whole_number(typed)
    if not 1 <= sides <= limits.SIDES:
        raise Refusal("bad-sides", limit=limits.SIDES)
    return sides


def _read_steps(cursor: Cursor, faces: Faces) -> tuple[Step, ...]:
    steps: list[Step] = []
    rerolled: tuple[Faces, ...] = ()
    while True:
        if found := cursor.take(_SELECT):
            kind = (found[1] or found[2]).lower()
            steps.append(Select(kind[0] == "k", kind[-1] != "l", whole_number(found[3] or "1")))
        elif found := cursor.take(_REROLL):
            # Rerolls add up, so that `r1r2` cannot bring a 1 back.
            rerolled += (_compared(found),)
            if _covers(rerolled, faces):
                raise Refusal("endless-reroll")
            steps.append(Reroll(rerolled))
        elif found := cursor.take(_REROLL_ONCE):
            _add_single_reroll(steps, _compared(found))
        elif found := cursor.take(_CLAMP):
            steps.append(_clamp(found, faces))
        elif Explode() not in steps and cursor.take(_EXPLODE):
            if faces.lowest == faces.highest:
                raise Refusal("endless-explosion")
            steps.append(Explode())
        else:
            return tuple(steps)


def _add_single_reroll(steps: list[Step], faces: Faces) -> None:
    if steps and isinstance(last := steps[-1], Reroll) and last.once:
        steps[-1] = Reroll((*last.faces, faces), once=True)  # `ro1ro2` is still once
    else:
        steps.append(Reroll((faces,), once=True))


def _clamp(found: re.Match[str], faces: Faces) -> Clamp:
    bound = whole_number(found[2])
    if bound not in faces:  # as in `3d6min8`, where the total was meant
        raise Refusal("face-not-on-die", text=found[0].strip())
    return Clamp(Faces(bound, faces.highest) if found[1] else Faces(faces.lowest, bound))


def _compared(found: re.Match[str]) -> Faces:
    number = whole_number(found[2])
    return {
        "<": Faces(-limits.NUMBER, number - 1),
        "<=": Faces(-limits.NUMBER, number),
        ">": Faces(number + 1, limits.NUMBER),
        ">=": Faces(number, limits.NUMBER),
    }.get(found[1], Faces(number, number))


def _covers(ranges: tuple[Faces, ...], faces: Faces) -> bool:
    first_free = faces.lowest
    for covered in sorted(ranges, key=lambda each: each.lowest):
        if first_free in covered:
            first_free = covered.highest + 1
    return first_free > faces.highest


_WORD = r"(?:(?P<better>adv(?:antage)?|ventaja)|dis(?:adv(?:antage)?)?|desventaja)"
_ADVANTAGE = pattern(
    r"(?P<denied>\b(?:no|without|sin|takes?|taking) )?"
    r"(?:,? ?(?P<open>[(\[])|,? -? ?|^|(?<=[0-9])|\b)"
    rf"(?:(?:with|w/|at|con) )?{_WORD}(?![\w'-]|\.? (?:of|de|dev\w*)\b)\.?(?(open)[)\]])"
)
_COMMENT = pattern(r"(?<!<)#(?! ?[(0-9]|d[0-9%])|$")
_D20 = pattern(r"\s*(?:([0-9]+)\s*)?d\s*(20)(?![0-9])")
_ROLL_UNDER = pattern(r"(?:\s*k[hl]?[0-9]*)?(?:\s*[+-]\s*[0-9]+)*\s*[<≤]")
_KEPT = pattern(r"\s*k(l)?")
_SIGNED_DIE = pattern(r"\s*[+-]\s*(?:2d20|1?d(?:20|100|%))(?![0-9]|\s*k[hl0-9])")


def expand_advantage(text: str) -> str:
    """Rewrite advantage or disadvantage as notation: `1d20+5 adv` becomes `2d20kh1+5`.

    If the text has both, they cancel.
    """
    comment_at = next(_COMMENT.finditer(text)).start()
    asked: set[bool] = set()

    def taken_out(found: re.Match[str]) -> str:
        if found["denied"] or found.start() >= comment_at:
            return found[0]
        asked.add(bool(found["better"]))
        return ""

    rest = _ADVANTAGE.sub(taken_out, text).strip()
    return _with_two_dice(rest, *asked) if len(asked) == 1 else rest


def refuse_signed_die(cursor: Cursor) -> None:
    """Refuse a sign before an opening d20 or d100, which other bots read as (dis)advantage."""
    if found := cursor.peek(_SIGNED_DIE):
        raise Refusal("dice-sign-or-edge", text=found[0].strip())


def _with_two_dice(text: str, is_better: bool) -> str:
    pool = _D20.search(text) or POOL.search(text)
    if pool is None:
        raise Refusal("edge-needs-one-die")
    kept = _KEPT.match(text, pool.end())
    keeps_higher = is_better != bool(_ROLL_UNDER.match(text, pool.end()))
    if pool[1] == "2" and kept and keeps_higher != bool(kept[1]):
        return text  # the word only says what the dice do already
    if (pool[1] or "1") != "1" or not pool[2] or kept:
        raise Refusal("edge-needs-one-die")
    start = pool.end() - len(pool[0].lstrip())
    return f"{text[:start]}2d{pool[2]}{'kh1' if keeps_higher else 'kl1'}{text[pool.end() :]}"
