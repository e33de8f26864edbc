"""References to words, so that rules and the record need not know the reader's language."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Term:
    """A line of the catalogues."""

    key: str


# A plain string is always a user's own text: it is shown as typed, and never translated.
Wording = Term | str
