"""Defines the stored draft of a character, which lets its player leave and come back."""

from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from typing import Self

from bot.core.wording import Gender
from bot.table.documents import Document

GENDER = "gender"


class SheetDraft(Document, tag="sheet-draft"):
    """What one user has typed, picked and bought so far. Nobody else can see it."""

    user_id: int
    family: str  # of the modes whose rules it follows
    name: str
    step: str = ""
    focus: str = ""  # the figure whose rating is being chosen
    texts: Mapping[str, str] = field(default_factory=dict)
    picks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    ratings: Mapping[str, int] = field(default_factory=dict)

    on_demand = True
    undoable = False
    travels = False  # a GM can read an export

    @property
    def key(self) -> int:
        return self.user_id

    @property
    def gender(self) -> Gender | None:
        return next((each for each in Gender if each in self.picked(GENDER)), None)

    def picked(self, key: str) -> tuple[str, ...]:
        return self.picks.get(key, ())

    def with_picks(self, key: str, picks: Iterable[str]) -> Self:
        """Return the draft with these picks, which replace any text typed under the same key."""
        texts = {each: text for each, text in self.texts.items() if each != key}
        return replace(self, texts=texts, picks={**self.picks, key: tuple(picks)})

    def with_ratings(self, ratings: Mapping[str, int]) -> Self:
        return replace(self, ratings={**self.ratings, **ratings}, focus="")
