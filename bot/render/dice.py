"""Writes dice rolls, checks and chances as Discord Markdown."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from bot.core.wording import Term
from bot.dice.results import Die, Result, RolledPool
from bot.render.formatter import Formatter, Markup, escape, signed
from bot.rules.checks import Check, Modifier, Modifiers

_MOST_DICE_SHOWN = 40
_SIGNS = {" - ": " − ", **{sign: sign for sign in (" + ", " × ", " ÷ ", "-", "(", ")")}}


def number(value: int) -> Markup:
    """Return a number in bold, as totals are shown."""
    return Markup(f"**{value}**")


def roll_breakdown(result: Result) -> Markup:
    """Write out a roll without its total, as in `2d6 (3, 4) + 1`.

    Past a few dozen dice, the single faces are left out, since nobody reads them.
    """
    counts = [len(piece.dice) for piece in result.pieces if isinstance(piece, RolledPool)]
    show_dice = sum(counts) <= _MOST_DICE_SHOWN
    pieces = [_text(p) if isinstance(p, str) else _pool(p, show_dice) for p in result.pieces]
    text = "".join(pieces).replace(" + -", " − ")  # a figure that is added may be negative
    return Markup(f"−{text[1:]}" if text.startswith("-") else text)


def roll_with_total(result: Result) -> Markup:
    """Write out a roll with its total in bold, as in `2d6 (3, 4) + 1 = **8**`."""
    first, *rest = result.pieces
    if isinstance(first, str) and not rest:
        return number(result.total)
    if first == str(result.total) and len(rest) == 1:  # a plain number and its words
        return Markup(f"{number(result.total)}{roll_breakdown(result).removeprefix(str(first))}")
    return Markup(f"{roll_breakdown(result)} = {number(result.total)}")


def modifier_terms(formatter: Formatter, modifiers: Modifiers) -> str:
    """Write modifiers as terms to append to a roll, as in ` + 2 spent`."""
    terms = ((m.amount, formatter.join(" ", str(abs(m.amount)), m.source)) for m in modifiers)
    return "".join(f" {'−' if amount < 0 else '+'} {text}" for amount, text in terms)


def verdict(formatter: Formatter, success: bool) -> Markup:
    """Return the word for success or for failure."""
    return formatter.say("success" if success else "failure")


def against(formatter: Formatter, total: int, target: int) -> Markup:
    """Write a target number and whether the total reached it, as in `against 5: success`."""
    return Markup(
        f"{formatter.say('against', target=target)}: {verdict(formatter, total >= target)}"
    )


def check_total(formatter: Formatter, check: Check) -> Markup:
    """Write a check's dice and total, or whichever may be seen: `d6 (3) + 2 spent = **5**`."""
    total = "" if check.total is None else str(number(check.total))
    if check.counts_successes:
        total += " " + formatter.say("successes", count=check.total)
    if not check.has_dice:
        return Markup(total)
    if check.roll is None:
        faces = ", ".join([str(check.faces[0]), *(f"~~{face}~~" for face in check.faces[1:])])
        dice = f"d{check.sides} ({faces})"
    else:
        dice = roll_breakdown(check.roll)
    return Markup(f"{dice}{modifier_terms(formatter, check.modifiers)}{total and ' = '}{total}")


def check_line(formatter: Formatter, check: Check) -> Markup:
    """Write as much of a check as may be seen: `d6 (3) + 2 spent = **5** against 5: success`."""
    text = str(check_total(formatter, check))
    if check.target is not None:
        text += " " + formatter.say("under" if check.under else "against", target=check.target)
    if check.target_modifiers:
        reasons = [_reason(formatter, each, check.target) for each in check.target_modifiers]
        text = f"{text} ({formatter.show(reasons)})" if text else str(formatter.show(reasons))
    if check.success is not None:
        text += (": " if text else "") + formatter.show(
            check.degree or verdict(formatter, check.success)
        )
    if check.natural:
        text += f" ({formatter.say('natural', face=check.sides if check.success else 1)})"
    return Markup(text)


def die_size(formatter: Formatter, size: int) -> Markup:
    """Write a die's size, as in `d8`, or the word for exhausted if it is 0."""
    return Markup(f"d{size}") if size else formatter.show(Term("exhausted"))


def _reason(formatter: Formatter, modifier: Modifier, target: int | None) -> Markup:
    amount = modifier.amount and Markup(signed(modifier.amount))
    if amount and target is None:  # with no target before it, a +1 would read as a bonus
        why = modifier.source and formatter.say("because-of", reason=modifier.source)
        return formatter.join(" ", formatter.say("to-difficulty", amount=amount), why)
    return formatter.join(" ", amount, modifier.source)


def _text(piece: str) -> str:
    """Write a piece of a roll that is no dice: a sign, a number, or words typed after a term."""
    if piece in _SIGNS or piece.isdecimal():
        return _SIGNS.get(piece, piece)
    return piece[0] + escape(piece[1:]) if piece[0] in " -" else escape(piece)


def _pool(pool: RolledPool, show_dice: bool) -> str:
    notation = escape(pool.notation)
    return f"{notation} ({', '.join(map(_die, pool.dice))})" if show_dice else notation


def _die(die: Die) -> str:
    face = f"{die.face}!" if die.exploded else str(die.face)
    return face if die.kept else f"~~{face}~~"


_BAR = 10


def percent(chance: Fraction) -> Markup:
    """Write a chance as a whole percentage."""
    return _percent(chance, 0, "{:.0f}".format)


def precise_percent(formatter: Formatter, chance: Fraction) -> Markup:
    """Write a chance as a percentage with up to two decimals."""
    return _percent(chance, 2, formatter.decimal)


def _percent(chance: Fraction, places: int, write: Callable[[float], str]) -> Markup:
    """Write a chance as a percentage, never rounding it to certain or to impossible."""
    smallest = 10.0**-places
    shown = round(float(chance) * 100, places)
    if 0 < chance < 1 and not smallest <= shown <= 100 - smallest:
        bound = f"< {write(smallest)}" if shown < smallest else f"> {write(100 - smallest)}"
        return Markup(f"{bound}%")
    return Markup(f"{write(shown)}%")


def bar(share: Fraction) -> Markup:
    """Draw a share as a bar of ten blocks. Any share above zero fills at least one."""
    filled = max(0, min(_BAR, round(share * _BAR) or share > 0))
    return Markup("▰" * filled + "▱" * (_BAR - filled))


def chances_by_spend(chances: Sequence[Fraction]) -> Markup:
    """List the chance for each number of points spent, from 0 up, as in `0 → 50% · 1 → 67%`.

    The spaces in a pair do not break, so that a phone never parts a spend from its chance.
    """
    pairs = (f"{spend}\xa0→\xa0{percent(each)}" for spend, each in enumerate(chances))
    return Markup(" · ".join(pairs))
