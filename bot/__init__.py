"""Cronista, a referee for play-by-post role-playing games on Discord."""
