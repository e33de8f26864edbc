"""Holds the geometry of a map of squares: distance, sight, paths, cover and areas."""
