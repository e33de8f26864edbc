"""A handout pinned to a fight's tracker."""

from dataclasses import dataclass

from bot.core.refusal import Refusal
from bot.features.casefile.handouts import Handout
from bot.features.fights.turns import require_fight
from bot.rules.events import Event
from bot.table.documents import Document
from bot.table.excerpts import Excerpt
from bot.table.state import Fight
from bot.table.table import Table


@dataclass(frozen=True)
class Map(Document, tag="map"):
    fight: int
    handout: Excerpt  # as it was given

    @property
    def key(self) -> int:
        return self.fight


@dataclass(frozen=True)
class MapPinned(Event, tag="map-pinned"):
    name: str


def pin(table: Table, handout_id: int) -> None:
    table.require_gm()
    fight, handout = require_fight(table), table.documents.get(Handout, handout_id)
    if handout is None or not handout.holders:
        raise Refusal("stale-button")
    table.documents.put(Map(fight.id, handout.excerpt))
    table.tell(MapPinned(handout.name))


def name_for(table: Table, fight: Fight) -> str | None:
    pinned = table.documents.get(Map, fight.id)
    return pinned.handout.title if pinned else None


def shown(table: Table) -> tuple[int, list[Excerpt]]:
    pinned = table.documents.get(Map, require_fight(table).id)
    if pinned is None:
        raise Refusal("stale-button")
    return table.campaign.id, [pinned.handout]


def drop_those_of_ended_fights(table: Table) -> None:
    for pinned in table.documents.at_hand(Map):
        if all(fight.id != pinned.fight for fight in table.documents.all(Fight)):
            table.documents.remove(pinned)
