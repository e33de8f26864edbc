"""What the table is waiting for, and the clock on it."""
