"""What the Pathfinder mode adds to the bot."""

from bot.features.characters.parts import Health, SheetFiles, Sheets
from bot.features.fights.parts import Combat
from bot.features.rolls.parts import Checks, Saves
from bot.features.sanity.parts import Sanity
from bot.modes.pathfinder import checks, combat, commands, common, recovery, render, sanity, sheets
from bot.sheets import foundry
from bot.sheets.pathfinder import PathfinderReader
from bot.table import hooks
from bot.table.packages import Help, Mode, Role

PATHFINDER = Mode(
    key="pathfinder",
    family=common.FAMILY,
    home=__package__,
    reader=PathfinderReader(),
    commands=(commands,),
    render=(render,),
    parts=(
        Sheets(
            headline=("hp", "sanity", "ac", "fort", "ref", "will", "perception"),
            charted=("sanity",),
            ability_names=sheets.ability_names,
            prepare=sheets.prepare,
        ),
        SheetFiles(exported=sheets.exported, read_other_json=foundry.read),
        Health(hurt=combat.hurt, heal=combat.heal, options=frozenset({"nonlethal", "temporary"})),
        Checks(
            options=frozenset({"difficulty", "modifier", "hidden"}),
            check=checks.check,
            chances=checks.chances,
        ),
        Saves(names=checks.save_names, difficulty=checks.save_difficulty, roll=checks.save),
        Combat(
            options=frozenset({"modifier", "full", "defence", "manoeuvre", "damage"}),
            tracked=("hp", "temp-hp", "nonlethal", "ac"),
            initiative=combat.initiative,
            attack=combat.attack,
            usual_changes=combat.usual_changes,
        ),
        Sanity(save=sanity.sanity_save, rest=recovery.rest, disorder_names=recovery.disorders_of),
    ),
    hooks=(
        hooks.TIME_PASSED.calls(recovery.time_passes),
        hooks.PASSED_OVER.calls(combat.passed_over),
        hooks.CONDITIONS.calls(combat.fight_conditions),
    ),
    switches=(common.INITIATIVE_FUMBLE,),
    help=(
        Help(Role.PLAYER, ("save", "heal", "effect add", "init delay", "init ready")),
        Help(
            Role.GM,
            ("sanity save", "sanity rest", "sanity spell", "sanity disorder", "sanity lower"),
        ),
    ),
)
