"""The parts of a Pathfinder stat block, each with its reader."""
