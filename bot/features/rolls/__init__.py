"""Free rolls, checks, saves, damage and their odds."""
