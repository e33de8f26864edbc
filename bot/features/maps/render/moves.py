"""Renders the placing and moving of tokens, and the sighting of enemies."""

from bot.core.wording import Term
from bot.features.maps.fog import Sighted
from bot.features.maps.numbering import Renumbered
from bot.features.maps.places import length_in
from bot.features.maps.placing import NotOnMap, TokensPlaced
from bot.features.maps.sighting_button import FIGHT_SIGHTED
from bot.features.maps.walking import TokenMoved
from bot.render.draft import Draft, describe
from bot.render.formatter import Markup, mentions


def _on_squares(draft: Draft, names: tuple[str, ...], squares: tuple[str, ...]) -> list[Markup]:
    pairs = zip(names, squares, strict=False)
    return [draft.formatter.say("on-square", who=who, square=square) for who, square in pairs]


@describe.register
def _placed(event: TokensPlaced, draft: Draft) -> None:
    if event.squares:
        draft.say("tokens-placed", tokens=_on_squares(draft, event.names, event.squares))
    else:
        draft.say("tokens-removed", names=event.names)


@describe.register
def _not_on_map(event: NotOnMap, draft: Draft) -> None:
    draft.say("tokens-absent", names=event.names)


@describe.register
def _sighted(event: Sighted, draft: Draft) -> None:
    draft.subject = None
    draft.say("tokens-sighted", tokens=_on_squares(draft, event.names, event.squares))
    if event.gms:
        draft.say("sighting-for-gm", gms=mentions(event.gms))
        draft.ping(event.gms)
    draft.button(draft.formatter.say("button-fight-sighted"), FIGHT_SIGHTED)


@describe.register
def _renumbered(event: Renumbered, draft: Draft) -> None:
    changes = [draft.formatter.say("now-called", old=old, new=new) for old, new in event.names]
    draft.say("enemies-renumbered", changes=changes)


@describe.register
def _moved(event: TokenMoved, draft: Draft) -> None:
    formatter = draft.formatter
    if event.square is None:
        what = formatter.say("moved-out-of-sight")
    elif event.feet == 0:
        key = "stayed-on-nearer" if event.manner == "nearer" else "stayed-on"
        what = formatter.say(key, square=event.square)
    else:
        what = formatter.say(f"moved-to-{event.manner or 'walk'}", square=event.square)
    how_far = event.feet and length_in(formatter.language, event.feet)
    doors = event.doors and formatter.say("opened-doors", count=event.doors)
    draft.heading(event.who, what, how_far or None, doors or None)
    if event.stop:
        draft.add(Markup(f"-# {formatter.show(Term(f'move-stopped-{event.stop}'))}"))
