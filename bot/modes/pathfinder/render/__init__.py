"""Renders the Pathfinder mode's events and sheets as text."""
