"""Brings what an earlier release stored up to date, once, as it is migrated or imported.

A stored type that needs only its own fields does that in its `upgrade`. The upgrades here need the
rest of the campaign too.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from bot.core.character_name import CharacterName, with_names
from bot.core.stored import Json, dump, load
from bot.features.casefile import knowledge
from bot.rules.events import Event
from bot.rules.sheet import Sheet
from bot.sheets.gear import with_charges_counted
from bot.table.audiences import AddressedEvent, Audience
from bot.table.excerpts import Genre
from bot.table.record import Filter, LogEntry, Record
from bot.table.state import Character, Settings

Ids = tuple[int, ...]  # a character's and, for an enemy's copy, its original's


class DocumentUpgrade:
    """Upgrades one campaign's documents, as JSON. It leaves current ones as they are."""

    def __init__(self, documents: Iterable[Json]) -> None:
        self._mode = ""
        self._played: defaultdict[int, list[Json]] = defaultdict(list)
        for each in documents:
            if each["type"] == "settings":
                self._mode = each["mode"]
            elif each["type"] == "character":
                for user in filter(None, {each["owner"], each.get("lent_to")}):
                    self._played[user].append(each)

    def of(self, document: Json) -> Json:
        """Return the document in its current shape."""
        if document["type"] == "character":
            return document | {"sheet": self._sheet(dict(document["sheet"]))}
        if document["type"] in ("fight", "ongoing-effects") and self._mode == "pathfinder":
            held = [
                e | {"effect": _upgraded(e["effect"])} if "effect" in e else e
                for e in document.get("held", ())
            ]
            effects = list(map(_upgraded, document.get("effects", ())))
            return document | {"effects": effects} | ({"held": held} if held else {})
        return document

    def _sheet(self, sheet: Json) -> Json:
        if "illnesses" in sheet:
            sheet["illnesses"] = list(map(self._with_confidants, sheet["illnesses"]))
        if sheet.get("belongings", {}).get("items"):  # 1.1.0 kept an added wand as a plain item
            typed = load(sheet, Sheet)
            return dump(replace(typed, belongings=with_charges_counted(typed.belongings)))
        return sheet

    def _with_confidants(self, illness: Json) -> Json:
        """Name the characters who were shown an illness, where 1.0.0 named only their players.

        A player with two characters is left out, since nothing says which of them knows.
        """
        if illness.get("confidants"):
            return illness
        played = (self._played.get(user, []) for user in illness.get("shown_to") or ())
        return illness | {"confidants": [own[0]["id"] for own in played if len(own) == 1]}


def _upgraded(effect: Json) -> Json:
    """Return a Pathfinder effect with all its numbers as bonuses, and with its power's rules.

    Release 1.0.0 kept plain numbers, and 1.1.0 knew a few effects by their keys alone.
    """
    if "details" in effect:
        return effect
    key = effect.get("key", "")
    untyped = [{"amount": amount, "to": to} for to, amount in effect.get("changes", {}).items()]
    bonuses = [*untyped, *effect.get("bonuses", ()), *_IMPLIED_BONUSES.get(key, ())]
    bonuses = [each | _AGAINST_FEAR if each["to"] == "fear" else each for each in bonuses]
    if key in ("mage-armor", "shield"):
        bonuses = [each | {"about": "force"} for each in bonuses]
    rules = _IMPLIED_RULES.get(key, {})
    details = {"type": "power-effect", "version": 1, "key": key, **rules}
    return effect | {"changes": {}, "bonuses": bonuses} | ({"details": details} if key else {})


_AGAINST_FEAR = {"to": "saves", "when": [{"any_of": [["fear"]]}]}
_IMPLIED_BONUSES = {
    "haste": [{"amount": 0, "to": "extra-attack"}],
    "enlarge-person": [{"amount": 1, "to": "size-step"}],
    "reduce-person": [{"amount": -1, "to": "size-step"}],
}
_IMPLIED_RULES: dict[str, Json] = {
    "rage": {"rules": ["no-spells", "tires", "upkeep"], "pool": "rage-rounds"},
    "inspire-courage": {"rules": ["upkeep"], "pool": "bardic-performance"},
    "prayer": {"rules": ["hinders-foes"]},
}


def file_clues(record: Record, settings: Settings, party: list[Character]) -> None:
    """File each clue that was found with 1.0.0 in the notebooks of those who could read it."""

    def is_unfiled(entry: LogEntry) -> bool:
        return not any(
            each.scene or isinstance(each.event, knowledge.NotebookIndexed) for each in entry.events
        )

    for entry in list(takewhile(is_unfiled, record.stream(Filter(kind=Genre.CLUE)))):
        events, learners = list(entry.events), set[int]()
        for at, each in enumerate(events):
            if knowledge.is_knowledge(each):
                ids = [c.id for c in knowledge.readers_of(record, settings, each.room_id, party)]
                events[at] = each._replace(witnesses=tuple(ids))
                learners.update(ids)
        about = tuple(sorted(learners))
        filed = AddressedEvent(
            knowledge.SCENE_UNKNOWN, Audience.GM, entry.channel_id, (), about, entry.room_id
        )
        if learners:
            record.reword(entry._replace(events=(*events, filed)))


class CharacterIds:
    """Adds ids to the names in events, which held only their text up to release 1.1.0.

    Each such event lists the characters that it is about, so only their names are compared. It must
    be shown the entries newest first, because it starts from the characters as they are now.
    """

    def __init__(self, characters: Iterable[Json]) -> None:
        self._names: defaultdict[int, set[str]] = defaultdict(set)
        self._originals: dict[int, int | None] = {}
        self.learn_from(characters)

    def learn_from(self, values: Iterable[Json]) -> None:
        """Note the names that these stored events and documents give to characters."""
        for value in values:
            match value:
                case {"type": "character", "id": int(own_id), "sheet": {"name": str(name)}}:
                    self._names[own_id].add(name)
                    self._originals[own_id] = value.get("copy_of")
                case {"type": "sheet-changed", "character": int(own_id), "who": str(name)}:
                    self._names[own_id].add(name)
                case {"type": "sheet-edited", "field": {"key": "stat-name"}, "who": str(name)}:
                    for names in self._names.values():
                        names.update([name] if value["value"] in names else [])

    def added_to(self, event: Event, about: Iterable[int]) -> Event:
        """Return the event with an id on each name that one of the `about` characters has had."""
        # An enemy's copy is newer than its original, and is the one that its name meant.
        bearers = {name: each for each in sorted(about) for name in self._names.get(each, ())}

        def identified(name: CharacterName) -> CharacterName:
            if name.id or name not in bearers:
                return name
            return CharacterName(name, bearers[name], self._originals.get(bearers[name]))

        return with_names(event, identified)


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


class NameHistory:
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
        """Return the ids of the characters that each event of one entry is about."""
        after = [self._named_in(event) for event in events]
        for event in reversed(events):
            self._take_back(event)
        return [
            tuple(sorted({*ids, *self._named_in(e)})) for ids, e in zip(after, events, strict=True)
        ]

    def _named_in(self, event: Json) -> Ids:
        found = tuple(each for text in _texts(event) for each in self._bearer(text))
        return (*found, event["character"]) if event["type"] == "sheet-changed" else found

    def _bearer(self, name: str) -> Ids:
        bearers = self._bearers.get(name)
        return bearers[-1] if bearers else ()

    def _take_back(self, event: Json) -> None:
        """Reverse an event's effect on who has which name."""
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
