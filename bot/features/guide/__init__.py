"""Telling each person which commands they need."""
