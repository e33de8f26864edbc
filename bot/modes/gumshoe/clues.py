"""Clues: planted unseen, and found with no roll and no cost."""

from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.names import Named, Names, as_typed
from bot.core.refusal import Refusal
from bot.core.text import clean_text, fold, shorten
from bot.core.wording import Wording
from bot.features.waiting import waits
from bot.modes.gumshoe import benefits, fitness, megalomania, revelations, specialities
from bot.modes.gumshoe.common import require_gumshoe, sheet_of
from bot.modes.gumshoe.specialities import Field, field_of, trained_in
from bot.rules.events import Event
from bot.rules.gumshoe import illnesses, spends
from bot.rules.gumshoe.abilities import MYTHOS, SANITY, buys_benefits
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table

_CLUE_LENGTH = 1_500


@dataclass(frozen=True)
class Clue(Document, tag="clue"):
    id: int
    scene: int
    ability: str
    label: Wording
    text: str
    benefit: str = ""
    cost: int = 1
    found: bool = False
    thread: int | None = None  # the only place where it can be found
    sanity: int | None = None  # what it costs through Cthulhu Mythos; None asks the GM
    finders: tuple[int, ...] = ()

    on_demand = True

    @property
    def key(self) -> int:
        return self.id

    @property
    def field(self) -> Field:
        return field_of(self.ability, self.label)


@dataclass(frozen=True)
class CluePlanted(Event, tag="clue-planted"):
    clue: Clue
    nobody_can_find: bool


@dataclass(frozen=True)
class CluesDropped(Event, tag="clues-dropped"):
    clues: tuple[Clue, ...]


@dataclass(frozen=True)
class Searched(Event, tag="searched"):
    who: str
    ability: Wording
    is_trained: bool
    found: tuple[str, ...] = ()
    pings: tuple[int, ...] = ()


def plant(
    table: Table,
    ability: str,
    text: str,
    benefit: str | None,
    cost: int | None,
    scene: int | None,
    sanity: int | None,
) -> None:
    require_gumshoe(table, "check", gm=True)
    if len(table.documents.all(Clue)) >= limits.PREPARED:
        raise Refusal("too-many-clues", limit=limits.PREPARED)
    if cost is not None and not benefit:
        raise Refusal("cost-needs-benefit")
    now, named = table.timeline.scene, specialities.find(benefits.party_abilities(table), ability)
    if sanity is not None and field_of(named.thing, named.label).ability != MYTHOS:
        raise Refusal("sanity-needs-mythos")
    clue = Clue(
        table.new_id(),
        now if scene is None else limits.within("scene", scene, lowest=now),
        named.thing,
        named.label,
        clean_text(text, _CLUE_LENGTH),
        clean_text(benefit, _CLUE_LENGTH) if benefit else "",
        1 if cost is None else limits.within("cost", cost, *spends.COSTS),
        thread=table.caller.channel_id if table.caller.parent_id and scene is None else None,
        sanity=None if sanity is None else revelations.valid_loss("sanity", sanity),
    )
    findable = any(trained_in(sheet_of(each), clue.field) for each in roster.whole_party(table))
    table.tell(CluePlanted(table.documents.put(clue), not findable), Audience.GM)


def planted(table: Table) -> list[Clue]:
    require_gumshoe(table, "check", gm=True)
    return sorted(table.documents.all(Clue), key=lambda clue: clue.scene)


def names(table: Table) -> Names[Clue]:
    short = (as_typed(each, shorten(each.text, limits.NAME_LENGTH)) for each in planted(table))
    return Names("clue", (replace(n, spellings=(*n.spellings, fold(n.thing.text))) for n in short))


def remove(table: Table, typed: str) -> None:
    clue = names(table).pick(typed)
    table.documents.remove(clue)
    table.tell(CluesDropped((clue,)), Audience.GM)


def find(table: Table, typed: str, name: str | None) -> None:
    require_gumshoe(table, "check")
    character, _ = fitness.begin(table, name)
    fitness.require_able(table, character)
    sheet = sheet_of(character)
    ability = benefits.ability_named(table, sheet, typed)
    field = field_of(ability.thing, ability.label)
    if not buys_benefits(field.ability):
        raise Refusal("finds-no-clues", ability=ability.label)
    training = trained_in(sheet, field)
    searched = Searched(character.name, ability.label, bool(training))
    if not training:
        table.tell(searched)
        return
    ruined = [key for key in training.values() if illnesses.is_ruined(sheet, key)]
    clues = _findable(table, {each: key for each, key in training.items() if key not in ruined})
    if clues:
        table.tell(replace(searched, found=tuple(clue.text for clue in clues)))
    else:
        table.tell(replace(searched, pings=() if waits.wait_for_gm(table) else table.settings.gms))
    if ruined:
        megalomania.note_failure(table, sheet, ruined[0])
    for clue, pool in clues.items():
        finders = tuple(dict.fromkeys((*clue.finders, character.id)))
        table.documents.put(replace(clue, found=True, finders=finders))
        if clue.benefit and not clue.found:
            paid_with = Named(pool, sheet.label(pool), ())
            benefits.make_offer(table, paid_with, clue.cost, "", clue.benefit)
    if field.ability == MYTHOS and SANITY in sheet.stats:
        _charge_sanity(table, character, list(clues))


def drop_this_scenes(table: Table) -> None:
    over = [clue for clue in table.documents.all(Clue) if clue.scene <= table.timeline.scene]
    for clue in over:
        table.documents.remove(clue)
    if missed := tuple(clue for clue in over if not clue.found):
        table.tell(CluesDropped(missed), Audience.CALLER)


def _findable(table: Table, training: dict[Field, str]) -> dict[Clue, str]:
    """The new clues or else the old, each with the pool of the ability that finds it."""
    clues = {
        clue: pool
        for clue in table.documents.all(Clue)
        if clue.scene == table.timeline.scene and clue.thread in (None, table.caller.channel_id)
        for field, pool in training.items()
        if clue.field.covers(field)
    }
    return {clue: pool for clue, pool in clues.items() if not clue.found} or clues


def _charge_sanity(table: Table, finder: Character, clues: list[Clue]) -> None:
    costs = [clue.sanity for clue in clues if finder.id not in clue.finders]
    for cost in filter(None, costs):
        revelations.suffer(table, finder, cost)
    if None in costs or not clues:  # with no clue, the GM has been called already
        revelations.ask_price(table, finder, table.settings.gms if clues else ())
