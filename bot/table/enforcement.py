"""Defines the house rule that decides whether players are refused what the game's rules forbid."""

from bot.rules.switches import Toggle
from bot.table.table import Table

ENFORCE_RULES = Toggle("enforce-rules", True)


def applies_to_caller(table: Table) -> bool:
    """Return whether the refusals of `enforce-rules` apply to the caller.

    They never apply to a GM who acts in person, or to the clock.
    """
    is_exempt = table.caller.user_id is None or table.is_gm_present
    return table.is_on(ENFORCE_RULES) and not is_exempt
