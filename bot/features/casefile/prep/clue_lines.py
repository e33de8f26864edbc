"""A clue as a GM writes one: `Occult, History (private): A sigil. Spend 1: It is Dagon's.`"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from bot.core.text import fold, split_items
from bot.features.casefile.parts import WrittenClue
from bot.features.casefile.prep import asides, labels
from bot.features.casefile.prep.labels import LabelKind, lead_of, means, plain
from bot.features.casefile.prep.outline import BlockKind, OutlineBlock
from bot.locales.vocabulary import named

_ASIDE = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
_LAST_ASIDE = re.compile(r"(.*?)[(\[]((?:[^()\[\]]|\([^()]*\)){1,120})[)\]]\.?")
_FIRST_ASIDE = re.compile(r"[(\[]((?:[^()\[\]]|\([^()]*\)){1,120})[)\]][ :]*(.*)")
_SUB_ITEM = re.compile(r"\n\s*(?:(?:[-*+]|[0-9]+[.)])\s+|\n)")
_CLAUSE_END = re.compile(r"(?<=[.!?…»”\");,—–])\s|\s(?=[*_]*[(\[])|\n")
_NUMBER = re.compile(r"[0-9]{1,9}")
_LONGEST_PRICE = 9  # words


@dataclass(frozen=True)
class ClueLine:
    clue: WrittenClue  # with no text, it is only a benefit
    notes: tuple[str, ...] = ()  # the GM's own words under it


def read(block: OutlineBlock, place: str, are_abilities: Callable[[str], bool]) -> ClueLine | None:
    """None if it does not say what finds it."""
    first, *others = _pieces(block.text)
    abilities, text = _abilities_and_text(first, are_abilities)
    clue = _with_marks(WrittenClue(place, abilities, plain(text), line=block.line))
    if clue.text and not clue.benefit and asides.is_about_a_spend(clue.text):
        cost = asides.cost_in(clue.text)
        clue = replace(clue, text="", benefit=_what_it_buys(clue.text), cost=cost)
    if not clue.abilities or not (clue.text or clue.benefit or others):
        return None
    notes = []
    for piece in others:
        lead, rest = lead_of(piece)
        if _is_spend(lead):
            lead, rest = lead_of(rest) if _is_spend(lead_of(rest)[0]) else (lead, rest)
            clue = clue.with_benefit(plain(rest), _number_in(lead))
        elif asides.is_about_a_spend(piece) and not _is_note(piece):
            clue = clue.with_benefit(_what_it_buys(plain(piece)), asides.cost_in(piece))
        elif (marked := _with_mark(clue, plain(piece))) is not None:
            clue = marked
        elif not clue.text and labels.role_of(lead) is not LabelKind.NOTE:
            clue = replace(clue, text=plain(piece))
        else:
            notes.append(piece)
    return ClueLine(clue, tuple(notes))


def _is_note(piece: str) -> bool:
    return labels.role_of_line(piece) is LabelKind.NOTE


def _what_it_buys(sentence: str) -> str:
    """Drops an opening such as `With a 1-point spend,`."""
    price, comma, rest = sentence.partition(", ")
    is_opening = comma and asides.is_about_a_spend(price) and len(price.split()) <= _LONGEST_PRICE
    return rest[:1].upper() + rest[1:] if is_opening else sentence


def of_table(table: OutlineBlock, are_abilities: Callable[[str], bool]) -> Iterator[OutlineBlock]:
    """Each row as the line that it stands for. A column with no meaning here is the GM's."""
    header, *rows = table.rows
    finds = next((at for at, title in enumerate(header) if means(title, "ability")), None)
    for line, row in enumerate(rows, table.line + 2):
        guessed = next((at for at, cell in enumerate(row) if are_abilities(plain(cell))), 0)
        cells = [(plain(title), cell) for title, cell in zip(header, row, strict=True)]
        _, abilities = cells.pop(guessed if finds is None else finds)
        titled = (each for each in cells if labels.role_of(each[0]) is LabelKind.CLUE)
        told = next(titled, cells[0] if cells else ("", ""))
        others = (f"\n- {title}: {cell}" for title, cell in cells if cell.strip("-–— "))
        rest = "".join(each for each in others if each != f"\n- {told[0]}: {told[1]}")
        yield OutlineBlock(BlockKind.ITEM, line, f"{plain(abilities)}: {told[1]}{rest}")


def without_marks(abilities: str) -> str:
    return _with_marks(WrittenClue("", abilities, "")).abilities


def _pieces(markdown: str) -> list[str]:
    """Parted at each item of a list, and before a clause labelled as a spend or a note."""
    pieces: list[str] = []
    items = _SUB_ITEM.split(labels.unbulleted(markdown))
    for item in (part for each in items for part in _apart_from_spend(each)):
        first, *clauses = _CLAUSE_END.split(item.strip())
        pieces.append(first)
        for at, clause in enumerate(clauses):
            opening = re.sub(r"^[*_]*[(\[](?![^\[\]]*\]\()", "", clause)
            ahead = " ".join([opening, *clauses[at + 1 : at + 2]]).partition(".")[0]
            lead = lead_of(ahead)[0]
            if _is_said(pieces[-1]) and (_is_spend(lead) or labels.role_of(lead) is LabelKind.NOTE):
                pieces.append(opening)
            else:
                pieces[-1] += f" {clause}"
    return [_with_brackets_paired(labels.unbulleted(each)).rstrip(";,") for each in pieces]


def _apart_from_spend(item: str) -> tuple[str, ...]:
    """Splits it before the first sentence about a spend that follows the clue's own words."""
    for at, sentence in asides.sentences(item):
        before = item[:at].strip()
        if asides.is_about_a_spend(sentence) and _is_said(before):
            is_in_note = any(_is_note(each.lstrip("([")) for _, each in asides.sentences(before))
            return (item,) if is_in_note else (before, *_apart_from_spend(item[at:].lstrip("([")))
    return (item,)


def _is_said(piece: str) -> bool:
    """Rather than still being introduced, as by `Occult` before `(1 point):`."""
    return bool(lead_of(piece)[0] and lead_of(piece)[1]) or piece.endswith((".", "!", "?", ")"))


def _with_brackets_paired(text: str) -> str:
    for opening, closing in ("()", "[]"):
        if text.count(closing) > text.count(opening):
            text = "".join(text.rsplit(closing, 1))
    return text


def _abilities_and_text(written: str, are_abilities: Callable[[str], bool]) -> tuple[str, str]:
    """After any label such as `Clue:`, whose brackets may hold them."""
    lead, rest = lead_of(written)
    label, _, aside = lead.removesuffix(")").partition("(")
    if labels.role_of(label) is LabelKind.CLUE:
        marks = f"{label}, {aside}" if means(label, "private") else aside
        if without_marks(marks):
            return marks, rest
        abilities, text = _unlabelled(rest, are_abilities)
        return f"{abilities}, {marks}", text
    return _unlabelled(written, are_abilities)


def _unlabelled(written: str, are_abilities: Callable[[str], bool]) -> tuple[str, str]:
    """They come first, or in brackets at either end. Failing that, it is whatever comes first."""
    readings = [lead_of(written), (plain(written), "")]
    if first := _FIRST_ASIDE.fullmatch(plain(written)):
        readings.append((first[1], first[2]))
    if last := _LAST_ASIDE.fullmatch(plain(written)):
        readings.append((last[2], last[1]))
    return next((each for each in readings if are_abilities(without_marks(each[0]))), readings[0])


def _with_marks(clue: WrittenClue) -> WrittenClue:
    """Those among its abilities or in its text, such as `(private)`. Other brackets stay."""
    for aside in _ASIDE.finditer(clue.text):
        bare = replace(clue, text=clue.text.replace(aside[0], "", 1).strip())
        marked, left = _taking_marks(bare, aside[1])
        clue = clue if left or not aside[1] else marked
    abilities = clue.abilities
    for aside in _ASIDE.finditer(clue.abilities):
        clue, left = _taking_marks(clue, aside[1])
        abilities = abilities.replace(aside[0], f" ({left})" if left else "", 1)
    clue, left = _taking_marks(clue, abilities)
    return replace(clue, abilities=left)


def _taking_marks(clue: WrittenClue, listed: str) -> tuple[WrittenClue, str]:
    left = []
    for item in split_items(listed):
        marked = _with_mark(clue, item)
        if marked is None and _is_spend(item):
            marked = replace(clue, text="", benefit=clue.text, cost=_number_in(item))
        clue = marked or clue
        left += [] if marked else [item]
    return clue, ", ".join(left)


def _with_mark(clue: WrittenClue, mark: str) -> WrittenClue | None:
    words = fold(_NUMBER.sub("", mark))
    if means(words, "private"):
        return replace(clue, private=True)
    if means(words, "sanity") and _NUMBER.search(mark):
        return replace(clue, sanity=_number_in(mark))
    return clue if means(words, "core") or (_is_spend(mark) and _number_in(mark) == 0) else None


def _is_spend(words: str) -> bool:
    """`Benefit (2)`, `1-point spend`, `Gasto de 1 punto`."""
    found = fold(_NUMBER.sub("", words)).split()
    return bool(found) and _spend_words().issuperset(found) and max(map(len, found)) > 1


@cache
def _spend_words() -> frozenset[str]:
    return frozenset(w for each in named("prep-word", "spend").spellings for w in each.split())


def _number_in(words: str) -> int | None:
    found = _NUMBER.search(words)
    return int(found[0]) if found else None
