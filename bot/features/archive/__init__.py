"""Carrying a campaign to another server or host, and erasing one."""
