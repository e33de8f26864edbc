"""What a counter or an item does when it is used: `heal 1d8+1`, `damage 2d6`."""

from dataclasses import dataclass

from bot.core import limits
from bot.core.refusal import Refusal
from bot.features.fights.turn_actions import PLAYERS_DEAL_DAMAGE
from bot.features.rolls import harm, rolling
from bot.features.rolls.harm import HarmRequest
from bot.locales.vocabulary import is_word
from bot.rules.events import Event
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

MOST_AT_ONCE = 20
_HEALS, _HURTS = "heals", "hurts"


@dataclass(frozen=True)
class LeftToGm(Event, tag="use-left-to-gm"):
    does: str
    targets: tuple[str, ...]


def check(table: Table, character: Character, does: str) -> None:
    """Dice that could not be rolled are refused now, and not in the middle of a fight."""
    verb, amount = _parts(does)
    if verb:
        rolling.amount_for(table, character, amount)


def apply(table: Table, user: Character, does: str, times: int, targets: str | None) -> None:
    verb, amount = _parts(does)
    if verb is _HURTS and targets is None:
        raise Refusal("use-needs-targets")
    if verb is None or (verb is _HURTS and not (table.is_gm or table.is_on(PLAYERS_DEAL_DAMAGE))):
        if does or targets:
            aimed = roster.targets(table, targets) if targets else []
            is_open = all(map(roster.combatants(table, table.fight).__contains__, _npcs(aimed)))
            audience = Audience.PUBLIC if is_open and not user.is_npc else Audience.GM
            table.tell(LeftToGm(does, tuple(each.name for each in aimed)), audience)
        return
    repeated = " + ".join([amount] * limits.within("amount", times, 1, MOST_AT_ONCE))
    request = HarmRequest(targets or user.name, repeated)
    if verb is _HEALS:
        harm.heal(table, request)
    else:
        harm.damage(table, request)


def _npcs(characters: list[Character]) -> list[Character]:
    return [each for each in characters if each.is_npc]


def _parts(does: str) -> tuple[str | None, str]:
    """`cures poison` has no number, and is only words."""
    first, _, rest = does.partition(" ")
    verb = next((each for each in (_HEALS, _HURTS) if is_word(first, each)), None)
    return (verb if any(map(str.isdigit, rest)) else None), rest
