"""Renders a character's page and prose, and the offers of ready-made characters."""

from collections.abc import Mapping
from dataclasses import replace

from bot.core.wording import Term, Wording
from bot.features.characters import buttons
from bot.features.characters.offers import (
    CharacterOffered,
    OfferExplained,
    OfferTaken,
    OfferWithdrawn,
)
from bot.features.characters.pages import CharacterPage
from bot.features.characters.sheet_views import PageView
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup, mention, unformatted
from bot.render.previews import preview
from bot.rules.sheet import DESCRIPTION, NOTES
from bot.table.excerpts import Excerpt, Genre

_PREVIEW_LENGTH = 120


def write_page(view: PageView, draft: Draft) -> None:
    page, formatter = view.page, draft.formatter
    draft.campaign_id = view.campaign_id
    draft.heading(page.who, mention(view.player) if view.player else formatter.say("on-offer"))
    _write_contents(page, draft)
    if not page.description:
        draft.say("no-description")
    if view.player is None:
        offer_to_play(page.who, page.who.id or 0, draft)


def offer_to_play(name: str, character_id: int, draft: Draft) -> None:
    label = draft.formatter.say("button-play", who=Markup(name))  # a label shows no Markdown
    draft.button(label, buttons.TAKE_OFFER, character_id, primary=True)


def attach_portrait(page: CharacterPage, draft: Draft) -> None:
    draft.attach(page.picture and replace(page.picture, is_portrait=True))


def prose_label(key: str) -> Wording:
    return Term(f"stat-{key}") if key in (DESCRIPTION, NOTES) else key


def prose_lines(formatter: Formatter, prose: Mapping[str, str]) -> list[Markup]:
    """Format each text whole, after its label."""
    lines = []
    for key, text in prose.items():
        title, body = Markup(f"{formatter.bold(prose_label(key))}:"), text_lines(text)
        lines += [title, *body] if len(body) > 1 else [formatter.join(" ", title, *body)]
    return lines


def text_lines(text: str) -> list[Markup]:
    """Format prose with its paragraphs, as plain text that cannot pass for the bot's own."""
    return [Markup(each) for each in unformatted(text).splitlines()]


def opening(text: str) -> Markup:
    """Format the first few words of some prose, on one line."""
    return preview(Excerpt(Genre.NOTE, text, is_markdown=True), _PREVIEW_LENGTH)


def _write_contents(page: CharacterPage, draft: Draft) -> None:
    for line in text_lines(page.description):
        draft.add(line)
    if page.portrait:
        draft.add(draft.formatter.join(": ", Term("stat-portrait"), page.portrait))
    attach_portrait(page, draft)


@describe.register
def _offered(event: CharacterOffered, draft: Draft) -> None:
    draft.say("character-offered", who=event.page.who)
    _write_contents(event.page, draft)
    offer_to_play(event.page.who, event.character, draft)


@describe.register
def _explained(event: OfferExplained, draft: Draft) -> None:
    draft.say("offer-keeps-prose" if event.has_other_prose else "offer-explained")
    if not event.has_description:
        draft.say("offer-lacks-description")
    if event.lacking:
        draft.say("sheet-lacks", figures=event.lacking)


@describe.register
def _withdrawn(event: OfferWithdrawn, draft: Draft) -> None:
    draft.say("offer-withdrawn", who=event.who)


@describe.register
def _taken(event: OfferTaken, draft: Draft) -> None:
    draft.say("character-created", who=event.who, player=mention(event.user_id))
    hint = "offer-taken" if event.is_active else "offer-taken-as-second"
    draft.add(Markup(f"-# {draft.formatter.say(hint)}"))
