"""Every command and control, with values both sensible and absurd, from anyone, in any order."""

import os
import random

import pytest

from scripts.reference import leaves
from tests.support.game import CASTS

STEPS = int(os.environ.get("CRONISTA_FUZZ_STEPS", "250"))
SEED = os.environ.get("CRONISTA_FUZZ_SEED", "0")
ABSURD = [
    "",
    " ",
    "x" * 6000,
    "*_`" * 160,
    "@everyone",
    "0",
    "-1",
    "9" * 30,
    ",",
    "🐙",
    "1/0",
    "party",
]
NUMBERS = [0, 1, 1, 2, 2, 3, 4, 6, 13, -1, 10**9, 2**53 - 1]
TEXTS = {
    "dice": ["d20", "3x 1d6 vs 3", "1d20+will"],
    "amount": ["3", "2d6", "14"],
    "damage": ["1d6"],
    "loss": ["1/1d6", "9"],
    "cr": ["1/2", "9"],
    "duration": ["3t", "1h", "3d", "2w"],
    "until": ["3d", "now"],
    "levels": ["2,13", "1,1,9"],
    "spends": ["2,1,0", "1"],
    "value": ["1", "0", "-3", "d6", "yes", "no", "5/8", "a; b"],
    "sheet": ["Health 5; hp 5"],
}
NOT_FOR_FUZZING = {
    "campaign delete",
    "campaign gm",
    "campaign link",
    "campaign import",
    "character import",
    "npc import",
}


async def value_for(game, chance, person, command, option, filled):
    if "choices" in option:
        return chance.choice(option["choices"])["value"]
    if option["type"] == 4:
        return chance.choice(NUMBERS)
    if option["type"] == 5:
        return chance.random() < 0.5
    if option["type"] == 6:
        return game.table.discord.person("bea")
    if option["type"] == 11:
        return chance.choice([("map.png", b"\x89PNG"), ("notes.md", b"# Docks\nFog."), ("x", b"")])
    if chance.random() < 0.06:
        return chance.choice(ABSURD)
    offered = option.get("autocomplete") and await game.suggestions(
        person, command, option["name"], **filled
    )
    return chance.choice(offered[:8] if offered else TEXTS.get(option["name"], ["Door", "Lamp"]))


async def use_a_control(game, chance, person, recent):
    simulator = game.table.discord
    options = [each for message in recent for menu in message.menus.values() for each in menu]
    if options and chance.random() < 0.3:
        step = f"choose {chance.choice(options)}"
    else:
        step = f"press {chance.choice(list(simulator.buttons(person))[:8] or ['?'])}"
    answer = await game.table.play(f"{person}: {step}")
    if forms := [message.form for message in answer.messages if message.form]:
        await game.table.play(
            f"{person}: fill {forms[0][0]}:{chance.choice(['2', 'Athletics', 'x'])}"
        )


@pytest.mark.parametrize("language", ["en-US", "es-ES"])
@pytest.mark.parametrize("mode", [mode for mode in CASTS if mode != "purist"])
async def test_any_input_gets_an_answer_and_never_an_apology(campaign, caplog, mode, language):
    game, chance = await campaign(mode), random.Random(f"{SEED}{mode}{language}")
    game.table.dice.fallback.roll = lambda sides: chance.randint(1, sides)
    await game(
        f"locale gm {language}",
        f"locale ana {language}",
        f"gm: /campaign set language:{language[:2]}",
    )
    commands = leaves(game.table.manifest, prefix="").items()
    known = [each for each in commands if each[0] not in NOT_FOR_FUZZING]
    recent = []
    for _ in range(STEPS):
        person, (name, command) = (
            chance.choice(["gm", "gm", "gm", "ana", "bea"]),
            chance.choice(known),
        )
        filled = {}
        for option in command["options"]:
            needs_someone = person == "gm" and option["name"] == "character"
            if option.get("required") or chance.random() < (0.8 if needs_someone else 0.15):
                filled[option["name"]] = await value_for(game, chance, person, name, option, filled)
        await game.table.discord.slash(person, name, filled)
        answered = game.table.discord.news()
        assert answered, (name, filled)
        recent = [*recent[-5:], *answered]
        if chance.random() < 0.2:
            await use_a_control(game, chance, person, recent)
        if chance.random() < 0.05:
            await game.table.play("wait 2d")
        assert not [each for each in caplog.records if each.levelname in ("WARNING", "ERROR")], (
            name,
            filled,
        )
    await game("gm: /transcript")
