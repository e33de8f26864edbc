"""The steps in which a newcomer builds an investigator, and the budgets that they spend."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from bot.core.refusal import Refusal
from bot.core.text import split_list
from bot.core.wording import Term
from bot.features.builder import points
from bot.features.builder.drafts import SheetDraft
from bot.features.builder.parts import Builder, Button, Form, Menu, Option, Screen, Step, phrase
from bot.features.characters.parts import Overspend
from bot.locales import catalogue
from bot.modes.gumshoe import common
from bot.modes.gumshoe.rules import abilities, creation
from bot.modes.gumshoe.rules.abilities import GROUPS, HEALTH, HYPNOSIS, LANGUAGES, STABILITY
from bot.modes.gumshoe.rules.creation import OCCUPATIONS, POINTS_BY_PLAYERS
from bot.modes.gumshoe.rules.investigator import Investigator
from bot.rules.budgets import Budget
from bot.rules.sheet import Sheet
from bot.rules.switches import NumberSwitch
from bot.sheets.scanning import LabelledValue
from bot.table import roster
from bot.table.table import Table

GENERAL_POINTS = NumberSwitch("general-points", 65, 10, 200)
INVESTIGATIVE_POINTS = NumberSwitch("investigative-points", 0, 0, 100)  # 0: by the players
OCCUPATIONAL = NumberSwitch("occupational-abilities", 8, 0, 20)
SWITCHES = (GENERAL_POINTS, INVESTIGATIVE_POINTS, OCCUPATIONAL)

_OCCUPATION, _PLAYERS = "occupation", "players"
# The texts that can be picked in place of typing them. Each is the line `KEY-CHOICE`.
_SUGGESTED = {
    _OCCUPATION: " ".join(OCCUPATIONS),
    LANGUAGES: " ".join(abilities.COMMON_LANGUAGES),
    "drive": "curiosity duty adventure revenge fame boredom guilt dreams",
    "pillars": "faith science family country justice goodness art nature",
    "sources": "partner sibling parent child friend mentor colleague",
}
_FAR_OVER = 1.25  # times the budget


def _steps(table: Table, draft: SheetDraft) -> Iterator[Step]:
    yield Step("occupation", _occupation)
    if table.dial(OCCUPATIONAL):
        yield Step("occupational", _occupational)
    if not table.dial(INVESTIGATIVE_POINTS) and _players_so_far(table) < max(POINTS_BY_PLAYERS):
        yield Step("players", _players)
    yield Step("investigative", _investigative)
    if draft.ratings.get(LANGUAGES):
        yield Step("languages", _languages)
    yield Step("general", _general)
    yield Step("motives", _motives)


def _occupation(table: Table, draft: SheetDraft) -> Screen:
    def choose(chosen: Sequence[str]) -> SheetDraft:
        suggested = OCCUPATIONS[chosen[0]].split()
        return draft.with_picks(_OCCUPATION, chosen).with_picks(OCCUPATIONAL.key, suggested)

    options = [
        Option(
            key,
            Term(f"occupation-{key}", draft.gender),
            phrase(
                "build-suggests", names=[Term(f"stat-{each}") for each in suggested.split()[:3]]
            ),
        )
        for key, suggested in OCCUPATIONS.items()
    ]
    menu = Menu(_OCCUPATION, Term("stat-occupation"), options, choose, advances=True)
    return _written_screen(table, draft, [menu], Form("build-occupation-form", (_OCCUPATION,)))


def _occupational(table: Table, draft: SheetDraft) -> Screen:
    own, most = _own_abilities(table, draft), table.dial(OCCUPATIONAL)

    def tick(group: Sequence[str], chosen: Sequence[str]) -> SheetDraft:
        kept = [key for key in own if key in chosen or key not in group]
        ticked = dict.fromkeys((*kept, *chosen))
        if len(ticked) > most:
            raise Refusal("too-many-ticked", limit=most)
        return draft.with_picks(OCCUPATIONAL.key, ticked)

    menus = [
        Menu(
            f"occupational {group}",
            Term(f"build-menu-{group}"),
            [
                Option(key, Term(f"stat-{key}"), points.use_of(key))
                for key in keys
                if creation.can_be_occupational(key)
                and (key != HYPNOSIS or table.is_on(common.HYPNOSIS))
            ],
            partial(tick, keys),
            ticked=own,
        )
        for group, keys in GROUPS.items()
    ]
    lines = [phrase("build-list", items=[Term(f"stat-{key}") for key in own])] if own else []
    return Screen([*lines, phrase("build-ticked", n=len(own), of=most)], menus=menus)


def _players(table: Table, draft: SheetDraft) -> Screen:
    buttons = [
        Button(
            f"{count} players",
            phrase("build-player-count", n=count),
            partial(draft.with_picks, _PLAYERS, [str(count)]),
            is_primary=str(count) in draft.picked(_PLAYERS),
            advances=True,
        )
        for count in POINTS_BY_PLAYERS
        if count >= _players_so_far(table)
    ]
    return Screen([], buttons, is_done=_PLAYERS in draft.picks)


def _investigative(table: Table, draft: SheetDraft) -> Screen:
    own = _own_abilities(table, draft)
    groups = {group: keys for group, keys in GROUPS.items() if group != "general"}
    budget = _investigative_budget(table, draft)
    return points.spending(draft, budget, groups, creation.investigative_wishes(own), own)


def _general(table: Table, draft: SheetDraft) -> Screen:
    own, budget = _own_abilities(table, draft), _general_budget(table, draft)
    groups = {"general": abilities.GENERAL}
    screen = points.spending(draft, budget, groups, creation.general_wishes(own), own)
    is_frail = min(draft.ratings.get(key, 0) for key in (HEALTH, STABILITY)) < creation.FRAIL_BELOW
    if is_frail and screen.is_done:
        frail = phrase("build-frail", rating=creation.FRAIL_BELOW)
        return replace(screen, lines=[*screen.lines, frail], warning=frail)
    return screen


def _languages(table: Table, draft: SheetDraft) -> Screen:
    most = draft.ratings[LANGUAGES]
    form = Form("build-languages-form", (LANGUAGES,))
    screen = _written_screen(table, draft, [_suggestions(draft, LANGUAGES, most)], form)
    count = len(split_list(_text(table, draft, LANGUAGES)))
    lines = [*screen.lines, phrase("build-ticked", n=count, of=most)]
    return replace(screen, lines=lines, is_done=0 < count <= most)


def _motives(table: Table, draft: SheetDraft) -> Screen:
    most = {"drive": 1, "pillars": 3, **({"sources": 3} if table.is_on(common.SOURCES) else {})}
    menus = [_suggestions(draft, *each) for each in most.items()]
    screen = _written_screen(table, draft, menus, Form("build-motives-form", tuple(most)))
    explained = [phrase("build-sources-explained")] if "sources" in most else []
    return replace(screen, lines=[*explained, *screen.lines])


def _suggestions(draft: SheetDraft, key: str, most: int) -> Menu:
    """Return a menu of texts for a detail of the sheet, of which `most` can be picked."""

    def choose(chosen: Sequence[str]) -> SheetDraft:
        if len(chosen) > most:
            raise Refusal("too-many-ticked", limit=most)
        return draft.with_picks(key, chosen)

    options = [Option(each, Term(f"{key}-{each}")) for each in _SUGGESTED[key].split()]
    ticked = () if key in draft.texts else draft.picked(key)
    title = phrase("build-pick", what=Term(f"stat-{key}"), most=most)
    return Menu(key, title, options, choose, ticked if most > 1 else None)


def _written_screen(table: Table, draft: SheetDraft, menus: list[Menu], form: Form) -> Screen:
    """Return a screen that is done once each of the form's texts has been picked or typed."""
    texts = {key: _text(table, draft, key) for key in form.fields}
    lines = [
        phrase("build-written", what=Term(f"stat-{key}"), text=text)
        for key, text in texts.items()
        if text
    ]
    return Screen(lines, menus=menus, form=form, is_done=all(texts.values()))


def _text(table: Table, draft: SheetDraft, key: str) -> str:
    """Return what was typed for a detail or else, in the table's language, what was picked."""
    say = partial(catalogue.line, table.settings.language, gender=draft.gender)
    return draft.texts.get(key) or ", ".join(say(f"{key}-{each}") for each in draft.picked(key))


def _own_abilities(table: Table, draft: SheetDraft) -> tuple[str, ...]:
    return draft.picked(OCCUPATIONAL.key)[: table.dial(OCCUPATIONAL)]


def _players_so_far(table: Table) -> int:
    return len({table.caller.user_id, *(each.owner for each in roster.whole_party(table))})


def _investigative_budget(table: Table, draft: SheetDraft) -> Budget:
    players = max((_players_so_far(table), *map(int, draft.picked(_PLAYERS))))
    total = table.dial(INVESTIGATIVE_POINTS) or creation.investigative_points(players)
    return creation.investigative_budget(total, _own_abilities(table, draft))


def _general_budget(table: Table, draft: SheetDraft) -> Budget:
    return creation.general_budget(
        table.dial(GENERAL_POINTS),
        _own_abilities(table, draft),
        table.is_on(common.RATING_CAP),
        table.is_on(common.HYPNOSIS),
    )


def _values(table: Table, draft: SheetDraft) -> Iterator[LabelledValue]:
    for budget in (_general_budget(table, draft), _investigative_budget(table, draft)):
        for key, rating in budget.own(draft.ratings).items():
            spoken = f" ({_text(table, draft, key)})" if key == LANGUAGES else ""
            if rating:
                yield LabelledValue(key, key, f"{rating}{spoken}")
    for key in _SUGGESTED:
        if key != LANGUAGES and (text := _text(table, draft, key)):
            yield LabelledValue(key, key, text)


BUILDER = Builder(steps=_steps, values=_values)


def overspent(table: Table, sheet: Sheet) -> tuple[Overspend, ...]:
    """Return the budgets that a sheet is far over, whichever of its abilities are occupational."""
    ratings = {key: sheet.of(Investigator).rating(key) for key in sheet.stats}
    players = _players_so_far(table)
    investigative = table.dial(INVESTIGATIVE_POINTS) or creation.investigative_points(players)
    points = (table.dial(GENERAL_POINTS), investigative)
    costs = creation.least_costs(ratings, points, table.dial(OCCUPATIONAL))
    budgets = map(Overspend, (Term("points-general"), Term("points-investigative")), costs, points)
    return tuple(each for each in budgets if each.spent > each.budget * _FAR_OVER)
