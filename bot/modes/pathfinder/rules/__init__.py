"""The rules of Pathfinder first edition and of sanity, as pure functions and tables."""
