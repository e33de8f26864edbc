"""Moving and fighting on a map from the panel."""

from tests.support.battles import DOOR, SWORD, Battle, opening


async def test_the_panel_says_what_each_move_would_provoke(game):
    battle = await Battle(game).start("D4, J4, E4, K4")
    reply = await game("ana: press Act", "ana: press Move…")
    assert "Bo (25 ft): provokes Brute 1" in reply.private
    assert "Step back (5 ft)" in reply.buttons
    assert "Step back (5 ft):" not in reply.private
    assert any(each.startswith("Flank Brute 2") for each in reply.buttons)
    assert "steps to C" in await battle("ana: press Step back (5 ft)", "ana: press Move and go on")
    assert "Move…" not in (await game("ana: press Act")).buttons


async def test_a_door_is_opened_and_three_rounds_are_played_from_the_panel_alone(game, phone):
    async def tap(person, *labels):
        await phone.view_as(person)
        for label in labels:
            await phone.press(label)
            assert await phone.fits(), label

    battle, rogue = Battle(game), f"{SWORD}; Special Attacks sneak attack +2d6"
    await battle(*opening(bo=rogue, ground=f'layout:"{DOOR}"'))
    await battle('gm: /map place targets:"Ada, Bo, Brute" at:"B3, C2, G3"')
    await phone.open("ana")
    await tap("ana", "Act", "Move…", "The nearest door", "Move")
    await phone.play("dice d20=20,19,2")
    await tap("gm", "Roll initiative")

    await phone.play("dice d20=10,10,10 d8=1,1 d6=1,1,1")
    await tap("ana", "Act", "Attack…", "Attack and end turn")  # she walks to F3
    await tap("bea", "Act", "Move…", "Flank Brute (30 ft)", "Move and go on")
    await tap("bea", "Act", "Attack…", "Attack and end turn")
    await tap("gm", "Act", "Attack…", "Attack and end turn")
    for _ in range(2):
        await phone.play("dice d20=8,8,2 d8=1,1 d6=1,1")  # an 8 hits only with the flank
        for person in ("ana", "bea", "gm"):
            await tap(person, "Act", "Again")
    await phone.message("Round 4 · Up").locator("img").last.wait_for()

    game.table.discord.news()  # which the page has shown
    assert [await battle.square(each) for each in ("Ada", "Bo")] == ["F3", "H3"]
    assert await battle.hp("Brute") == 50 - 3 * (3 + 5)


async def test_the_panel_explores_by_the_points_of_the_compass(game):
    await game(
        "gm: /campaign create name:Test mode:pulp",
        'ana: /character create name:Ada sheet:"Health 5"',
        'gm: /map new layout:"######\\n#....#\\n######"',
        "gm: /map place targets:Ada at:B2",
    )
    page = await game("ana: /act", "ana: press Move…")
    assert "→ East (15 ft)" in page.private
    await game(f"ana: press {next(each for each in page.buttons if each != 'Back')}")
    assert (await game.export("Ada"))["square"] == "E2"
