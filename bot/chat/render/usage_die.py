"""Events of the usage-die mode."""

from bot.chat.render.draft import Draft, describe
from bot.core.wording import Term
from bot.rules.usage_die.resources import SanityDieChosen
from bot.table.modes.usage_die.resources import HorrorFaced


@describe.register
def _sanity_die_chosen(event: SanityDieChosen, draft: Draft) -> None:
    attribute = Term(f"stat-{event.attribute}")
    draft.say("sanity-die", face=event.face, attribute=attribute, value=event.value, die=event.die)


@describe.register
def _horror_faced(event: HorrorFaced, draft: Draft) -> None:
    draft.say("horror-faced", grade=Term(f"choice-{event.grade}"))
