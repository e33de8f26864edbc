"""What the GM prepares and the players find out: handouts, notes and notebooks."""
