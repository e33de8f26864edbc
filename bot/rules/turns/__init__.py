"""Turn order and the posting clock, for every mode."""
