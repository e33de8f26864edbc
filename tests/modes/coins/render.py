from bot.render.draft import describe
from tests.modes.coins.rules import BellTolled, Prayed


@describe.register
def _prayed(event: Prayed, draft):
    draft.heading(event.who, draft.formatter.say("prayed"))


@describe.register
def _bell_tolled(event: BellTolled, draft):
    draft.say("bell-tolled")
