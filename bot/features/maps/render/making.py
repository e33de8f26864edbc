"""Renders the making, marking and closing of maps, which only the GM is told of."""

from bot.core.wording import Term
from bot.features.maps.keeping import MapClosed
from bot.features.maps.making import LeftOffMap, MapAdvice, MapOpened
from bot.features.maps.marking import MapMarked
from bot.grid.squares import Square
from bot.render.draft import Draft, describe
from bot.table.custom_ids import Action

MAP_FORM = Action("map-form")


@describe.register
def _opened(event: MapOpened, draft: Draft) -> None:
    formatter, last = draft.formatter, Square(event.width - 1, event.height - 1)
    key = "map-made" if event.is_new else "map-reopened"
    size = formatter.say("map-size", size=f"{event.width}×{event.height}", last=last.name)
    walls = event.walls and formatter.say("map-walls", count=event.walls)
    doors = event.doors and formatter.say("map-doors", count=event.doors)
    draft.say(key, name=event.name, what=formatter.join(" · ", size, walls or None, doors or None))


@describe.register
def _advice(event: MapAdvice, draft: Draft) -> None:
    for applies, note in (
        (event.is_stretched, "map-stretched"),
        (event.replaces, "map-replaced"),
        (event.may_have_windows, "map-windows"),
    ):
        if applies:
            draft.say(note)
    draft.say("map-next")


@describe.register
def _left_off(event: LeftOffMap, draft: Draft) -> None:
    draft.say("map-left-off", names=event.names)


@describe.register
def _closed(event: MapClosed, draft: Draft) -> None:
    draft.say("map-deleted" if event.is_deleted else "map-put-away", name=event.name)


@describe.register
def _marked(event: MapMarked, draft: Draft) -> None:
    key = "map-doors-marked" if event.doors else "map-marked"
    draft.say(key, squares=event.squares, mark=Term(f"choice-{event.mark}"), count=event.doors)
    if event.cut:
        draft.say("map-cut", mark=event.mark.value)
