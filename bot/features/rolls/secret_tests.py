"""Rolls tests whose results only the GM sees: secret calls, and players' blind checks."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import clean_text, fold
from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.features.characters import reporting, sheet_views
from bot.features.rolls import checks
from bot.features.rolls.parts import CheckRequest, Checks
from bot.markdown import bbcode
from bot.rules.events import Event, Kind, Tested
from bot.table import directory, roster
from bot.table.audiences import Audience
from bot.table.excerpts import Excerpt, Genre, Quotable
from bot.table.state import Character
from bot.table.table import Table


def opposed(
    table: Table, characters: Sequence[Character], request: CheckRequest, against: str
) -> CheckRequest:
    """Return the request with its difficulty set by the NPC named in `against`.

    The NPC rolls in secret, unless the mode has the players make every roll.
    """
    rules = table.mode.part(Checks)
    if request.difficulty is not None or request.foe is not None:
        option = Term("option-difficulty" if request.foe is None else "option-foe")
        raise Refusal("against-sets-difficulty", option=option)
    if rules.foe_sets_difficulty:
        return replace(request, foe=_npc(table, against, characters).name)
    name, words = _name_and_ability(table, against)
    npc = _npc(table, name, characters)
    ability = _ability_in(table, npc, words) or _opposite(table, characters, npc, request.ability)
    with reporting.capture_events(table) as events:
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
    """Split the `against` option into a name and the words left over for an ability.

    It reads `Old Tom`, `Tom: Bluff`, `Old Tom's Bluff` and `Bluff (Old Tom)`. The longest name
    wins.
    """
    names = directory.names(roster.visible(table))
    words = " + ".join(map(fold, typed[: 2 * limits.NAME_LENGTH].split("+"))).split()
    for size in range(len(words), 0, -1):
        for name, rest in ((words[:size], words[size:]), (words[-size:], words[:-size])):
            if names.matching(" ".join(name)):
                return " ".join(name), rest
    return typed, []


def _ability_in(table: Table, npc: Character, words: list[str]) -> str:
    """Return the ability in these words, without short words that only join it to the name."""
    joiners = r"^(?:\w{1,2} (?!\+))+|(?<!\+)(?: \w{1,3})+$"
    tidied = (" ".join(words), re.sub(joiners, "", " ".join(words)))
    return next(filter(checks.abilities_of(table, npc).matching, tidied), tidied[-1])


def _opposite(table: Table, tested: Sequence[Character], npc: Character, typed: str) -> str:
    """Return the NPC's ability that opposes the one typed, which by default is the same one."""
    found = checks.abilities_of(table, *tested).matching(typed)
    key = table.mode.part(Checks).opposites.get(found[0].thing) if len(found) == 1 else None
    own = checks.abilities_of(table, npc).entries
    return next((each.spellings[0] for each in own if each.thing == key), typed)


_UNCONSCIOUS = frozenset({"unconscious", "dying", "dead"})


class SecretCallOptions(Value):
    """Holds the options of a secret `/call`: the texts to send, and the NPC that opposes it."""

    success: str | None = None
    failure: str | None = None
    against: str | None = None
    avatar: str | None = None  # the GM's own


class SecretTestCalled(Event, tag="secret-test-called"):
    logged_as = Kind.ROLLS


class UnconsciousSkipped(Event, tag="out-cold"):
    """Tells the GM that an unconscious character was left out of a secret test."""

    who: CharacterName


class Noticed(Quotable, tag="noticed"):
    """Carries the text that a secret test sends to one player.

    To that player it looks like any other private post from the GM.
    """

    who: CharacterName  # the GM
    portrait: str | None
    target: CharacterName
    text: str

    logged_as = Kind.POSTS

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        return (Excerpt(Genre.POST, self.text, self.who, is_markdown=True),)


class TextsSent(Event, tag="texts-sent"):
    """Tells the GM who was sent a secret test's text for success, or for failure."""

    names: tuple[CharacterName, ...]  # none if no text was sent at all
    success: bool = False


class RolledBlind(Event, tag="rolled-blind"):
    """Confirms to the caller that their check was rolled, without giving its result."""

    who: CharacterName
    what: Wording
    spend: int

    logged_as = Kind.ROLLS


def call(
    table: Table, request: CheckRequest, targets: str | None, secrecy: SecretCallOptions
) -> None:
    """Roll a test for the targets in secret, and send each player the text for their result."""
    # The GM's events go to the caller, since `Audience.GM` would put a button on the next post.
    table.require_gm()
    checks.validate(table, request)
    typed = {True: secrecy.success, False: secrecy.failure}
    texts = {
        key: bbcode.to_markdown(clean_text(text, limits.POST_LENGTH))
        for key, text in typed.items()
        if text
    }
    table.emit(SecretTestCalled(), Audience.CALLER)
    characters, request = _awake(table, targets), replace(request, secret=True)
    if secrecy.against:
        request = opposed(table, characters, request, secrecy.against)
    with reporting.capture_events(table) as events:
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
            table.emit_private(Noticed(table.caller_name, secrecy.avatar, each.name, text), [each])
        sent += [TextsSent(tuple(each.name for each in readers), success)] if readers else []
    for event in sent or [TextsSent(())]:
        table.emit(event, Audience.CALLER)


def check(table: Table, request: CheckRequest, name: str | None) -> None:
    """Roll a character's check blind, so that only the GM sees the result."""
    checks.validate(table, request)
    character = roster.acting(table, name)
    with reporting.capture_events(table) as events:
        checks.make(table, character, replace(request, secret=True))
    what = next(each.what for each in events if isinstance(each, Tested))
    table.emit(RolledBlind(character.name, what, request.spend), Audience.CALLER)
    for event in events:
        if table.is_gm:
            table.emit(event, Audience.CALLER)
        else:
            table.emit_private(event, (), also=table.settings.gms)


def _awake(table: Table, targets: str | None) -> Sequence[Character]:
    """Return the targets who are conscious, or all of them if none is, and report the rest."""
    named = roster.targets(table, targets)
    awake = [c for c in named if _UNCONSCIOUS.isdisjoint(sheet_views.conditions(table, c))] or named
    for character in (each for each in named if each not in awake):
        table.emit(UnconsciousSkipped(character.name), Audience.CALLER)
    return awake
