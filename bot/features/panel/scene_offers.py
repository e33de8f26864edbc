"""Makes the GM's offers to open, change and close scenes, and to move characters among them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from bot.core.wording import Term
from bot.features.casefile.subjects import subject_id
from bot.features.panel.form import Form, Option, named_options, word_options
from bot.features.panel.gm_jobs import pick_who
from bot.features.panel.offers import Offer, PanelAction, any_time
from bot.features.scenes import casts, opening
from bot.features.scenes.opening import SceneRequest
from bot.features.timeline import game_time
from bot.table import roster, scenes
from bot.table.scenes import Scene
from bot.table.table import Table


def offers(table: Table) -> Iterator[Offer]:
    here, all_open = scenes.here(table), scenes.all_open(table)
    taken = {subject_id(each.name) for each in all_open}
    prepared = (each.thing for each in game_time.prepared_places(table).entries)
    places = named_options(each for each in prepared if subject_id(each) not in taken)
    yield Offer("open-scene", partial(_open, table, places), place=30, sifts=False)
    yield Offer("close-scene", partial(_close, table, all_open), place=31, sifts=False)
    number = here.chapter if here else table.timeline.scene
    yield Offer("next-scene", partial(_next, places), 70, id=number, sifts=False, is_rare=True)
    if all_open:
        yield Offer("move-cast", partial(_move, table, all_open), place=71, is_rare=True)


def _open(table: Table, places: Sequence[Option[str]], form: Form) -> PanelAction:
    """Ask for a place and a cast. A scene that is opened from a private one starts as private."""
    unprepared = Option("", None, Term("panel-option-other-place"))
    name = form.one("place", (*places, unprepared), required=bool(places))
    party, here = roster.party(table), scenes.here(table)
    cast = pick_who(form, party) if party else None
    usual = ["private"] if here and here.private else []
    request = SceneRequest(name, cast, bool(form.some("access", word_options("private"), usual)))
    # The thread does not exist yet, so a trial can only check the request.
    return replace(any_time(_check, request), opens=request)


def _check(table: Table, request: SceneRequest) -> None:
    if request.name:
        opening.plan(table, request)


def _close(table: Table, all_open: Sequence[Scene], form: Form) -> PanelAction:
    scene = form.one("scene", _scene_options(table, all_open), scenes.id_here(table))
    return replace(any_time(opening.close, scene.name), closes=scene)


def _next(places: Sequence[Option[str]], form: Form) -> PanelAction:
    untitled = Option("", None, Term("panel-option-untitled"))
    return any_time(game_time.next_scene, form.one("place", (untitled, *places)) or None)


def _move(table: Table, all_open: Sequence[Scene], form: Form) -> PanelAction:
    party = (Option(each, each.id, each.name) for each in roster.whole_party(table))
    moving = form.one("character", party, required=True)
    now = scenes.of_character(table, moving.id)
    others = _scene_options(table, [each for each in all_open if each != now])
    outside = [Option("main", None, Term("panel-option-no-scene"))] if now else []
    options = (*(Option(e.thing.name, e.key, e.label, e.note) for e in others), *outside)
    return any_time(casts.move, moving.name, form.one("destination", options, required=True))


def _scene_options(table: Table, listed: Sequence[Scene]) -> list[Option[Scene]]:
    return [
        Option(each, each.id, "🔒 " * each.private + each.name, scenes.names_of(table, each))
        for each in listed
    ]
