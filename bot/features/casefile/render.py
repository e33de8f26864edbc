"""This module renders the case file: its events, notebooks, the dossier and import reports."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from bot.core.text import one_line, shorten
from bot.features.casefile import buttons
from bot.features.casefile.dossier import (
    EVERY_SUBJECT,
    Dossier,
    DossierItem,
    PlaceRemoved,
    PrepOffered,
)
from bot.features.casefile.handouts import HandoutAdded, HandoutGiven, HandoutRemoved, MapPinned
from bot.features.casefile.knowledge import SCENE_UNKNOWN, NotebookIndexed
from bot.features.casefile.notebook import ClueShared, Notebook, NotebookItem
from bot.features.casefile.notes import NoteAdded, NoteRemoved
from bot.features.casefile.prep import labels
from bot.features.casefile.prep.cleaning import Remark
from bot.features.casefile.prep.contents import Preparation
from bot.features.casefile.prep.importing import PreparationRead, PrepImported, PrepPreview
from bot.features.casefile.subjects import subject_id
from bot.markdown.parser import parse
from bot.markdown.tree import plain_text
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup, escape_lines, mentions, unformatted
from bot.render.previews import preview
from bot.render.speech import Speech
from bot.table.excerpts import Excerpt, Genre
from bot.table.scenes import NO_SCENE

GENRE_ICONS = {Genre.POST: "💬", Genre.CLUE: "🔎", Genre.HANDOUT: "📜", Genre.NOTE: "📝"}


def plain(excerpt: Excerpt) -> str:
    """Return an excerpt's text without Markdown. Any spoilers in it are revealed."""
    if not excerpt.is_markdown:
        return excerpt.text
    return plain_text(parse(excerpt.text))


def excerpt_line(
    formatter: Formatter, excerpt: Excerpt, length: int | None, *labels: object
) -> Markup:
    """Return an excerpt with its icon, title, labels and files, its text cut to `length`.

    With no length, the text is whole and keeps its line breaks.
    """
    text = preview(excerpt, length) if length else _whole_text(excerpt)
    heading = formatter.join(" · ", excerpt.title and formatter.bold(excerpt.title), *labels)
    files = _files(formatter, excerpt)
    return formatter.join(
        " ", GENRE_ICONS[excerpt.genre], formatter.join(": ", heading, text), *files
    )


def write_excerpt(excerpt: Excerpt, draft: Draft) -> None:
    """Write an excerpt in full, with its files.

    Markdown keeps its formatting and is posted under its title, so it cannot imitate the bot.
    """
    if excerpt.is_markdown and excerpt.text:
        sign = "" if excerpt.genre is Genre.POST else GENRE_ICONS[excerpt.genre]
        speech = Speech(f"{sign} {excerpt.title}".strip(), excerpt.text)
        draft.speak(speech, lambda: _as_log_text(draft.formatter, excerpt), excerpt.files)
        return
    draft.add(excerpt_line(draft.formatter, excerpt, None))
    for file in excerpt.files:
        draft.attach(file)


def write_excerpts(view: tuple[int, Sequence[Excerpt]], draft: Draft) -> None:
    """Write each excerpt in full. The view is a campaign's id and the excerpts."""
    draft.campaign_id, excerpts = view
    for excerpt in excerpts:
        write_excerpt(excerpt, draft)


def _as_log_text(formatter: Formatter, excerpt: Excerpt) -> Markup:
    return formatter.join("\n", _whole_text(excerpt), *_files(formatter, excerpt))


def _files(formatter: Formatter, excerpt: Excerpt) -> list[Markup]:
    return [formatter.join(" ", "📎", each.name) for each in excerpt.files]


def _whole_text(excerpt: Excerpt) -> Markup:
    return unformatted(excerpt.text) if excerpt.is_markdown else escape_lines(excerpt.text)


_PREVIEW_LENGTH = 300


@describe.register
def _filed(event: NotebookIndexed, draft: Draft) -> None:
    """Write nothing, since the event exists only for the record's index."""


@describe.register
def _handout_added(event: HandoutAdded, draft: Draft) -> None:
    draft.say("handout-added" if event.is_new else "handout-changed")
    draft.add(excerpt_line(draft.formatter, event.handout, _PREVIEW_LENGTH))


@describe.register
def _handout_given(event: HandoutGiven, draft: Draft) -> None:
    key = ("handout-passed" if event.by else "handout-given") + ("-to" if event.names else "")
    said = draft.formatter.say(key, who=event.by or "", names=event.names)
    draft.add(draft.formatter.join(" ", said, mentions(event.pings)))
    draft.ping(event.pings)
    if event.to_pin:
        draft.button(draft.formatter.say("button-pin-map"), buttons.PIN_MAP, event.to_pin)
    write_excerpt(event.handout, draft)


@describe.register
def _handout_removed(event: HandoutRemoved, draft: Draft) -> None:
    draft.say("handout-removed", name=event.name)


@describe.register
def _map_pinned(event: MapPinned, draft: Draft) -> None:
    draft.say("map-pinned", name=event.name)


@describe.register
def _note_added(event: NoteAdded, draft: Draft) -> None:
    draft.say("note-added")
    draft.add(excerpt_line(draft.formatter, event.note.excerpt, _PREVIEW_LENGTH))


@describe.register
def _note_removed(event: NoteRemoved, draft: Draft) -> None:
    draft.say("note-removed")
    draft.add(excerpt_line(draft.formatter, event.note.excerpt, _PREVIEW_LENGTH))


@describe.register
def _clue_shared(event: ClueShared, draft: Draft) -> None:
    key = "clue-shared-with" if event.names else "clue-shared"
    if draft.subject != event.who:
        draft.heading(event.who, draft.formatter.say(key, names=event.names))
    write_excerpt(event.clue, draft)


@describe.register
def _place_reached(event: PrepOffered, draft: Draft) -> None:
    formatter, subject = draft.formatter, subject_id(event.name)
    draft.heading(
        None, formatter.say("prepared-for", name=event.name), counted(formatter, event.counts)
    )
    if event.text:
        text = excerpt_line(formatter, Excerpt(Genre.POST, event.text, is_markdown=True), None)
        draft.add(text)
        label = formatter.say("button-read-out")
        draft.button(label, buttons.READ_OUT, subject, event.scene, primary=True)
    if event.counts:
        draft.button(formatter.say("button-see-prepared"), buttons.DOSSIER_PAGE, subject, 0)


@describe.register
def _place_removed(event: PlaceRemoved, draft: Draft) -> None:
    counts = {Genre.CLUE: event.clues, Genre.HANDOUT: event.handouts, Genre.NOTE: event.notes}
    gone = counted(draft.formatter, ((genre, n) for genre, n in counts.items() if n))
    draft.heading(None, draft.formatter.say("place-removed", name=event.name), gone)


def counted(formatter: Formatter, counts: Iterable[tuple[str, int]]) -> Markup:
    """Return a list of counts, such as "2 clues, 1 handout"."""
    return formatter.show([formatter.say(f"count-{what}", count=n) for what, n in counts])


_KNOWN_LENGTH = 400
_PREPARED_LENGTH = 120
_OPTION_LENGTH = 150
_MOST_KNOWERS = 8


def write_notebook(notebook: Notebook, draft: Draft) -> None:
    formatter, draft.campaign_id = draft.formatter, notebook.campaign_id
    draft.say("notebook-of" if notebook.who else "notebook-known", who=notebook.who or "")
    if not notebook.known:
        draft.say("notebook-empty" if notebook.who else "notebook-nothing-known")
    for scene, entries in groupby(notebook.known, lambda each: each.scene):
        draft.add(Markup(f"\n__{formatter.bold(_scene_name(formatter, scene))}__"))
        for known in entries:
            _write_known(known, notebook, draft)
    cut = (each for each in notebook.known if _has_more(each.excerpt))
    if options := [(str(each.number), _label(each.excerpt)) for each in cut]:
        draft.menu(formatter.say("menu-in-full"), options, buttons.NOTEBOOK_ENTRY)
    if notebook.next_page is not None:
        label = formatter.say("button-earlier")
        draft.button(label, buttons.NOTEBOOK_PAGE, notebook.character, notebook.next_page)


def write_dossier(dossier: Dossier, draft: Draft) -> None:
    """Write a page of the dossier, with whole texts for one subject and previews for all."""
    formatter, draft.campaign_id = draft.formatter, dossier.campaign_id
    is_overview = dossier.subject == EVERY_SUBJECT
    if is_overview:
        draft.say("dossier")
    if not dossier.items:
        draft.say("dossier-empty")
    for _, group in groupby(dossier.items, lambda each: subject_id(each.subject)):
        items = list(group)
        name = items[0].subject or formatter.say("no-subject")
        draft.add(Markup(("\n" if is_overview else "") + f"__{formatter.bold(name)}__"))
        for item in items:
            _write_item(item, draft, _PREPARED_LENGTH if is_overview else None)
    if is_overview and dossier.subjects:
        options = ((str(subject_id(s)), s or formatter.say("no-subject")) for s in dossier.subjects)
        draft.menu(formatter.say("menu-in-full"), options, buttons.DOSSIER_SUBJECT)
    if dossier.next_page is not None:
        label = formatter.say("button-more-prepared")
        draft.button(label, buttons.DOSSIER_PAGE, dossier.subject, dossier.next_page)


def _write_known(known: NotebookItem, notebook: Notebook, draft: Draft) -> None:
    formatter = draft.formatter
    line = excerpt_line(formatter, known.excerpt, _KNOWN_LENGTH)
    is_locked = known.is_secret and known.excerpt.genre is not Genre.NOTE
    draft.add(formatter.join(" ", line, is_locked and "🔒"))
    if notebook.who is None:
        names = [notebook.names[each] for each in known.knowers if each in notebook.names]
        more = ["…"] if names[_MOST_KNOWERS:] else []
        draft.say("known-to", names=[*names[:_MOST_KNOWERS], *more], count=len(names))


def _write_item(item: DossierItem, draft: Draft, length: int | None) -> None:
    formatter, is_place = draft.formatter, item.excerpt.genre is Genre.POST
    labels = (
        is_place and formatter.bold(formatter.say("to-read-out")),
        item.abilities and formatter.bold(item.abilities),
        item.private and "🔒",
    )
    draft.add(excerpt_line(formatter, item.excerpt, length, *labels))
    for benefit in item.benefits if length is None else ():
        draft.say("with-a-spend", text=benefit)
    if length is None and is_place:
        label = formatter.say("button-read-out-here")
        draft.button(label, buttons.READ_OUT, subject_id(item.subject), NO_SCENE)


def _label(excerpt: Excerpt) -> str:
    """Return an excerpt's label in a menu: a handout's name, or its text up to any spoiler."""
    name = excerpt.title if excerpt.genre is Genre.HANDOUT else ""
    unspoilt = replace(excerpt, text=excerpt.text[:_OPTION_LENGTH].partition("||")[0])
    return name or one_line(plain(unspoilt)) or GENRE_ICONS[excerpt.genre]


def _has_more(excerpt: Excerpt) -> bool:
    """Return whether an excerpt is worth opening in full from a notebook page."""
    is_cut = len(excerpt.text) > _KNOWN_LENGTH
    return is_cut or bool(excerpt.files) or excerpt.genre is Genre.HANDOUT


def _scene_name(formatter: Formatter, scene: NotebookIndexed) -> Markup:
    if scene == SCENE_UNKNOWN:
        return formatter.say("button-earlier")
    is_counted = scene.chapter > 1 or not scene.place
    number = is_counted and formatter.say("notebook-scene", n=scene.chapter)
    return formatter.join(" · ", scene.place, scene.title or number)


_MOST_PLACES = 40
_MOST_NAMES = 60
_MOST_REMARKS = 30
_REMARK_QUOTE_LENGTH = 40


@describe.register
def _prepared(event: PrepImported, draft: Draft) -> None:
    draft.say("prepared", title=event.title)
    draft.say("prepared-counts", new=event.new, changed=event.changed, same=event.same)


@describe.register
def _preparation_read(event: PreparationRead, draft: Draft) -> None:
    found = event.found
    _write_places(found, draft)
    npcs = [each.name for each in found.npcs.values()]
    others = (each for each in found.notes.values() if subject_id(each.place) not in found.places)
    for key, names in (
        ("prepared-maps", [each.name for each in found.maps.values()]),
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
        draft.button(label, buttons.PREP_PREVIEW, subject_id(found.title), 0)


def write_preview(preview: PrepPreview, draft: Draft) -> None:
    draft.campaign_id = preview.campaign_id
    draft.say("prep-preview" if preview.texts else "prep-preview-empty")
    for excerpt, benefits in preview.texts:
        write_excerpt(excerpt, draft)
        for benefit in benefits:
            draft.say("with-a-spend", text=benefit)
    if preview.next_page is not None:
        draft.say("prepared-more", count=preview.left)
        label = draft.formatter.say("button-more-prepared")
        draft.button(label, buttons.PREP_PREVIEW, preview.source, preview.next_page)


def _write_places(found: Preparation, draft: Draft) -> None:
    formatter = draft.formatter
    counts = Counter((subject_id(each.place), Genre.CLUE) for each in found.clues)
    counts.update((subject_id(each.place), Genre.HANDOUT) for each in found.handouts.values())
    counts.update((subject_id(each.place), Genre.NOTE) for each in found.notes.values())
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
        text = shorten(labels.plain(labels.unbulleted(each.text)), _REMARK_QUOTE_LENGTH)
        draft.say("prepared-remark", line=each.line, text=text, why=why)
    if remarks[_MOST_REMARKS:]:
        draft.say("prepared-more", count=len(remarks) - _MOST_REMARKS)
