"""These types form the syntax tree of a dice expression."""

import operator
from dataclasses import dataclass


@dataclass(frozen=True)
class Faces:
    """The faces from `lowest` to `highest`, both included."""

    lowest: int
    highest: int

    def __contains__(self, face: int) -> bool:
        return self.lowest <= face <= self.highest


@dataclass(frozen=True)
class Select:
    """A step that keeps or drops some of the highest or lowest dice."""

    keep: bool
    highest: bool
    count: int


@dataclass(frozen=True)
class Reroll:
    faces: tuple[Faces, ...]
    once: bool = False


@dataclass(frozen=True)
class Clamp:
    """A step that counts any face outside `faces` as the nearest of them."""

    faces: Faces

    def of(self, face: int) -> int:
        return min(max(face, self.faces.lowest), self.faces.highest)


@dataclass(frozen=True)
class Explode:
    pass


Step = Select | Reroll | Clamp | Explode


@dataclass(frozen=True)
class Pool:
    """Dice of one size, with the steps applied to them in order, such as `4d6r1kh3`."""

    notation: str
    count: int
    faces: Faces
    steps: tuple[Step, ...] = ()
    successes: Faces | None = None
    failures: Faces | None = None  # each of these faces takes a success away

    def worth(self, face: int) -> int:
        """Return what a kept die adds to the total: its face, or the successes that it counts."""
        if self.successes is None:
            return face
        return (face in self.successes) - (self.failures is not None and face in self.failures)


@dataclass(frozen=True)
class Number:
    value: int
    name: str = ""  # as typed, when the number is a bonus from a sheet


@dataclass(frozen=True)
class Negative:
    operand: "Node"


@dataclass(frozen=True)
class Brackets:
    inner: "Node"


@dataclass(frozen=True)
class Worded:
    """A term with the words typed after it: `2d6 fire`."""

    inner: "Node"
    words: str


OPERATIONS = {"+": operator.add, "-": operator.sub, "×": operator.mul, "÷": operator.floordiv}


@dataclass(frozen=True)
class Operation:
    left: "Node"
    operator: str
    right: "Node"
    is_extra: bool = False  # the sign was the word `plus`


Node = Pool | Number | Negative | Brackets | Worded | Operation


@dataclass(frozen=True)
class Request:
    """One of the rolls in a command: `3x 1d20+5 vs 15 Stealth`."""

    expression: Node
    times: int = 1
    target: int | None = None
    label: str = ""
