"""Renders the pages of `/log`, and the events of an undo."""

from bot.features.record.history import LogPage
from bot.features.record.render import LOG_PAGE
from bot.features.record.undoing import OwnEntryUndone, PostNotUndone, Undone
from bot.render.draft import Draft, describe
from bot.render.formatter import Markup, discord_timestamp
from bot.rules.events import Kind
from bot.table.audiences import Audience
from bot.table.excerpts import excerpts_of

KINDS = (None, *Kind)  # a button's id holds an index into this, so new kinds go at its end


_LINES_OF_AN_ENTRY = 12


def write_log(page: LogPage, draft: Draft) -> None:
    formatter, search = draft.formatter, page.search
    draft.campaign_id = page.campaign_id
    draft.say("log-page" if page.entries else "log-empty", page=search.page)
    for entry in page.entries:
        undone = entry.undone_by and formatter.say("log-undone")
        stamp = formatter.join(
            " · ", Markup(f"#{entry.number}"), discord_timestamp(entry.made_at), undone
        )
        draft.add(Markup(f"\n-# {stamp}"))
        lines = []
        for each in entry.events:
            lock = "" if each.audience is Audience.PUBLIC else "🔒 "
            lines += [lock + line for line in Draft.lines_of(each.event, formatter)]
        for line in lines[:_LINES_OF_AN_ENTRY]:
            draft.add(Markup(line))
        if len(lines) > _LINES_OF_AN_ENTRY:
            draft.say("log-cut")
    filters = (search.character, search.user, KINDS.index(search.kind))
    if page.has_older:
        draft.button(formatter.say("button-older"), LOG_PAGE, search.page + 1, *filters)
    if search.page > 1:
        draft.button(formatter.say("button-newer"), LOG_PAGE, search.page - 1, *filters)


@describe.register
def _undone(event: Undone, draft: Draft) -> None:
    draft.say("undone", number=event.number)
    if event.act is not None and not excerpts_of(event.act):  # its words have been taken back
        draft.add(Markup(f"~~{Draft.lines_of(event.act, draft.formatter)[0]}~~"))
    draft.subject = None


@describe.register
def _post_not_undone(event: PostNotUndone, draft: Draft) -> None:
    draft.say("post-not-undone", number=event.number)


@describe.register
def _taken_along(event: OwnEntryUndone, draft: Draft) -> None:
    draft.say("taken-along")
    for line in Draft.lines_of(event.act, draft.formatter):
        draft.add(Markup(line))
