"""Each scene has its own time. The campaign's clock shows that of the one furthest on.

So an hour at the docks and then an hour in the archive are the same hour.
"""

from collections.abc import Iterator
from dataclasses import replace

from bot.features.fights import ongoing
from bot.rules.turns.effects import Effect
from bot.table import directory, scenes
from bot.table.table import Table


def behind(table: Table) -> int:
    return (scenes.here(table) or table.timeline).behind


def now(table: Table) -> int:
    return table.timeline.seconds - behind(table)


def advance(table: Table, seconds: int) -> None:
    caught_up = min(seconds, behind(table))
    gained, here = seconds - caught_up, scenes.here(table)
    timeline = table.timeline
    lag = timeline.behind + (gained if here else -caught_up)
    table.documents.put(replace(timeline, seconds=timeline.seconds + gained, behind=lag))
    for scene in scenes.all_open(table):
        lag = scene.behind + (-caught_up if scene == here else gained)
        table.documents.put(replace(scene, behind=lag))
    if scenes.all_open(table):
        home = ongoing.outside(table)
        parts = (_retimed(table, each, -caught_up, gained) for each in home.effects)
        ongoing.keep(table, home, [part for each in parts for part in each])


def rejoin(table: Table) -> None:
    """Those outside are not behind a scene whose cast comes back to them."""
    timeline = table.timeline
    if behind(table) < timeline.behind:
        table.documents.put(replace(timeline, behind=behind(table)))


def _retimed(table: Table, effect: Effect, here: int, elsewhere: int) -> Iterator[Effect]:
    """Effects end by the campaign's clock, so their ends move. An NPC's keep to that clock."""
    if effect.ends_at_second is None:
        yield effect
        return
    players = (each.id for each in directory.players(table))
    shifts = {each: here if scenes.is_present(table, each) else elsewhere for each in players}
    for shift in dict.fromkeys(shifts.get(each, 0) for each in effect.targets):
        part = effect.only_on([each for each in effect.targets if shifts.get(each, 0) == shift])
        yield replace(part, ends_at_second=effect.ends_at_second + shift)
