"""This package holds what every layer shares: refusals, limits, names, text and stored values."""
