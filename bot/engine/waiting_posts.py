"""Keeping words that were edited or removed out of the posts that have yet to be sent."""

from collections.abc import Iterable
from dataclasses import replace

from bot.core.stored import dump, load
from bot.store.database import Unit
from bot.table.posts import Post, Revision
from bot.table.table import Table


def of_campaign(unit: Unit, campaign_id: int) -> dict[int, Post]:
    """Return the campaign's posts in the outbox, by their ids."""
    return {post_id: load(body, Post) for post_id, body in unit.people.posts(campaign_id)}


def bring_up_to_date(unit: Unit, table: Table, outgoing: Iterable[Post]) -> None:
    revisions = [post.revised for post in outgoing if post.revised]
    withdrawn = table.record.newly_withdrawn
    waiting = of_campaign(unit, table.campaign.id) if revisions or withdrawn else {}
    for post_id, post in waiting.items():
        if post.number in withdrawn and not (post.retouch or post.revised):
            unit.outbox.remove(post_id)
    for revision in revisions:
        _revise(unit, waiting, revision)


def _revise(unit: Unit, waiting: dict[int, Post], revision: Revision) -> None:
    pages = [
        (post_id, post, card)
        for post_id, post in waiting.items()
        if (card := post.message.card)
        and (post.number, card.part) == (revision.number, revision.part)
    ]
    for post_id, post, card in pages:
        if new := revision.card_for(card.page, max(each.page for *_, each in pages)):
            message = replace(post.message, card=new, files=post.message.files if new.text else ())
            unit.people.rewrite_post(post_id, dump(replace(post, message=message)))
        else:
            unit.outbox.remove(post_id)
