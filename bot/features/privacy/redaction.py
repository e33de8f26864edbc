"""Any stored value without one person, by what `holdings` says of its fields."""

from collections.abc import Mapping
from dataclasses import dataclass, is_dataclass, replace
from enum import Enum, auto
from typing import Any

from bot.features.privacy.holdings import Holds, fields_of
from bot.features.privacy.person import Person
from bot.rules.events import Event
from bot.table.excerpts import ERASED

NOBODY = 0  # in an event, in place of their id
GONE: Any = object()  # what is left of a value that cannot stand without them


class Author(Enum):
    THEM = auto()
    ANOTHER = auto()
    UNKNOWN = auto()  # as in a document or a quotation, whose author is on record


@dataclass(frozen=True)
class Redaction:
    """What is gone drops out of a collection, or leaves an optional field empty. In any other
    field it takes the whole value with it, but for an event, which always stays."""

    person: Person
    author: Author = Author.UNKNOWN
    about: tuple[int, ...] = ()  # characters
    place: str = ""  # the document, as `authors.place_of` names it

    def of(self, value: Any, holds: Holds | None = None) -> Any:
        """The very same object if nothing in it is theirs."""
        if holds is Holds.QUOTATION:
            return replace(self, author=Author.UNKNOWN).of(value, Holds.WORDS)
        match value:
            case None | bool() | Enum():
                return value
            case int() | str() if self._is_their_id(value, holds):
                return GONE
            case str() if holds is Holds.FILE:
                return GONE if self.author is Author.THEM or self.person.brought(value) else value
            case str():
                return self._text(value, holds)
            case tuple():
                left: Any = tuple(self._items(value, holds))
            case Mapping():
                left = dict(self._pairs(value, holds))
            case _:
                return self._fields(value) if is_dataclass(value) else value
        return value if left == value else left

    def _is_their_id(self, value: int | str, holds: Holds | None) -> bool:
        if holds is Holds.PERSON:
            return str(value) == str(self.person.id)
        return value == self.person.id and self.person.is_unmistakable

    def _text(self, text: str, holds: Holds | None) -> str:
        if holds is Holds.RENDERED and self.author is Author.THEM:
            lines = text.split("\n")
            text = "\n".join(ERASED if self.person.shows_in(each) else each for each in lines)
        elif text.strip() and self._is_theirs(text, holds):
            return ERASED
        return self.person.in_text.sub(ERASED, text)

    def _is_theirs(self, text: str, holds: Holds | None) -> bool:
        person, author = self.person, self.author
        match holds:
            case Holds.SPEAKER:
                return author is not Author.ANOTHER and text in person.names
            case Holds.WORDS:
                return author is Author.THEM or (
                    author is Author.UNKNOWN and person.wrote(text, self.place)
                )
            case Holds.WORDS_OR_QUOTATION:
                return author is Author.THEM or person.wrote(text, self.place)
            case Holds.MORE_WORDS:
                return person.wrote(text, self.place)
            case Holds.SHEET_WORDS:
                is_their_sheet = not person.characters.isdisjoint(self.about)
                return author is Author.THEM or person.wrote(text, self.place, is_their_sheet)
        return False

    def _items(self, items: tuple[Any, ...], holds: Holds | None) -> list[Any]:
        pairs = ((item, self.of(item, holds)) for item in items)
        # An inner tuple is a row, which means nothing once it has lost a part.
        return [
            left
            for item, left in pairs
            if left is not GONE and not (isinstance(item, tuple) and len(left) < len(item))
        ]

    def _pairs(self, mapping: Mapping[Any, Any], holds: Holds | None) -> list[tuple[Any, Any]]:
        pairs = ((self.of(key), self.of(value, holds)) for key, value in mapping.items())
        return [pair for pair in pairs if GONE not in pair and pair[1] != ERASED]

    def _fields(self, value: Any) -> Any:
        layout, changed = fields_of(value), {}
        owners = (getattr(value, name) for name, holds, _ in layout if holds is Holds.CHARACTER)
        inner = replace(self, about=about) if (about := tuple(filter(None, owners))) else self
        for name, holds, is_optional in layout:
            was = getattr(value, name)
            goes_too = holds is Holds.MORE_WORDS and was and self._wrote_the_rest(value)
            left: Any = ERASED if goes_too else inner.of(was, holds)
            if left is was or left == was:
                continue
            if left is GONE and isinstance(value, Event) and isinstance(was, int):
                left = NOBODY
            elif is_optional and (left is GONE or left == ERASED):
                left = None
            elif left is GONE and not isinstance(value, Event):
                return GONE
            if left is not GONE:
                changed[name] = left
        return replace(value, **changed) if changed else value

    def _wrote_the_rest(self, value: Any) -> bool:
        worded = (Holds.WORDS, Holds.WORDS_OR_QUOTATION)
        rest = (getattr(value, each.name) for each in fields_of(value) if each.holds in worded)
        return any(isinstance(each, str) and self.person.wrote(each) for each in rest)
