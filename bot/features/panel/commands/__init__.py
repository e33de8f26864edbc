"""`/act`, and the panel's controls."""
