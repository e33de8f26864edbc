"""These types form the syntax tree of a dice expression."""

import operator

from bot.core.value import Value


class Faces(Value):
    """The faces from `lowest` to `highest`, both included."""

    lowest: int
    highest: int

    def __contains__(self, face: int) -> bool:
        return self.lowest <= face <= self.highest


class Select(Value):
    """A step that keeps or drops some of the highest or lowest dice."""

    keep: bool
    highest: bool
    count: int


class Reroll(Value):
    faces: tuple[Faces, ...]
    once: bool = False


class Clamp(Value):
    """A step that counts any face outside `faces` as the nearest of them."""

    faces: Faces

    def of(self, face: int) -> int:
        return min(max(face, self.faces.lowest), self.faces.highest)


class Explode(Value):
    pass


Step = Select | Reroll | Clamp | Explode


class Pool(Value):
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


class Number(Value):
    value: int
    name: str = ""  # as typed, when the number is a bonus from a sheet


class Negative(Value):
    operand: "Node"


class Brackets(Value):
    inner: "Node"


class Worded(Value):
    """A term with the words typed after it: `2d6 fire`."""

    inner: "Node"
    words: str


OPERATIONS = {"+": operator.add, "-": operator.sub, "×": operator.mul, "÷": operator.floordiv}


class Operation(Value):
    left: "Node"
    operator: str
    right: "Node"
    is_extra: bool = False  # the sign was the word `plus`


Node = Pool | Number | Negative | Brackets | Worded | Operation


class Request(Value):
    """One of the rolls in a command: `3x 1d20+5 vs 15 Stealth`."""

    expression: Node
    times: int = 1
    target: int | None = None
    label: str = ""
