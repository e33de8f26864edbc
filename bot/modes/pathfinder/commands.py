"""The Pathfinder slash commands, its `/sanity` subcommands, and its button and menu handlers."""

from typing import Any

from discord import app_commands

from bot.chat.interactions import controls, forms, replies, suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction, handles
from bot.core.names import Names
from bot.core.text import whole_number
from bot.features.belongings import counters
from bot.features.fights.turn_actions import in_a_turn
from bot.features.sanity.commands import own_disorders, sanity_group
from bot.locales.vocabulary import named, vocabulary
from bot.modes.pathfinder import afflicting, buttons, damage, recovery, sanity, stances
from bot.modes.pathfinder.common import FAMILY
from bot.modes.pathfinder.effects import known
from bot.modes.pathfinder.render.minds import OWN_DISORDER
from bot.modes.pathfinder.rules.creature import Severity
from bot.modes.pathfinder.rules.figures import SCORES
from bot.modes.pathfinder.rules.recovery import RecoverySpell
from bot.modes.pathfinder.rules.sanity import LISTED
from bot.modes.pathfinder.spells import casting
from bot.modes.pathfinder.spells.casting import CastRequest, Save, offered
from bot.table.requests import require_family
from bot.table.table import Table

_target = app_commands.autocomplete(target=suggestions.target)


@app_commands.command()
@app_commands.autocomplete(
    name=suggestions.one_of(lambda *_: stances.names()), character=suggestions.character
)
async def stance(
    interaction: Interaction, name: str, off: bool = False, character: str | None = None
) -> None:
    await act(interaction, stances.change, name, off, character)


def _spells(table: Table, options: suggestions.Options) -> Names[Any]:
    require_family(table, FAMILY, "cast")
    sheet = suggestions.sheet_in(table, options)
    spells = offered(sheet, options.using).entries
    return Names("spell", (e for e in spells if options.using or not e.thing.is_spent(sheet)))


def _spendable_counters(table: Table, options: suggestions.Options) -> Names[Any]:
    own = counters.names(suggestions.sheet_in(table, options)).entries
    return Names[Any]("counter", (named("word", "none"), *(e for e in own if e.thing.left)))


@app_commands.command()
@app_commands.autocomplete(
    spell=suggestions.one_of(_spells),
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
) -> None:
    request = CastRequest(
        spell, targets, using, level, dc, save, half, damage, effect, duration, modifier
    )
    use_case = casting.queue if queue else in_a_turn(casting.cast, done, character)
    await act(interaction, use_case, request, character, reaction)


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
