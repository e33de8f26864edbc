"""`/campaign`, and the buttons that begin one."""
