"""The `/stability` and `/psychoanalysis` commands."""

from discord import app_commands

from bot.chat.interactions import replies, suggestions
from bot.chat.interactions.replies import act
from bot.chat.interactions.services import Interaction
from bot.core.text import fold
from bot.features.fights.turn_actions import in_a_turn
from bot.modes.gumshoe import psychoanalysis, stability
from bot.modes.gumshoe.rules.stability import TYPICAL_LOSSES, Driver

stability_group = app_commands.Group(name="stability", description="…")
therapy_group = app_commands.Group(name="psychoanalysis", description="…")
_patient = app_commands.autocomplete(target=suggestions.target, character=suggestions.character)


async def _losses(interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
    formatter = replies.formatter_of(interaction)
    names = {loss: f"{loss} · {formatter.say(f'typical-loss-{loss}')}" for loss in TYPICAL_LOSSES}
    wanted = fold(str(typed))
    return [
        app_commands.Choice(name=n, value=loss) for loss, n in names.items() if wanted in fold(n)
    ]


@stability_group.command(name="test")
@app_commands.autocomplete(loss=_losses)
@app_commands.autocomplete(targets=suggestions.targets)
async def call_test(
    interaction: Interaction,
    loss: int,
    targets: str | None = None,
    mythos: bool = False,
    difficulty: int | None = None,
) -> None:
    await act(interaction, stability.call_test, loss, targets, mythos, difficulty)


@stability_group.command()
@app_commands.autocomplete(target=suggestions.targets)
async def drive(interaction: Interaction, target: str, strength: Driver, followed: bool) -> None:
    await act(interaction, stability.drive, target, strength, followed)


@stability_group.command()
@app_commands.autocomplete(target=suggestions.targets)
async def source(interaction: Interaction, target: str, amount: int | None = None) -> None:
    await act(interaction, stability.visit_source, target, amount)


@stability_group.command()
@app_commands.autocomplete(target=suggestions.target)
async def confidence(interaction: Interaction, target: str) -> None:
    await act(interaction, stability.grant_confidence, target)


@therapy_group.command()
@_patient
async def calm(
    interaction: Interaction, target: str, spend: int, character: str | None = None
) -> None:
    await act(
        interaction, in_a_turn(psychoanalysis.calm, False, character), target, spend, character
    )


@therapy_group.command()
@_patient
async def lucidity(
    interaction: Interaction, target: str, spend: int = 0, character: str | None = None
) -> None:
    await act(
        interaction, in_a_turn(psychoanalysis.lucidity, False, character), target, spend, character
    )


@therapy_group.command()
@_patient
async def cure(
    interaction: Interaction, target: str, spend: int = 0, character: str | None = None
) -> None:
    await act(interaction, psychoanalysis.cure, target, spend, character)
