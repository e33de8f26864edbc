"""Builds the views of sheets, of the party and of the lists of characters, and exports sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from bot.core.stored import Json, dump
from bot.core.value import Value
from bot.features.characters import joining, macros, npcs, pages
from bot.features.characters.pages import CharacterPage
from bot.features.characters.parts import SQUARE_OF, Sheets, sheet_files
from bot.rules.sheet import Sheet, Stat
from bot.sheets import exports
from bot.table import hooks, roster
from bot.table.state import Character
from bot.table.table import Table


class SheetView(Value):
    sheet: Sheet
    conditions: tuple[str, ...]
    standing_spend: int | None
    main: tuple[str, ...]  # the figures that matter most in this mode
    sections: Mapping[str, tuple[str, ...]]
    page: CharacterPage | None = None
    gm_prose: npcs.Description | None = None
    campaign_id: int = 0
    npc: Character | None = None  # if the sheet is an NPC's
    is_on_offer: bool = False


class PageView(Value):
    """What someone who may not read a character's sheet sees of it."""

    campaign_id: int
    page: CharacterPage
    player: int | None  # None for a character on offer


class RosterView(Value):
    campaign_id: int
    characters: list[Character]
    applications: list[joining.Application]
    on_offer: Sequence[Character] = ()


class AlreadyJoined(Value):
    campaign_id: int
    character: Character


def already_joined(table: Table) -> AlreadyJoined | None:
    """Return the character that the caller joined with, if it is still theirs to play."""
    own = (each for each in roster.owned(table) if each.owner == table.caller.user_id)
    playing = (c for c in own if c.sheet.in_play and not (c.retired or c.sheet.is_the_gms))
    character = next(playing, None)
    return AlreadyJoined(table.campaign.id, character) if character else None


def conditions(table: Table, character: Character) -> tuple[str, ...]:
    """Return the conditions on the character's sheet, and any from a fight or an effect."""
    return tuple(
        dict.fromkeys((*character.sheet.conditions(), *_public_conditions(table, character)))
    )


def shown_conditions(
    table: Table, character: Character, only_plain_to_see: bool = False
) -> tuple[str, ...]:
    """Return the character's conditions as this mode's catalogue keys them.

    Two modes may mean different things by one condition. `only_plain_to_see` leaves out the sheet's
    own conditions.
    """
    keys = (_public_conditions if only_plain_to_see else conditions)(table, character)
    return tuple(table.mode.term(f"condition-{k}").key.removeprefix("condition-") for k in keys)


def passing_conditions(
    table: Table, character: Character, only_plain_to_see: bool = False
) -> tuple[str, ...]:
    """Return what `shown_conditions` does, without the marks that the character always has."""
    shown = shown_conditions(table, character, only_plain_to_see)
    return tuple(each for each in shown if each not in character.sheet.innate)


def _public_conditions(table: Table, character: Character) -> tuple[str, ...]:
    """Return the conditions that come from a fight or an effect, which everyone can see."""
    return tuple(chain(*hooks.CONDITIONS.run(table, character)))


def show(table: Table, name: str | None) -> SheetView | PageView:
    """Return a character's sheet if the caller may read it, or else its page if that is public."""
    if name and not table.is_gm and (public := pages.names(table)).matching(name):
        character = table.character(public.pick(name).id)
        if not roster.may_view_sheet(table, character):
            return PageView(table.campaign.id, pages.page_of(table, character), character.player)
        return _whole_view(table, character)
    return _whole_view(table, roster.viewable_character(table, name))


def _whole_view(table: Table, character: Character) -> SheetView:
    return replace(
        _view(table, character),
        page=pages.page_of(table, character),
        gm_prose=npcs.gm_prose(table, character),
        campaign_id=table.campaign.id,
        npc=character if character.is_npc else None,
        is_on_offer=character.is_npc and pages.is_on_offer(table, character),
    )


def of_applicant(table: Table, application_id: int) -> SheetView:
    """Return the view of a sheet that waits for the GM's approval."""
    application = joining.require_application(table, application_id)
    if application.offered:
        return _whole_view(table, roster.by_id(table, application.offered))
    sheet, rules = application.sheet, table.mode.part(Sheets)
    return SheetView(sheet, (), None, tuple(map(sheet.key_of, rules.headline)), rules.sections)


def _view(table: Table, character: Character) -> SheetView:
    spend = character.standing_spend if table.mode.part(Sheets).has_spends else None
    return SheetView(
        table.mode.part(Sheets).as_seen(table, character),
        shown_conditions(table, character),
        spend,
        tuple(map(character.sheet.key_of, table.mode.part(Sheets).headline)),
        table.mode.part(Sheets).sections,
    )


def party(table: Table) -> list[SheetView]:
    """Return a view of each party member's sheet, for the GM's overview."""
    table.require_gm()
    return [_view(table, each) for each in roster.whole_party(table)]


def list_players(table: Table) -> RosterView:
    waiting = joining.pending_applications(table) if table.is_gm else []
    players = roster.player_characters(table)
    return RosterView(table.campaign.id, players, waiting, pages.on_offer(table))


def list_npcs(table: Table) -> RosterView:
    table.require_gm()
    return RosterView(table.campaign.id, roster.npcs(table), [])


def export(table: Table, name: str | None) -> Json:
    """Return a character's sheet as JSON, adding its base figures if an effect changes them."""
    character = roster.viewable_character(table, name)
    exported = _exported(table, character, table.mode.part(Sheets).as_seen(table, character))
    if square := next(filter(None, SQUARE_OF.run(table, character)), None):
        exported["square"] = square
    if unaffected := sheet_files(table).unaffected(table, character):
        plain = _exported(table, character, unaffected)
        exported["without-effects"] = {
            key: plain[key] for key in ("stats", "worked-out", "weapons")
        }
    return exported


def _exported(table: Table, character: Character, sheet: Sheet) -> Json:
    fields = {key: value for key, value in dump(sheet).items() if key not in ("type", "version")}
    exported = {
        "format": exports.FORMAT,
        "name": sheet.name,
        "mode": table.settings.mode,
        "stats": {key: _stat(stat) for key, stat in sheet.figures().items()},
        "worked-out": list(sheet.worked_out()),
        "conditions": list(conditions(table, character)),
        "disorders": [],
        "standing-spend": character.standing_spend,
        "macros": dict(macros.of(table, character)),
    }
    exported |= {key: value for key, value in _hyphenated(fields).items() if key not in exported}
    return sheet_files(table).exported(sheet, exported)


def _stat(stat: Stat) -> Json:
    optional = {"name": stat.name, "die": stat.die}
    most = stat.value if stat.max is None else stat.max
    return {"value": stat.value, "max": most} | {k: v for k, v in optional.items() if v}


def _hyphenated(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.replace("_", "-"): _hyphenated(each) for key, each in value.items()}
    return list(map(_hyphenated, value)) if isinstance(value, list) else value
