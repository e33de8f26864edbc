"""The house rule that lets a table go on without the refusals that 1.0.0 did not make."""

from bot.rules.switches import Toggle
from bot.table.table import Table

ENFORCE_RULES = Toggle("enforce-rules", True)


def binds_caller(table: Table) -> bool:
    """Whether those refusals apply. They never do to the GM in person, or to the clock."""
    is_exempt = table.caller.user_id is None or (table.is_gm and not table.caller.is_absent)
    return table.is_on(ENFORCE_RULES) and not is_exempt
