"""Rolls and their odds as text."""
