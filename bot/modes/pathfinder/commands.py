"""The Pathfinder slash commands, its `/sanity` subcommands, and its button and menu handlers."""

from typing import Any

import discord
from discord import app_commands

from bot.chat.interactions import controls, files, forms, replies, suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction, handles
from bot.core import limits
from bot.core.names import Names
from bot.core.text import decode, whole_number
from bot.core.wording import Term
from bot.features.belongings import counters
from bot.features.characters.buttons import TEACH
from bot.features.sanity.commands import own_disorders, sanity_group
from bot.locales.vocabulary import named, vocabulary
from bot.modes.pathfinder import (
    afflicting,
    buttons,
    choosing,
    damage,
    lore,
    recovery,
    sanity,
    stances,
)
from bot.modes.pathfinder.common import FAMILY
from bot.modes.pathfinder.effects import known
from bot.modes.pathfinder.powers import finding, teaching
from bot.modes.pathfinder.powers.preparing import CastRequest, Save
from bot.modes.pathfinder.render.minds import OWN_DISORDER
from bot.modes.pathfinder.render.powers import write_line, write_list
from bot.modes.pathfinder.rules.creature import Severity
from bot.modes.pathfinder.rules.figures import SCORES
from bot.modes.pathfinder.rules.recovery import RecoverySpell
from bot.modes.pathfinder.rules.sanity import LISTED
from bot.table.custom_ids import CustomId
from bot.table.requests import require_family
from bot.table.table import Table

power = app_commands.Group(name="power", description="…")

_target = app_commands.autocomplete(target=suggestions.target)
_character = app_commands.autocomplete(character=suggestions.character)


def _stances(table: Table, options: suggestions.Options) -> Names[Any]:
    require_family(table, FAMILY, "stance")
    return stances.names(table, suggestions.sheet_in(table, options))


@app_commands.command()
@app_commands.autocomplete(name=suggestions.one_of(_stances), character=suggestions.character)
async def stance(
    interaction: Interaction, name: str, off: bool = False, character: str | None = None
) -> None:
    await act(interaction, stances.change, name, off, character)


def _spells(table: Table, options: suggestions.Options) -> Names[Any]:
    require_family(table, FAMILY, "cast")
    return finding.suggestions(table, suggestions.sheet_in(table, options), options.using)


def _choices(table: Table, options: suggestions.Options) -> Names[Any]:
    require_family(table, FAMILY, "cast")
    return choosing.offered_with(table, suggestions.sheet_in(table, options), options.spell or "")


def _spendable_counters(table: Table, options: suggestions.Options) -> Names[Any]:
    own = counters.names(suggestions.sheet_in(table, options)).entries
    return Names[Any]("counter", (named("word", "none"), *(e for e in own if e.thing.left)))


@app_commands.command()
@app_commands.rename(with_="with")
@app_commands.autocomplete(
    spell=suggestions.one_of(_spells),
    with_=suggestions.one_of(_choices, many=True),
    targets=suggestions.targets,
    using=suggestions.one_of(_spendable_counters),
    effect=suggestions.one_of(lambda *_: known()),
    character=suggestions.character,
)
async def cast(
    interaction: Interaction,
    spell: str,
    targets: str | None = None,
    done: bool = False,
    with_: str | None = None,
    using: str | None = None,
    level: int | None = None,
    dc: int | None = None,
    save: Save | None = None,
    half: bool = False,
    damage: str | None = None,
    effect: str | None = None,
    duration: str | None = None,
    modifier: int = 0,
    reaction: bool = False,
    queue: bool = False,
    character: str | None = None,
    at: str | None = None,
) -> None:
    request = CastRequest(
        spell,
        targets,
        using,
        level,
        dc,
        save,
        half,
        damage,
        effect,
        duration,
        modifier,
        with_=with_,
        at=at,
    )
    await act(interaction, choosing.start, request, character, done, reaction, queue)


@power.command(name="add")
@_character
async def add_power(
    interaction: Interaction,
    text: str | None = None,
    file: discord.Attachment | None = None,
    character: str | None = None,
) -> None:
    if file is None and text is None:
        await _open_power_form(interaction, character)
        return
    download = files.download(file, limits.SHEET_FILE_BYTES) if file else None
    data = await replies.defer_if_slow(interaction, download) if download else b""
    await act(interaction, teaching.add, f"{text or ''}\n{decode(data) if data else ''}", character)


async def _open_power_form(interaction: Interaction, character: str | int | None) -> None:
    def address(table: Table) -> CustomId:
        holder = teaching.holder(table, character)
        return CustomId(buttons.POWER_FORM, table.campaign.id, (holder.id if holder else 0,))

    example = replies.formatter_of(interaction).plain(Term("example-power"))
    field = forms.field("text", long=True, example=example)
    await forms.open_form(interaction, await replies.read(interaction, address), field)


@power.command(name="show")
@_character
@app_commands.autocomplete(
    name=suggestions.one_of(lambda t, o: teaching.known_names(t, o.character))
)
async def show_power(interaction: Interaction, name: str, character: str | None = None) -> None:
    language = replies.formatter_of(interaction).language
    line = await replies.read(interaction, lambda t: teaching.show(t, name, character, language))
    await replies.show(interaction, line, write_line)


@power.command(name="list")
@_character
async def list_powers(interaction: Interaction, character: str | None = None) -> None:
    view = await replies.read(interaction, lambda table: teaching.listed(table, character))
    await replies.show(interaction, view, write_list)


@power.command(name="remove")
@_character
@app_commands.autocomplete(
    name=suggestions.one_of(lambda t, o: teaching.taught_names(t, teaching.holder(t, o.character)))
)
async def remove_power(interaction: Interaction, name: str, character: str | None = None) -> None:
    await act(interaction, teaching.remove, name, character)


@handles(TEACH)
async def _teach(interaction: Interaction, character: int) -> None:
    await _open_power_form(interaction, character)


@handles(buttons.POWER_FORM)
async def _power_form(interaction: Interaction, character: int) -> None:
    async with forms.returning_text_on_error(interaction, "text"):
        await act(interaction, teaching.add, forms.submitted(interaction)["text"], character)


@handles(buttons.CHOOSE)
async def _choose(interaction: Interaction, character: int, use: int, place: int) -> None:
    await act(interaction, choosing.choose, character, use, place)


@handles(buttons.USE_ANYWAY)
async def _use_anyway(interaction: Interaction, character: int, use: int) -> None:
    await act(interaction, choosing.use_anyway, character, use)


@handles(buttons.NEW_CREATURE)
async def _new_creature(interaction: Interaction, character: int, use: int) -> None:
    await replies.read(interaction, lambda table: choosing.pending_use(table, character, use))
    fields = forms.field("name"), forms.field("sheet", long=True)
    await forms.open_from_control(interaction, buttons.CREATURE_FORM, (character, use), *fields)


@handles(buttons.CREATURE_FORM)
async def _creature_form(interaction: Interaction, character: int, use: int) -> None:
    typed = forms.submitted(interaction)
    async with forms.returning_text_on_error(interaction, "sheet"):
        await act(interaction, choosing.summon_new, character, use, typed["name"], typed["sheet"])


@handles(buttons.TELL_LORE)
async def _tell_lore(interaction: Interaction, character: int, enemy: int, facts: int) -> None:
    await act(interaction, lore.tell, character, enemy, facts)


@app_commands.command()
@app_commands.autocomplete(
    targets=suggestions.targets,
    name=suggestions.one_of(
        lambda table, options: afflicting.affliction_names(table, options.targets)
    ),
)
async def afflict(
    interaction: Interaction,
    targets: str,
    name: str,
    details: str | None = None,
    certain: bool = False,
    remove: bool = False,
) -> None:
    if remove:
        await act(interaction, afflicting.cure, targets, name)
    else:
        await act(interaction, afflicting.afflict, targets, name, details, certain)


@sanity_group.command(name="spell")
@_target
@app_commands.autocomplete(disorder=own_disorders)
async def sanity_spell(
    interaction: Interaction,
    spell: RecoverySpell,
    target: str,
    level: int | None = None,
    disorder: str | None = None,
) -> None:
    await act(interaction, recovery.cast, spell, target, level, disorder)


@sanity_group.command()
@_target
@app_commands.autocomplete(name=suggestions.one_of(lambda *_: vocabulary("disorder", LISTED)))
async def disorder(
    interaction: Interaction,
    target: str,
    name: str,
    severity: Severity | None = None,
    dc: int | None = None,
    remove: bool = False,
) -> None:
    if remove:
        await act(interaction, recovery.remove_disorder, target, name)
    else:
        await act(interaction, sanity.give_disorder, target, name, severity, dc)


@sanity_group.command()
@_target
@app_commands.autocomplete(stat=suggestions.one_of(lambda *_: vocabulary("stat", SCORES)))
async def lower(
    interaction: Interaction, target: str, stat: str, amount: int, duration: str | None = None
) -> None:
    await act(interaction, recovery.lower, target, stat, amount, duration)


@handles(buttons.RULE_ON_DAMAGE)
async def _rule_on_damage(interaction: Interaction, number: int, place: int, halves: int) -> None:
    await act(interaction, damage.revise, number, place, damage.Portion(halves))


@handles(buttons.CHANGE_DISORDER)
async def _change_disorder(interaction: Interaction, character: int, gain: int) -> None:
    name = controls.chosen(interaction)
    if name != OWN_DISORDER:
        await act(interaction, sanity.change_disorder, character, gain, name)
        return
    await replies.read(
        interaction, lambda table: sanity.find_gained_disorder(table, character, gain)
    )
    fields = forms.field("name"), forms.field("dc", required=False)
    await forms.open_from_control(interaction, buttons.DISORDER_FORM, (character, gain), *fields)


@handles(buttons.DISORDER_FORM)
async def _disorder_form(interaction: Interaction, character: int, gain: int) -> None:
    typed = forms.submitted(interaction)
    dc = whole_number(typed["dc"]) if typed.get("dc") else None
    await act(interaction, sanity.change_disorder, character, gain, typed["name"], dc)
