"""The house rule that lets a table go on without the refusals that 1.0.0 did not make."""

from bot.rules.switches import Toggle
from bot.table.table import Table

ENFORCE_RULES = Toggle("enforce-rules", True)


def binds_caller(table: Table) -> bool:
    """Whether those refusals apply. They never do to the GM, or to the clock."""
    return table.is_on(ENFORCE_RULES) and table.caller.user_id is not None and not table.is_gm
