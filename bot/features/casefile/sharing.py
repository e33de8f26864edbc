"""Telling others a clue that one knows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Named, Names
from bot.core.refusal import Refusal
from bot.core.text import fold, shorten
from bot.features.casefile import filing, notebook
from bot.features.casefile.notebook import Known
from bot.table import roster
from bot.table.excerpts import Excerpt, Genre, Quotable
from bot.table.state import Character
from bot.table.table import Table

MOST_AT_ONCE = 10


@dataclass(frozen=True)
class ClueShared(Quotable, tag="clue-shared"):
    who: CharacterName
    clue: Excerpt
    names: tuple[CharacterName, ...] = ()  # if it is for them alone

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        return (replace(self.clue, title=self.who),)


def names(table: Table, name: str | None) -> Names[Known]:
    return _names(_clues(table, roster.acting(table, name)))


def share(table: Table, typed: str | None, to: str | None, name: str | None) -> None:
    """A secret is shared only by naming it, so that none is let slip."""
    teller = roster.acting(table, name)
    hearers = filing.recipients(table, to) if to else filing.onlookers(table)
    others = [each for each in hearers if each.id != teller.id]
    if not others:
        raise Refusal("nobody-to-tell")
    clues = _clues(table, teller)
    chosen = [_names(clues).pick(typed)] if typed else _news(clues, others)
    if not chosen:
        raise Refusal("nothing-to-share", who=teller.name)
    for clue in chosen:
        shared = ClueShared(teller.name, replace(clue.excerpt, title=""))
        if to:
            table.confide(replace(shared, names=filing.names_of(others)), (*others, teller))
        else:
            table.tell(shared)


def _news(clues: Sequence[Known], hearers: Sequence[Character]) -> list[Known]:
    """Of the latest scene that has any, in the order found."""
    news = [c for c in clues if not c.is_secret and any(h.id not in c.knowers for h in hearers)]
    return [each for each in news if each.scene == news[0].scene][:MOST_AT_ONCE][::-1]


def _clues(table: Table, character: Character) -> list[Known]:
    """The newest first, each once, with everyone whom they have seen learn it."""
    known = notebook.latest(table, character.id, notebook.ENTRIES_LOOKED_BACK)
    return [each for each in reversed(known) if each.excerpt.genre is Genre.CLUE]


def _names(clues: Sequence[Known]) -> Names[Known]:
    labelled = ((each, shorten(each.excerpt.text, limits.NAME_LENGTH)) for each in clues)
    return Names(
        "clue", (Named(c, label, (fold(label), fold(c.excerpt.text))) for c, label in labelled)
    )
