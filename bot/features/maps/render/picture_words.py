"""Puts a map's picture into plain words: its tokens' initials and states, and its alt text."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bot.core.text import shorten
from bot.core.wording import Term
from bot.features.characters.render import conditions
from bot.features.maps.picture import MapPicture, ShownToken
from bot.features.maps.places import length_in
from bot.grid.squares import Square
from bot.locales.vocabulary import is_word
from bot.render.formatter import Formatter, Markup

ALT_TEXT_LENGTH = 1024  # Discord's limit

_NUMBERED = re.compile(r"(.+?) ([0-9]{1,3})")


class Label(NamedTuple):
    """What is written on a token. Tokens such as Ghoul 1 and Ghoul 2 share a stem."""

    stem: str
    letters: str
    number: str


def labels(names: Iterable[str]) -> dict[str, Label]:
    """Return a label for each name, with letters that differ for each stem where they can."""
    split = {
        name: (found[1], found[2]) if (found := _NUMBERED.fullmatch(name)) else (name, "")
        for name in names
    }
    numbered = {stem for stem, number in split.values() if number}
    stems = sorted({stem for stem, _ in split.values()})
    initials = Counter(_words(each)[0][0].upper() for each in numbered)
    letters: dict[str, str] = {}
    for stem in stems:
        words = _words(stem)
        first, rest = words[0][0].upper(), "".join(words)[1:].lower()
        choices = [first] * (stem in numbered and initials[first] == 1)
        choices += [first + each[0] for each in reversed(words[1:]) if each[0].isupper()]
        choices += [*(first + each for each in rest), first]
        letters[stem] = next((c for c in choices if c not in letters.values()), choices[0])
    return {name: Label(stem, letters[stem], number) for name, (stem, number) in split.items()}


def _words(name: str) -> list[str]:
    """Return the words of a name that give its initials, which a leading article does not."""
    first, *rest = re.findall(r"[^\W_]+", name) or ["?"]
    return rest if rest and is_word(first, "article") else [first, *rest]


def remarks(formatter: Formatter, token: ShownToken) -> list[str]:
    """Return the words for a token's height and conditions, and for its being unseen."""
    height = token.height and formatter.say(
        "picture-height", height=length_in(formatter.language, token.height)
    )
    shown = () if token.is_down else conditions(token.conditions, token.gender)
    unseen = token.is_unseen and Term("picture-unseen", token.gender)
    return [formatter.plain(each) for each in (unseen, height, *shown) if each]


def alt_text(picture: MapPicture) -> str:
    """Return who is where, beginning with whoever is up. A crowd's states are left out to fit."""
    formatter = Formatter(picture.language)
    text = _described(picture, formatter, with_states=True)
    if len(text) > ALT_TEXT_LENGTH:
        text = _described(picture, formatter, with_states=False)
    return shorten(text, ALT_TEXT_LENGTH)


def _described(picture: MapPicture, formatter: Formatter, with_states: bool) -> str:
    # Alt text shows no Markdown, so names are passed as `Markup` to keep them unescaped.
    def placed(token: ShownToken) -> str:
        size = token.size > 1 and f"{token.size}×{token.size}"
        hurt = token.hurt and formatter.plain(Term(f"hurt-{token.hurt}", token.gender))
        states = ", ".join(filter(None, (size or "", hurt, *remarks(formatter, token))))
        where = formatter.say("alt-token", who=Markup(token.name), square=token.space.square.name)
        return f"{where} ({states})" if states and with_states else where

    frame, tokens, move = picture.frame, picture.tokens, picture.last_move
    first, last = Square(frame.left, frame.top), Square(frame.right - 1, frame.bottom - 1)
    lists = {
        "alt-up": [each.name for each in tokens if each.is_up],
        "alt-party": [placed(each) for each in tokens if each.is_party],
        "alt-enemies": [placed(each) for each in tokens if not each.is_party],
    }
    sentences = [formatter.say("alt-map", first=first.name, last=last.name)]
    sentences += (formatter.say(k, names=Markup(", ".join(v))) for k, v in lists.items() if v)
    for area in picture.areas:
        name, (xs, ys) = formatter.plain(area.name), zip(*area.squares, strict=True)
        first, last = Square(min(xs), min(ys)), Square(max(xs), max(ys))
        sentences.append(
            formatter.say("alt-area", name=Markup(name), first=first.name, last=last.name)
        )
    if len(move) > 1:
        sentences.append(formatter.say("alt-move", first=move[0].name, last=move[-1].name))
    return " ".join(sentences)
