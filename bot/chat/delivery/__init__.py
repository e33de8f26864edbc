"""Getting decided posts into their channels, on time."""
