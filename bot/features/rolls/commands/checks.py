"""`/check`, `/call`, `/save`, `/damage` and `/heal`."""

from discord import app_commands

from bot.chat.interactions import suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction
from bot.features.characters.commands import ability_suggestions
from bot.features.fights.turn_actions import in_a_turn
from bot.features.rolls import checks, harm, saves, secret_tests
from bot.features.rolls.harm import HarmRequest
from bot.features.rolls.parts import CheckRequest, Saves
from bot.features.rolls.secret_tests import Secrecy
from bot.rules.options import Edge

_saves = suggestions.one_of(
    lambda table, options: table.mode.part(Saves).names(table, suggestions.sheet_in(table, options))
)


@app_commands.command()
@app_commands.autocomplete(
    foe=suggestions.target, ability=ability_suggestions, character=suggestions.character
)
async def check(
    interaction: Interaction,
    ability: str,
    difficulty: int | None = None,
    spend: int = 0,
    modifier: int = 0,
    character: str | None = None,
    edge: Edge | None = None,
    hidden: bool = False,
    foe: str | None = None,
    obsession: bool = False,
    secret: bool = False,
) -> None:
    request = CheckRequest(ability, difficulty, spend, modifier, edge, hidden, foe, obsession)
    await act(interaction, secret_tests.check if secret else checks.check, request, character)


@app_commands.command()
@app_commands.autocomplete(
    foe=suggestions.target,
    ability=ability_suggestions,
    targets=suggestions.targets,
    against=suggestions.target,
)
async def call(
    interaction: Interaction,
    ability: str,
    difficulty: int | None = None,
    targets: str | None = None,
    hidden: bool = False,
    modifier: int = 0,
    edge: Edge | None = None,
    foe: str | None = None,
    secret: bool = False,
    success: str | None = None,
    failure: str | None = None,
    against: str | None = None,
) -> None:
    request = CheckRequest(ability, difficulty, 0, modifier, edge, hidden, foe)
    if secret or success or failure or against:
        secrecy = Secrecy(success, failure, against, interaction.user.display_avatar.url)
        await act(interaction, secret_tests.call, request, targets, secrecy)
    else:
        await act(interaction, checks.call, request, targets)


@app_commands.command()
@app_commands.autocomplete(foe=suggestions.target, kind=_saves, targets=suggestions.targets)
async def save(
    interaction: Interaction,
    kind: str,
    targets: str,
    dc: int | None = None,
    damage: str | None = None,
    half: bool = False,
    modifier: int = 0,
    edge: Edge | None = None,
    foe: str | None = None,
    done: bool = False,
    reaction: bool = False,
) -> None:
    request = CheckRequest(kind, dc, modifier=modifier, edge=edge, foe=foe)
    await act(interaction, in_a_turn(saves.save, done), request, targets, damage, half, reaction)


@app_commands.command()
@app_commands.autocomplete(targets=suggestions.targets)
async def damage(
    interaction: Interaction,
    targets: str,
    amount: str,
    nonlethal: bool = False,
    done: bool = False,
    reaction: bool = False,
) -> None:
    await act(
        interaction,
        in_a_turn(harm.damage, done),
        HarmRequest(targets, amount, nonlethal=nonlethal),
        reaction,
    )


@app_commands.command()
@app_commands.autocomplete(targets=suggestions.targets)
async def heal(
    interaction: Interaction, targets: str, amount: str, temporary: bool = False, done: bool = False
) -> None:
    await act(
        interaction, in_a_turn(harm.heal, done), HarmRequest(targets, amount, temporary=temporary)
    )
