"""These types refer to catalogue lines, so that rules and the record need no language."""

from dataclasses import field, replace
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from bot.core.value import Value


class Gender(StrEnum):
    """The grammatical gender of a character. A catalogue line selects on it as `$gender`."""

    FEMININE = "feminine"
    MASCULINE = "masculine"


# None selects the neutral wording, and is left out of the stored JSON.
OptionalGender = Annotated[Gender | None, Field(exclude_if=lambda gender: gender is None)]


class Term(Value):
    """A reference to a catalogue line, which is translated when it is shown."""

    key: str
    gender: OptionalGender = field(default=None, compare=False)  # of the character it describes


# A plain string is always a user's own text: it is shown as typed, and never translated.
Wording = Term | str


def with_gender(wording: Wording, gender: Gender | None) -> Wording:
    """Return a term set to agree with that gender. A plain string is returned unchanged."""
    return replace(wording, gender=gender) if gender and isinstance(wording, Term) else wording
