"""Clues that the GM plants in secret for a scene or a place, and their listing and removal."""

from dataclasses import replace
from zlib import crc32

from bot.core import limits
from bot.core.names import Named, Names
from bot.core.refusal import Refusal
from bot.core.text import clean_name, clean_text, fold, shorten
from bot.core.wording import Wording
from bot.features.casefile.parts import Benefit, UnfoundClue, WrittenClue
from bot.features.casefile.subjects import places_here, subject_id
from bot.modes.gumshoe import benefits, sanity, specialities
from bot.modes.gumshoe.common import require_gumshoe, sheet_of
from bot.modes.gumshoe.rules import spends
from bot.modes.gumshoe.rules.abilities import MYTHOS
from bot.modes.gumshoe.specialities import ClueAbility, trained_in
from bot.rules.events import Event
from bot.table import roster, scenes
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.excerpts import Excerpt, Genre, Quotable
from bot.table.table import Table
from bot.table.uploads import KeptFile, Upload

MOST_CLUES = 500
MOST_ABILITIES = 10
_CLUE_LENGTH = 1_500


class Clue(Document, tag="clue"):
    """A planted clue, with the abilities that find it and the benefits that it puts on offer."""

    id: int
    scene: int  # of the timeline; 0 if it is for a place, or for a scene with a cast
    ability: str
    label: Wording
    text: str
    benefit: str = ""
    cost: int = 1
    found: bool = False
    thread: int | None = None  # the only one where it can be found
    sanity: int | None = None  # what it costs through Cthulhu Mythos; None asks the GM
    finders: tuple[int, ...] = ()
    other_ways: tuple[ClueAbility, ...] = ()
    place: str = ""  # a place's clue outlasts the scene, until it is found
    scene_id: int = scenes.NO_SCENE
    private: bool = False
    file: KeptFile | None = None
    source: str = ""  # the title of the prep file that it came from
    more_benefits: tuple[Benefit, ...] = ()

    on_demand = True

    @property
    def key(self) -> int:
        return self.id

    @property
    def ways(self) -> tuple[ClueAbility, ...]:
        """Every ability that finds the clue."""
        return (ClueAbility(self.ability, self.label), *self.other_ways)

    @property
    def benefits(self) -> tuple[Benefit, ...]:
        return (Benefit(self.benefit, self.cost), *self.more_benefits) if self.benefit else ()

    @property
    def labels(self) -> tuple[Wording, ...]:
        return tuple(each.label for each in self.ways)

    @property
    def fingerprint(self) -> int:
        """A checksum of the text, by which an import recognises a clue that was already found."""
        return crc32(fold(self.text).encode())

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        clue = Excerpt(Genre.CLUE, self.text, self.place, (self.file,) if self.file else ())
        texts = (self.benefit, *(each.text for each in self.more_benefits))
        return (clue, *(Excerpt(Genre.CLUE, text, self.place) for text in texts))


class ExhaustedClues(Document, tag="exhausted-clues"):
    """The imported clues of a place that were found in earlier scenes.

    A later import does not plant them again.
    """

    subject: int
    fingerprints: tuple[int, ...] = ()

    on_demand = True

    @property
    def key(self) -> int:
        return self.subject


class CluePlanted(Quotable, tag="clue-planted"):
    clue: Clue
    nobody_can_find: bool

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        return self.clue.excerpts


class CluesDropped(Event, tag="clues-dropped"):
    clues: tuple[Clue, ...]


def plant(table: Table, written: WrittenClue, scene: int | None, upload: Upload | None) -> None:
    require_gumshoe(table, "check", gm=True)
    clue = from_written(written, benefits.party_abilities(table))
    clue = replace(clue, file=table.keep(upload) if upload else None)
    here, now = scenes.id_here(table), table.timeline.scene
    if scene is not None and (clue.place or here):
        raise Refusal("scene-or-place")
    if scene is not None:
        clue = replace(clue, scene=limits.within("scene", scene, lowest=now))
    elif here and not clue.place:
        clue = replace(clue, scene_id=here)
    elif not clue.place:
        thread = table.caller.channel_id if table.caller.parent_id else None
        clue = replace(clue, scene=now, thread=thread)
    require_room(table, 1)
    clue = table.documents.put(replace(clue, id=table.new_id()))
    table.emit(CluePlanted(clue, not is_findable(table, clue)), Audience.GM)


def from_written(written: WrittenClue, abilities: Names[str]) -> Clue:
    """Check a clue as it was written, and return it with no id or scene yet."""
    if written.cost is not None and not written.benefit:
        raise Refusal("cost-needs-benefit")
    named = specialities.find_all(abilities, written.abilities)
    ways = list(dict.fromkeys(ClueAbility(each.thing, each.label) for each in named))
    if len(ways) > MOST_ABILITIES:
        raise Refusal("too-many-ways", limit=MOST_ABILITIES)
    if written.sanity is not None and all(each.field.ability != MYTHOS for each in ways):
        raise Refusal("sanity-needs-mythos")
    return Clue(
        id=0,
        scene=0,
        ability=ways[0].ability,
        label=ways[0].label,
        text=clean_text(written.text, _CLUE_LENGTH),
        benefit=clean_text(written.benefit, _CLUE_LENGTH) if written.benefit else "",
        cost=1 if written.cost is None else limits.within("cost", written.cost, *spends.COSTS),
        sanity=None if written.sanity is None else sanity.valid_loss("sanity", written.sanity),
        other_ways=tuple(ways[1:]),
        place=clean_name(written.place) if written.place else "",
        private=written.private,
        more_benefits=tuple(
            Benefit(
                clean_text(b.text, _CLUE_LENGTH), limits.within("cost", b.cost or 1, *spends.COSTS)
            )
            for b in written.more_benefits
        ),
    )


def require_room(table: Table, more: int) -> None:
    """Refuse if that many more clues would take the campaign over its limit."""
    if len(table.documents.all(Clue)) + more > MOST_CLUES:
        raise Refusal("too-many-clues", limit=MOST_CLUES)


def is_findable(table: Table, clue: Clue) -> bool:
    """Return whether anyone in the party has an ability that finds the clue."""
    party = roster.whole_party(table)
    return any(trained_in(sheet_of(each), way.field) for each in party for way in clue.ways)


def in_this_scene(table: Table) -> list[Clue]:
    here, places = scenes.id_here(table), places_here(table)

    def is_here(clue: Clue) -> bool:
        if clue.place:
            return subject_id(clue.place) in places
        return clue.scene_id == here and (bool(here) or clue.scene <= table.timeline.scene)

    return list(filter(is_here, table.documents.all(Clue)))


def planted(table: Table) -> list[Clue]:
    """Return every clue for the GM, in order of place and scene."""
    require_gumshoe(table, "check", gm=True)
    return sorted(table.documents.all(Clue), key=lambda clue: (fold(clue.place), clue.scene))


def listed(table: Table) -> tuple[list[Clue], int]:
    """Return the clues for the GM's list, and the number left out for being in other places."""
    every, places = planted(table), places_here(table)
    shown = [each for each in every if not each.place or subject_id(each.place) in places]
    return shown, len(every) - len(shown)


def unfound(table: Table) -> list[UnfoundClue]:
    return [
        UnfoundClue(
            place, c.labels, c.text, tuple(b.text for b in c.benefits), c.private, c.file, c.source
        )
        for place, c in _unfound_by_place(table)
    ]


def discard(table: Table, subject: int) -> None:
    """Remove the unfound clues of the place or scene that has that subject number."""
    for place, clue in _unfound_by_place(table):
        if subject_id(place) == subject:
            table.documents.remove(clue)


def _unfound_by_place(table: Table) -> list[tuple[str, Clue]]:
    scene_names = {each.id: each.name for each in scenes.all_open(table)}
    every = table.documents.all(Clue)
    return [(c.place or scene_names.get(c.scene_id, ""), c) for c in every if not c.found]


def names(table: Table) -> Names[Clue]:
    labelled = ((each, shorten(each.text, limits.NAME_LENGTH)) for each in planted(table))
    return Names("clue", (Named(c, label, (fold(label), fold(c.text))) for c, label in labelled))


def remove(table: Table, typed: str) -> None:
    clue = names(table).pick(typed)
    table.documents.remove(clue)
    table.emit(CluesDropped((clue,)), Audience.GM)


def drop_scene_clues(table: Table) -> None:
    """Remove the clues and offers of a scene that is ending, and list the missed clues.

    A place's unfound clues stay. The list goes to the caller alone.
    """
    benefits.drop_scene_offers(table)
    over = [clue for clue in in_this_scene(table) if clue.found or not clue.place]
    for clue in over:
        table.documents.remove(clue)
        if clue.source:
            old = exhausted(table, clue.place)
            table.documents.put(replace(old, fingerprints=(*old.fingerprints, clue.fingerprint)))
    if missed := tuple(clue for clue in over if not clue.found):
        table.emit(CluesDropped(missed), Audience.CALLER)


def exhausted(table: Table, place: str) -> ExhaustedClues:
    """Return the record of a place's imported clues that were found in earlier scenes."""
    return table.documents.get(ExhaustedClues, subject_id(place)) or ExhaustedClues(
        subject_id(place)
    )
