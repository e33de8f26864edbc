"""Builds the panel's pages, and plays the action that the user confirms.

The home page lists all that can be done, and a choosing page shows the menus of one offer.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.core.wording import Gender, Wording
from bot.features.characters import sheet_views
from bot.features.fights import queueing
from bot.features.fights.parts import Combat
from bot.features.fights.queueing import ShownTurn
from bot.features.panel import actors, available, form, offers
from bot.features.panel.actors import Timing
from bot.features.panel.available import THE_GM, AvailableOffers, FilledOffer
from bot.features.panel.form import Picks
from bot.features.waiting import waits
from bot.features.waiting.awaited import all_awaited, posts_owed
from bot.rules.sheet import Stat
from bot.table import deputies, initiative, roster, scenes, sight
from bot.table.state import Character, is_parked
from bot.table.table import Table


class Page(Value):
    """Holds the heading that every page of the panel has."""

    campaign_id: int
    family: str
    available: int  # the id of the character whose page it is, or `THE_GM`
    names: tuple[str, ...]  # of the character, or of the GM's block
    timing: Timing
    round: int | None
    is_the_gms: bool = False
    is_stale: bool = False  # it replaces a page that was out of date


class HomePage(Page, kw_only=True):
    """Holds the page that shows a character's state, or the GM's, and their offers."""

    offers: tuple[FilledOffer, ...]
    obstacle: Refusal | None  # why they cannot attack
    figures: tuple[tuple[Wording, Stat], ...]
    conditions: tuple[str, ...]
    gender: Gender | None
    queued: tuple[ShownTurn, ...]
    up: tuple[str, ...]
    has_acted: bool
    by_deputy: bool
    owes_post: bool
    unknown: tuple[Wording, ...]  # the enemies' powers that the bot does not apply
    elsewhere: int | None  # the thread of their scene, if this is not it
    awaited_in: tuple[int, ...]  # the other channels that wait for the GM
    scene_threads: tuple[int, ...]  # where the party is, if the GM's page is opened away from it
    offer_lists: tuple[tuple[int, str | None], ...]  # the caller's pages; the GM's own has no name


class OfferPage(Page, kw_only=True):
    """Holds the page that shows the menus of one offer."""

    filled: FilledOffer


def first(table: Table, name: str | None = None) -> Page:
    """Return the home page of the character named, or else of whoever most needs the caller."""
    if name is not None:
        return _home(available.of(table, _named(table, name)))
    mine = actors.of_caller(table)
    if not (mine or table.is_gm):
        raise Refusal("passed-to-gm", who=roster.acting(table, None).name)
    return _home(available.of(table, _most_needed(table, mine)))


def home(table: Table, actor_id: int) -> Page:
    """Return the home page of that character or the GM, or a stale first page if not allowed."""
    available = offers_for(table, actor_id)
    return _home(available) if available else stale(first(table))


def after_acting(table: Table, actor_id: int) -> Page:
    """Return the page to show after an action, moving on to the caller's next who is up.

    A GM who is playing the enemies one by one gets the next enemy's page, and not the whole
    block's. So does a GM whose block is a single enemy.
    """
    current, mine = offers_for(table, actor_id), actors.of_caller(table)
    if current and current.actor is None and len(current.acting) == 1:
        return first(table)
    if current and (current.timing is Timing.UP or not (mine and _is_up(table, mine[0]))):
        return _home(current)
    return _home(available.of(table, mine[0])) if current and current.actor else first(table)


def offer_page(
    table: Table, actor_id: int, code: int, picks: Picks, tapped: tuple[int, int] | None = None
) -> Page:
    """Return the menus of the offer with that code, or a stale home page if it is unavailable."""
    available = offers_for(table, actor_id)
    offer = available.offer(code) if available else None
    if available and offer and isinstance(available.first_workable(offer), FilledOffer):
        filled = available.fill(offer, picks, tapped, available.barred(offer))
        if filled:
            return OfferPage(**vars(_heading(available)), filled=filled)
    return stale(home(table, actor_id))


def refreshed(table: Table, actor_id: int, code: int, picks: Picks) -> Page:
    """Return the page to show after a refused tap, keeping the picks that are still valid."""
    page = offer_page(table, actor_id, code, picks) if picks else home(table, actor_id)
    return replace(page, is_stale=False)


def stale(page: Page) -> Page:
    """Return the page, marked as a replacement for one that is out of date."""
    return replace(page, is_stale=True)


def offers_for(table: Table, actor_id: int) -> AvailableOffers | None:
    """Return the offers of that character or the GM, or None if the caller may not act as them."""
    if actor_id == THE_GM:
        return available.of(table, None) if table.is_gm else None
    character = table.documents.get(Character, actor_id)
    if character and (table.is_gm or character in actors.of_caller(table)):
        return available.of(table, character)
    return None


def _named(table: Table, name: str) -> Character:
    character = deputies.acting(table, name)
    if character.retired:
        raise Refusal("panel-retired", who=character.name)
    return character


def _most_needed(table: Table, mine: list[Character]) -> Character | None:
    """Return the character whose page should open first, or None for the GM's own page."""
    if not table.is_gm:
        return mine[0]
    up = [each for each in mine if _is_up(table, each)]
    if table.fight and table.fight.waits_for_gm:
        return None
    enemies = actors.enemies_standing(table)
    if enemies_up := [each for each in up if each in enemies]:
        return enemies_up[0] if len(enemies_up) == 1 else None
    if up:
        return up[0]
    return enemies[0] if len(enemies) == 1 else None


def _is_up(table: Table, character: Character) -> bool:
    return actors.of(table, character).timing is Timing.UP


def _heading(available: AvailableOffers) -> Page:
    table, fight = available.table, available.table.fight
    return Page(
        table.campaign.id,
        table.mode.family,
        available.id,
        tuple(each.name for each in available.acting),
        available.timing,
        fight.order.round(roster.able_ids(table, fight)) if fight else None,
        is_the_gms=available.actor is None,
    )


def _home(available: AvailableOffers) -> HomePage:
    table, actor = available.table, available.actor
    glances = [(each, available.first_workable(each)) for each in available.offers]
    obstacles = (g for offer, g in glances if offer.key == "attack" and isinstance(g, Refusal))
    by_deputy = bool(actor and actor.by_deputy)
    queued = [] if by_deputy else [queueing.of(table, each.id) for each in available.acting]
    wait, here = waits.here(table), table.caller.channel_id
    awaiting = () if actor else _awaiting_gm(table)
    mine = [(each.id, each.name) for each in actors.of_caller(table)]
    return HomePage(
        **vars(_heading(available)),
        offers=tuple(glance for _, glance in glances if isinstance(glance, FilledOffer)),
        obstacle=next(obstacles, None),
        figures=_figures(table, actor.character) if actor and not by_deputy else (),
        conditions=(
            sheet_views.passing_conditions(table, actor.character, by_deputy) if actor else ()
        ),
        gender=actor.sheet.gender if actor else None,
        queued=tuple(queueing.shown(table, each) for each in queued if each),
        up=tuple(each.name for each in initiative.named_as_up(table, table.fight))
        if table.fight
        else (),
        has_acted=bool(actor and actor.has_acted),
        by_deputy=by_deputy,
        owes_post=bool(
            wait and (table.caller.user_id in wait.owing or not (actor or posts_owed(table, wait)))
        ),
        unknown=_unknown_powers(table, available.acting) if table.is_gm else (),
        elsewhere=_elsewhere(table, actor.character) if actor else None,
        awaited_in=tuple(each for each in awaiting if each != here),
        scene_threads=() if actor else _scene_threads(table),
        offer_lists=(*([(THE_GM, None)] if table.is_gm else []), *mine),
    )


def _awaiting_gm(table: Table) -> tuple[int, ...]:
    """Return the channels in which the caller owes a turn, an answer or a post."""
    owed = (each for each in all_awaited(table) if table.caller.user_id in each.users)
    return tuple(dict.fromkeys(each.channel_id for each in owed))


def _scene_threads(table: Table) -> tuple[int, ...]:
    """Return the threads of the scenes that have a cast, if nobody is in the caller's channel."""
    threads = (each.channel_id for each in scenes.all_open(table) if each.cast)
    return () if roster.present(table) else tuple(t for t in threads if not is_parked(t))


def _unknown_powers(table: Table, acting: Iterable[actors.Actor]) -> tuple[Wording, ...]:
    kinds = {each.character.original_id: each for each in acting}.values()
    found = (chain(*offers.UNKNOWN_POWERS.run(table, each)) for each in kinds)
    return tuple(dict.fromkeys(chain(*found)))


def _elsewhere(table: Table, character: Character) -> int | None:
    """Return the thread of the character's scene, if it is not this one and may be shown."""
    scene = scenes.of_character(table, character.id)
    if scene is None or is_parked(scene.channel_id) or not sight.may_know_of(table, scene):
        return None
    return None if scene.channel_id == table.caller.channel_id else scene.channel_id


def _figures(table: Table, character: Character) -> tuple[tuple[Wording, Stat], ...]:
    rules = table.mode.part(Combat)
    figures = rules.figures(table, character)
    tracked = map(character.sheet.key_of, rules.tracked)
    return tuple((character.sheet.label(k), figures[k]) for k in tracked if k in figures)


class Stale(Refusal):
    """Refuses a tap on a panel that no longer matches the game."""

    def __init__(self) -> None:
        super().__init__("panel-stale")


def confirmed(
    table: Table, actor_id: int, code: int, picks: Picks, stamp: int
) -> tuple[AvailableOffers, FilledOffer]:
    """Return the offer that a tap confirms, with these picks made.

    Raise `Stale` if the offer is gone, or if `stamp` shows that the tap would now do something
    else.
    """
    available = offers_for(table, actor_id)
    offer = available.offer(code) if available else None
    filled = available.fill(offer, picks) if available and offer else None
    if available and offer and not (filled and filled.stamp == stamp):
        # A menu with one workable option has no control, so `picks` does not hold that option.
        filled = available.fill(offer, picks, barred=available.barred(offer))
        filled = filled if filled and filled.menus and len(filled.menus[0].options) == 1 else None
    if not (available and filled and filled.is_complete and filled.stamp == stamp):
        raise Stale
    return available, filled


def play(table: Table, actor_id: int, code: int, picks: Picks, stamp: int, done: bool) -> None:
    """Play or queue the offer that a tap confirms, and remember its picks for next time."""
    available, filled = confirmed(table, actor_id, code, picks, stamp)
    action = offers.runner_for(filled.action, available.timing, done)
    if action is None:
        raise Stale
    action(table)
    if available.actor:
        form.remember_picks(table, available.actor.character, code, filled.menus)
