"""These types hold the outcome of a roll, die by die."""

from bot.core.value import Value


class Die(Value):
    face: int
    kept: bool = True
    exploded: bool = False


class RolledPool(Value):
    notation: str
    dice: tuple[Die, ...]


class Result(Value):
    """One roll's total, and its expression as rolled pools and the text between them."""

    pieces: tuple[RolledPool | str, ...]
    total: int
    counts_successes: bool = False

    @property
    def has_dice(self) -> bool:
        return any(isinstance(piece, RolledPool) for piece in self.pieces)


class Series(Value):
    """The results of one request, which may have been repeated."""

    results: tuple[Result, ...]
    target: int | None = None
    label: str = ""
