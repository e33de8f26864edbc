"""Holds the sheets of a Pathfinder fight that lasts as long as a long test needs."""

CHARGES, HIT_POINTS = 900, 9000
MAGE = (
    "Level 1; Init +30; AC 12, touch 12, flat-footed 12; hp 9; Speed 30 ft.; "
    f"Gear wand of magic missile ({CHARGES} charges)"
)
WOLF = (
    "Animal companion; Init +0; AC 12, touch 12, flat-footed 12; hp 9; Speed 50 ft.; "
    "Melee bite +9 (1d6)"
)
OOZE = f"Init +0; AC 5, touch 5, flat-footed 5; hp {HIT_POINTS}; Speed 10 ft."
SQUARES = {"targets": "Íñigo, Wolf, Ooze", "at": "A1, E5, F6"}
