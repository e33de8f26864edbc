"""Fights: the order, attacks and effects, in whichever mode."""
