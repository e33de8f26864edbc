"""Parses the `bonuses` of `/effect add`, which are written as a power's are."""

from collections.abc import Iterable, Iterator

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import clean_text, shorten
from bot.modes.pathfinder.rules.lasting import bonuses_of
from bot.modes.pathfinder.rules.powers import Outcome, OutcomeKind, Power
from bot.modes.pathfinder.sheets.notation.clause import Clause, UnreadableError
from bot.modes.pathfinder.sheets.notation.outcomes import read_outcomes
from bot.modes.pathfinder.sheets.notation.words import Vocabulary, group
from bot.rules.turns.effects import Bonus

_MOST_BONUSES = 20


def read(typed: str) -> tuple[Bonus, ...]:
    """Parse a list of bonuses, such as `+2 morale Will, +4 enhancement Str`."""
    texts = filter(str.strip, clean_text(typed).split(";"))
    bonuses = bonuses_of(Power(""), [each for text in texts for each in _outcomes(text)], {})
    limits.within("bonuses", len(bonuses), lowest=1, highest=_MOST_BONUSES)
    return bonuses


def _outcomes(text: str) -> tuple[Outcome, ...]:
    tokens = Clause.of(text).tokens
    # Here every number is a bonus, so a missing sign or comma is no obstacle.
    signed = [
        token
        for before, each in zip([",", *tokens], tokens, strict=False)
        for token in (
            *["+"] * (before == "," and each.isdecimal() and "%" not in text),
            *[","] * (each in ("+", "-") and before.isalpha()),
            each,
        )
    ]
    found = _read(signed) or _read(_naming_saves(signed))
    if not (found and all(map(_is_a_fixed_bonus, found))):
        raise Refusal("bonus-unreadable", text=shorten(text.strip(), limits.NAME_LENGTH))
    return found


def _read(tokens: Iterable[str]) -> tuple[Outcome, ...]:
    try:
        return read_outcomes(Clause(tokens))
    except UnreadableError:
        return ()


def _naming_saves(tokens: list[str]) -> Iterator[str]:
    """Add `saves` before each `against fear`, since `+2 against fear` can mean nothing else."""
    against, fear = Vocabulary(group("block", ["against"])), Vocabulary(group("hazard", ["fear"]))
    for at, token in enumerate(tokens):
        if Clause([token]).take(against) and Clause(tokens[at + 1 : at + 3]).take(fear):
            yield "saves"
        yield token


def _is_a_fixed_bonus(outcome: Outcome) -> bool:
    amount = outcome.amount
    is_rolled = amount and amount.at({}).dice and not all("damage" in to for to in outcome.what)
    is_fixed = not (is_rolled or (amount and amount.figures) or outcome.lasts or outcome.levels)
    return outcome.kind is OutcomeKind.GRANT and is_fixed
