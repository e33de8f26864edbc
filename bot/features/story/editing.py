"""Changing a post's words. Its rolls stay, and so do its earlier wordings, for the GM."""

from dataclasses import dataclass, replace

from bot.core.refusal import Refusal
from bot.features.story import private_parts, prose
from bot.features.story.posting import Posted
from bot.rules.events import Notice
from bot.table.listening import Origin
from bot.table.record import Passage
from bot.table.table import Table

WORDINGS_KEPT = 20


@dataclass(frozen=True)
class PostRevised(Notice):
    number: int
    part: int
    post: Posted


@dataclass(frozen=True)
class Found:
    passage: Passage
    part: int

    @property
    def post(self) -> Posted:
        return posts_in(self.passage)[self.part]


def posts_in(passage: Passage) -> list[Posted]:
    return [told.event for told in passage.told if isinstance(told.event, Posted)]


def to_edit(table: Table, message_id: int) -> tuple[int, Found]:
    """With the campaign's id."""
    if any(each.origin == Origin.PERSON for each in table.messages.among([message_id])):
        raise Refusal("edit-it-yourself")
    found = _in_message(table, message_id)
    return table.campaign.id, _own(table, found.passage.number, found.part)


def edit(table: Table, number: int, part: int, text: str) -> None:
    found = _own(table, number, part)
    if not (words := prose.tidy(text)):
        raise Refusal("empty-text")
    if private_parts.separate(words)[1]:
        raise Refusal("no-new-private-parts")
    revise(table, found, prose.edited(table, words, prose.rolls_in(found.post.parts)))


def delete(table: Table, message_id: int) -> None:
    found = _in_message(table, message_id)
    strike(table, _own(table, found.passage.number, found.part))


def wordings(table: Table, message_id: int) -> Posted:
    table.require_gm()
    return _in_message(table, message_id).post


def strike(table: Table, found: Found) -> None:
    """Remove a post's words and files, from the record and from wherever it is shown."""
    rolls = tuple(prose.rolls_in(found.post.parts))
    _announce(table, found, replace(found.post, parts=rolls, files=(), reply_to=None))


def revise(table: Table, found: Found, parts: prose.Parts) -> None:
    _announce(table, found, replace(found.post, parts=parts))


def find(table: Table, number: int, part: int) -> Found:
    passage = table.record.get(number)
    if passage is None or part >= len(posts_in(passage)):
        raise Refusal("stale-button")
    return Found(passage, part)


def reword(table: Table, found: Found, new: Posted) -> Posted:
    old, passage = found.post, found.passage
    if new == old:
        return old
    earlier = (*old.earlier, prose.to_edit(old.parts))
    # The first is what the table answered, so it is never the one to go.
    kept = (earlier[0], *earlier[1:][1 - WORDINGS_KEPT :])
    new = replace(new, earlier=kept, spoilered=tuple(sorted(old.hidden_rolls)))
    told = (each._replace(event=new) if each.event is old else each for each in passage.told)
    table.record.reword(passage._replace(told=tuple(told)))
    return new


def _announce(table: Table, found: Found, new: Posted) -> None:
    post = replace(reword(table, found, new), place=found.part)
    table.tell(PostRevised(found.passage.number, found.part, post))


def _in_message(table: Table, message_id: int) -> Found:
    for shown in table.messages.among([message_id]):
        is_post = shown.page is not None or shown.origin == Origin.PERSON
        passage = table.record.get(shown.number)
        if is_post and shown.campaign_id == table.campaign.id and passage and posts_in(passage):
            return Found(passage, shown.part or 0)
    raise Refusal("not-a-post")


def _own(table: Table, number: int, part: int) -> Found:
    found = find(table, number, part)
    if not (table.is_gm or found.passage.user_id == table.caller.user_id):
        raise Refusal("not-your-post")
    return found
