"""This package holds turn order, timed effects and the posting clock, for every mode."""
