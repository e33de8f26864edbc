"""Applies what a counter's or an item's text says it does, such as `heal 1d8+1`."""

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
_GM_ONLY_REFUSALS = ("healing-is-the-gms", "damage-is-the-gms")


class LeftToGm(Event, tag="use-left-to-gm"):
    """Records a use whose result the bot did not apply, and which is left for the GM to settle."""

    does: str
    targets: tuple[CharacterName, ...]
    who: CharacterName = NO_NAME
    unspent: str = ""  # the thing's name, if it was not used up because nothing was applied


def check(table: Table, character: Character, does: str) -> None:
    """Refuse a text whose dice cannot be rolled, so that it does not fail later in a fight."""
    verb, amount = _verb_and_amount(does)
    if verb:
        rolling.amount_for(table, character, amount)


def apply(table: Table, user: Character, does: str, times: int, targets: str | None) -> bool:
    """Heal or deal damage as the text says, `times` over, and return whether that was done."""
    verb, amount = _verb_and_amount(does)
    if verb == HURTS and targets is None:
        raise Refusal("use-needs-targets")
    if not verb:
        return False
    repeated = " + ".join([amount] * limits.within("amount", times, 1, MOST_AT_ONCE))
    return _try_apply(table, verb, AmountRequest(targets or user.name, repeated))


def leave_to_gm(
    table: Table, user: Character, does: str, targets: str | None, unspent: str = ""
) -> None:
    """Report a use for the GM to settle, in secret if an NPC uses it or is a hidden target."""
    aimed = roster.within_reach(table, targets) if targets else []
    fighting = roster.in_sight(table, table.fight)
    is_secret = user.is_npc or any(each.is_npc and each not in fighting for each in aimed)
    left = LeftToGm(does, tuple(each.name for each in aimed), user.name, unspent)
    table.emit(left, Audience.GM if is_secret else Audience.PUBLIC)


def verb_of(does: str) -> str | None:
    """Return `HEALS` or `HURTS` if the text is one that can be applied, or else None."""
    return _verb_and_amount(does)[0]


def _try_apply(table: Table, verb: str, request: AmountRequest) -> bool:
    """Heal or deal damage and return True, or change nothing and return False if only a GM may."""
    roll_back = table.savepoint()
    try:
        if verb == HEALS:
            amounts.heal(table, request)
        else:
            amounts.damage(table, request)
    except Refusal as refusal:
        if refusal.key not in _GM_ONLY_REFUSALS:
            raise
        roll_back()
        return False
    return True


def _verb_and_amount(does: str) -> tuple[str | None, str]:
    """Split the text into its verb and its amount.

    The verb is None if it is unknown, or if no number follows it, as in `cures poison`.
    """
    first, _, rest = does.partition(" ")
    verb = next((each for each in (HEALS, HURTS) if is_word(first, each)), None)
    return (verb if any(map(str.isdigit, rest)) else None), rest
