"""Makes the offers with which a GM runs the game: tests, horrors, fights, handouts and time.

Whatever would show the players something that was prepared has no default, and must be picked.
A job for the party is offered only where some of it is, as the others may be in a private scene.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot.core.wording import Term, Wording
from bot.features.casefile import handouts
from bot.features.casefile.dossier import EVERY_SUBJECT
from bot.features.casefile.subjects import places_here, subject_id
from bot.features.characters import offers as ready_made
from bot.features.characters.parts import Sheets
from bot.features.fights import lineup
from bot.features.fights.lineup import Lineup
from bot.features.maps import joining, keeping, making, views
from bot.features.maps.board import Board
from bot.features.panel.common_offers import with_addend
from bot.features.panel.form import Form, Option, Words, named_options, word_options
from bot.features.panel.offers import Offer, PanelAction, View, any_time, showing, without_menus
from bot.features.panel.parts import gm_menus
from bot.features.rolls import checks, secret_tests
from bot.features.rolls.parts import CheckRequest, Checks
from bot.features.rolls.secret_tests import SecretCallOptions
from bot.features.sanity import saves
from bot.features.sanity.parts import Sanity, SanityRequest
from bot.features.timeline import game_time
from bot.features.waiting import waits
from bot.rules.options import Edge
from bot.rules.turns.order import Side
from bot.table import directory, roster
from bot.table.state import Character, Fight
from bot.table.table import Table

_SPANS = {"minutes": 10, "hour": 60, "hours": 8 * 60, "day": 24 * 60, "week": 7 * 24 * 60}
_MULTIPLES = (1, 2, 3, 4, 6)


def at_any_time(table: Table) -> Iterator[Offer]:
    """Yield the jobs that a fight does not prevent."""
    if party := roster.present(table):
        yield Offer("call", partial(_call, table, party), place=20, sifts=False)
        yield Offer("handout", partial(_handout, table, party), place=23, sifts=False)
        if table.mode.find(Sanity):
            yield Offer("horror", partial(_horror, table, party), place=21, sifts=False)
    yield Offer("map", partial(_map, table), place=72, sifts=False, is_rare=True)
    yield from gm_menus(table).offers(table)


def outside_fights(table: Table) -> Iterator[Offer]:
    """Yield the other jobs, except those that concern scenes."""
    if party := roster.present(table):
        yield Offer("fight", partial(_fight, table), place=22, sifts=False)
    # The id makes a second tap on the same button stale.
    yield Offer("time", _time, place=40, id=game_time.now(table), sifts=False)
    yield Offer("prepared", without_menus(showing(View.PREPARATION, EVERY_SUBJECT, 0)), place=41)
    yield Offer("ready-made", partial(_ready_made, table), place=76, sifts=False, is_rare=True)
    wait = waits.here(table)
    if wait and wait.players:
        yield Offer("stop-waiting", without_menus(any_time(waits.stop)), place=73, is_rare=True)
    else:
        yield Offer("wait", partial(_wait, party), place=73, is_rare=True)


def pick_who(form: Form, party: Sequence[Character]) -> str | None:
    """Add the menu of the party, and return the picks as a `targets` option would be typed."""
    options = (Option(each.name, each.id, each.name) for each in party)
    return ", ".join(form.some("who", options)) or None


def _call(table: Table, party: Sequence[Character], form: Form) -> PanelAction:
    known, headline = checks.abilities_of(table, *party), table.mode.part(Sheets).headline
    sheets_with = Counter(key for each in party for key in each.sheet.stats)
    likeliest = sorted(
        known.entries, key=lambda each: (each.thing not in headline, not sheets_with[each.thing])
    )
    options = [Option(each, each.thing, each.label) for each in likeliest]
    ability = form.one("ability", options, required=True)
    request = CheckRequest(with_addend(table, form, ability, options))
    rules, usual = table.mode.part(Checks), gm_menus(table).difficulties(table)
    ways: list[Option[Any]] = word_options("secret", *rules.options & {"hidden"} if usual else ())
    if "edge" in rules.options:
        ways += (Option(each, each, Term(f"choice-{each}"), group="edge") for each in Edge)
    if rules.adds_figures(table):  # the second figure has taken the row of the difficulties
        title = Term("panel-menu-difficulty")
        ways += (Option(each, each, (title, str(each)), group="level") for each in usual if each)
    elif usual:
        request = replace(request, difficulty=_pick_difficulty(form, usual))
    who, picked = pick_who(form, party), form.some("how", ways)
    edge = next((each for each in Edge if each in picked), None)
    level = next((each for each in usual if each in picked), request.difficulty)
    request = replace(request, difficulty=level, hidden="hidden" in picked, edge=edge)
    if "secret" in picked:
        return any_time(secret_tests.call, request, who, SecretCallOptions())
    return any_time(checks.call, request, who)


def _pick_difficulty(form: Form, usual: Sequence[int | None]) -> int | None:
    levels = (
        Option(each, each, Term("panel-option-no-difficulty") if each is None else str(each))
        for each in sorted(usual, key=lambda each: each or 0)
    )
    return form.one("difficulty", levels, usual[0])


def _horror(table: Table, party: Sequence[Character], form: Form) -> PanelAction:
    options = (Option(each, each, _horror_name(each)) for each in gm_menus(table).horrors(table))
    request = form.one("horror", options, required=True)
    if usual := gm_menus(table).horror_difficulties(table):
        request = replace(request, dc=_pick_difficulty(form, usual))
    return any_time(saves.save, replace(request, targets=pick_who(form, party)))


def _horror_name(request: SanityRequest) -> Wording:
    choice = request.preset or request.grade
    return Term(f"choice-{choice}") if choice else request.source or request.loss or ""


def _fight(table: Table, form: Form) -> PanelAction:
    """Ask for the enemies, who on a map may be those whom the players see."""
    npcs = [Option(each.name, each.id, each.name) for each in reversed(directory.npcs(table))]
    seen = tuple(dict.fromkeys(each.name for each in joining.enemies_in_sight(table)))
    in_sight = [Option("", None, Term("panel-option-in-sight"), seen)] if seen else []
    enemies = []
    if first := form.one("enemy", (*in_sight, *npcs), required=True):
        many = form.one("how-many", (Option(each, each, str(each)) for each in _MULTIPLES))
        others = [replace(each, label=f"+ {each.thing}") for each in npcs if each.thing != first]
        enemies = [f"{first} x{many}", *(form.some("also", others) if others else ())]
    ways = form.some("opening", word_options("party-surprised", "enemies-surprised", "unseen"))
    surprised = ", ".join(side for side in Side if f"{side}-surprised" in ways)
    unseen = Side.ENEMIES if "unseen" in ways else None
    return any_time(
        lineup.start, Lineup(", ".join(enemies) or None, surprised=surprised or None, unseen=unseen)
    )


def add_to_fight(table: Table, fight: Fight, form: Form) -> PanelAction:
    """Ask for one more combatant: one of the party who is here, or else an enemy."""
    late = (each for each in roster.present(table) if not fight.order.find(each.id))
    party = (Option(Lineup(party=each.name), each.id, each.name) for each in late)
    enemies = (Option(Lineup(each.name), each.id, each.name) for each in directory.npcs(table))
    return any_time(lineup.add, form.one("character", (*party, *enemies), required=True))


def _ready_made(table: Table, form: Form) -> PanelAction:
    npcs = named_options(each.name for each in reversed(directory.npcs(table)))
    return any_time(ready_made.offer, form.one("character", npcs, required=True))


def _handout(table: Table, party: Sequence[Character], form: Form) -> PanelAction:
    """Ask for a handout and its readers. One that was given before may have been a secret."""
    here, names = places_here(table), {each.id: each.name for each in directory.players(table)}
    in_order = sorted(
        (each.thing for each in handouts.names(table).entries),
        key=lambda each: (bool(each.holders), subject_id(each.place) not in here),
    )
    options = []
    for each in in_order:
        holders = tuple(names[holder] for holder in each.holders if holder in names)
        note: Words = (Term("panel-note-given"), *holders) if holders else (each.place,)
        options.append(Option(each, each.id, each.name, note))
    handout = form.one("handout", options, required=True)
    readers: list[Option[str | None]] = [Option(None, "all", Term("panel-option-everyone"))]
    readers += (Option(each.name, each.id, f"🔒 {each.name}") for each in party if each.player)
    # Under another key, so that a default does not carry over from the last handout picked.
    menu = "new-reader" if handout.holders else "reader"
    to = form.one(menu, readers, required=bool(handout.holders))
    return any_time(handouts.give, handout.name, to)


def _map(table: Table, form: Form) -> PanelAction:
    """Ask for a map that is put away, or that is open elsewhere with no player on it."""
    maps = (each.thing for each in keeping.names(table).entries)
    idle = (
        each
        for each in maps
        if each.channel_id != table.caller.channel_id
        and not (each.is_active and views.has_a_player(Board(table, each)))
    )
    name = form.one("map", named_options(each.name for each in idle), required=True)
    return any_time(making.reopen, name)


def _time(form: Form) -> PanelAction:
    span = form.one("span", word_options(*_SPANS), "hour")
    times = form.one("times", (Option(each, each, f"×{each}") for each in _MULTIPLES))
    resting = Side.PARTY if form.some("rest", word_options("resting")) else None
    return any_time(game_time.pass_time, f"{_SPANS[span] * times} minutes", resting)


def _wait(party: Sequence[Character], form: Form) -> PanelAction:
    who = pick_who(form, party)
    return any_time(waits.begin, who, bool(form.some("rounds", word_options("repeat"))))
