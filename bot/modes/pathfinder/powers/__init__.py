"""Uses, resolves and teaches powers."""
