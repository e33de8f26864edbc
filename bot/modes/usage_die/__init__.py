"""The usage die."""
