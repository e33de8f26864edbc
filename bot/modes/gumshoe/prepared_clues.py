"""Plants the clues of a prep file. Clues have no names, so a reimport matches them by content."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.features.casefile.parts import Change, ClueImportResult, ClueReader, WrittenClue
from bot.features.casefile.subjects import subject_id
from bot.modes.gumshoe import benefits, clues, specialities
from bot.modes.gumshoe.clues import Clue
from bot.modes.gumshoe.rules.abilities import WITH_SPECIALITIES
from bot.table import roster
from bot.table.table import Table

_MIN_SIMILARITY = 75


def reader(table: Table) -> ClueReader:
    """Return what checks a prep file's clues against the abilities that this party may use."""
    return reader_of(benefits.party_abilities(table))


def reader_of(abilities: Names[str]) -> ClueReader:
    def are_abilities(typed: str) -> bool:
        try:
            return bool(specialities.find_all(abilities, typed, whole_names=True))
        except Refusal:
            return False

    return ClueReader(are_abilities, lambda written: clues.from_written(written, abilities))


def plant(table: Table, source: str, written: Sequence[WrittenClue]) -> ClueImportResult:
    """Plant a file's clues, updating any that were planted before, and report what changed."""
    abilities = benefits.party_abilities(table)
    new = [replace(clues.from_written(each, abilities), source=source) for each in written]
    earlier, unmatched = _match_planted(table, new)
    changes = [_put(table, clue, earlier.get(at)) for at, clue in enumerate(new)]
    clues.require_room(table, 0)
    distinct = {clue.ways: (clue, each) for clue, each in zip(new, written, strict=True)}
    has_party = bool(roster.whole_party(table))
    checked = [pair for pair in distinct.values() if has_party or _has_only_odd_ways(pair[0])]
    return ClueImportResult(
        changes,
        [each for clue, each in checked if not clues.is_findable(table, clue)],
        [each.text for each in unmatched if each.source == source and not each.found],
    )


def _has_only_odd_ways(clue: Clue) -> bool:
    """Return whether each way names a speciality that no sheet is likely to have.

    Such brackets, as in `History (if they ask)`, are more often the GM's remark.
    """
    fields = (way.field for way in clue.ways)
    return all(each.speciality and each.ability not in WITH_SPECIALITIES for each in fields)


def _put(table: Table, clue: Clue, old: Clue | None) -> Change:
    if old is None:
        if clue.fingerprint in clues.exhausted(table, clue.place).fingerprints:
            return Change.SAME
        table.documents.put(replace(clue, id=table.new_id()))
        return Change.NEW
    clue = replace(clue, id=old.id, found=old.found, finders=old.finders, file=old.file)
    table.documents.put(clue)
    return Change.SAME if replace(clue, source=old.source) == old else Change.CHANGED


def _match_planted(table: Table, new: Sequence[Clue]) -> tuple[dict[int, Clue], list[Clue]]:
    """Match new clues to planted ones, trying the surest test first.

    Return the matches by index in `new`, and the planted clues that matched nothing.
    """
    by_place: defaultdict[int, list[Clue]] = defaultdict(list)
    for clue in table.documents.all(Clue):
        by_place[subject_id(clue.place)].append(clue)
    table.documents.fetch(clues.ExhaustedClues, {subject_id(each.place) for each in new})
    earlier: dict[int, Clue] = {}
    unsettled = dict(enumerate(new))
    for is_the_same in _MATCHERS:
        for at, clue in list(unsettled.items()):
            there = by_place[subject_id(clue.place)]
            if old := next((each for each in there if is_the_same(each, clue)), None):
                there.remove(old)
                earlier[at] = old
            if old or clue.fingerprint in clues.exhausted(table, clue.place).fingerprints:
                del unsettled[at]
    return earlier, [each for there in by_place.values() for each in there]


def _is_reworded(old: Clue, new: Clue) -> bool:
    from rapidfuzz import fuzz  # megabytes that most processes never need

    return (
        old.source == new.source
        and fuzz.ratio(old.text, new.text, score_cutoff=_MIN_SIMILARITY) > 0
    )


def _is_rewritten(old: Clue, new: Clue) -> bool:
    return old.source == new.source and old.ways == new.ways and not old.found


_MATCHERS: tuple[Callable[[Clue, Clue], bool], ...] = (
    lambda old, new: old.text == new.text,
    _is_reworded,
    _is_rewritten,
)
