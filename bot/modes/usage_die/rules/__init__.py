"""The usage-die rules of Naufragio d20 CiFi, as plain functions over a sheet."""
