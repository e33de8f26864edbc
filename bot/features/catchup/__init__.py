"""Catching up: recaps and search."""
