"""Sheets as the players of other games type them."""

import pytest

from bot.modes.free.sheets.reader import FreeReader


def read(text):
    return FreeReader().read("Wren", text)


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("STR 60  CON 70 SAN 45/99", "STR 60; CON 70; SAN 45/99"),
        ("Skills: Spot Hidden 55% (27/11), Dodge 50/25/10", "Spot Hidden 55%; Dodge 50"),
        ("- Descubrir ..... 55 %\nEscuchar (20%): 45%", "Descubrir 55%; Escuchar 45%"),
        ("Armas de fuego (arma corta) 40% | TAM 50", "Armas de fuego (arma corta) 40%; TAM 50"),
        ("Social: Charisma •••, Appearance •", "Charisma ●●●○○; Appearance ●○○○○"),
        ("[b]Fuerza[/b] ●●ooo\nAstucia: ***", "Fuerza ●●○○○; Astucia ●●●○○"),
        ("Salud ☐☐☐☐☐☐☐\nOcultismo ○○○○○", "Salud 7; Ocultismo ○○○○○"),
        ("STR DEX CON\n8 (−1) 16 (+3) 10 (0)", "STR 8 (-1); DEX 16 (+3); CON 10 (+0)"),
        ("DES +1 (12) • Atletismo+5 • Agilidad d8", "DES 12 (+1); Atletismo +5; Agilidad d8"),
        ("**FUE** 45 / **DES** 60 / POD 55", "FUE 45; DES 60; POD 55"),
        ("Cordura actual: 48\nCordura máxima: 99", "Cordura 48/99"),
        ("Current HP: 9\nMax HP: 20", "HP 9/20"),
        pytest.param(f"STR 9{' ' * 5000}DEX 8", "STR 9; DEX 8", id="a long run of spaces"),
        ("Strength d12+2, Vigor: d4 - 2", "Strength d12+2; Vigor d4-2"),
        ("AC 4 [15], THAC0 18 [+1], BAB +6/+1", "AC 15; THAC0 18 (+1); BAB +6"),
        ("| STR | END |\n|---|---|\n| 11 (+1) | 6 (DM 0) |", "STR 11 (+1); END 6 (+0)"),
        ("Skills: Pilot (craft)-2, Vacc Suit-0", "Pilot (craft) 2; Vacc Suit 0"),
        ("Hard-1 Cool +2", "Hard -1; Cool +2"),
        ("Luck [x][ ][ ]\nHarm: [ ] [ ]", "Luck 2/3; Harm 2/2"),
        ("Rage ●● / Wits ●", "Rage ●●○○○; Wits ●○○○○"),
        ("Max SAN 90, Current Sanity 48", "SAN 48/90"),
        ("Saves Dex +5\nDEX 16", "Dex (Saves) +5; DEX 16"),
        ("Thieves' Tools +7, Speed 25 ft.", "Thieves' Tools +7"),
        ("STR 17 +2, HP 14 (18), Suerte 40 (máx. 60)", "STR 17 (+2); HP 14/18; Suerte 40/60"),
        ("Talentos: Alerta 2, Pelea 1 y Armas C.C 3.", "Alerta 2; Pelea 1; Armas C.C 3"),
        (
            "**Skills:** Stealth 70%, Listen 20%.\nHistory: Born 1890, wed 1912.",
            "Stealth 70%; Listen 20%",
        ),
        ("Concept: Drifter   Humanity: 7\nListen 60% (30)", "Humanity 7; Listen 60%"),
        ("M WS T\n4 35 30\nSlots level 1: 3/4", "M 4; WS 35; T 30; Slots level (1) 3/4"),
        ("Health levels: [x][ ][ ][ ] Renown 1.200", "Health levels 3/4; Renown 1200"),
    ],
)
def test_a_figure_keeps_its_own_name_and_form(text, figures):
    reading = read(text)
    stats = reading.sheet.stats.values()
    assert "; ".join(f"{each.name} {each.written(with_max=True)}" for each in stats) == figures
    assert reading.unread == ()


@pytest.mark.parametrize(
    ("text", "weapon"),
    [
        ("Ataques: espada +1 +6 (1d8+4 cortante)", ("espada +1", 6, "", "1d8+4")),
        ("Weapons:\nShortbow: +5 to hit, 1d6+3 piercing", ("Shortbow", 5, "", "1d6+3")),
        (".38 Revolver 45% (22/9), damage 1D10, range 15 yards", (".38 Revolver", 45, "", "1D10")),
        ("Armas:\nCuchillo (Pelea) 1d4 + BD", ("Cuchillo", None, "Pelea", "1d4 + BD")),
        ("Revólver cal. 32 40% 1D8", ("Revólver cal. 32", 40, "", "1D8")),
        ("Weapons: pistol (Guns) 3D-3\nGear: tonic (heals 2d4)", ("pistol", None, "Guns", "3D6-3")),
        ("Weapons: Short bow (skill level 12, damage D10)", ("Short bow", 12, "", "D10")),
        ("fists: Dex+Brawl, dmg Str", ("fists", None, "Dex+Brawl", "Str")),
        (
            "Actions\nMultiattack. It bites twice.\n"
            "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2).",
            ("Bite", 4, "", "1d8 + 2"),
        ),
        ("Attacks: bite: Wits + Brawl, damage 2", ("bite", None, "Wits + Brawl", "2")),
    ],
)
def test_a_weapon_has_a_bonus_or_names_figures_and_then_its_damage(text, weapon):
    reading = read(f"{text}\nHit Points 21 (3d8+6)")
    assert [(w.name, w.bonus, w.figures, w.damage) for w in reading.sheet.weapons] == [weapon]
    assert (list(reading.sheet.stats), reading.unread) == (["hit-points"], ())


def test_a_number_that_is_not_understood_is_a_text_or_is_reported_and_makes_no_figure():
    reading = read("Dodge 30/20/6, Blaster 4D+2, 3 torches\nLevel 3 Rogue\nAC: 15 or 19")
    assert list(reading.sheet.stats) == []
    assert reading.sheet.prose == {"Dodge": "30/20/6", "Blaster": "4D+2", "Level": "3 Rogue"}
    assert reading.unread == ("3 torches", "AC: 15 or 19")


def test_amounts_are_read_as_people_write_them_and_other_labelled_values_are_texts():
    reading = read("Level 3  XP 1,200 / 2,700\n35 gp\nGeneration: 12th\nMental: Wits 2, DB: none")
    values = {key: stat.value for key, stat in reading.sheet.stats.items()}
    assert values == {"level": 3, "xp": 1200, "gold": 35, "wits": 2}
    assert reading.sheet.prose == {"Generation": "12th", "DB": "none"}
    assert (reading.unread, reading.minor) == ((), ())


def test_what_cannot_be_tested_is_a_text_and_an_unknown_bracket_is_a_note():
    reading = read("Velocidad 7,5 m, Agility 5(7), Challenge 1/4, Loss 0/1d6\nGeneración: 12.ª")
    assert {key: stat.value for key, stat in reading.sheet.stats.items()} == {"agility": 5}
    assert (reading.sheet.details, reading.unread) == ({"agility": "7"}, ())
    texts = {"Velocidad": "7,5 m", "Challenge": "1/4", "Loss": "0/1d6", "Generación": "12.ª"}
    assert reading.sheet.prose == texts
    assert [*read("Description: Tall, about 1.90 m.").sheet.prose.values()] == [
        "Tall, about 1.90 m."
    ]


def test_words_under_a_title_of_the_players_own_are_kept():
    sheet = read(
        "HP 9\n## Weapons\nbow +1 (1d6)\n## Weakness\nCannot leave a door alone.\n## More\nLuck 3"
    ).sheet
    assert (sheet.prose["Weakness"], [*sheet.stats]) == (
        "Cannot leave a door alone.",
        ["hp", "luck"],
    )


def test_health_and_sanity_are_pools_unless_sanity_is_a_bonus():
    sheets = (read(f"HP 9, Sanity {each}").sheet.with_health_named("HP") for each in ("40", "+2"))
    assert [[stat.max for stat in each.stats.values()] for each in sheets] == [[9, 40], [9, None]]


def test_a_line_with_dice_is_a_weapon_only_if_its_bracket_names_a_figure():
    sheet = read("Brawl 60\nBoathook (Brawl) 1d8\nArmour (leather) 1d6").sheet
    assert [each.name for each in sheet.weapons] == ["Boathook"]
