"""An NPC's side of a secret test: they roll once, and their total is everyone's difficulty."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import fold
from bot.core.wording import Term
from bot.features.characters import reporting
from bot.features.rolls import checks
from bot.features.rolls.parts import CheckRequest, Checks
from bot.rules.events import Tested
from bot.table import directory, roster
from bot.table.audiences import Audience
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
        table.tell(event, Audience.CALLER)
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
