"""This module reads the blocks under a heading as places, clues, handouts, notes or NPCs.

The caller has decided what the heading is. The results are collected in a `Preparation`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import fold, shorten
from bot.core.value import Value
from bot.features.casefile.parts import ClueReader, WrittenClue
from bot.features.casefile.prep import asides, clue_lines, labels
from bot.features.casefile.prep.cleaning import Remark
from bot.features.casefile.prep.labels import LabelKind, split_lead
from bot.features.casefile.prep.outline import BlockKind, OutlineBlock, joined, unwrapped
from bot.features.casefile.subjects import subject_id
from bot.features.characters import creating
from bot.grid.layout import read_layout
from bot.grid.terrain import Terrain

LONGEST_TEXT = 20_000  # of a handout or a note


class PreparedText(Value):
    """This is a place, a handout, a note or an NPC, as read from a file."""

    line: int
    name: str
    text: str
    place: str = ""  # the place it belongs to or, for a note, any other subject


class PreparedMap(Value):
    line: int
    name: str  # of its place
    terrain: Terrain


@dataclass
class Preparation:
    """This collects everything read from a prep file, before any of it is stored."""

    title: str
    remarks: list[Remark]
    places: dict[int, PreparedText] = field(default_factory=dict)
    clues: list[WrittenClue] = field(default_factory=list)
    handouts: dict[str, PreparedText] = field(default_factory=dict)
    notes: dict[tuple[int, int], PreparedText] = field(default_factory=dict)
    npcs: dict[str, PreparedText] = field(default_factory=dict)
    powers: list[str] = field(default_factory=list)  # the lines under a heading of powers
    maps: dict[str, PreparedMap] = field(default_factory=dict)
    maps_read: set[int] = field(default_factory=set)  # their lines, even of those left out

    def remark(self, line: int, text: str, why: str, /, **details: object) -> None:
        self.remarks.append(Remark(line, text, Refusal(why, **details)))

    def add_place(self, line: int, name: str, text: str = "") -> None:
        old = self.places.get(subject_id(name), PreparedText(line, name, ""))
        self.places[subject_id(name)] = _appended(old, unwrapped(text), limits.POST_LENGTH)

    def add_note(self, line: int, about: str, name: str, text: str) -> None:
        if text.strip():
            key, name = (subject_id(about), subject_id(name)), shorten(name, limits.NAME_LENGTH)
            old = self.notes.get(key, PreparedText(line, name, "", about))
            self.notes[key] = _appended(old, unwrapped(text), LONGEST_TEXT)

    def add_handout(self, line: int, place: str, name: str, text: str) -> None:
        if not text.strip():
            self.remark(line, name, "prep-empty-handout")
        elif self._is_first(line, name, self.handouts):
            empty = PreparedText(line, name, "", place)
            self.handouts[fold(name)] = _appended(empty, unwrapped(text), LONGEST_TEXT)

    def add_npc(self, line: int, name: str, text: str) -> None:
        if self._is_first(line, name, self.npcs):
            self.npcs[fold(name)] = PreparedText(line, name, text)

    def add_map(self, line: int, place: str, drawing: str) -> None:
        """Add a map under its place's name, numbered if it is not the first, or else a remark."""
        self.maps_read.add(line)
        if len(self.maps) > limits.MAPS:
            raise Refusal("too-many-maps", limit=limits.MAPS)
        try:
            if not place:
                raise Refusal("prep-map-without-place")
            terrain = read_layout(drawing)
        except Refusal as refusal:
            self.remarks.append(Remark(line, place or drawing, refusal))
            return
        names = (f"{place} {number}" if number > 1 else place for number in count(1))
        name = next(each for each in names if fold(each) not in self.maps)
        self.maps[fold(name)] = PreparedMap(line, name, terrain)

    def add_clue(self, clue: WrittenClue, reader: ClueReader) -> None:
        """Add a clue, or a remark if it is refused.

        A clue that has only a spend becomes a benefit of the clue before it.
        """
        written, before = clue.text or clue.benefit, self.clues[-1] if self.clues else None
        is_benefit = not clue.text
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
        if is_benefit:
            self.clues.pop()
        self.clues.append(clue)
        self.add_place(clue.line, clue.place)

    def _is_first(self, line: int, name: str, others: dict[str, PreparedText]) -> bool:
        """Return whether a name is unused so far, and add a remark if it is not."""
        if first := others.get(fold(name)):
            self.remark(line, name, "prep-name-twice", line=first.line)
        return first is None


def _are_alike(one: WrittenClue, other: WrittenClue) -> bool:
    return (one.place, fold(one.abilities)) == (other.place, fold(other.abilities))


def _appended(written: PreparedText, more: str, limit: int) -> PreparedText:
    """Return a prepared text with a paragraph appended. Refuse a result over the limit."""
    text = f"{written.text}\n\n{more.strip()}".strip()
    if len(text) > limit:
        name = written.name or written.place
        raise Refusal("prep-text-too-long", line=written.line, name=name, limit=limit)
    return replace(written, text=text)


StatBlockSplitter = Callable[
    [str], Sequence[tuple[str, str]]
]  # splits a text into (name or "", stat block)
_LONGEST_CLUE = 10_000  # characters, including its sub-items


class BlockReader(Value):
    """This reads blocks into `found`, using the mode's checks for clues and stat blocks."""

    found: Preparation
    clue_reader: ClueReader | None  # None in a mode that has no clues
    has_figures: Callable[[str], bool]
    creatures_in: StatBlockSplitter

    def are_abilities(self, words: str) -> bool:
        bare = clue_lines.without_marks(words) if self.clue_reader else ""
        return bool(self.clue_reader and bare and self.clue_reader.are_abilities(bare))

    def is_clue(self, block: OutlineBlock) -> bool:
        """Return whether a block outside a list of clues is a clue, or a table of them.

        It must be labelled as a clue, or begin with an ability.
        """
        if block.shape is BlockKind.TABLE:
            return any(labels.kind_of(title) is LabelKind.CLUE for title in block.rows[0])
        lead, rest = split_lead(block.text)
        is_labelled = _role(block) is LabelKind.CLUE
        return (
            block.shape is not BlockKind.FENCE
            and bool(rest)
            and (is_labelled or self.are_abilities(lead))
        )

    def add_as_place(
        self, line: int, name: str, blocks: Sequence[OutlineBlock], has_text: bool
    ) -> None:
        """Add a place, and read its blocks as clues, NPCs, read-aloud text and notes.

        The read-aloud text is whatever is labelled so. Failing that it is the first quotation,
        unless `has_text` says that a subheading gives the text.
        """
        self.found.add_place(line, name)
        self.add_as_clues(name, [each for each in blocks if self.is_clue(each)])
        rest = [b for b in blocks if not self.is_clue(b) and not self._as_stat_block(b)]
        rest = [each for each in rest if not self._as_handout(name, each)]
        aloud = [each for each in rest if _role(each) is LabelKind.READ_OUT]
        if not (aloud or has_text):
            aloud = self._first_quotation(rest)
        if aloud:
            shown = self._without_asides(name, "", list(map(_without_read_aloud_label, aloud)))
            self.found.add_place(line, name, shown)
        self.add_as_note(name, "", [each for each in rest if each not in aloud])

    def add_as_read_aloud(self, place: str, blocks: Sequence[OutlineBlock]) -> None:
        """Read the blocks under a read-aloud heading, keeping clues and notes out of the text."""
        aloud = self._for_players(blocks) if place else []
        if aloud:
            self.found.add_place(aloud[0].line, place, self._without_asides(place, "", aloud))
        self.add_as_clues(place, [b for b in blocks if b not in aloud and self.is_clue(b)])
        self.add_as_note(place, "", [b for b in blocks if b not in aloud and not self.is_clue(b)])

    def add_as_handout(
        self, line: int, place: str, name: str, blocks: Sequence[OutlineBlock]
    ) -> None:
        """Add the blocks as a handout, keeping whatever is not for the players as a note."""
        shown = self._for_players(blocks)
        text = self._without_asides(place, name, shown)
        kept_back = [each for each in blocks if each not in shown]
        self.add_as_note(place, name, kept_back)
        if blocks and not text.strip():
            self.found.remark(line, name, "prep-all-kept-back")
            return
        self.found.add_handout(line, place, name, text)
        for block in kept_back[:1]:
            self.found.remark(block.line, block.as_written().text, "prep-kept-back", name=name)

    def add_as_maps(self, place: str, blocks: Sequence[OutlineBlock]) -> None:
        for block in blocks:
            self.found.add_map(block.line, place, block.source)

    def add_as_note(self, about: str, name: str, blocks: Sequence[OutlineBlock]) -> None:
        if blocks:
            text = joined(map(OutlineBlock.as_written, blocks), unquoted=True)
            self.found.add_note(blocks[0].line, about, name, text)
        for block in (each for each in blocks if self.has_figures(each.text)):
            self.found.remark(block.line, block.text, "prep-figures-in-note")

    def add_as_clues(self, place: str, blocks: Sequence[OutlineBlock]) -> None:
        blocks = [each for each in blocks if not self._as_handout(place, each)]
        if self.clue_reader is None:
            self.add_as_note(place, "", blocks)
            if blocks:
                self.found.remark(blocks[0].line, blocks[0].text, "prep-no-clues-in-mode")
            return
        for block in (line for each in blocks for line in self._clue_blocks(each)):
            if len(block.source) > _LONGEST_CLUE:
                raise Refusal(
                    "prep-text-too-long", line=block.line, name=place, limit=_LONGEST_CLUE
                )
            read = clue_lines.read(block, place, self.clue_reader.are_abilities)
            if read is None or _role(block) is LabelKind.NOTE:
                self.add_as_note(place, "", [block])
                if _role(block) is not LabelKind.NOTE:
                    self.found.remark(block.line, block.text, "prep-clue-without-ability")
                continue
            self.found.add_clue(read.clue, self.clue_reader)
            for note in read.notes:
                self.found.add_note(block.line, place, "", f"{read.clue.abilities} · {note}")

    def add_as_list_of(self, role: LabelKind, place: str, blocks: Sequence[OutlineBlock]) -> None:
        """Add handouts or NPCs that have no headings: stat blocks, or `**Name:** text` items."""
        creatures = (
            self.creatures_in(joined(blocks, unquoted=True)) if role is LabelKind.NPC else []
        )
        if creatures and all(name and self.has_figures(text) for name, text in creatures):
            for name, text in creatures:
                self.found.add_npc(blocks[0].line, creating.shortened_name(name), text)
            return
        for block in (each for each in blocks if not self._as_handout(place, each)):
            name, text = split_lead(block.text)
            name = name or (
                labels.plain(text)
                if block.shape is BlockKind.ITEM and role is LabelKind.NPC
                else ""
            )
            if not name or len(name) > limits.NAME_LENGTH or _role(block) is LabelKind.NOTE:
                self.found.add_note(block.line, place, "", block.source)
                self.found.remark(block.line, block.text, "prep-nameless")
            elif role is LabelKind.NPC:
                self.found.add_npc(
                    block.line,
                    creating.shortened_name(name),
                    text if labels.plain(text) != name else "",
                )
            else:
                own = OutlineBlock(BlockKind.PARAGRAPH, block.line, text)
                self.add_as_handout(block.line, place, name, list(own.split_before_notes()))

    def _as_handout(self, place: str, block: OutlineBlock) -> bool:
        """Add a callout such as `[!handout] Name`, and return whether the block was one."""
        callout = block.callout
        if not (callout and callout.role is LabelKind.HANDOUT and callout.title):
            return False
        name = shorten(labels.plain(callout.title), limits.NAME_LENGTH)
        self.add_as_handout(block.line, place, name, [block] if callout.body else [])
        return True

    def _as_stat_block(self, block: OutlineBlock) -> bool:
        """Add a code block's named stat blocks as NPCs, and return whether that was done."""
        if block.shape is not BlockKind.FENCE or not self.has_figures(block.text):
            return False
        creatures = self.creatures_in(block.text)
        if not (creatures and all(name for name, _ in creatures)):
            return False
        for name, text in creatures:
            self.found.add_npc(block.line, creating.shortened_name(name), text)
        return True

    def _first_quotation(self, blocks: Sequence[OutlineBlock]) -> list[OutlineBlock]:
        """Return the first run of quotations, to use as a place's read-aloud text.

        It skips notes, sidebars, stat blocks, and text that is read only if something happens.
        """
        found: list[OutlineBlock] = []
        for before, block in zip([None, *blocks], blocks, strict=False):
            if block.shape is not BlockKind.QUOTE:
                if found:
                    break
            elif _role(block) is LabelKind.NOTE:
                continue
            elif self._is_sidebar(block) or (before and not found and _is_condition(before)):
                self.found.remark(block.line, block.text, "prep-unsure")
            else:
                found.append(block)
        return found

    def _is_sidebar(self, quote: OutlineBlock) -> bool:
        has_heading = re.search("^#+ ", quote.text, re.MULTILINE) and not quote.callout
        return bool(has_heading) or self.has_figures(quote.text)

    def _without_asides(self, about: str, name: str, blocks: Sequence[OutlineBlock]) -> str:
        """Return the players' text of the blocks, and add the GM's asides in it as notes."""
        shown = []
        for block in map(OutlineBlock.without_grid, blocks):
            text, notes, unsure = asides.split_asides(block.text)
            for note in (*notes, *unsure):
                self.found.add_note(block.line, about, name, note)
            for note in unsure:
                self.found.remark(block.line, note, "prep-unsure")
            if text:
                is_whole = text == block.text
                shown.append(
                    block if is_whole else OutlineBlock(BlockKind.PARAGRAPH, block.line, text)
                )
        return joined(shown, unquoted=True)

    def _for_players(self, blocks: Sequence[OutlineBlock]) -> list[OutlineBlock]:
        """Return the blocks meant for the players: the quotations if there are any, or else all.

        A block that is labelled as a note or a clue is never included.
        """
        unlabelled = [
            each for each in blocks if _role(each) not in (LabelKind.NOTE, LabelKind.CLUE)
        ]
        return [each for each in unlabelled if each.shape is BlockKind.QUOTE] or unlabelled

    def _clue_blocks(self, block: OutlineBlock) -> Iterator[OutlineBlock]:
        """Split a table or a paragraph into one block for each clue."""
        if block.shape is BlockKind.TABLE:
            return clue_lines.rows_as_items(block, self.are_abilities)
        if (callout := block.callout) and callout.role is LabelKind.CLUE:
            has_abilities = callout.body and self.are_abilities(labels.plain(callout.title))
            text = f"{callout.title}: {callout.body}" if has_abilities else callout.body
            return iter([OutlineBlock(BlockKind.ITEM, block.line, text or callout.title)])
        lines = block.source.split("\n") if block.shape is BlockKind.PARAGRAPH else []
        leads = (split_lead(line)[0] for line in lines)
        return block.split(at for at, lead in enumerate(leads) if self.are_abilities(lead))


def _role(block: OutlineBlock) -> LabelKind | None:
    return labels.kind_of_line(block.text)


def _without_read_aloud_label(block: OutlineBlock) -> OutlineBlock:
    if _role(block) is not LabelKind.READ_OUT:
        return block
    return replace(block, shape=BlockKind.PARAGRAPH, source=split_lead(block.text)[1])


def _is_condition(block: OutlineBlock) -> bool:
    """Return whether a block ends in a condition, such as `If they open the coffin, read:`."""
    _, last = asides.sentences(labels.plain(block.text))[-1]
    return last.endswith(":") and labels.is_keyword(last.partition(" ")[0], "if")
