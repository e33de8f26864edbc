"""Which characters an event is about. Events hold names, which change; the record keeps ids."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from bot.core.stored import Json

Ids = tuple[int, ...]  # a character's and, for an enemy's copy, its original's


def mentioned(event: Json, ids_of: Callable[[str], Ids]) -> Ids:
    return tuple(sorted({each for text in _texts(event) for each in ids_of(text)}))


def _texts(value: object) -> Iterator[str]:
    pending = [value]
    while pending:
        match pending.pop():
            case str() as text:
                yield text
            case dict() as fields:
                pending += (each for key, each in fields.items() if key != "type")
            case list() as items:
                pending += items


class Namesakes:
    """Finds the ids for a record of 1.0.0, which has only names.

    It starts from the characters as they are, is given the entries newest first, and plays each
    creation and renaming backwards. It reads that release's JSON, so it must not follow the types.
    """

    def __init__(self, characters: Iterable[Json]) -> None:
        # For each name, those who have borne it. The last bore it at the entry being read.
        self._bearers: defaultdict[str, list[Ids]] = defaultdict(list)
        for each in sorted(characters, key=lambda each: each["id"]):
            ids = tuple(filter(None, (each["id"], each.get("copy_of"))))
            self._bearers[each["sheet"]["name"]].append(ids)

    def about(self, events: Sequence[Json]) -> list[Ids]:
        """For each event of one entry."""
        after = [self._named_in(event) for event in events]
        for event in reversed(events):
            self._take_back(event)
        return [
            tuple(sorted({*ids, *self._named_in(e)})) for ids, e in zip(after, events, strict=True)
        ]

    def _named_in(self, event: Json) -> Ids:
        found = mentioned(event, self._bearer)
        return (*found, event["character"]) if event["type"] == "sheet-changed" else found

    def _bearer(self, name: str) -> Ids:
        bearers = self._bearers.get(name)
        return bearers[-1] if bearers else ()

    def _take_back(self, event: Json) -> None:
        match event:
            case {"type": "character-created", "who": name}:
                self._leave(name)
            case {"type": "undone", "act": {"type": "character-created", "who": name}}:
                self._bearers[name].append(())  # someone who is no more
            case {"type": "sheet-edited", "field": {"key": "stat-name"}}:
                self._rename(event["value"], event["who"])
            case {"type": "undone", "act": {"type": "sheet-edited", "field": {"key": "stat-name"}}}:
                self._rename(event["act"]["who"], event["act"]["value"])
            case {"type": "order-settled", "placed": placed}:
                for name in (each["name"] for each in placed):
                    if len(self._bearer(name)) > 1:  # a copy, which began with this fight
                        self._leave(name)

    def _rename(self, old: str, new: str) -> None:
        self._bearers[new].append(self._leave(old))

    def _leave(self, name: str) -> Ids:
        return self._bearers[name].pop() if self._bearers[name] else ()
