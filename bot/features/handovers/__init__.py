"""This feature hands a character to another player, permanently or on loan."""
