"""Finding clues, which takes no roll and no points, and sharing them."""

from collections.abc import Mapping
from dataclasses import field, replace

from bot.core.character_name import CharacterName
from bot.core.names import Named
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.features.casefile import notebook
from bot.features.waiting import waits
from bot.modes.gumshoe import benefits, clues, incapacity, megalomania, sanity
from bot.modes.gumshoe.clues import Clue
from bot.modes.gumshoe.common import require_gumshoe, sheet_of
from bot.modes.gumshoe.rules import illnesses
from bot.modes.gumshoe.rules.abilities import MYTHOS, SANITY, buys_benefits
from bot.modes.gumshoe.specialities import (
    Speciality,
    possibly_trained_in,
    speciality_of,
    trained_in,
)
from bot.table import scenes, secrecy
from bot.table.excerpts import Excerpt, Genre, Quotable
from bot.table.state import Character
from bot.table.table import Table
from bot.table.uploads import KeptFile

Found = dict[Clue, str]  # each with the pool of the ability that finds it


class Searched(Quotable, tag="searched"):
    who: CharacterName
    ability: Wording
    is_trained: bool
    found: tuple[str, ...] = ()
    pings: tuple[int, ...] = ()
    files: Mapping[int, KeptFile] = field(default_factory=dict)  # by their clue's index in `found`

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        return tuple(
            Excerpt(Genre.CLUE, text, self.who, (self.files[at],) if at in self.files else ())
            for at, text in enumerate(self.found)
        )

    def finding(self, found: Found) -> "Searched":
        """Return this event with the texts and files of the clues that were found."""
        files = {at: clue.file for at, clue in enumerate(found) if clue.file}
        return replace(self, found=tuple(clue.text for clue in found), files=files)


def find(table: Table, typed: str, name: str | None) -> None:
    """Search the scene with an ability, and post the clues that it finds or else ask the GM.

    The public post is just what it would be if no private clue were there.
    """
    require_gumshoe(table, "check")
    character, _ = incapacity.begin_action(table, name)
    incapacity.require_able(table, character)
    if not (character.is_npc or scenes.is_present(table, character.id)):
        raise Refusal("searches-elsewhere", who=character.name)
    sheet = sheet_of(character)
    ability = benefits.ability_named(table, sheet, typed)
    wanted = speciality_of(ability.thing, ability.label)
    if not buys_benefits(wanted.ability):
        raise Refusal("finds-no-clues", ability=ability.label)
    training = trained_in(sheet, wanted)
    possible = possibly_trained_in(sheet, wanted)
    searched = Searched(character.name, ability.label, bool(training or possible))
    if not searched.is_trained:
        table.emit(searched)
        return
    named_here = {way.field for clue in clues.in_this_scene(table) for way in clue.ways}
    training |= {each: key for each, key in possible.items() if each in named_here}
    ruined = [key for key in training.values() if illnesses.fails_in_secret(sheet, key)]
    usable = {each: key for each, key in training.items() if key not in ruined}
    public, private = _findable(table, character, usable)
    if public:
        table.emit(searched.finding(public))
    else:
        table.emit(
            replace(
                searched,
                pings=()
                if waits.wait_for_gm(table, is_answered=bool(private))
                else table.settings.gms,
            )
        )
    if private:
        table.emit_private(
            searched.finding(private), [character], also=filter(None, [table.caller.user_id])
        )
    if ruined:
        megalomania.note_failure(table, character, ruined[0])
    for clue, pool in (public | private).items():
        _mark_found(table, character, clue, Named(pool, sheet.label(pool), ()))
    if wanted.ability == MYTHOS and SANITY in sheet.stats:
        _charge_sanity(table, character, public, private)


def share(table: Table, typed: str | None, to: str | None, name: str | None) -> None:
    require_gumshoe(table, "check")
    notebook.share_clues(table, typed, to, name)


def _findable(
    table: Table, finder: Character, training: dict[Speciality, str]
) -> tuple[Found, Found]:
    """Return the public clues and the private clues that the training finds here.

    Each group holds the clues that are new or, if none is, those that were found before.
    """
    matching = {
        clue: pool
        for clue in clues.in_this_scene(table)
        if clue.thread in (None, table.caller.channel_id)
        for trained, pool in training.items()
        if any(way.field.covers(trained) for way in clue.ways)
    }

    def of(private: bool) -> Found:
        every = {clue: pool for clue, pool in matching.items() if clue.private == private}
        return {clue: pool for clue, pool in every.items() if _is_new(clue, finder)} or every

    return of(private=False), of(private=True)


def _is_new(clue: Clue, finder: Character) -> bool:
    return finder.id not in clue.finders if clue.private else not clue.found


def _mark_found(table: Table, finder: Character, clue: Clue, paid_with: Named[str]) -> None:
    """Mark a clue as found and, if it is new, put its benefits on offer."""
    finders = tuple(dict.fromkeys((*clue.finders, finder.id)))
    table.documents.put(replace(clue, found=True, finders=finders))
    only_for = finder if clue.private else None
    used = speciality_of(paid_with.thing, paid_with.label)
    if same := next((w for w in clue.ways if w.field.speciality and w.field.covers(used)), None):
        paid_with = Named(same.ability, same.label, ())  # or the offer would name it twice
    others = tuple(each for each in clue.ways if each.ability != paid_with.thing)
    for benefit in clue.benefits if _is_new(clue, finder) else ():
        benefits.make_offer(table, paid_with, benefit.cost or 1, "", benefit.text, only_for, others)


def _charge_sanity(table: Table, finder: Character, public: Found, private: Found) -> None:
    """Take the Sanity that clues found with Cthulhu Mythos cost, or ask the GM for the cost.

    The cost of a private clue is as private as the clue.
    """
    open_costs, secret_costs = (
        [clue.sanity for clue in found if finder.id not in clue.finders]
        for found in (public, private)
    )
    for cost in filter(None, open_costs):
        sanity.suffer_revelation(table, finder, cost)
    with secrecy.player_alone(table, finder):
        for cost in filter(None, secret_costs):
            sanity.suffer_revelation(table, finder, cost)
    if not public:  # the post has called the GM already
        sanity.ask_gm_for_loss(table, finder, (), is_private=bool(private))
        return
    if None in open_costs:
        sanity.ask_gm_for_loss(table, finder, table.settings.gms)
    if None in secret_costs:
        with secrecy.gm_alone(table):
            sanity.ask_gm_for_loss(table, finder, table.settings.gms, is_private=True)
