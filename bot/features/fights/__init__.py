"""Fights: the order, attacks, effects and the tracker, in whichever mode."""
