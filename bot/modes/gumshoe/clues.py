"""Clues: planted unseen, and found with no roll and no cost."""

from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.names import Named, Names, as_typed
from bot.core.refusal import Refusal
from bot.core.text import clean_text, fold, shorten
from bot.core.wording import Wording
from bot.features.waiting import waits
from bot.modes.gumshoe import benefits
from bot.modes.gumshoe.attempts import AbilityFailed
from bot.modes.gumshoe.common import all_abilities, require_gumshoe, sheet_of
from bot.rules.events import Event
from bot.rules.gumshoe import illnesses, spends
from bot.rules.gumshoe.abilities import buys_benefits
from bot.rules.gumshoe.investigator import Investigator
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.documents import Document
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

    on_demand = True

    @property
    def key(self) -> int:
        return self.id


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
    table: Table, ability: str, text: str, benefit: str | None, cost: int | None, scene: int | None
) -> None:
    require_gumshoe(table, "check", gm=True)
    if len(table.documents.all(Clue)) >= limits.PREPARED:
        raise Refusal("too-many-clues", limit=limits.PREPARED)
    if cost is not None and not benefit:
        raise Refusal("cost-needs-benefit")
    now, named = table.timeline.scene, benefits.party_abilities(table).find(ability)
    clue = Clue(
        table.new_id(),
        now if scene is None else limits.within("scene", scene, lowest=now),
        named.thing,
        named.label,
        clean_text(text, _CLUE_LENGTH),
        clean_text(benefit, _CLUE_LENGTH) if benefit else "",
        1 if cost is None else limits.within("cost", cost, *spends.COSTS),
        thread=table.caller.channel_id if table.caller.parent_id and scene is None else None,
    )
    findable = any(_trained_in(sheet_of(each), clue.ability) for each in roster.whole_party(table))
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
    character = roster.acting(table, name)
    sheet = sheet_of(character)
    ability = all_abilities(table, sheet).find(typed)
    if not buys_benefits(ability.thing):
        raise Refusal("finds-no-clues", ability=ability.label)
    searched = Searched(character.name, ability.label, bool(_trained_in(sheet, ability.thing)))
    if not searched.is_trained:
        table.tell(searched)
        return
    ruined = illnesses.is_ruined(sheet, ability.thing)
    clues = [] if ruined else _findable(table, sheet, ability.thing)
    if clues:
        table.tell(replace(searched, found=tuple(clue.text for clue in clues)))
    else:
        table.tell(replace(searched, pings=() if waits.wait_for_gm(table) else table.settings.gms))
    if ruined:
        table.tell(AbilityFailed(character.name, ability.label), Audience.GM)
    for clue in (each for each in clues if not each.found):
        table.documents.put(replace(clue, found=True))
        if clue.benefit:
            key = _trained_in(sheet, clue.ability)[0]
            benefits.make_offer(
                table, Named(key, sheet.label(key), ()), clue.cost, "", clue.benefit
            )


def drop_this_scenes(table: Table) -> None:
    over = [clue for clue in table.documents.all(Clue) if clue.scene <= table.timeline.scene]
    for clue in over:
        table.documents.remove(clue)
    if missed := tuple(clue for clue in over if not clue.found):
        table.tell(CluesDropped(missed), Audience.CALLER)


def _findable(table: Table, sheet: Investigator, ability: str) -> list[Clue]:
    using = set(_trained_in(sheet, ability))
    here = [c for c in table.documents.all(Clue) if c.scene == table.timeline.scene]
    here = [clue for clue in here if clue.thread in (None, table.caller.channel_id)]
    clues = [clue for clue in here if using & set(_trained_in(sheet, clue.ability))]
    return [clue for clue in clues if not clue.found] or clues


def _trained_in(sheet: Investigator, ability: str) -> list[str]:
    """The ability and its specialities, such as Languages (Latin), that have a rating."""
    specialities = (
        key
        for key, stat in sheet.stats.items()
        if key.startswith(f"{ability}-") and "(" in (stat.name or "")
    )
    return [key for key in (ability, *specialities) if sheet.rating(key)]
