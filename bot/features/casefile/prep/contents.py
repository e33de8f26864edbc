"""What the blocks under one heading are, once it is known what the heading is."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.refusal import Refusal
from bot.features.casefile.parts import ClueReader
from bot.features.casefile.prep import asides, clue_lines, labels
from bot.features.casefile.prep.labels import Role, lead_of
from bot.features.casefile.prep.outline import Block, Shape, joined
from bot.features.casefile.prep.preparation import Preparation
from bot.features.characters import naming

Split = Callable[[str], Sequence[tuple[str, str]]]  # stat blocks, each with any name that it has
_LONGEST_CLUE = 10_000  # with all that is under it


@dataclass(frozen=True)
class Contents:
    found: Preparation
    clue_reader: ClueReader | None  # None in a mode that has no clues
    has_figures: Callable[[str], bool]
    creatures_in: Split

    def are_abilities(self, words: str) -> bool:
        bare = clue_lines.without_marks(words) if self.clue_reader else ""
        return bool(self.clue_reader and bare and self.clue_reader.are_abilities(bare))

    def is_clue(self, block: Block) -> bool:
        """Outside a list of clues, it must say so, or begin with an ability."""
        if block.shape is Shape.TABLE:
            return any(labels.role_of(title) is Role.CLUE for title in block.rows[0])
        lead, rest = lead_of(block.text)
        is_labelled = _role(block) is Role.CLUE
        return (
            block.shape is not Shape.FENCE
            and bool(rest)
            and (is_labelled or self.are_abilities(lead))
        )

    def of_place(self, line: int, name: str, blocks: Sequence[Block], has_text: bool) -> None:
        """Only what is labelled so, or else its first quotation, is to read out."""
        self.found.add_place(line, name)
        self.as_clues(name, [each for each in blocks if self.is_clue(each)])
        rest = [b for b in blocks if not self.is_clue(b) and not self._as_stat_block(b)]
        aloud = [each for each in rest if _role(each) is Role.READ_OUT]
        if not (aloud or has_text):
            aloud = self._first_quotation(rest)
        if aloud:
            shown = self._without_asides(name, "", list(map(_unlabelled, aloud)))
            self.found.add_place(line, name, shown)
        self.as_note(name, "", [each for each in rest if each not in aloud])

    def as_text_to_read(self, place: str, blocks: Sequence[Block]) -> None:
        aloud = self._for_players(blocks) if place else []
        if aloud:
            self.found.add_place(aloud[0].line, place, self._without_asides(place, "", aloud))
        self.as_clues(place, [b for b in blocks if b not in aloud and self.is_clue(b)])
        self.as_note(place, "", [b for b in blocks if b not in aloud and not self.is_clue(b)])

    def as_handout(self, line: int, place: str, name: str, blocks: Sequence[Block]) -> None:
        shown = self._for_players(blocks)
        self.found.add_handout(line, place, name, self._without_asides(place, name, shown))
        kept_back = [each for each in blocks if each not in shown]
        self.as_note(place, name, kept_back)
        for block in kept_back[:1]:
            self.found.remark(block.line, block.text, "prep-kept-back", name=name)

    def as_note(self, about: str, name: str, blocks: Sequence[Block]) -> None:
        if blocks:
            self.found.add_note(blocks[0].line, about, name, joined(blocks, unquoted=True))
        for block in (each for each in blocks if self.has_figures(each.text)):
            self.found.remark(block.line, block.text, "prep-figures-in-note")

    def as_clues(self, place: str, blocks: Sequence[Block]) -> None:
        if self.clue_reader is None:
            self.as_note(place, "", blocks)
            if blocks:
                self.found.remark(blocks[0].line, blocks[0].text, "prep-no-clues-in-mode")
            return
        for block in (line for each in blocks for line in self._clue_blocks(each)):
            if len(block.source) > _LONGEST_CLUE:
                raise Refusal(
                    "prep-text-too-long", line=block.line, name=place, limit=_LONGEST_CLUE
                )
            read = clue_lines.read(block, place, self.clue_reader.are_abilities)
            if read is None or _role(block) is Role.NOTE:
                self.as_note(place, "", [block])
                if _role(block) is not Role.NOTE:
                    self.found.remark(block.line, block.text, "prep-clue-without-ability")
                continue
            self.found.add_clue(read.clue, self.clue_reader)
            for note in read.notes:
                self.found.add_note(block.line, place, "", f"{read.clue.abilities} · {note}")

    def as_list_of(self, role: Role, place: str, blocks: Sequence[Block]) -> None:
        """Handouts or NPCs with no headings of their own: stat blocks, or `**Name:** text`."""
        creatures = self.creatures_in(joined(blocks, unquoted=True)) if role is Role.NPC else []
        if creatures and all(name and self.has_figures(text) for name, text in creatures):
            for name, text in creatures:
                self.found.add_npc(blocks[0].line, naming.fitted(name), text)
            return
        for block in blocks:
            name, text = lead_of(block.text)
            name = name or (
                labels.plain(text) if block.shape is Shape.ITEM and role is Role.NPC else ""
            )
            if not name or len(name) > limits.NAME_LENGTH or _role(block) is Role.NOTE:
                self.found.add_note(block.line, place, "", block.source)
                self.found.remark(block.line, block.text, "prep-nameless")
            elif role is Role.NPC:
                self.found.add_npc(
                    block.line, naming.fitted(name), text if labels.plain(text) != name else ""
                )
            else:
                own = Block(Shape.PARAGRAPH, block.line, text)
                self.as_handout(block.line, place, name, list(own.apart_from_notes()))

    def _as_stat_block(self, block: Block) -> bool:
        """One set apart as code, under its own name."""
        if block.shape is not Shape.FENCE or not self.has_figures(block.text):
            return False
        creatures = self.creatures_in(block.text)
        if not (creatures and all(name for name, _ in creatures)):
            return False
        for name, text in creatures:
            self.found.add_npc(block.line, naming.fitted(name), text)
        return True

    def _first_quotation(self, blocks: Sequence[Block]) -> list[Block]:
        """Passes over a sidebar, a stat block, and what is to be read only if something happens."""
        found: list[Block] = []
        for before, block in zip([None, *blocks], blocks, strict=False):
            if block.shape is not Shape.QUOTE:
                if found:
                    break
            elif _role(block) is Role.NOTE:
                continue
            elif self._is_sidebar(block) or (before and not found and _is_condition(before)):
                self.found.remark(block.line, block.text, "prep-unsure")
            else:
                found.append(block)
        return found

    def _is_sidebar(self, quote: Block) -> bool:
        has_heading = re.search("^#+ ", quote.text, re.MULTILINE) and not quote.is_marked_to_read
        return bool(has_heading) or self.has_figures(quote.text)

    def _without_asides(self, about: str, name: str, blocks: Sequence[Block]) -> str:
        """Gives the players' text, and keeps the GM's words in it as notes."""
        shown = []
        for block in blocks:
            text, notes, unsure = asides.part(block.text)
            for note in (*notes, *unsure):
                self.found.add_note(block.line, about, name, note)
            for note in unsure:
                self.found.remark(block.line, note, "prep-unsure")
            if text:
                is_whole = text == block.text
                shown.append(block if is_whole else Block(Shape.PARAGRAPH, block.line, text))
        return joined(shown, unquoted=True)

    def _for_players(self, blocks: Sequence[Block]) -> list[Block]:
        """If any is quoted, only that. What is labelled as a note or a clue never is."""
        unlabelled = [each for each in blocks if _role(each) not in (Role.NOTE, Role.CLUE)]
        return [each for each in unlabelled if each.shape is Shape.QUOTE] or unlabelled

    def _clue_blocks(self, block: Block) -> Iterator[Block]:
        if block.shape is Shape.TABLE:
            return clue_lines.of_table(block, self.are_abilities)
        lines = block.source.split("\n") if block.shape is Shape.PARAGRAPH else []
        leads = (lead_of(line)[0] for line in lines)
        return block.split(at for at, lead in enumerate(leads) if self.are_abilities(lead))


def _role(block: Block) -> Role | None:
    return labels.role_of_line(block.text)


def _unlabelled(block: Block) -> Block:
    if _role(block) is not Role.READ_OUT:
        return block
    return replace(block, shape=Shape.PARAGRAPH, source=lead_of(block.text)[1])


def _is_condition(block: Block) -> bool:
    """`If they open the coffin, read:`."""
    _, last = asides.sentences(labels.plain(block.text))[-1]
    return last.endswith(":") and labels.means(last.partition(" ")[0], "if")
