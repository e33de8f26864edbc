"""Renders a loss of Sanity, and the notes of what is left to the table."""

from bot.modes.free.checks import NotApplied
from bot.modes.free.sanity import LossRolled
from bot.render.dice import roll_with_total
from bot.render.draft import Draft, describe


@describe.register
def _loss_rolled(event: LossRolled, draft: Draft) -> None:
    draft.say("sanity-loss-rolled", amount=roll_with_total(event.amount))


@describe.register
def _not_applied(event: NotApplied, draft: Draft) -> None:
    draft.say(f"unapplied-{event.kind}", name=event.name, who=event.who)
