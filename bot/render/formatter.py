"""Formats catalogue lines and values as Discord Markdown, escaping any text that users typed."""

from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache

from babel.numbers import format_decimal

from bot.core.text import one_line
from bot.core.wording import Gender, Term, Wording
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.markdown import writer
from bot.markdown.parser import parse


class Markup(str):
    """A string that is Markdown already. Any other string is escaped on its way into a line."""

    __slots__ = ()


@lru_cache(maxsize=1024)  # the same few names fill every post
def escape(text: str) -> Markup:
    """Escape text for Markdown, and put it on one line."""
    return escape_lines(one_line(text))


def escape_lines(text: str) -> Markup:
    """Escape text for Markdown, keeping its line breaks."""
    return Markup(writer.escape(text))


def unformatted(prose: str) -> Markup:
    """Return prose as plain text that cannot pass for the bot's own. Its spoilers stay hidden."""
    return Markup(writer.as_plain(parse(prose)))


def mention(user_id: int) -> Markup:
    return Markup(f"<@{user_id}>")


def mentions(user_ids: Iterable[int]) -> Markup:
    return Markup(" ".join(map(mention, user_ids)))


def channel_link(channel_id: int) -> Markup:
    return Markup(f"<#{channel_id}>")


def discord_timestamp(when: datetime) -> Markup:
    """Return a Discord timestamp, which each reader sees in their own time zone."""
    seconds = int(when.timestamp())
    return Markup(f"<t:{seconds}:f> (<t:{seconds}:R>)")


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


class Formatter:
    """Writes Markdown in one language, with the wording of one family of modes."""

    def __init__(self, language: Language, family: str | None = None) -> None:
        self.language = language
        self._family = family
        self._gm = self.show(Term("gm"))

    def say(self, key: str, /, **details: object) -> Markup:
        """Return the catalogue line with that key, filled in with the escaped details.

        A `gender` among the details chooses the line's form.
        """
        if not details:
            return _fixed(self.language, self._family, key)
        gender = details.pop("gender", None)
        values: dict[str, str | int] = {"gm": self._gm}
        for name, value in details.items():
            values[name] = value if isinstance(value, int) else self.show(value)
        own = _family_key(self.language, self._family, key)
        agreed = gender if isinstance(gender, Gender) else None
        return Markup(catalogue.line(self.language, own, values, agreed))

    def has(self, key: str) -> bool:
        """Return whether the catalogue has a line with that key."""
        return catalogue.has(self.language, key)

    def show(self, value: object) -> Markup:
        """Return any value as Markdown, translating a `Term` and escaping plain text.

        A list or tuple is joined with commas, and a datetime becomes a Discord timestamp.
        """
        if isinstance(value, Markup):
            return value
        if isinstance(value, Term):
            return _term(self.language, self._family, value.key, value.gender)
        if isinstance(value, (list, tuple)):
            return Markup(", ".join(map(self.show, value)))
        return discord_timestamp(value) if isinstance(value, datetime) else escape(str(value))

    def decimal(self, number: float) -> Markup:
        """Write a number with up to two decimals, after the language's decimal sign."""
        return Markup(format_decimal(round(number, 2), "0.##", locale=self.language.value))

    def bold(self, value: object) -> Markup:
        return Markup(f"**{self.show(value)}**")

    def join(self, separator: str, *values: object) -> Markup:
        """Show each value and join them, leaving out those that are empty, zero or None."""
        return Markup(separator.join([self.show(each) for each in values if each]))

    def plain(self, wording: Wording) -> str:
        """Return a wording unescaped, for labels and suggestions, which show no Markdown."""
        return wording if isinstance(wording, str) else str(self.show(wording))


@lru_cache(maxsize=2048)
def _family_key(language: Language, family: str | None, key: str) -> str:
    """Return the key of the family's own wording of a line if it has one, or else `key`."""
    own = f"{key}-{family}"
    return own if family and catalogue.has(language, own) else key


@lru_cache(maxsize=1024)
def _fixed(language: Language, family: str | None, key: str) -> Markup:
    """Return a catalogue line that takes no details."""
    gm = _term(language, family, "gm", None)
    return Markup(catalogue.line(language, _family_key(language, family, key), {"gm": gm}))


@lru_cache(maxsize=2048)
def _term(language: Language, family: str | None, key: str, gender: Gender | None) -> Markup:
    key = _family_key(language, family, key)
    if key.startswith("stat-") and not catalogue.has(language, key):
        # One sheet's own ability, asked of a sheet that lacks it. Its key is plain words.
        return Markup(key.removeprefix("stat-").replace("-", " ").capitalize())
    return Markup(catalogue.line(language, key, gender=gender))
