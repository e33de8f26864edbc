"""These use cases guide a GM from a new campaign to its first round of posts.

The checklist stores nothing: each step's progress is worked out from the campaign's state.
"""

import zlib
from collections.abc import Mapping, Sequence
from enum import StrEnum, auto

from bot.core.refusal import Refusal
from bot.core.text import shorten
from bot.core.value import Value
from bot.features.campaigns import settings
from bot.features.campaigns.time_zones import time_zones
from bot.features.story import posting
from bot.features.story.posting import PostOptions
from bot.features.waiting import waits
from bot.features.waiting.state import Wait
from bot.rules.events import Kind, Notice
from bot.rules.switches import SwitchValue, TextSwitch
from bot.table import directory, listening, roster, sight
from bot.table.listening import SPEAK_IN_CHARACTER
from bot.table.record import Filter
from bot.table.state import Character, Fight
from bot.table.table import Table

_NAMES_SHOWN = 8
_TYPED_SHOWN = 60


class Step(StrEnum):
    ZONE = auto()
    TYPING = auto()
    NPCS = auto()
    PLAYERS = auto()
    OPENING = auto()


class Checklist(Value):
    steps: Mapping[Step, object]  # each step's result to show, or None if it is not done
    rules: Mapping[TextSwitch, SwitchValue | None]  # the house rules to choose, and what was chosen


class Invited(Notice):
    pass


def checklist(table: Table, lacking: Sequence[str]) -> Checklist:
    """Return the setup checklist, leaving out a step that the bot lacks permission for."""
    table.require_gm()
    zone, party = table.settings.timezone, [each.name for each in roster.whole_party(table)]
    steps: dict[Step, object] = {
        Step.ZONE: None if zone == "UTC" else zone,
        Step.TYPING: listening.keeps_messages(table) or None,
        Step.NPCS: len(directory.npcs(table)) or None,
        Step.PLAYERS: party[:_NAMES_SHOWN] + ["…"] * (len(party) > _NAMES_SHOWN) or None,
        Step.OPENING: _is_under_way(table) or None,
    }
    if not steps[Step.TYPING] and set(listening.REQUIRED_PERMISSIONS[SPEAK_IN_CHARACTER]) & set(
        lacking
    ):
        del steps[Step.TYPING]
    chosen = table.settings.switches
    return Checklist(steps, {each: chosen.get(each.key) for each in _offered_rules(table)})


def _offered_rules(table: Table) -> list[TextSwitch]:
    every = settings.switches(table).values()
    return [each for each in every if isinstance(each, TextSwitch) and each.offered]


def value_id(rule: TextSwitch, value: str) -> int:
    """Return the number that stands for a house rule's value in a button's id."""
    return zlib.crc32(f"{rule.key} {value}".encode())


def choose_rule(table: Table, pressed: int) -> None:
    """Give a house rule the value whose button was pressed."""
    for rule in _offered_rules(table):
        for value in (each for each in rule.offered if value_id(rule, each) == pressed):
            return settings.set_rule(table, rule.key, value)
    raise Refusal("stale-button")


def has_begun(table: Table) -> bool:
    """Return whether someone has joined, and there has been a post, a roll, a wait or a fight."""
    viewer = sight.of_caller(table)
    played = (table.record.latest(viewer, Filter(kind=k), 0, 1) for k in (Kind.POSTS, Kind.ROLLS))
    return bool(directory.players(table)) and (_is_under_way(table) or any(played))


def invite(table: Table) -> None:
    table.require_gm()
    table.emit(Invited())


def set_zone(table: Table, typed: str) -> None:
    if not time_zones().matching(typed):  # the usual refusal mentions autocomplete; a form has none
        raise Refusal("city-unknown", typed=shorten(typed, _TYPED_SHOWN))
    settings.change(table, None, None, None, typed)


def enable_reposting(table: Table, lacking: Sequence[str]) -> None:
    """Turn on the house rule that reposts ordinary messages in character."""
    settings.set_rule(table, SPEAK_IN_CHARACTER.key, "on", lacking)


def require_players(table: Table) -> None:
    table.require_gm()
    if not roster.whole_party(table):
        raise Refusal("nobody-has-joined")


def open_story(table: Table, text: str, avatar: str) -> None:
    """Post the GM's opening text, if there is one, and start waiting for rounds of posts."""
    require_players(table)
    if text.strip():
        posting.post_from_form(table, text, 0, PostOptions(avatar=avatar))
    waits.begin(table, None, repeat=True)


def add_newcomer_to_wait(table: Table, newcomer: Character) -> None:
    """Add a newcomer's player to the wait here, if it includes every other player present.

    They are waited for from its next round on.
    """
    if (wait := waits.here(table)) and newcomer.player:
        left_out = {each.player for each in roster.present(table)} - set(wait.players)
        if left_out == {newcomer.player}:
            waits.add_players(table, [newcomer.player])


def _is_under_way(table: Table) -> bool:
    return bool(table.documents.all(Wait) or table.documents.all(Fight))
