"""What the Pathfinder mode adds to the bot."""

from bot.features.characters.editing import SHEET_WRITTEN
from bot.features.characters.parts import Health, SheetFiles, Sheets
from bot.features.fights.parts import Combat, EffectRules
from bot.features.rolls.parts import Checks, Saves
from bot.features.sanity.parts import Sanity
from bot.modes.pathfinder import (
    checks,
    combat,
    commands,
    common,
    confusion,
    effects,
    extras,
    recovery,
    render,
    sanity,
    sheets,
    stances,
    vigour,
)
from bot.rules.pathfinder import conditions, hit_points, skills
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
            as_seen=effects.as_seen,
        ),
        SheetFiles(
            exported=sheets.exported, read_other_json=foundry.read, unaffected=vigour.unaffected
        ),
        Health(hurt=combat.hurt, heal=combat.heal, options=frozenset({"nonlethal", "temporary"})),
        Checks(
            options=frozenset({"difficulty", "modifier", "hidden"}),
            check=checks.check,
            chances=checks.chances,
            may_try=skills.may_try,
        ),
        Saves(names=checks.save_names, difficulty=checks.save_difficulty, roll=checks.save),
        Combat(
            options=frozenset({"modifier", "full", "defence", "manoeuvre", "damage", "with_"}),
            tracked=("hp", "temp-hp", "nonlethal", "ac"),
            initiative=combat.initiative,
            attack=combat.attack,
            extras=extras.names,
            figures=effects.tracked,
        ),
        EffectRules(
            round_seconds=hit_points.SECONDS_IN_A_ROUND,
            options=frozenset({"level", "bonuses"}),
            known=effects.known,
            recipe=effects.recipe,
            as_it_takes=effects.as_it_takes,
            in_force=conditions.in_force,
            modifiers=effects.on_sanity_save,
        ),
        Sanity(save=sanity.sanity_save, rest=recovery.rest, disorder_names=recovery.disorders_of),
    ),
    hooks=(
        hooks.EFFECTS_CHANGED.calls(vigour.follow_effects),
        SHEET_WRITTEN.calls(vigour.follow_sheet),
        hooks.EFFECTS_CHANGED.calls(stances.tire_after_rage),
        hooks.EFFECTS_CHANGED.calls(effects.release_together),
        hooks.TURN_CAME.calls(stances.turn_came),
        hooks.TURN_CAME.calls(confusion.turn_came),
        hooks.TIME_PASSED.calls(stances.time_passes),
        hooks.TIME_PASSED.calls(effects.rest_off_fatigue),
        hooks.TIME_PASSED.calls(recovery.time_passes),
        hooks.PASSED_OVER.calls(combat.passed_over),
        hooks.CONDITIONS.calls(combat.fight_conditions),
    ),
    switches=(common.INITIATIVE_FUMBLE,),
    help=(
        Help(Role.PLAYER, ("save", "heal", "effect add", "stance", "init delay", "init ready")),
        Help(
            Role.GM,
            ("sanity save", "sanity rest", "sanity spell", "sanity disorder", "sanity lower"),
        ),
    ),
)
