"""Parses Pathfinder stat blocks, and the attacks, damage and bonuses that users type."""
