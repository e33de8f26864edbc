"""The definition of the usage-die mode: its parts, hooks, house rules and help."""

from bot.features.characters.parts import Health, SheetFiles, Sheets
from bot.features.fights.parts import Combat
from bot.features.maps.moving import SETTING_OFF
from bot.features.panel.offers import OFFERS
from bot.features.rolls.parts import Checks, Saves
from bot.features.sanity.parts import Sanity
from bot.modes.usage_die import (
    building,
    buttons,
    characters,
    checks,
    combat,
    commands,
    common,
    devices,
    gm_offers,
    hacking,
    offers,
    recovery,
    render,
    resources,
    space,
)
from bot.modes.usage_die.rules.survivor import SANITY
from bot.modes.usage_die.sheets import UsageDieReader
from bot.table import hooks
from bot.table.packages import Help, Mode, Role, Topic

USAGE_DIE = Mode(
    key="du",
    family=common.FAMILY,
    home=__package__,
    reader=UsageDieReader(),
    commands=(commands,),
    render=(render,),
    parts=(
        Sheets(
            headline=("level", "health", SANITY, "essence"),
            sections=characters.SECTIONS,
            charted=(SANITY,),
            ability_names=characters.rollable_names,
            prepare=characters.prepare,
            overspent=building.overspent,
        ),
        building.BUILDER,
        SheetFiles(imported=characters.imported),
        Health(damage=combat.take_damage, heal=combat.heal),
        Checks(
            options=frozenset({"modifier", "edge", "foe"}),
            foe_sets_difficulty=True,
            check=checks.check,
            chances=checks.chances,
        ),
        Saves(names=characters.ability_names, difficulty=checks.save_difficulty, roll=checks.save),
        Combat(
            options=frozenset({"modifier", "edge", "ability", "damage", "melee"}),
            tracked=("health", SANITY),
            initiative=combat.initiative,
            attack=combat.attack,
        ),
        gm_offers.MENUS,
        Sanity(save=resources.sanity_save, rest=recovery.sanity_rest),
    ),
    hooks=(
        OFFERS.calls(offers.offers),
        SETTING_OFF.calls(space.may_set_off),
        buttons.LIFETIMES,
        hooks.TIME_UNITS.calls(common.time_units),
        hooks.TIME_PASSED.calls(space.time_passes),
        hooks.TIME_PASSED.calls(recovery.time_passes),
        hooks.ROUND_BEGAN.calls(combat.round_began),
        hooks.TURN_CAME.calls(space.suffocate),
        hooks.TURN_CAME.calls(hacking.spend_turn),
        hooks.AFTER_COMMAND.calls(devices.expire),
        hooks.AFTER_COMMAND.calls(space.sync_gravity),
        hooks.AFTER_COMMAND.calls(space.sync_suits),
        hooks.AFTER_COMMAND.calls(resources.ask_about_implants),
    ),
    switches=(
        resources.STEPS_ON,
        resources.MADDENING,
        common.ROLL,
        common.AT_ZERO,
        common.LEVELS_PER_PENALTY,
        common.INTERVAL,
        *building.SWITCHES,
    ),
    help=(
        Help(Role.PLAYER, ("du roll", "du recover", "du move", "hack try"), Topic.RULES),
        Help(Role.GM, ("save", "hack device", "hazard vacuum", "hazard zero-g"), Topic.RULES),
        Help(Role.PLAYER, ("du roll",), Topic.HORROR),
        Help(Role.GM, ("sanity save", "sanity rest"), Topic.HORROR),
    ),
)
