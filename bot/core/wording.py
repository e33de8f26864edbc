"""References to words, so that rules and the record need not know the reader's language."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated

from pydantic import Field


class Gender(StrEnum):
    """What a character's words agree with. A line selects on it as `$gender`."""

    FEMININE = "feminine"
    MASCULINE = "masculine"


# None has words that fit anyone, and is not stored.
Agreement = Annotated[Gender | None, Field(exclude_if=lambda gender: gender is None)]


@dataclass(frozen=True)
class Term:
    """A line of the catalogues."""

    key: str
    gender: Agreement = field(default=None, compare=False)  # of whom it is said


# A plain string is always a user's own text: it is shown as typed, and never translated.
Wording = Term | str


def agreeing(wording: Wording, gender: Gender | None) -> Wording:
    return replace(wording, gender=gender) if gender and isinstance(wording, Term) else wording
