"""This module parses a clue as a GM writes it in a prep file.

An example is `Occult, History (private): A sigil. Spend 1: It is Dagon's.` A "mark" is an
annotation such as `private`, `core`, a Sanity loss or a cost.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from bot.core.text import capitalised, fold, split_items
from bot.core.value import Value
from bot.features.casefile.parts import WrittenClue
from bot.features.casefile.prep import asides, labels
from bot.features.casefile.prep.labels import LabelKind, is_keyword, plain, split_lead
from bot.features.casefile.prep.outline import BlockKind, OutlineBlock
from bot.locales.vocabulary import named

_ASIDE = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
_LAST_ASIDE = re.compile(r"(.*?)[(\[]((?:[^()\[\]]|\([^()]*\)){1,120})[)\]]\.?")
_FIRST_ASIDE = re.compile(r"[(\[]((?:[^()\[\]]|\([^()]*\)){1,120})[)\]][ :]*(.*)")
_SUB_ITEM = re.compile(r"\n\s*(?:(?:[-*+]|[0-9]+[.)])\s+|\n)")
_CLAUSE_END = re.compile(r"(?<=[.!?…»”\");,—–])\s|\s(?=[*_]*[(\[])|\n")
_NUMBER = re.compile(r"[0-9]{1,9}")
_PADLOCK = re.compile(" ?🔒\ufe0f?")  # the bot's own mark for a private clue
_LONGEST_PRICE = 9  # words


class ClueLine(Value):
    clue: WrittenClue  # with no text, it is only a benefit
    notes: tuple[str, ...] = ()  # the GM's own words under it


def read(block: OutlineBlock, place: str, are_abilities: Callable[[str], bool]) -> ClueLine | None:
    """Parse a block as a clue, or return None if it has no ability or nothing to reveal."""
    first, *others = _pieces(block.text)
    abilities, text = _abilities_and_text(_PADLOCK.sub("", first), are_abilities)
    clue = WrittenClue(place, abilities, capitalised(plain(text)), line=block.line)
    clue = _with_marks(replace(clue, private=bool(_PADLOCK.search(first))))
    if clue.text and not clue.benefit and asides.is_about_a_spend(clue.text):
        cost = asides.cost_in(clue.text)
        clue = replace(clue, text="", benefit=_benefit_text(clue.text), cost=cost)
    if not clue.abilities or not (clue.text or clue.benefit or others):
        return None
    notes, prices = [], []
    for piece in others:
        lead, rest = split_lead(piece)
        if _is_spend(lead) and _is_price(plain(rest)):  # as in a table's column of costs
            prices.append(piece)
        elif _is_spend(lead):
            price, benefit = _split_price(rest) or (lead, rest)
            clue = clue.with_benefit(capitalised(plain(benefit)), _number_in(price))
        elif asides.is_about_a_spend(piece) and not _is_note(piece):
            clue = clue.with_benefit(_benefit_text(plain(piece)), asides.cost_in(piece))
        elif (marked := _with_mark(clue, plain(piece))) is not None:
            clue = marked
        elif not clue.text and labels.kind_of(lead) is not LabelKind.NOTE:
            clue = replace(clue, text=capitalised(plain(piece)))
        else:
            notes.append(piece)
    if prices and clue.benefit and clue.cost is None:
        clue = replace(clue, cost=_number_in(prices.pop(0)))
    return ClueLine(clue, (*notes, *(each for each in prices if _number_in(each))))


def _split_price(text: str) -> tuple[str, str] | None:
    """Split a benefit into its price and its text, as in `2: …` or `… (2 points)`, if it can."""
    readings = (split_lead(text), *_bracketed_readings(text))
    return next((each for each in readings if _is_spend(each[0]) or _is_price(each[0])), None)


def _is_price(words: str) -> bool:
    """Return whether words are only a number of points: `2`, or `2 points`."""
    return bool(_NUMBER.search(words)) and (len(words) == 1 or _is_spend(words))


def _is_note(piece: str) -> bool:
    return labels.kind_of_line(piece) is LabelKind.NOTE


def _benefit_text(sentence: str) -> str:
    """Return a spend's benefit, without an opening such as `With a 1-point spend,`."""
    price, *rest = re.split(r"[,:] ", sentence, maxsplit=1)
    is_opening = rest and asides.is_about_a_spend(price) and len(price.split()) <= _LONGEST_PRICE
    return capitalised(rest[0] if is_opening else sentence)


def rows_as_items(
    table: OutlineBlock, are_abilities: Callable[[str], bool]
) -> Iterator[OutlineBlock]:
    """Yield each row of a Markdown table as the equivalent list item for a clue.

    Other columns become sub-items, which end up as GM notes unless they are spends or marks.
    """
    header, *rows = table.rows
    ability_column = next(
        (at for at, title in enumerate(header) if is_keyword(title, "ability")), None
    )
    for line, row in enumerate(rows, table.line + 2):
        guessed = next((at for at, cell in enumerate(row) if are_abilities(plain(cell))), 0)
        cells = [(plain(title), cell) for title, cell in zip(header, row, strict=True)]
        _, abilities = cells.pop(guessed if ability_column is None else ability_column)
        titled = (each for each in cells if labels.kind_of(each[0]) is LabelKind.CLUE)
        clue_cell = next(titled, cells[0] if cells else ("", ""))
        others = (f"\n- {title}: {cell}" for title, cell in cells if cell.strip("-–— "))
        rest = "".join(each for each in others if each != f"\n- {clue_cell[0]}: {clue_cell[1]}")
        yield OutlineBlock(BlockKind.ITEM, line, f"{plain(abilities)}: {clue_cell[1]}{rest}")


def without_marks(abilities: str) -> str:
    """Return a list of abilities without marks such as `(private)`."""
    return _with_marks(WrittenClue("", abilities, "")).abilities


def _pieces(markdown: str) -> list[str]:
    """Split a clue's text at each sub-item, and before each spend or labelled note."""
    pieces: list[str] = []
    items = _SUB_ITEM.split(labels.unbulleted(markdown))
    for item in (part for each in items for part in _split_before_spends(each)):
        first, *clauses = _CLAUSE_END.split(item.strip())
        pieces.append(first)
        for at, clause in enumerate(clauses):
            opening = re.sub(r"^[*_]*[(\[](?![^\[\]]*\]\()", "", clause)
            ahead = " ".join([opening, *clauses[at + 1 : at + 2]]).partition(".")[0]
            lead = split_lead(_with_brackets_paired(ahead))[0]
            if _has_own_text(pieces[-1]) and (
                _is_spend(lead) or labels.kind_of(lead) is LabelKind.NOTE
            ):
                pieces.append(opening)
            else:
                pieces[-1] += f" {clause}"
    return [_with_brackets_paired(labels.unbulleted(each)).rstrip(";,") for each in pieces]


def _split_before_spends(item: str) -> tuple[str, ...]:
    """Split an item before each sentence about a spend that follows the clue's own text."""
    for at, sentence in asides.sentences(item):
        before = item[:at].strip()
        if asides.is_about_a_spend(sentence) and _has_own_text(before):
            is_in_note = any(_is_note(each.lstrip("([")) for _, each in asides.sentences(before))
            return (
                (item,) if is_in_note else (before, *_split_before_spends(item[at:].lstrip("([")))
            )
    return (item,)


def _has_own_text(piece: str) -> bool:
    """Return whether a piece already has text of its own, and is not just a label.

    For example, `Occult` is still only a label when `(1 point):` comes next.
    """
    return bool(split_lead(piece)[0] and split_lead(piece)[1]) or piece.endswith(
        (".", "!", "?", ")")
    )


def _with_brackets_paired(text: str) -> str:
    for opening, closing in ("()", "[]"):
        if text.count(closing) > text.count(opening):
            text = "".join(text.rsplit(closing, 1))
    return text


def _abilities_and_text(written: str, are_abilities: Callable[[str], bool]) -> tuple[str, str]:
    """Split a clue into its abilities and its text, skipping any label such as `Clue:`.

    The abilities may also be in the label's brackets, as in `Clue (Occult):`.
    """
    lead, rest = split_lead(written)
    label, _, aside = lead.removesuffix(")").partition("(")
    if labels.kind_of(label) is LabelKind.CLUE:
        marks = f"{label}, {aside}" if is_keyword(label, "private") else aside
        if without_marks(marks):
            return marks, rest
        abilities, text = _split_unlabelled(rest, are_abilities)
        return f"{abilities}, {marks}", text
    return _split_unlabelled(written, are_abilities)


def _split_unlabelled(written: str, are_abilities: Callable[[str], bool]) -> tuple[str, str]:
    """Split a clue that has no label into its abilities and its text.

    The abilities come first, or in brackets at either end. If none is recognised, whatever comes
    before the separator is taken for them.
    """
    readings = [split_lead(written), (plain(written), ""), *_bracketed_readings(written)]
    return next((each for each in readings if are_abilities(without_marks(each[0]))), readings[0])


def _bracketed_readings(written: str) -> Iterator[tuple[str, str]]:
    """Yield what is in brackets at either end of a text, each time with the rest of the text."""
    if first := _FIRST_ASIDE.fullmatch(plain(written)):
        yield first[1], first[2]
    if last := _LAST_ASIDE.fullmatch(plain(written)):
        yield last[2], last[1]


def _with_marks(clue: WrittenClue) -> WrittenClue:
    """Apply and remove the marks, such as `(private)`, in a clue's abilities and text.

    Brackets that hold anything else are left in place.
    """
    for aside in _ASIDE.finditer(clue.text):
        bare = replace(clue, text=clue.text.replace(aside[0], "", 1).strip())
        marked, left = _apply_listed_marks(bare, aside[1])
        clue = clue if left or not aside[1] else marked
    abilities = clue.abilities
    for aside in _ASIDE.finditer(clue.abilities):
        clue, left = _apply_listed_marks(clue, aside[1])
        abilities = abilities.replace(aside[0], f" ({left})" if left else "", 1)
    clue, left = _apply_listed_marks(clue, abilities)
    return replace(clue, abilities=left)


def _apply_listed_marks(clue: WrittenClue, listed: str) -> tuple[WrittenClue, str]:
    """Apply the marks in a list to a clue, and return it with the items that are not marks."""
    left = []
    for item in split_items(listed):
        marked = _with_mark(clue, item)
        if marked is None and _is_spend(item):
            marked = replace(clue, text="", benefit=clue.text, cost=_number_in(item))
        clue = marked or clue
        left += [] if marked else [item]
    return clue, ", ".join(left)


def _with_mark(clue: WrittenClue, mark: str) -> WrittenClue | None:
    """Return the clue with one mark applied, or None if the text is not a mark."""
    words = fold(_NUMBER.sub("", mark))
    if is_keyword(words, "private"):
        return replace(clue, private=True)
    if is_keyword(words, "sanity") and _NUMBER.search(mark):
        return replace(clue, sanity=_number_in(mark))
    return (
        clue if is_keyword(words, "core") or (_is_spend(mark) and _number_in(mark) == 0) else None
    )


def _is_spend(words: str) -> bool:
    """Return whether words label a spend: `Benefit (2)`, `1-point spend`, `Gasto de 1 punto`."""
    found = fold(_NUMBER.sub("", words)).split()
    return bool(found) and _spend_words().issuperset(found) and max(map(len, found)) > 1


@cache
def _spend_words() -> frozenset[str]:
    return frozenset(w for each in named("prep-word", "spend").spellings for w in each.split())


def _number_in(words: str) -> int | None:
    found = _NUMBER.search(words)
    return int(found[0]) if found else None
