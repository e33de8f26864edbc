"""Attacks and manoeuvres, from the roll to what a hit carries."""
