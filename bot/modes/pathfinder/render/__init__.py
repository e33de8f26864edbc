"""The Pathfinder mode's events and sheets as text."""
