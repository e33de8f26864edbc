"""These types hold the outcome of a roll, die by die."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Die:
    face: int
    kept: bool = True
    exploded: bool = False


@dataclass(frozen=True)
class RolledPool:
    notation: str
    dice: tuple[Die, ...]


@dataclass(frozen=True)
class Result:
    """One roll's total, and its expression as rolled pools and the text between them."""

    pieces: tuple[RolledPool | str, ...]
    total: int
    counts_successes: bool = False

    @property
    def has_dice(self) -> bool:
        return any(isinstance(piece, RolledPool) for piece in self.pieces)


@dataclass(frozen=True)
class Series:
    """The results of one request, which may have been repeated."""

    results: tuple[Result, ...]
    target: int | None = None
    label: str = ""
