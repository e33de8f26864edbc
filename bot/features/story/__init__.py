"""This feature lets people post in character, by command or by typing an ordinary message."""
