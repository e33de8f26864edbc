"""Builds the tracker, which shows a fight's order, its combatants' state and their effects."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import datetime
from enum import StrEnum

from bot.core.value import Value
from bot.core.wording import Gender, Wording
from bot.features.characters import sheet_views
from bot.features.fights import effects
from bot.features.fights.concealment import Concealed, concealed_among
from bot.features.fights.effects import ShownEffect
from bot.features.fights.parts import Combat
from bot.features.fights.turns import require_fight
from bot.features.waiting import timers
from bot.features.waiting.awaited import of_fight
from bot.rules.sheet import Stat, health_word
from bot.rules.turns.order import Early, Seat
from bot.table import hooks, initiative, private_figures, roster
from bot.table.hooks import Hook
from bot.table.posts import Drawing, Pinned
from bot.table.state import Fight
from bot.table.table import Table

MAP_OF = Hook[[Fight], str | None]()  # returns the name of the map pinned to the fight


class TurnState(StrEnum):
    UP = "up"
    POSTED = "posted"
    EARLY = "early"
    DELAYING = "delaying"
    WAITING = "waiting"
    DOWN = "down"
    DEAD = "dead"


class Row(Value):
    """Holds one combatant's line on the tracker."""

    name: str
    standing: TurnState
    figures: tuple[tuple[Wording, Stat], ...]
    hurt: str | None
    conditions: tuple[str, ...]
    note: str | None
    declared: str | None
    readied: str | None
    gender: Gender | None = None


class Tracker(Pinned):
    round: int
    rows: tuple[Row, ...]
    effects: tuple[ShownEffect, ...]
    due: datetime | None
    overdue: bool
    paused: bool
    map: str | None = None
    concealed: tuple[Concealed, ...] = ()  # for the GM
    campaign_id: int = 0
    picture: Drawing | None = None


def for_caller(table: Table) -> Tracker:
    """Return the tracker as the caller may see it.

    The GM's has every secret, and a player's has their own private figures.
    """
    fight = require_fight(table)
    concealed = concealed_among(table, roster.combatants(table, fight) if table.is_gm else ())
    own = {each.id for each in roster.owned(table)}
    tracker = _tracker(table, fight, table.is_gm, own)
    return replace(tracker, concealed=concealed, campaign_id=table.campaign.id)


def outdated(table: Table, even_unchanged: bool = False) -> Iterator[Tracker]:
    """Yield the public trackers that this transaction changed, including those of ended fights."""
    before = table.as_loaded()
    old = {fight.channel_id: _tracker(before, fight) for fight in before.documents.all(Fight)}
    for fight in table.documents.all(Fight):
        was, now = old.pop(fight.channel_id, None), _tracker(table, fight)
        picture = hooks.picture_of(table.in_channel(fight.channel_id))
        if (
            even_unchanged
            or was != now
            or before.settings.language != table.settings.language
            or hooks.picture_of(before.in_channel(fight.channel_id)) != picture
        ):
            yield replace(now, picture=picture)
    yield from (replace(ended, over=True) for ended in old.values())


def _tracker(
    table: Table, fight: Fight, secrets: bool = False, own: Collection[int] = ()
) -> Tracker:
    able = roster.able_ids(table, fight)
    up, awaited = fight.order.up(able), of_fight(table, fight)
    lost = () if secrets else initiative.out_of_sight(table, fight)
    seen = {each.id: each for each in roster.combatants(table, fight) if each.id not in lost}
    return Tracker(
        fight.channel_id,
        fight.round(able),
        tuple(
            _row(
                table,
                fight,
                seat,
                _turn_state(fight, seat, seat in up, seat.id in able),
                secrets or seat.id in own,
            )
            for seat in fight.order.present
            if seat.id in seen
        ),
        tuple(effects.for_tracker(effects.shown_in(table, fight, seen, secrets))),
        timers.deadline(table, awaited),
        timers.is_overdue(table, awaited),
        table.settings.paused,
        next(filter(None, MAP_OF.run(table, fight)), None),
    )


def _turn_state(fight: Fight, seat: Seat, is_up: bool, is_able: bool) -> TurnState:
    if not is_able or seat.halted:
        return TurnState.DOWN
    if is_up:
        return TurnState.UP
    if seat.early is Early.OPEN:
        return TurnState.EARLY
    if seat.delaying:
        return TurnState.DELAYING
    in_block = any(turn.seat == seat.id for turn in fight.order.block)
    return TurnState.POSTED if in_block or seat.early else TurnState.WAITING


def _row(table: Table, fight: Fight, seat: Seat, state: TurnState, secrets: bool) -> Row:
    character = table.character(seat.id)
    sheet = character.sheet
    veiled = character.is_npc and not secrets
    figures = {} if veiled else table.mode.part(Combat).figures(table, character)
    hidden = () if secrets else private_figures.hidden_in(table, character, fight.channel_id)
    return Row(
        character.name,
        TurnState.DEAD if "dead" in sheet.conditions() else state,
        tuple(
            (sheet.label(key), figures[key])
            for key in map(sheet.key_of, table.mode.part(Combat).tracked)
            if key in figures and key not in hidden
        ),
        health_word(sheet) if veiled else None,
        sheet_views.passing_conditions(table, character, veiled),
        fight.notes.get(seat.id),
        fight.declared.get(seat.id),
        fight.readied.get(seat.id),
        sheet.gender,
    )
