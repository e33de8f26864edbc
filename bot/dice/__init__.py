"""Dice notation and rolling. Pure: the random source is passed in."""
