"""Names the colours of a map's picture. Each mark also has a shape or a pattern of its own."""

Colour = tuple[int, int, int]

BACKGROUND: Colour = (24, 25, 30)
FOG: Colour = (12, 12, 16)
TEXT: Colour = (240, 240, 244)
SOFT_TEXT: Colour = (190, 194, 204)
INK: Colour = (20, 18, 22)
WHITE: Colour = (255, 255, 255)

FLOOR: Colour = (236, 227, 206)
WALL: Colour = (84, 82, 94)
MORTAR: Colour = (58, 56, 68)
ROUGH: Colour = (128, 104, 62)
CRATE: Colour = (176, 160, 132)
DOOR: Colour = (200, 128, 48)

PARTY: Colour = (24, 98, 200)
ENEMY: Colour = (186, 32, 38)
DOWN: Colour = (112, 112, 120)
UP: Colour = (255, 214, 10)
WOUNDED: Colour = (255, 190, 60)
BADLY_WOUNDED: Colour = (255, 96, 80)
AREAS: tuple[Colour, ...] = ((150, 70, 220), (0, 150, 120), (230, 100, 0), (220, 60, 150))
