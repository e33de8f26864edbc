"""Turns that do not wait for their player: standing orders, queued turns and deputies."""
