"""The `/retry`, `/group` and `/contest` commands, and the handlers of their buttons.

The buttons for a stray shot and for armour are handled here too.
"""

from discord import app_commands

from bot.chat.interactions import suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction, handles
from bot.features.characters.commands import ability_suggestions
from bot.modes.gumshoe import ability_tests, buttons, characters, combat, contests, teamwork
from bot.modes.gumshoe.contests import TypedSide
from bot.modes.gumshoe.teamwork import GroupTest

group = app_commands.Group(name="group", description="…")
contest = app_commands.Group(name="contest", description="…")
_character = app_commands.autocomplete(character=suggestions.character)


@app_commands.command()
@_character
async def retry(interaction: Interaction, spend: int, character: str | None = None) -> None:
    await act(interaction, ability_tests.retry, spend, character)


@group.command()
@_character
@app_commands.autocomplete(ability=ability_suggestions, followers=suggestions.targets)
async def piggyback(
    interaction: Interaction,
    ability: str,
    followers: str,
    difficulty: int | None = None,
    spend: int = 0,
    character: str | None = None,
) -> None:
    await act(
        interaction, teamwork.piggyback, GroupTest(ability, followers, difficulty, spend, character)
    )


@handles(buttons.TAKE_POINT_BACK)
async def _take_point_back(interaction: Interaction, fares: int) -> None:
    await act(interaction, teamwork.refund_follower_point, fares)


@group.command()
@_character
@app_commands.autocomplete(ability=ability_suggestions, helpers=suggestions.targets)
async def cooperate(
    interaction: Interaction,
    ability: str,
    helpers: str,
    difficulty: int | None = None,
    spend: int = 0,
    standing: bool = False,
    character: str | None = None,
) -> None:
    together = GroupTest(ability, helpers, difficulty, spend, character)
    await act(interaction, teamwork.cooperate, together, standing)


@contest.command()
@_character
@app_commands.autocomplete(
    ability=ability_suggestions, opponent=suggestions.targets, their_ability=ability_suggestions
)
@app_commands.rename(
    their_ability="their-ability", their_difficulty="their-difficulty", their_spends="their-spends"
)
async def start(
    interaction: Interaction,
    ability: str,
    opponent: str,
    spends: str | None = None,
    difficulty: int | None = None,
    character: str | None = None,
    their_ability: str | None = None,
    their_spends: str | None = None,
    their_difficulty: int | None = None,
) -> None:
    theirs = difficulty if their_difficulty is None else their_difficulty
    first = TypedSide(character, ability, difficulty, spends)
    await act(
        interaction,
        contests.start,
        first,
        TypedSide(opponent, their_ability or ability, theirs, their_spends),
    )


@handles(buttons.ALLOW_CONTEST)
async def _allow_contest(interaction: Interaction, character: int) -> None:
    await act(interaction, contests.allow, character)


@contest.command()
@_character
async def plan(interaction: Interaction, spends: str, character: str | None = None) -> None:
    await act(interaction, contests.plan, spends, character)


@contest.command()
@_character
async def concede(interaction: Interaction, character: str | None = None) -> None:
    await act(interaction, contests.concede, character)


@handles(buttons.LAND_STRAY_SHOT)
async def _land_stray_shot(interaction: Interaction, shot: int, character: int) -> None:
    await act(interaction, combat.land_stray_shot, shot, character)


@handles(buttons.WEAR_ARMOUR)
async def _wear_armour(interaction: Interaction, character: int) -> None:
    await act(interaction, characters.wear_armour, character)
