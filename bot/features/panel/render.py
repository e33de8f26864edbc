"""Lays out each page of the panel as one message, with its buttons and dropdowns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from typing import Any

from bot.core.text import shorten
from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.features.characters.render import conditions, figure
from bot.features.fights.render.events import queued_line
from bot.features.panel.actors import Timing
from bot.features.panel.available import FilledOffer
from bot.features.panel.buttons import (
    CHOOSE,
    GO,
    GO_WITH_THREAD,
    HOME,
    MORE,
    OF_VIEW,
    OPEN,
    PICK,
    SWITCH,
    WRITE,
)
from bot.features.panel.form import Menu, Option, Words
from bot.features.panel.offers import Offer, PanelAction
from bot.features.panel.pages import HomePage, OfferPage, Page
from bot.features.waiting.render import round_name
from bot.locales.catalogue import Language
from bot.render.dice import percent
from bot.render.draft import BUTTONS_IN_A_ROW, MESSAGE_LENGTH, ROWS
from bot.render.formatter import Formatter, Markup, channel_link
from bot.render.paging import pages
from bot.table.custom_ids import Action, CustomId

MOST_OPTIONS = 25
_LABEL_LENGTH = 80
_OPTION_LENGTH = 100


class ButtonLook(Enum):
    """Names the styles that a panel button can have."""

    PLAIN = auto()
    MAIN = auto()
    PICKED = auto()


class Button(Value):
    custom_id: str
    label: str
    look: ButtonLook


class MenuOption(Value):
    value: int
    label: str
    note: str = ""
    is_picked: bool = False


class Dropdown(Value):
    custom_id: str
    title: str
    entries: tuple[MenuOption, ...]
    takes_many: bool


@dataclass
class Screen:
    """Collects the lines of text and the rows of controls of one panel message."""

    formatter: Formatter
    campaign_id: int
    lines: list[str] = field(default_factory=list)
    rows: list[Sequence[Button | Dropdown]] = field(default_factory=list)

    @property
    def text(self) -> str:
        return next(iter(pages(self.lines, MESSAGE_LENGTH)))

    def say(self, key: str, /, **details: object) -> None:
        self.lines.append(self.formatter.say(key, **details))

    def plain(self, words: Wording | Words, separator: str = " · ") -> str:
        """Return the words as plain text for a control, with any chance as a percentage."""
        each = words if isinstance(words, tuple) else (words,)
        texts = (percent(w) if isinstance(w, Fraction) else self.formatter.plain(w) for w in each)
        return separator.join(filter(None, texts))

    def button(
        self, label: str, action: Action, *numbers: int, look: ButtonLook = ButtonLook.PLAIN
    ) -> Button:
        return Button(self._id(action, numbers), shorten(label, _LABEL_LENGTH), look)

    def add_buttons(self, buttons: Sequence[Button], in_a_row: int = BUTTONS_IN_A_ROW) -> None:
        rows = [buttons[at : at + in_a_row] for at in range(0, len(buttons), in_a_row)]
        self.rows += rows[: ROWS - len(self.rows)]

    def add_dropdown(
        self, title: str, entries: Iterable[MenuOption], many: bool, action: Action, *numbers: int
    ) -> None:
        fitted = (
            MenuOption(
                e.value,
                shorten(e.label, _OPTION_LENGTH),
                shorten(e.note, _OPTION_LENGTH),
                e.is_picked,
            )
            for e in entries
        )
        shown = tuple(fitted)[:MOST_OPTIONS]
        self.rows.append([Dropdown(self._id(action, numbers), title, shown, many)])

    def _id(self, action: Action, numbers: tuple[int, ...]) -> str:
        return CustomId(action, self.campaign_id, numbers).custom_id


MOST_PREVIEWS = 12
_NOTE_LENGTH = 60


def control_label(screen: Screen, offer: Offer) -> str:
    label = (Term(f"panel-offer-{offer.key}"), offer.about or "")
    return screen.plain(offer.title) if offer.title else screen.plain(label, ": ")


def write_offer_page(page: OfferPage, screen: Screen) -> None:
    """Write an offer's menus, its previews and the buttons that confirm it.

    A short menu is a row of buttons, since on a phone a dropdown takes two taps.
    """
    address = (page.available, page.filled.offer.code)
    for menu in page.filled.menus:
        title = screen.plain(Term(f"panel-menu-{menu.key}"))
        _write_picked(menu, title, screen)
        if len(menu.options) > BUTTONS_IN_A_ROW:
            entries = _entries(menu, screen)
            screen.add_dropdown(title, entries, menu.takes_many, CHOOSE, *address, menu.code)
        elif menu.takes_many or menu.is_required or len(menu.options) > 1:
            screen.add_buttons([_button(menu, each, address, screen) for each in menu.options])
    write_previews(page.filled.action, page.timing, screen)
    back = screen.button(screen.formatter.say("panel-back"), HOME, page.available)
    screen.add_buttons([*_confirm_buttons(page, screen), back])


def write_previews(action: PanelAction, timing: Timing, screen: Screen) -> None:
    formatter, previews = screen.formatter, action.previews
    for each in previews[:MOST_PREVIEWS]:
        what = [screen.plain(words, " ") for words in each.what]
        aimed = formatter.join(" → ", what, formatter.bold(each.targets))
        screen.lines.append(f"> {formatter.join(': ', each.who, aimed)}")
    if len(previews) > MOST_PREVIEWS:
        screen.say("panel-more-previews", count=len(previews) - MOST_PREVIEWS)
    if action.or_any_foe and timing is Timing.WAITING:
        screen.say("panel-or-any-foe")


def _write_picked(menu: Menu, title: str, screen: Screen) -> None:
    formatter = screen.formatter
    picked = [screen.plain(each.label) for each in menu.picked]
    own = f"panel-menu-{menu.key}.none"
    shared = "panel-none-picked" if menu.takes_many else "panel-pick-one"
    nothing = formatter.say(own if formatter.has(own) else shared)
    line = f"{title}: {formatter.bold(picked) if picked else nothing}"
    if len(menu.options) > BUTTONS_IN_A_ROW or menu.options == menu.picked[:1]:
        note = "" if menu.takes_many or not picked else _note(menu.picked[0], screen)
        screen.lines.append(f"{line} · {formatter.show(note)}" if note else line)
        return
    screen.lines.append(line)
    notes = [(screen.plain(each.label), _note(each, screen)) for each in menu.options]
    if noted := [formatter.join(": ", *each) for each in notes if each[1]]:
        screen.lines.append(f"-# {formatter.join(' · ', *noted)}")


def _note(option: Option[Any], screen: Screen) -> str:
    return shorten(screen.plain(option.note, ", "), _NOTE_LENGTH)


def _button(menu: Menu, option: Option[Any], address: tuple[int, int], screen: Screen) -> Button:
    look = ButtonLook.PICKED if option in menu.picked else ButtonLook.PLAIN
    numbers = (*address, menu.code, option.code)
    return screen.button(screen.plain(option.label), PICK, *numbers, look=look)


def _entries(menu: Menu, screen: Screen) -> list[MenuOption]:
    """Return the entries of a menu's dropdown.

    If there are too many, a menu of several picks puts the picked ones first. A menu of one pick
    shows the page that holds it, and a "More…" entry that picks the first option of the next page.
    """
    picked = {each.code for each in menu.picked}
    entries = [
        MenuOption(each.code, screen.plain(each.label), _note(each, screen), each.code in picked)
        for each in menu.options
    ]
    if len(entries) <= MOST_OPTIONS:
        return entries
    if menu.takes_many:
        return sorted(entries, key=lambda each: not each.is_picked)
    size = MOST_OPTIONS - 1
    start = menu.options.index(menu.picked[0]) // size * size if menu.picked else 0
    following = entries[start + size :] or entries
    names = ", ".join(each.label for each in following[:size])
    more = MenuOption(following[0].value, screen.formatter.say("button-spend-more"), names)
    return [*entries[start : start + size], more]


def _confirm_buttons(page: OfferPage, screen: Screen) -> list[Button]:
    filled, formatter = page.filled, screen.formatter
    key = f"panel-offer-{filled.offer.key}"
    verb = formatter.say(f"{key}.verb" if formatter.has(f"{key}.verb") else key)
    if not filled.is_complete:
        return []
    if shows := filled.action.shows:
        return [screen.button(verb, OF_VIEW[shows[0]], *shows[1], look=ButtonLook.MAIN)]
    if filled.action.opens or filled.action.closes:
        numbers = filled.offer.code, filled.stamp
        return [screen.button(verb, GO_WITH_THREAD, *numbers, look=ButtonLook.MAIN)]
    ways = [(verb, False)]
    if filled.action.takes_turn and page.timing is Timing.WAITING:
        ways = [(formatter.say("panel-queue"), True)]
    elif filled.action.takes_turn and page.timing is Timing.UP:
        ways = [
            (formatter.say("panel-and-end", verb=verb), True),
            (formatter.say("panel-and-go-on", verb=verb), False),
        ]
    address = (page.available, filled.offer.code, filled.stamp)
    return [
        screen.button(
            text, GO, *address, int(done), look=ButtonLook.PLAIN if at else ButtonLook.MAIN
        )
        for at, (text, done) in enumerate(ways)
    ]


_MOST_NAMES = 6
_BUTTONS_IN_A_PHONE_ROW = 3


def screen_of(page: Page, language: Language, note: str = "") -> Screen:
    """Lay out a page as one message, below a note that says what came of the last tap."""
    screen = Screen(Formatter(language, page.family), page.campaign_id, note.splitlines())
    if page.is_stale:
        screen.lines.append(f"🔄 {screen.formatter.say('panel-stale')}")
    _heading(page, screen)
    if isinstance(page, HomePage):
        if page.elsewhere:
            screen.say("panel-elsewhere", place=channel_link(page.elsewhere))
        if page.scene_threads:
            screen.say("panel-party-elsewhere", places=[*map(channel_link, page.scene_threads)])
        if page.awaited_in:
            screen.say("panel-awaited-in", places=[*map(channel_link, page.awaited_in)])
        _status(page, screen)
        if page.unknown:
            screen.say("panel-unknown", names=page.unknown[:MOST_PREVIEWS])
        _offers(page, screen)
        _switch(page, screen)
    elif isinstance(page, OfferPage):
        write_offer_page(page, screen)
    return screen


def _heading(page: Page, screen: Screen) -> None:
    formatter = screen.formatter
    is_a_job = page.is_the_gms and isinstance(page, OfferPage) and not page.filled.action.takes_turn
    who = _first_names(formatter, () if is_a_job else page.names) or formatter.say("panel-the-gm")
    is_fighting = page.round is not None and page.timing is not Timing.FREE
    when = round_name(formatter, page.round or 0) if is_fighting else None
    doing = control_label(screen, page.filled.offer) if isinstance(page, OfferPage) else None
    sign = "▶️ " if page.timing is Timing.UP else ""
    screen.lines.append(sign + formatter.join(" · ", formatter.bold(who), doing or when))


def _status(page: HomePage, screen: Screen) -> None:
    formatter = screen.formatter
    figures = [formatter.join(" ", name, figure(formatter, s, True)) for name, s in page.figures]
    if state := formatter.join(" · ", figures, conditions(page.conditions, page.gender)):
        screen.lines.append(f"-# {state}")
    if page.by_deputy:
        screen.say("panel-as-deputy")
    if page.has_acted:
        screen.say("panel-has-acted")
    elif page.timing is Timing.WAITING and page.up:
        may_queue = any(each.action.queue for each in page.offers) and not page.queued
        screen.say(
            "panel-may-queue" if may_queue else "panel-not-up", who=_first_names(formatter, page.up)
        )
    elif page.owes_post and page.timing is Timing.FREE:
        screen.say("panel-owes-post")
    if page.obstacle:
        screen.lines.append(f"🚫 {formatter.say(page.obstacle.key, **page.obstacle.details)}")
    queued = [queued_line(formatter, each) for each in page.queued]
    if not any(line in written for line in queued for written in screen.lines):
        screen.lines += queued[:MOST_PREVIEWS]
    for each in page.offers:
        if each.action.previews and not each.menus:
            key = "panel-would-queue" if page.timing is Timing.WAITING else "panel-would-play"
            screen.say(key, offer=_offer(page, each, screen).label)
            write_previews(each.action, page.timing, screen)


def _offers(page: HomePage, screen: Screen) -> None:
    """Add a button for each common offer that fits, and a dropdown for the others."""
    common = [each for each in page.offers if not each.offer.is_rare]
    rare = [each for each in page.offers if each.offer.is_rare]
    rows = ROWS - (len(page.offer_lists) > 1)
    if rare or len(common) >= BUTTONS_IN_A_ROW * rows:
        rows -= 1
        room = BUTTONS_IN_A_ROW * rows - 1  # Post takes one place
        common, rare = common[:room], [*common[room:], *rare]
    buttons = [_offer(page, each, screen) for each in common]
    if not page.by_deputy:
        look = (
            ButtonLook.MAIN if page.owes_post and page.timing is Timing.FREE else ButtonLook.PLAIN
        )
        post = screen.button(screen.formatter.say("panel-post"), WRITE, page.available, look=look)
        buttons.insert(0 if look is ButtonLook.MAIN else len(buttons), post)
    are_few = len(buttons) <= _BUTTONS_IN_A_PHONE_ROW * rows
    screen.add_buttons(buttons, _BUTTONS_IN_A_PHONE_ROW if are_few else BUTTONS_IN_A_ROW)
    if rare:
        entries = (MenuOption(e.offer.code, f"{control_label(screen, e.offer)}…") for e in rare)
        screen.add_dropdown(
            screen.formatter.say("panel-more"), entries, False, MORE, page.available
        )


def _offer(page: HomePage, filled: FilledOffer, screen: Screen) -> Button:
    offer = filled.offer
    label, look = (
        control_label(screen, offer),
        ButtonLook.MAIN if offer.is_urgent else ButtonLook.PLAIN,
    )
    if filled.menus:
        return screen.button(f"{label}…", OPEN, page.available, offer.code, look=look)
    if shows := filled.action.shows:
        return screen.button(label, OF_VIEW[shows[0]], *shows[1], look=look)
    if filled.action.takes_turn and page.timing is Timing.WAITING:
        label = screen.formatter.say("panel-next-turn", offer=label)
    return screen.button(label, GO, page.available, offer.code, filled.stamp, 1, look=look)


def _switch(page: HomePage, screen: Screen) -> None:
    """Add the dropdown that switches to the caller's other characters, or to the GM's page."""
    formatter = screen.formatter
    own = formatter.say("panel-all-enemies" if page.round is not None else "panel-the-gm")
    entries = [
        MenuOption(actor_id, name or own)
        for actor_id, name in page.offer_lists
        if actor_id != page.available
    ]
    if entries:
        screen.add_dropdown(formatter.say("panel-switch"), entries, False, SWITCH)


def _first_names(formatter: Formatter, names: Sequence[str]) -> Markup:
    return formatter.show([*names[:_MOST_NAMES], *["…"] * (len(names) > _MOST_NAMES)])
