"""Turns events into Discord messages, and holds the wording that features share."""
