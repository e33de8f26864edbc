import json
import random
import textwrap

import pytest

from bot.core.refusal import Refusal
from bot.core.stored import dump, load
from bot.modes.pathfinder.rules.casting import Channel, Slots, SpellSource
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.damage import DamageDice, Reduction
from bot.modes.pathfinder.rules.riders import Rider, RiderEffect, Span
from bot.modes.pathfinder.sheets.attacks import read_attacks
from bot.modes.pathfinder.sheets.reader import PathfinderReader
from bot.modes.pathfinder.sheets.repertoire import repertoire
from bot.modes.pathfinder.sheets.splitting import split_blocks
from bot.sheets.scanning import LabelledValue

ROUND, DAY = 6, 86_400
WARDEN = """Marsh Warden CR 6
XP 2,400
drowned cleric 3
CE Medium undead (aquatic, evil)
Init +3; Senses darkvision 60 ft.; Perception +9
Aura reek (10 ft., Will DC 15)
DEFENSE
AC 19, touch 13, flat-footed 16 (+2 armor, +3 Dex, +4 natural)
hp 52 (7 HD; 4d8+3d8+21); fast healing 2
Fort +6, Ref +5, Will +9; +2 vs. light
Defensive Abilities channel resistance +2, evasion; DR 5/magic and silver; Immune cold
Resist acid 10, fire 5; SR 17
Weaknesses vulnerability to sonic
OFFENSE
Speed 30 ft., swim 30 ft.
Melee bite +8 (1d6+2 plus disease and paralysis), 2 claws +8 (1d4+2 plus 1d6 cold and grab)
Ranged +1 longbow +9 (1d8+1/×3)
Special Attacks channel negative energy 6/day (DC 14, 2d6), paralysis (1d4+1 rounds, DC 15), sneak attack +1d6, wail
Spell-Like Abilities (CL 7th; concentration +10)
At will—fog cloud
1/day—summon (level 3, 1 eel 40%)
Cleric Spells Prepared (CL 3rd)
2nd—hold person (DC 15)
1st—bless (2), doomD (DC 14)
TACTICS
During Combat In water the warden has CMB +12 and Str 22.
Base Statistics On land its statistics are
AC 17, touch 11, flat-footed 14
DR 1/—
STATISTICS
Str 14, Dex 17, Con —, Int 10, Wis 16, Cha 17
Base Atk +5; CMB +7 (+11 grapple); CMD 20 (can't be tripped)
Feats Power Attack, Quicken Spell-Like Ability (fog cloud), Weapon Finesse
Skills Acrobatics +9 (+13 jumping), Knowledge (nature, religion) +6, Perception +9
Languages Common
Gear leather armor, 1,200 gp
SPECIAL ABILITIES
Disease (Ex) Bog Ague: Bite—injury; save Fort DC 15; onset 1d3 days; frequency 1/day; effect 1d3 Dex damage and 1 Con drain; cure 2 consecutive saves.
Wail (Su) Whoever saves is immune to fire and gains SR 30 for a day."""


def read(text):
    return PathfinderReader().read("Marsh Warden", text)


def values(text):
    return {key: stat.value for key, stat in read(text).sheet.stats.items()}


def test_a_figure_counts_only_in_its_own_section():
    assert values(WARDEN) == {
        "xp": 2400,
        "level": 7,
        "speed": 30,
        "init": 3,
        "hp": 52,
        "ac": 19,
        "touch": 13,
        "flat-footed": 16,
        "fort": 6,
        "ref": 5,
        "will": 9,
        "bab": 5,
        "cmb": 7,
        "cmd": 20,
        "sneak-attack": 1,
        "str": 14,
        "dex": 17,
        "int": 10,
        "wis": 16,
        "cha": 17,
        "sr": 17,
        "fast-healing": 2,
        "channel-resistance": 2,
        "resist-acid": 10,
        "resist-fire": 5,
        "perception": 9,
        "acrobatics": 9,
        "knowledge-nature": 6,
        "knowledge-religion": 6,
    }


@pytest.mark.parametrize(
    "pasted",
    [
        WARDEN.replace("\n", " "),
        *(
            "\n".join(textwrap.fill(line, width) for line in WARDEN.splitlines())
            for width in (45, 60)
        ),
    ],
    ids=["on one line", "in a narrow column", "in a wide column"],
)
def test_where_the_lines_break_changes_nothing(pasted):
    assert read(pasted).sheet == read(WARDEN).sheet


def test_what_a_creature_is_and_what_protects_it():
    sheet = read(WARDEN).sheet
    assert (sheet.size, sheet.creature_type, sheet.subtypes) == (
        "medium",
        "undead",
        ("aquatic", "evil"),
    )
    assert sheet.armour_bonuses == {"armour": 2, "dex": 3, "natural": 4}
    assert sheet.reductions == (Reduction(5, (("magic", "silver"),)),)
    assert {"cold", "poison", "mind-affecting", "trip"} <= set(sheet.immune)
    assert "fire" not in sheet.immune
    assert (sheet.traits, sheet.vulnerable) == (("evasion",), ("sonic",))
    assert sheet.cmb_by_manoeuvre == {"grapple": 11}
    assert sheet.feats[::2] == ("power-attack", "weapon-finesse")
    assert sheet.details["gear"] == "leather armor, 1,200 gp"


def test_what_is_left_out_is_reported_by_weight():
    reading = read(WARDEN)
    assert reading.unread == ("+2 vs. light",)
    assert "Acrobatics (+13 jumping)" in reading.minor
    assert {"wail…", "reek (10 ft., Will DC 15)"} <= set(reading.sheet.features)
    assert not [each for each in reading.minor if "Common" in each or "water" in each]


def test_riders_take_their_figures_from_the_rest_of_the_block():
    bite, claws, _ = read(WARDEN).sheet.weapons
    ague = (RiderEffect("dex-damage", "1d3"), RiderEffect("con-drain", "1"))
    held = (RiderEffect("paralysed", lasts=Span("1d4+1", ROUND)),)
    assert bite.riders == (
        Rider(
            name="disease",
            kind="disease",
            save="fort",
            dc=15,
            consequences=ague,
            onset=Span("1d3", DAY),
            frequency=Span("1", DAY),
            cure=2,
            consecutive=True,
            is_magic=False,
        ),
        Rider(name="paralysis", kind="paralysis", save="fort", dc=15, consequences=held),
    )
    assert (claws.extras, claws.riders[0].kind) == ((DamageDice("1d6", ("cold",)),), "grab")


@pytest.mark.parametrize(
    ("carried", "rest", "dc", "consequence"),
    [
        (
            "energy drain",
            "Special Attacks energy drain (2 levels, DC 18)",
            18,
            ("negative-level", "2"),
        ),
        ("bleed", "Special Attacks bleed (1d6)", None, ("bleed", "1d6")),
        ("2 bleed", "", None, ("bleed", "2")),
        ("1d4 Wis drain", "", None, ("wis-drain", "1d4")),
        ("burn", "Special Attacks burn (1d8, DC 13)", 13, ("fire", "1d8", Span("1d4", ROUND))),
        (
            "stun",
            "Stun (Ex) The victim makes a DC 14 Fortitude save or be stunned for 2 rounds.",
            14,
            ("stunned", "", Span("2", ROUND)),
        ),
    ],
)
def test_each_common_rider_is_read(carried, rest, dc, consequence):
    (rider,) = read(f"Melee bite +4 (1d6 plus {carried})\n{rest}").sheet.weapons[0].riders
    assert (rider.dc, rider.consequences) == (dc, (RiderEffect(*consequence),))
    assert rider.is_complete


@pytest.mark.parametrize(
    ("carried", "rest"),
    [
        ("poison", ""),
        ("2d6 vs. good", ""),
        ("stun", "Stun (Ex) If it hits twice, a DC 14 Fortitude save or be stunned for 2 rounds."),
    ],
)
def test_a_rider_without_plain_figures_is_reported_and_left_to_the_gm(carried, rest):
    reading = read(f"Melee bite +4 (1d6 plus {carried})\n{rest}")
    (bite,) = reading.sheet.weapons
    assert (bite.riders[0].is_complete, bite.extra_damage) == (False, "")
    assert reading.unread == (f"bite: {carried}",)


def test_spells_are_read_with_their_uses_and_dcs():
    sheet = read(WARDEN).sheet
    innate, prepared = sheet.spell_lists
    assert (innate.source, innate.caster_level, innate.concentration) == (
        SpellSource.SPELL_LIKE,
        7,
        10,
    )
    assert [(each.name, each.uses) for each in innate.spells] == [
        ("fog cloud", None),
        ("summon", 1),
    ]
    assert [(each.name, each.level, each.uses, each.dc) for each in prepared.spells] == [
        ("hold person", 2, 1, 15),
        ("bless", 1, 2, None),
        ("doom", 1, 1, 14),
    ]
    assert sheet.channels == (Channel(energy="negative-energy", dice="2d6", dc=14, uses=6),)
    (known,) = read("Spells Known (CL 2nd)\n1st (5/day)—grease\n0 (at will)—daze").sheet.spell_lists
    assert (known.slots, [each.uses for each in known.spells]) == ((Slots(1, 5),), [None, None])


@pytest.mark.parametrize(
    ("name", "types", "hands", "ranged", "qualities"),
    [
        ("+1 cold iron longsword", ("slashing",), 1, False, ("magic", "cold-iron")),
        ("+3 greataxe", ("slashing",), 2, False, ("magic", "silver", "cold-iron")),
        ("espada corta de plata", ("piercing",), 0, False, ("silver",)),
        ("composite longbow (+4 Str)", ("piercing",), 2, True, ()),
        ("2 garras", ("bludgeoning", "slashing"), 0, False, ()),
        ("iron rod (club)", ("bludgeoning",), 1, False, ()),
        ("bastard sword", ("slashing",), 1, False, ()),
        ("gizmo", (), 1, False, ()),
    ],
)
def test_a_weapon_is_known_by_its_name(name, types, hands, ranged, qualities):
    (it,) = read_attacks(f"{name} +5 (1d6)")
    assert (it.types, it.hands, it.ranged, it.qualities) == (types, hands, ranged, qualities)


def test_an_attack_gains_what_its_owner_lends_it():
    bite, _, bow = read(WARDEN).sheet.weapons
    assert (bite.qualities, bite.finesse) == (("evil", "magic"), True)
    assert (bow.qualities, bow.finesse) == (("magic", "evil"), False)


@pytest.mark.parametrize(
    ("effect", "damage", "threat", "multiplier", "extra"),
    [
        ("1d6+1 18-20/x2", "1d6+1", 18, 2, ""),
        ("1d6 plus poison/19-20", "1d6", 19, 2, ""),
        ("1d8/x3 plus 4 fire", "1d8", 20, 3, "4"),
        ("1d8 plus 1d6 cold and 1d6 fire", "1d8", 20, 2, "1d6+1d6"),
        ("1d4+1+1d6 acid", "1d4+1", 20, 2, "1d6"),
    ],
)
def test_the_parts_of_an_effect_come_in_any_order(effect, damage, threat, multiplier, extra):
    (it,) = read_attacks(f"bite +4 ({effect})")
    assert (it.damage, it.threat, it.multiplier, it.extra_damage) == (
        damage,
        threat,
        multiplier,
        extra,
    )


def test_damage_may_be_nonlethal_or_to_a_score_and_a_swarm_needs_no_roll():
    sap, touch, swarm = read_attacks("sap +1 (1d6 nonlethal); touch +4 (1d6 Str); swarm (2d6)")
    assert (sap.types, touch.types) == (("bludgeoning", "nonlethal"), ("str-damage",))
    assert (swarm.automatic, swarm.damage, swarm.routine) == (True, "2d6", 2)


def test_a_ghost_touch_weapon_makes_no_touch_attack():
    assert not read_attacks("+1 ghost touch mace +5 (1d8+1)")[0].touch


def test_attacks_of_one_name_are_numbered_so_that_each_can_be_chosen():
    text = "Melee club +8 (1d8), 2 slams +3 (1d4) or 4 slams +8 (1d4)\nRanged club +9 (1d8)"
    assert [each.name for each in read(text).sheet.weapons] == [
        "club",
        "slams 2",
        "slams",
        "club 2",
    ]


def test_an_unreadable_attack_does_not_take_the_others_with_it():
    reading = read("Melee gizmo, bite +4 (1d6)")
    assert ([each.name for each in reading.sheet.weapons], reading.unread) == (["bite"], ("gizmo",))


@pytest.mark.parametrize(
    "text",
    [
        "HP 21/21 | AC 17 T 12 FF 15 | F +5 R +3 W -1 | Init +2 | Perc +6",
        "HP: 21 | AC: 17/12/15 | Fort/Ref/Will: +5/+3/-1 | Init: +2 | Perception: +6",
        "hp 21 of 21, AC 17 (12 Tch, 15 Ff), Saves +5/+3/-1, Init +2M, Perc +6",
        "AC/FF/T 17/15/12; hp 21; Saves F:+5 R:+3 W:-1; init +2; perception +6",
        "PV 21/21 | CA 17 T 12 D 15 | F +5 R +3 V -1 | Ini +2 | Perc +6",
        "Hit Points: 21\nArmor Class: 17\nTouch AC: 12\nFlat-footed AC: 15\nFortitude save: + 5\n"
        "Reflex save: +3\nWill save: -1\nInitiative modifier: + 2\nPerception: 6",
    ],
)
def test_the_shorthand_of_forum_players_is_read(text):
    assert values(text) == {
        "hp": 21,
        "ac": 17,
        "touch": 12,
        "flat-footed": 15,
        "fort": 5,
        "ref": 3,
        "will": -1,
        "init": 2,
        "perception": 6,
    }
    assert (read(text).unread, read(text).minor) == ((), ())


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("Female elf wizard (evoker) 2/rogue 1", 3),
        ("Humana guerrera 4", 4),
        ("hp 30 (2d8+3d10+5)", 5),
        ("Level 2; hp 30 (5d8)", 2),
        ("1/day-summon (level 3, 1 imp 40%)", None),
        ("Caster level 9", None),
    ],
)
def test_the_level_comes_from_a_label_or_else_hit_dice_or_a_class_line(text, level):
    assert values(text).get("level") == level


@pytest.mark.parametrize(
    "story",
    [
        "Background: Born in 4660. With Str 18 he reached Level 2 in 4701.\nHe left in 4690.",
        "Nació en 1890 y se fue con 20 años. Con 25 años volvió. Fue 3 veces campeón.",
    ],
)
def test_a_biography_holds_no_figures(story):
    assert values(f"hp 9\n{story}\nAC 12") == {"hp": 9, "ac": 12}
    assert read(f"hp 9\n{story}").unread == ()


def test_a_spanish_block_has_its_defences_and_spells_too():
    sheet = read(
        "Muerto viviente Mediano CM\npg 13 (2d8+4); regeneración 5 (ácido o fuego)\n"
        "RD 5/plata o magia; Inmune al frío; Resiste fuego 10; RC 13\n"
        "Cuerpo a cuerpo mordisco +3 (1d6+1 más parálisis)\n"
        "Ataques especiales parálisis (1d4 asaltos, CD 13), furia (6 asaltos/día)\n"
        "Conjuros de clérigo preparados (NL 3.º)\n1.º: bendecir (2)"
    ).sheet
    assert [sheet.value(key) for key in ("resist-fire", "sr", "rage-rounds")] == [10, 13, 6]
    assert sheet.reductions == (Reduction(5, (("silver",), ("magic",))),)
    assert sheet.regeneration_stopped_by == (("acid",), ("fire",))
    assert {"cold", "poison"} <= set(sheet.immune)
    assert (sheet.weapons[0].riders[0].dc, sheet.spell_lists[0].spells[0].uses) == (13, 2)


def test_setting_reduction_or_attacks_keeps_what_is_not_said_again():
    reader, sheet = PathfinderReader(), read(WARDEN).sheet
    assert reader.with_figure(sheet, "dr", "10").reductions == (
        Reduction(10, (("magic", "silver"),)),
    )
    assert reader.with_figure(sheet, "dr", "none").reductions == ()
    with pytest.raises(Refusal):
        reader.with_figure(sheet, "dr", "5/cheese")
    (bite,) = reader.assign(
        sheet, LabelledValue("attacks", "", "bite +9 (1d8 plus paralysis)")
    ).weapons
    assert (bite.riders[0].dc, bite.finesse) == (15, True)


def test_a_file_is_split_at_each_creature():
    text = (
        f"{WARDEN}\n\n**Eel**\nCR 1/2\nInit +1\nhp 4\nIt may serve a CR 6 warden.\n"
        "Name: Toad\nInit +0; hp 2\nToad (Giant Form)\nN Large animal\nInit +1\nhp 20"
    )
    blocks = split_blocks(text)
    assert [name for name, _ in blocks] == ["Marsh Warden", "Eel", "Toad", "Toad (Giant Form)"]
    assert [values(block)["hp"] for _, block in blocks] == [52, 4, 2, 20]


def test_a_garbled_block_is_still_read_and_can_be_stored():
    chance = random.Random(1)
    for _ in range(40):
        words = WARDEN.split(" ")
        for at in chance.sample(range(len(words)), 30):
            words[at] = chance.choice(["", "\n", "9" * 12, words[at][:3], chance.choice(words)])
        sheet = read(" ".join(words)).sheet
        assert load(json.loads(json.dumps(dump(sheet))), Creature) == sheet


def test_a_character_builders_sheet_is_read_to_its_end():
    reading = read(
        "Male dwarf cleric of Ord 2/rogue 3\nLG Medium humanoid (dwarf)\n--------\nDefense\n--------\n"
        "hp 30 (5d8+5; fast healing 1)\nResist acid 5 fire 10\n--------\nOffense\n--------\n"
        "Melee +1/+1 double axe +6 (1d8+3/×3) or\n   dagger +5 (1d4+2/19-20)\n"
        "Cleric Spells Prepared (CL 2nd; concentration +4)\n   1st—bless, doom[D] (DC 13)\n"
        "--------\nStatistics\n--------\nStr 14, Dex 12\n--------\nSpecial Abilities\n--------\n"
        "Sneak attack +2d6\nEvasion (Ex) Dodges blasts.\nSkills:\nClimb +4\nEquipment\nrope"
    )
    sheet = reading.sheet
    assert {key: stat.value for key, stat in sheet.stats.items()} == {
        "hp": 30,
        "level": 5,
        "fast-healing": 1,
        "resist-acid": 5,
        "resist-fire": 10,
        "str": 14,
        "dex": 12,
        "sneak-attack": 2,
        "climb": 4,
    }
    assert [each.name for each in sheet.weapons] == ["+1/+1 double axe", "dagger"]
    assert [each.name for each in sheet.spell_lists[0].spells] == ["bless", "doom"]
    assert (sheet.traits, sheet.details["gear"]) == (("evasion",), "rope")
    assert (reading.unread, reading.minor) == ((), ())


@pytest.mark.parametrize(
    "heading",
    [
        "Kit of the Steps (LN halfling rogue 5)\nSmall",
        "Kit Ashby / halfling rogue 5 / LN / Small",
        'Kit "Penny" Reed halfling rogue 5, LN Small',
    ],
)
def test_a_forum_sheet_with_few_headings_loses_no_rule(heading):
    reading = read(
        f"{heading}\nXP 15,100/23,000 | Spd 20 ft.\nRanged sling +7 (1d3)\n"
        "sneak attack +3d6, evasion, trap sense +1\nRogue talents: finesse rogue, slow reactions"
    )
    sheet = reading.sheet
    figures = {key: stat.value for key, stat in sheet.stats.items()}
    assert figures == {"xp": 15_100, "speed": 20, "level": 5, "sneak-attack": 3}
    assert (sheet.size, sheet.alignment, sheet.traits) == ("small", ("lawful",), ("evasion",))
    assert {*sheet.features} == {"trap sense +1", "Rogue talents (finesse rogue, slow reactions)"}
    assert reading.unread == ()


@pytest.mark.parametrize(
    "heading",
    ["Doña Urraca — Paladina humana de nivel 5 (LB)", "Urraca | paladina aasimar 5 | LB"],
)
def test_a_spanish_class_line_has_its_race_after_the_class(heading):
    reading = read(
        f"{heading}\nAptitudes: imposición de manos 5/día, aura de valor\n"
        "Dotes: Dureza, Esquiva\ngracia divina"
    )
    sheet = reading.sheet
    assert (sheet.classes, sheet.alignment) == ({"paladin": 5}, ("lawful", "good"))
    assert sheet.features == ("imposición de manos 5/día", "aura de valor")
    assert (sheet.feats, reading.unread) == (("Dureza", "Esquiva", "gracia divina"), ())


def test_words_in_brackets_do_not_hide_an_alignment_or_a_list():
    sheet = read("elf witch 5, CG (she/her)\nHexes (DC 19): evil eye, slumber [DC 12]").sheet
    assert sheet.alignment == ("chaotic", "good")
    dcs = {own.key: own.power.dc.at({}).flat for own in repertoire(sheet).powers}
    assert dcs == {"evil-eye": 19, "slumber": 12}


@pytest.mark.parametrize("text", ["Kit (dwarf fighter, level 5)", "Class: dwarf fighter 5"])
def test_a_class_is_read_in_brackets_or_after_its_label(text):
    reading = read(text)
    assert (reading.sheet.classes, reading.sheet.subtypes) == ({"fighter": 5}, ("dwarf",))
    assert {*reading.minor} <= {"Kit"}


def test_a_spell_prepared_twice_is_counted_however_it_is_written():
    listed = "2x bless, bless (2), bless (x2), bless (2x), bless x 2, bless [2], bless x2 (DC 9)"
    spells = read(f"Spells Prepared (CL 5)\n1st - {listed}").sheet.spell_lists[0].spells
    assert [(each.name, each.uses, each.note) for each in spells] == [("bless", 2, "")] * 7


@pytest.mark.parametrize("name", ["lucerne hammer", "bec de corbin", "bill", "guisarma"])
def test_a_polearm_has_reach(name):
    assert read(f"Melee {name} +7 (1d12+4)").sheet.weapons[0].reach


@pytest.mark.parametrize(
    "heading", ["Class: Monk\nLevel: 5\nRace: Dwarf", "Kit (she/her) -- level 5 dwarf monk"]
)
def test_a_class_and_its_level_may_stand_apart(heading):
    sheet = read(f"{heading}\nhp 30").sheet
    assert (sheet.classes, sheet.subtypes, sheet.value("level")) == ({"monk": 5}, ("dwarf",), 5)


def test_features_that_begin_a_line_are_no_headings():
    reading = read(
        "Sor Kit. Pícara mediana nv. 5 - CB - Tamaño Pequeño\nAtaque furtivo +3d6, evasión\n"
        "Enemigo predilecto: muertos vivientes +4, constructos +2"
    )
    sheet = reading.sheet
    assert (sheet.value("level"), sheet.value("sneak-attack"), sheet.size) == (5, 3, "small")
    assert sheet.features == ("Enemigo predilecto (muertos vivientes +4, constructos +2)",)


def test_the_description_of_a_rider_is_no_power_of_its_own():
    block = "Melee slam +8 (1d8 plus fear)\nSPECIAL ABILITIES\nFear (Su) Its touch terrifies."
    assert read(block).sheet.features == ()  # or it would be a fear aura
    block = "Melee touch +7 (1d4 Wis drain)\nSPECIAL ABILITIES\nWisdom Drain (Su) It numbs."
    assert read(block).sheet.features == ()  # or it would be listed as not applied


@pytest.mark.parametrize("damage", [", 4d6 electricity damage", " [4d6 electricity damage]"])
def test_a_spell_trap_must_hit(damage):
    effect = f"Effect spell effect (jolt, Atk +2 melee touch{damage})"
    (line,) = read(f"Perception DC 26\nTrigger touch\n{effect}").sheet.taught
    assert line.endswith("melee touch +2; 4d6 electricity")


def test_a_row_of_spells_may_have_two_hyphens():
    reading = read("XP 900 of 2,000\nSpells Known (CL 1st)\n1st (3/day) -- shield\n0 -- light")
    assert [each.name for each in reading.sheet.spell_lists[0].spells] == ["shield", "light"]
    assert (reading.sheet.value("xp"), reading.unread) == (900, ())
