"""Defines `MapPicture`, the description from which a map is drawn for one audience."""

from enum import StrEnum
from typing import NamedTuple

from bot.core.value import Value
from bot.core.wording import OptionalGender, Wording
from bot.grid.squares import Space, Square
from bot.grid.terrain import Door, Segment
from bot.locales.catalogue import Language
from bot.table.posts import Drawing
from bot.table.uploads import KeptFile


class Light(StrEnum):
    """What the players know of a square."""

    IN_SIGHT = "*"
    REMEMBERED = "-"
    UNSEEN = " "
    HIDDEN = "x"  # by the GM, whose picture alone has it


class Frame(NamedTuple):
    """The rectangle of squares that a picture shows. Its right and bottom lie just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, space: Space) -> "Frame":
        return cls(space.x, space.y, space.x + space.size, space.y + space.size)

    @property
    def columns(self) -> int:
        return self.right - self.left

    @property
    def rows(self) -> int:
        return self.bottom - self.top

    def union(self, other: "Frame") -> "Frame":
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Frame(left, top, max(self.right, other.right), max(self.bottom, other.bottom))

    def overlaps(self, other: "Frame") -> bool:
        is_level = self.top < other.bottom and other.top < self.bottom
        return is_level and self.left < other.right and other.left < self.right


class ShownToken(Value):
    """A creature as the picture's audience knows it."""

    name: str
    x: int
    y: int
    size: int = 1
    is_party: bool = False
    is_up: bool = False
    is_unseen: bool = False  # by the players, so that only the GM's picture has it
    hurt: str | None = None  # a `health_word`
    conditions: tuple[str, ...] = ()
    height: int = 0  # in feet
    portrait: KeptFile | None = None
    gender: OptionalGender = None

    @property
    def space(self) -> Space:
        return Space(self.x, self.y, self.size)

    @property
    def is_wounded(self) -> bool:
        return self.hurt in ("wounded", "badly-wounded")

    @property
    def is_down(self) -> bool:
        """Return whether the creature is out of the fight, whether or not it is dead."""
        return self.hurt is not None and not self.is_wounded


class ShownDoor(Value):
    door: Door
    is_open: bool = False
    is_locked: bool = False


class ShownArea(Value):
    name: Wording
    squares: tuple[Square, ...]


class MapPicture(Drawing, tag="map-picture"):
    """A part of a map, with only what one audience may see of it.

    Positions are the map's own. The rows of `ground` and `light` cover just the frame.
    """

    language: Language
    frame: Frame
    ground: tuple[str, ...]  # each square's `Ground`, or a space if it is not shown
    light: tuple[str, ...]  # each square's `Light`
    walls: tuple[Segment, ...] = ()  # thin ones, cut at the edges of the squares
    doors: tuple[ShownDoor, ...] = ()
    areas: tuple[ShownArea, ...] = ()
    tokens: tuple[ShownToken, ...] = ()  # also those outside the frame
    last_move: tuple[Square, ...] = ()
    painting: KeptFile | None = None
    painted_columns: int = 0  # the squares across the painting
    is_for_gm: bool = False

    @property
    def sources(self) -> tuple[KeptFile, ...]:
        return tuple(filter(None, (self.painting, *(each.portrait for each in self.tokens))))
