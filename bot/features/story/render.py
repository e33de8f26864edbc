"""This module renders posts, their edits and earlier wordings, and changes of portrait."""

from dataclasses import replace

from bot.features.story import prose
from bot.features.story.editing import PostRevised, WordsRemoved
from bot.features.story.posting import Posted
from bot.features.story.reposting import NotCopied
from bot.features.story.speakers import PortraitSet
from bot.render.dice import against, number, roll_breakdown
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup, unformatted
from bot.render.speech import Speech
from bot.table.custom_ids import Action
from bot.table.excerpts import unless_erased

POST_FORM = Action("post-form")
EDIT_FORM = Action("edit-form")


_ROLL_PLACEHOLDER = "\ufffc"  # keeps a roll's place while the words around it are escaped
_SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@describe.register
def _posted(event: Posted, draft: Draft) -> None:
    formatter = draft.formatter
    draft.speak(_speech(event, formatter), lambda: _as_log_text(event, formatter), event.files)


@describe.register
def _revised(event: PostRevised, draft: Draft) -> None:
    post = event.post
    draft.revise(event.number, event.part, _speech(post, draft.formatter) if post.parts else None)


@describe.register
def _not_copied(event: NotCopied, draft: Draft) -> None:
    draft.say("not-copied", why=draft.formatter.say(event.why.key, **event.why.details))


@describe.register
def _portrait_set(event: PortraitSet, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("portrait-set" if event.file else "portrait-gone"))
    draft.attach(event.file and replace(event.file, is_portrait=True))


@describe.register
def _words_removed(event: WordsRemoved, draft: Draft) -> None:
    draft.say("words-removed", number=event.number)


def write_wordings(post: Posted, draft: Draft) -> None:
    draft.say("wordings" if post.earlier else "never-edited")
    for index, wording in enumerate(post.earlier, 1):
        draft.add(Markup(f"**{index}.** {unformatted(wording)}"))


def inline_roll(formatter: Formatter, rolled: prose.Roll) -> Markup:
    shown = [Markup(f"🎲 {total} ⟨{each}⟩") for total, each in _results(formatter, rolled)]
    return formatter.show(shown) if shown else Markup("🎲")


def _speech(post: Posted, formatter: Formatter) -> Speech:
    """Return a post as it appears under its speaker's name, with its results listed apart.

    A roll leaves only a marker in the text, because a result there could be faked by typing.
    """
    rolls = prose.rolls_in(post.parts)
    marks = [
        f"🎲{n}".translate(_SUPERSCRIPT) if rolls[1:] else "🎲" for n in range(1, len(rolls) + 1)
    ]
    unused, hidden = iter(marks), post.hidden_rolls
    pieces = [part if isinstance(part, str) else next(unused) for part in post.parts]
    lines = tuple(
        Markup(f"{mark} {_hidden_if(index in hidden, f'{total} · {breakdown}')}")
        for index, (mark, rolled) in enumerate(zip(marks, rolls, strict=True))
        for total, breakdown in _results(formatter, rolled)
    )
    text = "".join(pieces) if post.words else ""
    if post.to:
        text = f"-# {formatter.say('post-to', names=post.to)}\n{text}"
    if post.reply_to and (text or lines or post.files):
        text = f"-# ↪ {post.reply_to}\n{text}".rstrip()
    return Speech(post.who, text, lines, post.portrait, post.picture, post.place)


def _as_log_text(post: Posted, formatter: Formatter) -> Markup:
    """Return a post as plain text for the log, so that it cannot imitate another entry."""
    pieces = (
        part.replace(_ROLL_PLACEHOLDER, "") if isinstance(part, str) else _ROLL_PLACEHOLDER
        for part in post.parts
    )
    words: str = unformatted("".join(pieces))
    to_hide = set(post.spoilered) - prose.rolls_in_spoilers(post.parts)
    for index, rolled in enumerate(prose.rolls_in(post.parts)):
        words = words.replace(
            _ROLL_PLACEHOLDER, _hidden_if(index in to_hide, inline_roll(formatter, rolled)), 1
        )
    to = post.to and formatter.say("post-to", names=post.to)
    deleted = not (post.words or post.files) and post.earlier and formatter.say("post-deleted")
    files = (formatter.join(" ", "📎", file.name) for file in post.files)
    return formatter.join("\n", to, Markup(words), deleted, *files)


def _results(formatter: Formatter, rolled: prose.Roll) -> list[tuple[str, Markup]]:
    """Return the total and the breakdown of each result of a roll."""
    return [
        (
            number(result.total),
            formatter.join(
                " · ",
                unless_erased(series.label),
                roll_breakdown(result),
                series.target is not None and against(formatter, result.total, series.target),
            ),
        )
        for series in rolled
        for result in series.results
    ]


def _hidden_if(is_spoiler: bool, text: str) -> str:
    return f"||{text}||" if is_spoiler else text
