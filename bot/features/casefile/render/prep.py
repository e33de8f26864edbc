"""What a file of preparation held, and what was left out of it."""

from collections import Counter
from collections.abc import Sequence

from bot.core.text import shorten
from bot.features.casefile import actions
from bot.features.casefile.prep import labels
from bot.features.casefile.prep.cleaning import Remark
from bot.features.casefile.prep.importing import PreparationRead, Prepared
from bot.features.casefile.prep.preparation import Preparation
from bot.features.casefile.prep.preview import Preview
from bot.features.casefile.render import excerpts
from bot.features.casefile.render.events import counted
from bot.features.casefile.subjects import number_of
from bot.render.draft import Draft, describe
from bot.table.excerpts import Genre

_MOST_PLACES = 40
_MOST_NAMES = 60
_MOST_REMARKS = 30
_QUOTED = 40


@describe.register
def _prepared(event: Prepared, draft: Draft) -> None:
    draft.say("prepared", title=event.title)
    draft.say("prepared-counts", new=event.new, changed=event.changed, same=event.same)


@describe.register
def _preparation_read(event: PreparationRead, draft: Draft) -> None:
    found = event.found
    _write_places(found, draft)
    npcs = [each.name for each in found.npcs.values()]
    others = (each for each in found.notes.values() if number_of(each.place) not in found.places)
    for key, names in (
        ("prepared-handouts", [each.name for each in found.handouts.values()]),
        ("prepared-npcs", [each for each in npcs if each not in event.without_figures]),
        ("prepared-people", [each for each in npcs if each in event.without_figures]),
        ("prepared-notes", list(dict.fromkeys(each.place or each.name for each in others))),
    ):
        if names:
            draft.say(key, names=[*names[:_MOST_NAMES], *(["…"] if names[_MOST_NAMES:] else [])])
    _write_remarks(sorted(found.remarks, key=lambda each: each.line), draft)
    if found.clues or found.handouts or any(each.text for each in found.places.values()):
        label = draft.formatter.say("button-prep-preview")
        draft.button(label, actions.PREP_PREVIEW, number_of(found.title), 0)


def write_preview(preview: Preview, draft: Draft) -> None:
    draft.campaign_id = preview.campaign_id
    draft.say("prep-preview" if preview.texts else "prep-preview-empty")
    for excerpt, benefits in preview.texts:
        excerpts.write_whole(excerpt, draft)
        for benefit in benefits:
            draft.say("with-a-spend", text=benefit)
    if preview.next_page is not None:
        draft.say("prepared-more", count=preview.left)
        label = draft.formatter.say("button-more-prepared")
        draft.button(label, actions.PREP_PREVIEW, preview.source, preview.next_page)


def _write_places(found: Preparation, draft: Draft) -> None:
    formatter = draft.formatter
    counts = Counter((number_of(each.place), Genre.CLUE) for each in found.clues)
    counts.update((number_of(each.place), Genre.HANDOUT) for each in found.handouts.values())
    counts.update((number_of(each.place), Genre.NOTE) for each in found.notes.values())
    for subject, place in list(found.places.items())[:_MOST_PLACES]:
        held = counted(formatter, ((g, counts[subject, g]) for g in Genre if counts[subject, g]))
        text = formatter.say("prepared-text" if place.text else "prepared-no-text")
        line = formatter.join(" · ", formatter.bold(place.name), formatter.join(", ", text, held))
        draft.add(formatter.join(" ", "📍", line))
    if len(found.places) > _MOST_PLACES:
        draft.say("prepared-more", count=len(found.places) - _MOST_PLACES)


def _write_remarks(remarks: Sequence[Remark], draft: Draft) -> None:
    draft.say("prepared-remarks" if remarks else "prepared-whole")
    for each in remarks[:_MOST_REMARKS]:
        why = draft.formatter.say(each.why.key, **each.why.details)
        text = shorten(labels.plain(labels.unbulleted(each.text)), _QUOTED)
        draft.say("prepared-remark", line=each.line, text=text, why=why)
    if remarks[_MOST_REMARKS:]:
        draft.say("prepared-more", count=len(remarks) - _MOST_REMARKS)
