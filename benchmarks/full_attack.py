"""Times a Pathfinder full attack in a crowded fight, against a `/check`."""

from contextlib import AsyncExitStack
from functools import partial

from benchmarks.figures import at_most
from benchmarks.processes import in_turns, start_host
from tests.support.host import ANA, GM
from tests.support.payloads import CHANNEL

FIGHT, CALM = CHANNEL, CHANNEL + 1  # each campaign's channel
SAMPLES = 200
HEROES = ("Ada", "Bram", "Cato", "Dunya")
# Ada goes first. Her three attacks nearly always hit, and the enemies outlast all the samples.
_HERO = (
    "Level 11; Init +{init}; AC 22, touch 12, flat-footed 20 (+10 armor, +2 Dex); hp 90; "
    "Fort +9, Ref +5, Will +4; Melee +1 longsword +22/+17/+12 (1d8+7/19-20 plus 1d6 fire); "
    "Str 20, Dex 14, Con 14, Int 10, Wis 12, Cha 8; Base Atk +11; CMB +16; CMD 28; "
    "Skills Perception +9"
)
_POWERS = (
    "Aura courage; Special Attacks smite evil 4/day, channel positive energy (DC 14, 6d6), "
    "favored enemy (undead +2), inspire courage +2, bomb 12/day, stunning fist (3/day, DC 16); "
    "Defensive Abilities bravery +3, trap sense +2; SQ lay on hands (5d6, 8/day), mutagen, "
    "divine health, poison resistance, fast movement, woodland stride; "
    "Feats Power Attack, Cleave, Furious Focus, Vital Strike, Dodge, Mobility, Combat Expertise, "
    "Critical Focus, Blind-Fight, Point-Blank Shot, Precise Shot, Deadly Aim, Improved Trip, "
    "Weapon Focus (longsword), Toughness"
)
_GHOUL = (
    "CR 1; CE Medium undead; Init +2; AC 14, touch 12, flat-footed 12; hp 90000 (2d8+4); "
    "Fort +2, Ref +2, Will +5; DR 5/silver; Resist fire 2; "
    "Melee bite +3 (1d6+1 plus paralysis), 2 claws +3 (1d6+1 plus paralysis); "
    "Special Attacks paralysis (1d4+1 rounds, DC 13); "
    "Str 13, Dex 15, Con -, Int 13, Wis 14, Cha 14; CMB +2; CMD 14"
)
_EFFECTS = {
    "party": (
        *("Bless", "Heroism", "Prayer", "Inspire courage", "Good hope", "Barkskin", "Mage armor"),
        *("Shield of faith", "Bull's strength", "Cat's grace", "Owl's wisdom", "Divine favor"),
    ),
    "enemies": (
        *("Bane", "Slow", "Dazzled", "Deafened", "Entangled", "Prone", "Sickened", "Shield"),
    ),
}


async def measure(folder):
    async with AsyncExitStack() as stack:
        host = await start_host(stack, folder / "fight")
        for channel in (FIGHT, CALM):
            await _gather(partial(host.discord.command, channel=channel))
        await _begin_fight(host.discord.command)

        async def ask(channel, name, expected, **options):
            exchange = await host.discord.send(ANA, name, channel=channel, **options)
            answer = await host.discord.answer_to(exchange)
            assert answer["content"].count(expected[0]) == expected[1], answer
            await host.delivered()
            return exchange

        attack = partial(ask, FIGHT, "attack", ("→ **Ghoul", 3), target="Ghoul 1", full=True)
        here, calm = (
            partial(ask, each, "check", ("d20 (", 1), ability="Perception")
            for each in (FIGHT, CALM)
        )
        blows, check, calm_check = await in_turns([attack, here, calm], SAMPLES)
        name = "A full attack of three attacks, with 30 powers, in a fight of 20 with 20 effects"
        yield at_most(f"{name}, against a `/check` there", blows, check, "ms", 3)
        yield at_most("The same, against a `/check` with no fight", blows, calm_check, "ms", None)


async def _gather(command):
    await command(GM, "campaign create", name="Crypt", mode="pathfinder")
    for seat, name in enumerate(HEROES):
        sheet = _HERO.format(init=0) if seat else f"{_HERO.format(init=40)}\n{_POWERS}"
        await command(ANA + seat, "character create", name=name, sheet=sheet)
    await command(GM, "npc create", name="Ghoul", sheet=_GHOUL)


async def _begin_fight(command):
    await command(GM, "campaign rule", name="initiative-fumble", value="off")
    await command(GM, "init start", enemies="Ghoul x16")
    for targets, names in _EFFECTS.items():
        for name in names:
            answer = await command(GM, "effect add", name=name, targets=targets, level=11)
            assert name in answer["content"], answer
