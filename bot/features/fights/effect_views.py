"""The effects that are running, as the tracker and `/effect list` show them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from bot.features.fights import effect_clock, effects, ongoing
from bot.features.fights.ongoing import Home
from bot.rules.events import Notice
from bot.rules.turns.effects import Effect
from bot.table import directory, roster, sight
from bot.table.state import Character, Fight
from bot.table.table import Table


@dataclass(frozen=True)
class ShownEffect:
    effect: Effect
    cause: str | None  # as whose turn opens it ends
    targets: tuple[str, ...]
    rounds: int  # left; 0 if `seconds` says it better, or it has no end
    seconds: int | None


@dataclass(frozen=True)
class StillRunning(Notice):
    effects: tuple[Effect, ...]


def listed(table: Table) -> list[ShownEffect]:
    """All for the GM. A player sees those on the party and on whoever fights here."""
    ids = [target for each in ongoing.everything(table) for target in each.targets]
    if not table.is_gm:
        ids = [each.id for each in directory.players(table) if not sight.is_hidden(table, each.id)]
        ids += (each.id for each in roster.in_sight(table, table.fight))
    seen = {each.id: each for each in ongoing.targets_of(table, ids)}
    return [each for home in ongoing.homes(table) for each in of(table, home, seen, table.is_gm)]


def briefly(shown: Iterable[ShownEffect]) -> Iterator[ShownEffect]:
    """For the tracker: a known effect's name is enough, and its rows name the conditions."""
    for each in shown:
        if not each.effect.key:
            yield each
        elif not (each.effect.is_condition and each.effect.ends_in_round is None):
            yield replace(each, effect=each.effect.without_numbers())


def of(
    table: Table, home: Home, seen: dict[int, Character], secrets: bool
) -> Iterator[ShownEffect]:
    for effect in home.effects:
        if not (targets := [seen[each] for each in effect.targets if each in seen]):
            continue
        place = seen.get(effect.ends_with) if isinstance(home, Fight) else None
        is_veiled = not secrets and effects.has_secret_numbers(table, effect, targets)
        shown = effect.said_of(*(each.sheet.gender for each in targets))
        shown = shown.identified() if secrets else shown
        yield ShownEffect(
            shown.without_numbers() if is_veiled else shown,
            place.name if place else None,
            tuple(each.name for each in targets),
            *effects.in_rounds_or_seconds(table, effect_clock.seconds_left(table, home, effect)),
        )
