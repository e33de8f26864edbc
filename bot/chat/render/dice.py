"""Dice and checks as text."""

from functools import lru_cache

from bot.chat.voice import Markup, Voice, escape, signed
from bot.core.wording import Term
from bot.dice.results import Die, Result, RolledPool
from bot.rules.checks import Check, Modifier, Modifiers

_MOST_DICE_SHOWN = 40
_escaped = lru_cache(maxsize=512)(escape)


def number(value: int) -> Markup:
    return Markup(f"**{value}**")


def workings(result: Result) -> Markup:
    """`2d6 (3, 4) + 1`. Past a few dozen dice, nobody reads the single ones."""
    counts = [len(piece.dice) for piece in result.pieces if isinstance(piece, RolledPool)]
    show_dice = sum(counts) <= _MOST_DICE_SHOWN
    pieces = [each if isinstance(each, str) else _pool(each, show_dice) for each in result.pieces]
    text = "".join(pieces).replace(" - ", " − ")
    return Markup(f"−{text[1:]}" if text.startswith("-") else text)


def summed(result: Result) -> Markup:
    if len(result.pieces) == 1 and not result.has_dice:
        return number(result.total)
    return Markup(f"{workings(result)} = {number(result.total)}")


def added(voice: Voice, modifiers: Modifiers) -> str:
    return "".join(
        f" {'−' if each.amount < 0 else '+'} {voice.join(' ', str(abs(each.amount)), each.source)}"
        for each in modifiers
    )


def verdict(voice: Voice, success: bool) -> Markup:
    return voice.say("success" if success else "failure")


def against(voice: Voice, total: int, target: int) -> Markup:
    return Markup(f"{voice.say('against', target=target)}: {verdict(voice, total >= target)}")


def check_line(voice: Voice, check: Check) -> Markup:
    """`d6 (3) + 2 spent = **5** against 5: success`, or as much of it as may be seen."""
    text = "" if check.total is None else str(number(check.total))
    if check.faces:
        faces = ", ".join([str(check.faces[0]), *(f"~~{face}~~" for face in check.faces[1:])])
        text = f"d{check.sides} ({faces}){added(voice, check.modifiers)}{text and ' = '}{text}"
    if check.target is not None:
        text += " " + voice.say("under" if check.under else "against", target=check.target)
    if check.target_modifiers:
        reasons = voice.show([_reason(voice, each) for each in check.target_modifiers])
        # With no target before it, a +1 would read as a bonus to the total.
        is_unclear = check.target is None and any(each.amount for each in check.target_modifiers)
        text += f" ({voice.say('difficulty', difficulty=reasons) if is_unclear else reasons})"
    if check.success is not None:
        text += (": " if text else "") + verdict(voice, check.success)
    if check.natural:
        text += f" ({voice.say('natural', face=check.sides if check.success else 1)})"
    return Markup(text)


def die_size(voice: Voice, size: int) -> Markup:
    return Markup(f"d{size}") if size else voice.show(Term("exhausted"))


def _reason(voice: Voice, modifier: Modifier) -> Markup:
    return voice.join(" ", modifier.amount and Markup(signed(modifier.amount)), modifier.source)


def _pool(pool: RolledPool, show_dice: bool) -> str:
    notation = _escaped(pool.notation)
    return f"{notation} ({', '.join(map(_die, pool.dice))})" if show_dice else notation


def _die(die: Die) -> str:
    face = f"{die.face}!" if die.exploded else str(die.face)
    return face if die.kept else f"~~{face}~~"
