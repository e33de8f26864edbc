"""This feature makes free rolls, checks and saves, deals damage and healing, and gives odds."""
