"""This feature reminds whoever is late, and lets the GM skip them or give them more time."""
