"""The usage die, as in Naufragio d20 CiFi."""
