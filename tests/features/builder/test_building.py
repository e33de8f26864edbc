"""Making a character by taps, with **No sheet yet**."""

import re

from playwright.async_api import expect

BEGIN = (
    "ana: press No sheet yet",
    "ana: fill name:Irene description:Inky cuffs.",
    "ana: press She",
)
TO_THE_POINTS = (*BEGIN, "ana: choose Doctor", "ana: press Next", "ana: press 4 or more")
REST = ("ana: press Spend the rest for me", "ana: press Next")
MOTIVES = ("ana: press Write my own", "ana: fill drive:Guilt pillars:Reason", "ana: press Next")


def points_left(reply):
    return int(re.search(r"Points left: \*\*(\d+)", reply.private)[1])


async def test_a_newcomer_builds_an_investigator_on_a_phone(game, phone):
    await game("locale ana es-ES", "gm: /campaign create name:Arkham mode:pulp language:es")
    await phone.open("ana")

    async def then(gesture, *labels):
        await gesture(*labels)
        assert await phone.fits()

    await phone.press("No tengo ficha")
    await phone.page.get_by_role("textbox", name="Nombre").fill("Irene Vidal")
    await then(phone.press, "Submit")
    await then(phone.press, "Ella")
    await then(phone.choose, re.compile("Médica"))
    for label in ("Siguiente", "Somos 3", *("Repartir el resto por mí", "Siguiente") * 2):
        await then(phone.press, label)
    await then(phone.choose, "Curiosidad", "Motivación")
    await then(phone.tick, "Mi hermana", "Un viejo amigo")
    await phone.press("Escribirlo yo")
    await phone.page.get_by_role("textbox", name="Pilares").fill("La medicina")
    for label in ("Submit", "Siguiente", "Unirme a la partida"):
        await then(phone.press, label)
    await expect(phone.message("Irene Vidal se une al grupo")).to_be_visible()
    sheet = (await game("ana: /character show")).private
    for text in ("Médica", "Curiosidad", "La medicina", "Mi hermana, Un viejo amigo", "Salud **10"):
        assert text in sheet


async def test_a_draft_is_private_survives_a_restart_and_obeys_the_rules_of_its_day(game):
    await game("gm: /campaign create name:Test mode:purist")
    for step in TO_THE_POINTS:
        assert (await game(step)).seen_by("gm") == ""
    assert points_left(await game("ana: choose Medicine ★", "ana: press 4")) == 16 - 2
    assert points_left(await game("ana: choose Law", "ana: press 3")) == 16 - 2 - 3
    assert points_left(await game("restart after 5d", "ana: press No sheet yet")) == 11
    await game(*REST, *REST, *MOTIVES, "gm: /campaign rule name:general-points value:60")
    assert "Irene" not in (await game("gm: /log")).private
    over = await game("ana: press Join the game")
    assert ("**5** more than your 60" in over.private, over.public) == (True, "")
    await game("ana: press Clear", *REST, "ana: press Next")
    assert "**Irene** joins the party" in (await game("ana: press Join the game")).public
    assert (await game.stat("Irene", "medicine"), await game.stat("Irene", "law")) == (4, 3)
    assert "Inky cuffs." in (await game("bea: /character show character:Irene")).private
    assert "sheet-draft" not in str(game.query("select kind from documents"))


async def test_a_declined_player_keeps_the_draft_and_an_erased_one_does_not(game):
    await game(
        "gm: /campaign create name:Test mode:purist", "gm: /campaign rule name:open-table value:off"
    )
    await game(*TO_THE_POINTS, *REST, *REST, *MOTIVES, "ana: press Join the game")
    assert "Your sheet" in (await game("gm: press Decline", "ana: press No sheet yet")).private
    await game("bea: press No sheet yet", "bea: fill name:Zelda description:Limps badly.")
    await game("bea: /privacy erase", "bea: press Erase my data for good")
    stored = str(game.query("select * from documents"))
    assert ("Zelda" in stored, "Limps" in stored, "Inky" in stored) == (False, False, True)


async def test_a_survivor_rolls_attributes_once_and_takes_the_essence_of_a_species(game):
    await game(
        "gm: /campaign create name:Test mode:du",
        'gm: /campaign rule name:du-species value:"Terran: D12; grey (d6)"',
        "gm: /campaign rule name:du-attribute-dice value:1d8+4",
    )
    await game(*BEGIN, "ana: choose grey", "dice d8=1,2,3,4,5,6", "ana: press Roll them")
    await game("ana: press Back", "ana: press Next", "ana: choose Strength 5, Mind 8")
    await game("ana: press Next", "ana: choose Pistol, Vacuum suit", "ana: press Next")
    await game("dice d6=6", "ana: press Join the game")  # Presence 10 gives a d10
    expected = {"strength": 8, "mind": 5, "essence": 6, "sanity": 10, "health": 20, "oxygen": 8}
    stats = (await game.export("Irene"))["stats"]
    assert {key: stats[key]["value"] for key in expected} == expected
    assert await game.conditions("Irene") == {"suited"}


async def test_a_game_with_no_builder_gives_a_whole_sheet_to_write_over(game):
    await game("gm: /campaign create name:Test mode:pathfinder", "locale bea es-ES")
    for player, name in (("ana", "Lena"), ("bea", "Berta")):
        joined = await game(f"{player}: press No sheet yet", f"{player}: fill name:{name}")
        assert ("❔" in joined.private, await game.stat(name, "hp")) == (False, 12)


async def test_the_gm_alone_is_told_of_a_pasted_sheet_far_over_the_budget(game):
    await game("gm: /campaign create name:Test mode:pulp", "bea: /help")
    # 39 + 39 + 6 for the pools, and 5 for Athletics as an occupational ability
    sheet = "Health 40, Stability 40, Sanity 10, Athletics 10"
    joined = await game(f'ana: /character create name:Irene sheet:"{sheet}"')
    assert ("89" in joined.seen_by("gm"), "89" in joined.seen_by("bea")) == (True, False)
