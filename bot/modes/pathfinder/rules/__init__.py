"""Pathfinder first edition, with sanity."""
