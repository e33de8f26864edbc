"""Going through with an offer, if it still means what the panel showed."""

from bot.core.refusal import Refusal
from bot.features.panel import memory, pages, trials
from bot.features.panel.form import Picks
from bot.table.table import Table


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__("panel-stale")


def play(table: Table, desk_id: int, code: int, picks: Picks, stamp: int, done: bool) -> None:
    desk = pages.desk_of(table, desk_id)
    offer = desk.offer(code) if desk else None
    filled = desk.fill(offer, picks) if desk and offer else None
    action = trials.way_to(filled.deed, desk.timing, done) if desk and filled else None
    if not (desk and filled and action and filled.is_complete and filled.stamp == stamp):
        raise Stale
    action(table)
    if desk.actor:
        memory.keep(table, desk.actor.character, code, filled.menus)
