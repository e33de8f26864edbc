"""Advantage and disadvantage, asked for in words."""

import re

from bot.core.refusal import Refusal
from bot.dice.cursor import Cursor, pattern
from bot.dice.pools import POOL

_WORD = r"(?:(?P<better>adv(?:antage)?|ventaja)|dis(?:adv(?:antage)?)?|desventaja)"
_EDGE = pattern(
    r"(?P<denied>\b(?:no|without|sin|takes?|taking) )?"
    r"(?:,? ?(?P<open>[(\[])|,? -? ?|^|(?<=[0-9])|\b)"
    rf"(?:(?:with|w/|at|con) )?{_WORD}(?![\w'-]|\.? (?:of|de|dev\w*)\b)\.?(?(open)[)\]])"
)
_COMMENT = pattern(r"(?<!<)#(?! ?[(0-9]|d[0-9%])|$")
_D20 = pattern(r"\s*(?:([0-9]+)\s*)?d\s*(20)(?![0-9])")
_ROLL_UNDER = pattern(r"(?:\s*k[hl]?[0-9]*)?(?:\s*[+-]\s*[0-9]+)*\s*[<≤]")
_KEPT = pattern(r"\s*k(l)?")
_SIGNED_DIE = pattern(r"\s*[+-]\s*(?:2d20|1?d(?:20|100|%))(?![0-9]|\s*k[hl0-9])")


def spelt_out(text: str) -> str:
    """`1d20+5 adv` is `2d20kh1+5`. Advantage and disadvantage cancel."""
    comment_at = next(_COMMENT.finditer(text)).start()
    asked: set[bool] = set()

    def taken_out(found: re.Match[str]) -> str:
        if found["denied"] or found.start() >= comment_at:
            return found[0]
        asked.add(bool(found["better"]))
        return ""

    rest = _EDGE.sub(taken_out, text).strip()
    return _with_two_dice(rest, *asked) if len(asked) == 1 else rest


def refuse_signed_die(cursor: Cursor) -> None:
    """On other bots a sign before the first d20 asks for the better or the worse of two."""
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
