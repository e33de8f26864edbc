"""The page of one offer: its menus, and the buttons that go through with it."""

from typing import Any

from bot.core.text import shorten
from bot.core.wording import Term
from bot.features.panel import actions
from bot.features.panel.actors import Timing
from bot.features.panel.form import Menu, Option
from bot.features.panel.offers import Deed, Offer
from bot.features.panel.pages import Choosing
from bot.features.panel.render.screen import MOST_OPTIONS, Button, Entry, Look, Screen
from bot.render.draft import BUTTONS_IN_A_ROW

MOST_PREVIEWS = 12
_NOTE_LENGTH = 60


def label(screen: Screen, offer: Offer) -> str:
    return screen.plain((Term(f"panel-offer-{offer.key}"), offer.about or ""), ": ")


def write(page: Choosing, screen: Screen) -> None:
    """A short menu is a row of buttons, since on a phone a dropdown takes two taps."""
    address = (page.desk, page.filled.offer.code)
    for menu in page.filled.menus:
        title = screen.plain(Term(f"panel-menu-{menu.key}"))
        _write_picked(menu, title, screen)
        if len(menu.options) > BUTTONS_IN_A_ROW:
            entries = _entries(menu, screen)
            screen.add_dropdown(
                title, entries, menu.takes_many, actions.CHOOSE, *address, menu.code
            )
        elif len(menu.options) > 1 or menu.takes_many:
            screen.add_buttons([_button(menu, each, address, screen) for each in menu.options])
    write_previews(page.filled.deed, page.timing, screen)
    back = screen.button(screen.formatter.say("panel-back"), actions.HOME, page.desk)
    screen.add_buttons([*_ways_to_go(page, screen), back])


def write_previews(deed: Deed, timing: Timing, screen: Screen) -> None:
    formatter, previews = screen.formatter, deed.previews
    for each in previews[:MOST_PREVIEWS]:
        what = [screen.plain(words, " ") for words in each.what]
        aimed = formatter.join(" → ", what, formatter.bold(each.targets))
        screen.lines.append(f"> {formatter.join(': ', each.who, aimed)}")
    if len(previews) > MOST_PREVIEWS:
        screen.say("panel-more-previews", count=len(previews) - MOST_PREVIEWS)
    if deed.or_any_foe and timing is Timing.WAITING:
        screen.say("panel-or-any-foe")


def _write_picked(menu: Menu, title: str, screen: Screen) -> None:
    formatter = screen.formatter
    picked = [screen.plain(each.label) for each in menu.picked]
    line = f"{title}: {formatter.bold(picked) if picked else '—'}"
    if len(menu.options) > BUTTONS_IN_A_ROW or len(menu.options) == 1:
        note = "" if menu.takes_many else _note(menu.picked[0], screen)
        screen.lines.append(f"{line} · {formatter.show(note)}" if note else line)
        return
    screen.lines.append(line)
    notes = [(screen.plain(each.label), _note(each, screen)) for each in menu.options]
    if told := [formatter.join(": ", *each) for each in notes if each[1]]:
        screen.lines.append(f"-# {formatter.join(' · ', *told)}")


def _note(option: Option[Any], screen: Screen) -> str:
    return shorten(screen.plain(option.note, ", "), _NOTE_LENGTH)


def _button(menu: Menu, option: Option[Any], address: tuple[int, int], screen: Screen) -> Button:
    look = Look.PICKED if option in menu.picked else Look.PLAIN
    numbers = (*address, menu.code, option.code)
    return screen.button(screen.plain(option.label), actions.PICK, *numbers, look=look)


def _entries(menu: Menu, screen: Screen) -> list[Entry]:
    """Of too many for one dropdown, the part with the pick. More… picks the first of the next."""
    picked = {each.code for each in menu.picked}
    entries = [
        Entry(each.code, screen.plain(each.label), _note(each, screen), each.code in picked)
        for each in menu.options
    ]
    if len(entries) <= MOST_OPTIONS:
        return entries
    if menu.takes_many:
        return sorted(entries, key=lambda each: not each.is_picked)
    size = MOST_OPTIONS - 1
    start = menu.options.index(menu.picked[0]) // size * size
    following = entries[start + size :] or entries
    names = ", ".join(each.label for each in following[:size])
    more = Entry(following[0].value, screen.formatter.say("button-spend-more"), names)
    return [*entries[start : start + size], more]


def _ways_to_go(page: Choosing, screen: Screen) -> list[Button]:
    filled, formatter = page.filled, screen.formatter
    key = f"panel-offer-{filled.offer.key}"
    verb = formatter.say(f"{key}.verb" if formatter.has(f"{key}.verb") else key)
    ways = [(verb, False)]
    if filled.deed.takes_turn and page.timing is Timing.WAITING:
        ways = [(formatter.say("panel-queue"), True)]
    elif filled.deed.takes_turn and page.timing is Timing.UP:
        ways = [
            (formatter.say("panel-and-end", verb=verb), True),
            (formatter.say("panel-and-go-on", verb=verb), False),
        ]
    address = (page.desk, filled.offer.code, filled.stamp)
    return [
        screen.button(text, actions.GO, *address, int(done), look=Look.PLAIN if at else Look.MAIN)
        for at, (text, done) in enumerate(ways if filled.is_complete else ())
    ]
