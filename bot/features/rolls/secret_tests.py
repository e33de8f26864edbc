"""Tests that the GM alone sees: called without the players knowing, or rolled blind."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import clean_text, fold
from bot.core.wording import Term, Wording
from bot.features.characters import reporting, sheet_views
from bot.features.rolls import checks
from bot.features.rolls.parts import CheckRequest, Checks
from bot.rules.events import Event, Kind, Tested
from bot.table import directory, roster
from bot.table.audiences import Audience
from bot.table.excerpts import Excerpt, Genre, Quotable
from bot.table.state import Character
from bot.table.table import Table


def opposed(
    table: Table, characters: Sequence[Character], request: CheckRequest, against: str
) -> CheckRequest:
    """The request, made as hard as that NPC makes it."""
    rules = table.mode.part(Checks)
    if request.difficulty is not None or request.foe is not None:
        option = Term("option-difficulty" if request.foe is None else "option-foe")
        raise Refusal("against-sets-difficulty", option=option)
    if "foe" in rules.options:  # where the players make every roll, a foe only has a level
        return replace(request, foe=_npc(table, against, characters).name)
    name, words = _name_and_ability(table, against)
    npc = _npc(table, name, characters)
    ability = _without_links(table, npc, words) or _opposite(
        table, characters, npc, request.ability
    )
    with reporting.withheld(table) as events:
        checks.call_on(table, [npc], CheckRequest(ability, secret=True, opposed=True))
    for event in events:
        table.emit(event, Audience.CALLER)
    total = next(each.check.total for each in events if isinstance(each, Tested))
    return replace(request, difficulty=total, opposed=True)


def _npc(table: Table, name: str, tested: Sequence[Character]) -> Character:
    npc = roster.named(table, name)
    if not npc.is_npc:
        raise Refusal("against-needs-npc", who=npc.name)
    if npc in tested:
        raise Refusal("against-themselves", who=npc.name)
    return npc


def _name_and_ability(table: Table, typed: str) -> tuple[str, list[str]]:
    """`Old Tom`, `Tom: Bluff`, `Old Tom's Bluff` or `Bluff (Old Tom)`: the longest name wins."""
    names = directory.names(roster.visible(table))
    words = fold(typed[: 2 * limits.NAME_LENGTH]).split()
    for size in range(len(words), 0, -1):
        for name, rest in ((words[:size], words[size:]), (words[-size:], words[:-size])):
            if names.matching(" ".join(name)):
                return " ".join(name), rest
    return typed, []


def _without_links(table: Table, npc: Character, words: list[str]) -> str:
    """The ability, less any short words that only join it to the name."""
    tidied = (" ".join(words), re.sub(r"^(?:\S{1,2} )+|(?: \S{1,3})+$", "", " ".join(words)))
    return next(filter(checks.abilities_of(table, npc).matching, tidied), tidied[-1])


def _opposite(table: Table, tested: Sequence[Character], npc: Character, typed: str) -> str:
    found = checks.abilities_of(table, *tested).matching(typed)
    key = table.mode.part(Checks).opposites.get(found[0].thing) if len(found) == 1 else None
    own = checks.abilities_of(table, npc).entries
    return next((each.spellings[0] for each in own if each.thing == key), typed)


_OUT_COLD = frozenset({"unconscious", "dying", "dead"})


@dataclass(frozen=True)
class Secrecy:
    success: str | None = None
    failure: str | None = None
    against: str | None = None
    avatar: str | None = None  # the GM's own


@dataclass(frozen=True)
class SecretTestCalled(Event, tag="secret-test-called"):
    logged_as = Kind.ROLLS


@dataclass(frozen=True)
class OutCold(Event, tag="out-cold"):
    who: CharacterName


@dataclass(frozen=True)
class Noticed(Quotable, tag="noticed"):
    """What a secret test tells one player. To them it is a private post like any of the GM's."""

    who: CharacterName  # the GM
    portrait: str | None
    target: CharacterName
    text: str

    logged_as = Kind.POSTS

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        return (Excerpt(Genre.POST, self.text, self.who, is_markdown=True),)


@dataclass(frozen=True)
class TextsSent(Event, tag="texts-sent"):
    names: tuple[CharacterName, ...]  # none if no text was sent at all
    success: bool = False


@dataclass(frozen=True)
class RolledBlind(Event, tag="rolled-blind"):
    who: CharacterName
    what: Wording
    spend: int

    logged_as = Kind.ROLLS


def call(table: Table, request: CheckRequest, targets: str | None, secrecy: Secrecy) -> None:
    # The GM's part goes to the caller: as `Audience.GM`, it would put a button on the next post.
    table.require_gm()
    checks.validate(table, request)
    typed = {True: secrecy.success, False: secrecy.failure}
    texts = {key: clean_text(text, limits.POST_LENGTH) for key, text in typed.items() if text}
    table.emit(SecretTestCalled(), Audience.CALLER)
    characters, request = _awake(table, targets), replace(request, secret=True)
    if secrecy.against:
        request = opposed(table, characters, request, secrecy.against)
    with reporting.withheld(table) as events:
        checks.call_on(table, characters, request)
    for event in events:
        table.emit(event, Audience.CALLER)
    verdicts = {each.who: each.check.success for each in events if isinstance(each, Tested)}
    if texts and None in verdicts.values():
        raise Refusal("verdict-needs-difficulty")
    sent = []
    for success, text in texts.items():
        readers = [c for c in characters if c.player and verdicts.get(c.name) is success]
        for each in readers:  # one by one, so that nobody learns who else was told
            table.confide(Noticed(table.caller_name, secrecy.avatar, each.name, text), [each])
        sent += [TextsSent(tuple(each.name for each in readers), success)] if readers else []
    for event in sent or [TextsSent(())]:
        table.emit(event, Audience.CALLER)


def check(table: Table, request: CheckRequest, name: str | None) -> None:
    checks.validate(table, request)
    character = roster.acting(table, name)
    with reporting.withheld(table) as events:
        checks.make(table, character, replace(request, secret=True))
    what = next(each.what for each in events if isinstance(each, Tested))
    table.emit(RolledBlind(character.name, what, request.spend), Audience.CALLER)
    for event in events:
        if table.is_gm:
            table.emit(event, Audience.CALLER)
        else:
            table.confide(event, (), also=table.settings.gms)


def _awake(table: Table, targets: str | None) -> Sequence[Character]:
    """The unconscious notice nothing, unless the test is meant for them alone."""
    named = roster.targets(table, targets)
    awake = [c for c in named if _OUT_COLD.isdisjoint(sheet_views.conditions(table, c))] or named
    for character in (each for each in named if each not in awake):
        table.emit(OutCold(character.name), Audience.CALLER)
    return awake
