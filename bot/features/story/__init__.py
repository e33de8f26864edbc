"""Posting in character."""
