"""The use cases of the Pathfinder mode."""
