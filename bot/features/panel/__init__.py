"""This feature is the `/act` panel, whose buttons offer all that a character can do now."""
