"""Casts spells and applies their effects."""
