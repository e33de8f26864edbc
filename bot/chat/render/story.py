"""Posts in character, macros, and pages of the record."""

from bot.chat.actions import Action
from bot.chat.render.dice import against, number, workings
from bot.chat.render.draft import Draft, describe
from bot.chat.voice import Markup, Voice, escape_lines, moment
from bot.dice.results import Series
from bot.table.history import Kind, LogPage
from bot.table.macros import MacrosListed
from bot.table.story import Posted
from bot.table.table import Audience

KINDS = (None, *Kind)  # a button's id holds a place in this, so new kinds go at its end
_LINES_OF_AN_ENTRY = 12


@describe.register
def _posted(event: Posted, draft: Draft) -> None:
    pieces = (
        escape_lines(part) if isinstance(part, str) else _inline(draft.voice, part)
        for part in event.parts
    )
    draft.card(event.who, event.portrait, Markup("".join(pieces)))


@describe.register
def _macros_listed(event: MacrosListed, draft: Draft) -> None:
    voice = draft.voice
    draft.heading(event.who, voice.say("macros" if event.dice else "no-macros"))
    for name, dice in event.dice.items():
        draft.add(voice.join(": ", voice.bold(name), dice))


def write_log(page: LogPage, draft: Draft) -> None:
    voice, search = draft.voice, page.search
    draft.campaign_id = page.campaign_id
    draft.say("log-page" if page.passages else "log-empty", page=search.page)
    for passage in page.passages:
        undone = passage.is_undone and voice.say("log-undone")
        stamp = voice.join(" · ", Markup(f"#{passage.number}"), moment(passage.made_at), undone)
        draft.add(Markup(f"\n-# {stamp}"))
        lines = []
        for told in passage.told:
            lock = "" if told.audience is Audience.PUBLIC else "🔒 "
            lines += [lock + line for line in Draft.lines_of(told.event, voice)]
        for line in lines[:_LINES_OF_AN_ENTRY]:
            draft.add(Markup(line))
        if len(lines) > _LINES_OF_AN_ENTRY:
            draft.say("log-cut")
    filters = (search.character, search.user, KINDS.index(search.kind))
    if page.has_older:
        draft.button(voice.say("button-older"), Action.LOG_PAGE, search.page + 1, *filters)
    if search.page > 1:
        draft.button(voice.say("button-newer"), Action.LOG_PAGE, search.page - 1, *filters)


def _inline(voice: Voice, rolled: tuple[Series, ...]) -> Markup:
    texts = []
    for series in rolled:
        for result in series.results:
            judged = series.target is not None and against(voice, result.total, series.target)
            details = voice.join(" · ", series.label, workings(result), judged)
            texts.append(Markup(f"🎲 {number(result.total)} ⟨{details}⟩"))
    return voice.show(texts)
