"""The few things that every layer shares: refusals, limits, names and stored values."""
