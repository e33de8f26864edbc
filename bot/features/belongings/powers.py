"""What a counter or an item does when it is used: `heal 1d8+1`, `damage 2d6`."""

from dataclasses import dataclass

from bot.core import limits
from bot.core.character_name import NO_NAME, CharacterName
from bot.core.refusal import Refusal
from bot.features.rolls import amounts, rolling
from bot.features.rolls.amounts import AmountRequest
from bot.locales.vocabulary import is_word
from bot.rules.events import Event
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

MOST_AT_ONCE = 20
HEALS, HURTS = "heals", "hurts"
_THE_GMS = ("healing-is-the-gms", "damage-is-the-gms")


@dataclass(frozen=True)
class LeftToGm(Event, tag="use-left-to-gm"):
    does: str
    targets: tuple[CharacterName, ...]
    who: CharacterName = NO_NAME
    unspent: str = ""  # the thing's name, if it was not used up because nothing was applied


def check(table: Table, character: Character, does: str) -> None:
    """Dice that could not be rolled are refused now, and not in the middle of a fight."""
    verb, amount = _parts(does)
    if verb:
        rolling.amount_for(table, character, amount)


def apply(table: Table, user: Character, does: str, times: int, targets: str | None) -> bool:
    """Heals or hurts as the thing says. Gives whether that could be done."""
    verb, amount = _parts(does)
    if verb == HURTS and targets is None:
        raise Refusal("use-needs-targets")
    if not verb:
        return False
    repeated = " + ".join([amount] * limits.within("amount", times, 1, MOST_AT_ONCE))
    return _is_applied(table, verb, AmountRequest(targets or user.name, repeated))


def leave_to_gm(
    table: Table, user: Character, does: str, targets: str | None, unspent: str = ""
) -> None:
    aimed = roster.within_reach(table, targets) if targets else []
    fighting = roster.in_sight(table, table.fight)
    is_secret = user.is_npc or any(each.is_npc and each not in fighting for each in aimed)
    left = LeftToGm(does, tuple(each.name for each in aimed), user.name, unspent)
    table.emit(left, Audience.GM if is_secret else Audience.PUBLIC)


def verb_of(does: str) -> str | None:
    return _parts(does)[0]


def _is_applied(table: Table, verb: str, request: AmountRequest) -> bool:
    """False where only the GM may heal, or deal damage."""
    roll_back = table.savepoint()
    try:
        if verb == HEALS:
            amounts.heal(table, request)
        else:
            amounts.damage(table, request)
    except Refusal as refusal:
        if refusal.key not in _THE_GMS:
            raise
        roll_back()
        return False
    return True


def _parts(does: str) -> tuple[str | None, str]:
    """`cures poison` has no number, and is only words."""
    first, _, rest = does.partition(" ")
    verb = next((each for each in (HEALS, HURTS) if is_word(first, each)), None)
    return (verb if any(map(str.isdigit, rest)) else None), rest
