"""Renders the making, marking and closing of maps."""

from bot.features.maps.making import MapOpened
from bot.render.draft import Draft, describe


@describe.register
def _opened(event: MapOpened, draft: Draft) -> None:
    draft.say("map-made", name=event.name, size=f"{event.width}×{event.height}")
