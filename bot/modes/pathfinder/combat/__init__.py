"""Resolves attacks and combat manoeuvres, from the roll to a hit's damage and riders."""
