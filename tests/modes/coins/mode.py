from bot.features.characters.parts import Health, Sheets
from bot.features.fights.parts import Combat
from bot.features.rolls.parts import Checks, Saves
from bot.table import hooks
from bot.table.packages import Help, Mode, Role
from tests.modes.coins import commands, render, rules

COINS = Mode(
    key="coins",
    family="coins",
    home=__package__,
    reader=rules.GamblerReader(),
    commands=(commands,),
    render=(render,),
    parts=(
        Sheets(headline=("health", "luck"), charted=("luck",), ability_names=rules.ability_names),
        Health(damage=rules.hurt, heal=rules.heal),
        Checks(options=frozenset({"difficulty"}), check=rules.check, chances=rules.chances),
        Saves(names=rules.ability_names, difficulty=lambda _table, dc, _: dc, roll=rules.check),
        Combat(
            options=frozenset(),
            tracked=("health",),
            initiative=rules.initiative,
            attack=rules.attack,
        ),
    ),
    hooks=(hooks.ROUND_BEGAN.calls(rules.toll),),
    switches=(rules.BRUISE,),
    help=(Help(Role.PLAYER, ("pray",)),),
)
