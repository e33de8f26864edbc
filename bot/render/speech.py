"""Lays out prose under a speaker's name, the one kind of users' text that keeps its formatting."""

from bot.core.value import Value
from bot.markdown.splitting import split
from bot.render.formatter import Markup
from bot.render.paging import MESSAGE_LENGTH, pages
from bot.table.posts import WebhookPost
from bot.table.uploads import KeptFile

_ROLLS_LENGTH = 1_500  # with an edited post's 4,000, under the 6,000 of a message's embeds


class Speech(Value):
    """What one speaker says in a post: their prose, its rolls and their portrait."""

    name: str
    prose: str
    rolls: tuple[Markup, ...] = ()
    portrait: str | None = None
    picture: KeptFile | None = None
    part: int = 0  # which of its entry's posts it is

    def cards(self, number: int | None) -> tuple[WebhookPost, ...]:
        """Split the speech into one card for each message, with the rolls after the prose."""
        texts = split(self.prose, MESSAGE_LENGTH) or [""]
        rolls = [""] * (len(texts) - 1) + (list(pages(self.rolls, _ROLLS_LENGTH)) or [""])
        texts += [""] * (len(rolls) - len(texts))
        footer = f"#{number}" if number else ""
        return tuple(
            WebhookPost(
                self.name, self.portrait, text, footer, rolled, self.picture, self.part, page
            )
            for page, (text, rolled) in enumerate(zip(texts, rolls, strict=True))
        )
