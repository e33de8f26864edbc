"""All that a file holds, gathered as it is read."""

from dataclasses import dataclass, field, replace

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import fold, shorten
from bot.features.casefile.parts import ClueReader, WrittenClue
from bot.features.casefile.prep.cleaning import Remark
from bot.features.casefile.prep.outline import unwrapped
from bot.features.casefile.subjects import number_of

LONGEST_TEXT = 20_000  # of a handout or a note


@dataclass(frozen=True)
class Written:
    """A place, a handout, a note or an NPC."""

    line: int
    name: str
    text: str
    place: str = ""  # or whatever else a note is about


@dataclass
class Preparation:
    title: str
    remarks: list[Remark]
    places: dict[int, Written] = field(default_factory=dict)
    clues: list[WrittenClue] = field(default_factory=list)
    handouts: dict[str, Written] = field(default_factory=dict)
    notes: dict[tuple[int, int], Written] = field(default_factory=dict)
    npcs: dict[str, Written] = field(default_factory=dict)

    def remark(self, line: int, text: str, why: str, /, **details: object) -> None:
        self.remarks.append(Remark(line, text, Refusal(why, **details)))

    def add_place(self, line: int, name: str, text: str = "") -> None:
        old = self.places.get(number_of(name), Written(line, name, ""))
        self.places[number_of(name)] = _longer(old, unwrapped(text), limits.POST_LENGTH)

    def add_note(self, line: int, about: str, name: str, text: str) -> None:
        if text.strip():
            key, name = (number_of(about), number_of(name)), shorten(name, limits.NAME_LENGTH)
            old = self.notes.get(key, Written(line, name, "", about))
            self.notes[key] = _longer(old, unwrapped(text), LONGEST_TEXT)

    def add_handout(self, line: int, place: str, name: str, text: str) -> None:
        if not text.strip():
            self.remark(line, name, "prep-empty-handout")
        elif self._is_first(line, name, self.handouts):
            empty = Written(line, name, "", place)
            self.handouts[fold(name)] = _longer(empty, unwrapped(text), LONGEST_TEXT)

    def add_npc(self, line: int, name: str, text: str) -> None:
        if self._is_first(line, name, self.npcs):
            self.npcs[fold(name)] = Written(line, name, text)

    def add_clue(self, clue: WrittenClue, reader: ClueReader) -> None:
        """One that costs a spend is the benefit of the clue before it."""
        written, before = clue.text or clue.benefit, self.clues[-1] if self.clues else None
        try:
            if not clue.place:
                raise Refusal("prep-clue-without-place")
            if not clue.text:
                if before is None or not _are_alike(before, clue):
                    raise Refusal("prep-spend-without-clue")
                clue = before.with_benefit(clue.benefit, clue.cost)
            reader.check(clue)
        except Refusal as refusal:
            self.remarks.append(Remark(clue.line, written or clue.abilities, refusal))
            if not clue.text:
                self.add_note(clue.line, clue.place, "", f"{clue.abilities} · {written}")
            return
        if before and before.line == clue.line:
            self.clues.pop()
        self.clues.append(clue)
        self.add_place(clue.line, clue.place)

    def _is_first(self, line: int, name: str, others: dict[str, Written]) -> bool:
        if first := others.get(fold(name)):
            self.remark(line, name, "prep-name-twice", line=first.line)
        return first is None


def _are_alike(one: WrittenClue, other: WrittenClue) -> bool:
    return (one.place, fold(one.abilities)) == (other.place, fold(other.abilities))


def _longer(written: Written, more: str, limit: int) -> Written:
    text = f"{written.text}\n\n{more.strip()}".strip()
    if len(text) > limit:
        name = written.name or written.place
        raise Refusal("prep-text-too-long", line=written.line, name=name, limit=limit)
    return replace(written, text=text)
