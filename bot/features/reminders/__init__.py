"""Chasing whoever is late."""
