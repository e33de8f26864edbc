"""Readers of character sheets as people type them."""
