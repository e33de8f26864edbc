"""How things stand for whoever asks for help."""

from dataclasses import dataclass

from bot.features.campaigns import beginning
from bot.features.characters.joining import Application
from bot.features.waiting.inbox import owed_by_caller
from bot.table import roster
from bot.table.packages import Moment
from bot.table.table import Table


@dataclass(frozen=True)
class Situation:
    moment: Moment
    key: str  # it is worded in the line `help-<key>`
    elsewhere: tuple[int, ...] = ()  # the other channels in which they are waited for

    @property
    def may_join(self) -> bool:
        return self.key == "no-character"


def situation_of(table: Table) -> Situation:
    if table.is_gm and not beginning.has_begun(table):
        return Situation(Moment.ARRIVING, "gm")
    if not table.is_gm and roster.active(table) is None:
        has_applied = table.documents.get(Application, table.caller.user_id or 0)
        return Situation(Moment.ARRIVING, "applied" if has_applied else "no-character")
    owed, here = [each.awaited for each in owed_by_caller(table)], table.caller.channel_id
    elsewhere = tuple(dict.fromkeys(each.channel_id for each in owed if each.channel_id != here))
    at_ease = "gm" if table.is_gm else "player"
    key = next((f"{at_ease}.{each.kind}" for each in owed if each.channel_id == here), at_ease)
    return Situation(Moment.FIGHTING if table.fight else Moment.PLAYING, key, elsewhere)
