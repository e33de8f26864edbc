"""The use cases of the usage-die mode."""
