"""Renders the messages that carry a map's picture, and has the picture drawn at delivery."""

from collections.abc import Mapping

from bot.features.fights.buttons import WHOLE_MAP
from bot.features.maps.buttons import VIEW_MAP
from bot.features.maps.picture import MapPicture
from bot.features.maps.pinning import PinnedMap
from bot.features.maps.render.picture_words import alt_text
from bot.features.maps.views import MapView
from bot.features.waiting.render import add_act_button
from bot.render.draft import Draft, draw, pinned_message
from bot.render.formatter import Formatter
from bot.table.posts import Message
from bot.table.uploads import Upload

FILE_NAME = "map.webp"  # never the map's own name, which may give the place away


def write_view(view: MapView, draft: Draft) -> None:
    formatter, is_for_gm = draft.formatter, view.picture.is_for_gm
    draft.campaign_id = view.campaign_id
    draft.say("map-view-for-gm" if is_for_gm else "map-view", name=view.name or "")
    draft.illustrate(view.picture)
    if view.is_cropped_smaller:
        label = formatter.say("button-map-close-up" if view.is_whole else "button-whole-map")
        draft.button(label, VIEW_MAP, int(not view.is_whole), int(not is_for_gm))
    if view.offers_players_view:
        draft.button(formatter.say("button-players-view"), VIEW_MAP, int(view.is_whole), 1)


@pinned_message.register
def _pinned(pinned: PinnedMap, formatter: Formatter, campaign_id: int) -> Message:
    draft = Draft(formatter, campaign_id)
    if pinned.over:
        draft.say("map-pin-on-tracker" if pinned.gave_way_to_fight else "map-pin-over")
    else:
        draft.say("map-pin")
        draft.illustrate(pinned.picture)
        add_act_button(draft)
        draft.button(formatter.say("button-whole-map"), WHOLE_MAP)
    return draft.messages()[0]


@draw.register
def _draw(picture: MapPicture, contents: Mapping[str, bytes]) -> Upload:
    from bot.features.maps.render.drawing import canvas  # Pillow is slow to load

    return Upload(FILE_NAME, canvas.encoded(picture, contents), alt_text=alt_text(picture))
