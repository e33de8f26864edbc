"""A page's heading, and the home page."""

from collections.abc import Sequence

from bot.features.characters.render import conditions, figure
from bot.features.fights.render.events import queued_line
from bot.features.panel import actions
from bot.features.panel.actors import Timing
from bot.features.panel.desks import Filled
from bot.features.panel.pages import Choosing, Home, Page
from bot.features.panel.render import menus
from bot.features.panel.render.screen import Button, Entry, Look, Screen
from bot.features.waiting.render import round_name
from bot.locales.catalogue import Language
from bot.render.draft import BUTTONS_IN_A_ROW
from bot.render.formatter import Formatter, Markup, channel_link

_MOST_NAMES = 6
_FIT_A_PHONE = 3  # buttons in a row
_ROWS_OF_OFFERS = 4


def screen_of(page: Page, language: Language, note: str = "") -> Screen:
    """The note says what came of the last tap."""
    screen = Screen(Formatter(language, page.family), page.campaign_id, note.splitlines())
    if page.is_stale:
        screen.lines.append(f"🔄 {screen.formatter.say('panel-stale')}")
    _heading(page, screen)
    if isinstance(page, Home):
        if page.elsewhere:
            screen.say("panel-elsewhere", place=channel_link(page.elsewhere))
        _status(page, screen)
        _offers(page, screen)
        _switch(page, screen)
    elif isinstance(page, Choosing):
        menus.write(page, screen)
    return screen


def _heading(page: Page, screen: Screen) -> None:
    formatter = screen.formatter
    who = _few(formatter, page.names) or formatter.say("panel-the-gm")
    is_fighting = page.round is not None and page.timing is not Timing.FREE
    when = round_name(formatter, page.round or 0) if is_fighting else None
    doing = menus.label(screen, page.filled.offer) if isinstance(page, Choosing) else None
    sign = "▶️ " if page.timing is Timing.UP else ""
    screen.lines.append(sign + formatter.join(" · ", formatter.bold(who), doing or when))


def _status(page: Home, screen: Screen) -> None:
    formatter = screen.formatter
    figures = [formatter.join(" ", name, figure(formatter, s, True)) for name, s in page.figures]
    if state := formatter.join(" · ", figures, conditions(page.conditions, page.gender)):
        screen.lines.append(f"-# {state}")
    if page.by_deputy:
        screen.say("panel-as-deputy")
    if page.has_acted:
        screen.say("panel-has-acted")
    elif page.timing is Timing.WAITING and page.up:
        may_queue = any(each.deed.queue for each in page.offers) and not page.queued
        screen.say("panel-may-queue" if may_queue else "panel-not-up", who=_few(formatter, page.up))
    elif page.owes_post and page.timing is Timing.FREE:
        screen.say("panel-owes-post")
    if page.obstacle:
        screen.lines.append(f"🚫 {formatter.say(page.obstacle.key, **page.obstacle.details)}")
    queued = [queued_line(formatter, each) for each in page.queued]
    if not any(line in told for line in queued for told in screen.lines):
        screen.lines += queued[: menus.MOST_PREVIEWS]
    for each in page.offers:
        if each.deed.previews and not each.menus:
            key = "panel-would-queue" if page.timing is Timing.WAITING else "panel-would-play"
            screen.say(key, offer=_offer(page, each, screen).label)
            menus.write_previews(each.deed, page.timing, screen)


def _offers(page: Home, screen: Screen) -> None:
    buttons = [_offer(page, each, screen) for each in page.offers]
    if not page.by_deputy:
        look = Look.MAIN if page.owes_post and page.timing is Timing.FREE else Look.PLAIN
        post = screen.button(
            screen.formatter.say("panel-post"), actions.WRITE, page.desk, look=look
        )
        buttons.insert(0 if look is Look.MAIN else len(buttons), post)
    are_few = len(buttons) <= _FIT_A_PHONE * _ROWS_OF_OFFERS
    shown = buttons[: BUTTONS_IN_A_ROW * _ROWS_OF_OFFERS]
    screen.add_buttons(shown, _FIT_A_PHONE if are_few else BUTTONS_IN_A_ROW)


def _offer(page: Home, filled: Filled, screen: Screen) -> Button:
    offer = filled.offer
    label, look = menus.label(screen, offer), Look.MAIN if offer.is_urgent else Look.PLAIN
    if filled.menus:
        return screen.button(f"{label}…", actions.OPEN, page.desk, offer.code, look=look)
    if filled.deed.takes_turn and page.timing is Timing.WAITING:
        label = screen.formatter.say("panel-next-turn", offer=label)
    return screen.button(label, actions.GO, page.desk, offer.code, filled.stamp, 1, look=look)


def _switch(page: Home, screen: Screen) -> None:
    formatter = screen.formatter
    own = formatter.say("panel-all-enemies" if page.round is not None else "panel-the-gm")
    entries = [Entry(desk, name or own) for desk, name in page.desks if desk != page.desk]
    if entries:
        screen.add_dropdown(formatter.say("panel-switch"), entries, False, actions.SWITCH)


def _few(formatter: Formatter, names: Sequence[str]) -> Markup:
    return formatter.show([*names[:_MOST_NAMES], *["…"] * (len(names) > _MOST_NAMES)])
