"""Tests that the GM alone sees: called without the players knowing, or rolled blind."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import clean_text
from bot.core.wording import Wording
from bot.features.characters import reporting, sheet_views
from bot.features.rolls import checks, opposing
from bot.features.rolls.parts import CheckRequest
from bot.rules.events import Event, Kind, Tested
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.excerpts import Excerpt, Genre, Quotable
from bot.table.state import Character
from bot.table.table import Table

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
    table.tell(SecretTestCalled(), Audience.CALLER)
    characters, request = _awake(table, targets), replace(request, secret=True)
    if secrecy.against:
        request = opposing.opposed(table, characters, request, secrecy.against)
    with reporting.withheld(table) as events:
        checks.call_on(table, characters, request)
    for event in events:
        table.tell(event, Audience.CALLER)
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
        table.tell(event, Audience.CALLER)


def check(table: Table, request: CheckRequest, name: str | None) -> None:
    checks.validate(table, request)
    character = roster.acting(table, name)
    with reporting.withheld(table) as events:
        checks.make(table, character, replace(request, secret=True))
    what = next(each.what for each in events if isinstance(each, Tested))
    table.tell(RolledBlind(character.name, what, request.spend), Audience.CALLER)
    for event in events:
        if table.is_gm:
            table.tell(event, Audience.CALLER)
        else:
            table.confide(event, (), also=table.settings.gms)


def _awake(table: Table, targets: str | None) -> Sequence[Character]:
    """The unconscious notice nothing, unless the test is meant for them alone."""
    named = roster.targets(table, targets)
    awake = [c for c in named if _OUT_COLD.isdisjoint(sheet_views.conditions(table, c))] or named
    for character in (each for each in named if each not in awake):
        table.tell(OutCold(character.name), Audience.CALLER)
    return awake
