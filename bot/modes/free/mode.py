"""The definition of the mode for any other game: its parts, house rules and help."""

from bot.features.belongings.parts import BelongingRules
from bot.features.characters.parts import Health, SheetFiles, Sheets
from bot.features.fights.parts import Combat
from bot.features.panel.parts import GmMenus
from bot.features.rolls.parts import Checks, Saves
from bot.features.sanity.parts import Sanity
from bot.modes.free import characters, checks, combat, house_rules, render, sanity
from bot.modes.free.sheets.reader import FreeReader
from bot.modes.free.sheets.sheet import HEALTH, SANITY
from bot.table.packages import Help, Mode, Role, Topic

FREE = Mode(
    key="free",
    family="free",
    home=__package__,
    reader=FreeReader(),
    render=(render,),
    parts=(
        Sheets(
            headline=(HEALTH, SANITY),
            charted=(HEALTH, SANITY),
            ability_names=characters.ability_names,
            prepare=characters.prepare,
        ),
        SheetFiles(exported=characters.exported),
        Health(damage=characters.take_damage, heal=characters.heal),
        Checks(
            options=frozenset({"difficulty", "modifier", "edge", "hidden"}),
            check=checks.check,
            chances=checks.chances,
            call=checks.call,
            adds_figures=lambda table: house_rules.formula(table).is_pool,
        ),
        Saves(names=characters.save_names, difficulty=checks.save_difficulty, roll=checks.save),
        Combat(
            options=frozenset({"modifier", "edge", "ability", "damage"}),
            tracked=(HEALTH, SANITY),
            initiative=combat.initiative,
            attack=combat.attack,
        ),
        Sanity(save=sanity.save, rest=sanity.rest),
        BelongingRules(pools=characters.pools, unspent=characters.unspent),
        GmMenus(
            difficulties=checks.usual_difficulties, horror_difficulties=checks.horror_difficulties
        ),
    ),
    switches=(
        house_rules.TEST,
        house_rules.INITIATIVE,
        house_rules.HEALTH_NAMES,
        house_rules.DEFENCE_NAMES,
    ),
    help=(
        Help(Role.PLAYER, ("check", "odds", "attack"), Topic.RULES),
        Help(Role.GM, ("campaign rule", "call", "save"), Topic.RULES),
        Help(Role.GM, ("sanity save",), Topic.HORROR),
    ),
)
