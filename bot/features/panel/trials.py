"""Learning whether the rules would refuse something, without doing it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.features.panel.actors import Actor, Timing
from bot.features.panel.offers import Deed
from bot.table.rehearsal import rehearsal
from bot.table.table import Table


def way_to(deed: Deed, timing: Timing, done: bool) -> Callable[[Table], None] | None:
    """None if it has to wait for the turn, and cannot be queued."""
    if deed.takes_turn and timing is Timing.WAITING:
        return deed.queue
    return lambda table: deed.play(table, done)


def refusal_of(
    table: Table, actors: Sequence[Actor], action: Callable[[Table], None]
) -> Refusal | None:
    """With the sheets as the caller sees them, so that a missing button gives nothing away."""
    try:
        with rehearsal(table) as trial:
            for each in actors:
                if each.sheet != each.character.sheet:
                    trial.documents.put(replace(each.character, sheet=each.sheet))
            action(trial)
    except Refusal as refusal:
        return refusal
    return None


def would_work(table: Table, actor: Actor, deed: Deed) -> bool:
    action = way_to(deed, actor.timing, done=False)
    return action is not None and refusal_of(table, [actor], action) is None
