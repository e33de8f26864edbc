"""Draws a `MapPicture` with Pillow. Nothing imports this package until a map is drawn."""
