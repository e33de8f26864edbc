"""The notebook's pages."""

from dataclasses import replace
from itertools import groupby

from bot.core.text import one_line
from bot.features.casefile import actions
from bot.features.casefile.dossier import EVERY_SUBJECT, Dossier, Item
from bot.features.casefile.filing import SCENE_UNKNOWN, Filed
from bot.features.casefile.notebook import Known, Notebook
from bot.features.casefile.render import excerpts
from bot.features.casefile.subjects import number_of
from bot.render.draft import Draft
from bot.render.formatter import Formatter, Markup
from bot.table.excerpts import Excerpt, Genre
from bot.table.scenes import NO_SCENE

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
        draft.menu(formatter.say("menu-in-full"), options, actions.NOTEBOOK_ENTRY)
    if notebook.next_page is not None:
        label = formatter.say("button-earlier")
        draft.button(label, actions.NOTEBOOK_PAGE, notebook.character, notebook.next_page)


def write_dossier(dossier: Dossier, draft: Draft) -> None:
    """One subject has its texts whole."""
    formatter, draft.campaign_id = draft.formatter, dossier.campaign_id
    is_overview = dossier.subject == EVERY_SUBJECT
    if is_overview:
        draft.say("dossier")
    if not dossier.items:
        draft.say("dossier-empty")
    for _, group in groupby(dossier.items, lambda each: number_of(each.subject)):
        items = list(group)
        name = items[0].subject or formatter.say("no-subject")
        draft.add(Markup(("\n" if is_overview else "") + f"__{formatter.bold(name)}__"))
        for item in items:
            _write_item(item, draft, _PREPARED_LENGTH if is_overview else None)
    if is_overview and dossier.subjects:
        options = ((str(number_of(s)), s or formatter.say("no-subject")) for s in dossier.subjects)
        draft.menu(formatter.say("menu-in-full"), options, actions.DOSSIER_SUBJECT)
    if dossier.next_page is not None:
        label = formatter.say("button-more-prepared")
        draft.button(label, actions.DOSSIER_PAGE, dossier.subject, dossier.next_page)


def _write_known(known: Known, notebook: Notebook, draft: Draft) -> None:
    formatter = draft.formatter
    line = excerpts.line(formatter, known.excerpt, _KNOWN_LENGTH)
    is_locked = known.is_secret and known.excerpt.genre is not Genre.NOTE
    draft.add(formatter.join(" ", line, is_locked and "🔒"))
    if notebook.who is None:
        names = [notebook.names[each] for each in known.knowers if each in notebook.names]
        more = ["…"] if names[_MOST_KNOWERS:] else []
        draft.say("known-to", names=[*names[:_MOST_KNOWERS], *more], count=len(names))


def _write_item(item: Item, draft: Draft, length: int | None) -> None:
    formatter, is_place = draft.formatter, item.excerpt.genre is Genre.POST
    labels = (
        is_place and formatter.bold(formatter.say("to-read-out")),
        item.abilities and formatter.bold(item.abilities),
        item.private and "🔒",
    )
    draft.add(excerpts.line(formatter, item.excerpt, length, *labels))
    for benefit in item.benefits if length is None else ():
        draft.say("with-a-spend", text=benefit)
    if length is None and is_place:
        label = formatter.say("button-read-out-here")
        draft.button(label, actions.READ_OUT, number_of(item.subject), NO_SCENE)


def _label(excerpt: Excerpt) -> str:
    name = excerpt.title if excerpt.genre is Genre.HANDOUT else ""
    unspoilt = replace(excerpt, text=excerpt.text[:_OPTION_LENGTH].partition("||")[0])
    return name or one_line(excerpts.plain(unspoilt)) or excerpts.SIGNS[excerpt.genre]


def _has_more(excerpt: Excerpt) -> bool:
    is_cut = len(excerpt.text) > _KNOWN_LENGTH
    return is_cut or bool(excerpt.files) or excerpt.genre is Genre.HANDOUT


def _scene_name(formatter: Formatter, scene: Filed) -> Markup:
    if scene == SCENE_UNKNOWN:
        return formatter.say("button-earlier")
    is_counted = scene.chapter > 1 or not scene.place
    number = is_counted and formatter.say("notebook-scene", n=scene.chapter)
    return formatter.join(" · ", scene.place, scene.title or number)
