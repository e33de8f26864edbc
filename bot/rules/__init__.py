"""This package holds the rules that all modes share, as pure functions and frozen values."""
