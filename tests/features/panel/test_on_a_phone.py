async def test_three_rounds_are_played_from_the_panel_alone(crypt, phone):
    async def tap(person, *labels):
        await phone.view_as(person)
        for label in labels:
            await phone.press(label)
            assert await phone.fits(), label

    await phone.open("ana")
    await phone.play("dice d20=10,2,19,1 d8=3 d6=2")
    await tap("ana", "Act", "Attack…", "Ghoul 2", "mace")
    await phone.tick("Flank")
    await tap("ana", "Attack and end turn")
    await tap("bea", "Act", "Attack…", "Attack and end turn")
    await tap("gm", "Act", "Attack…", "Lena", "Attack and end turn")

    await phone.play("dice d20=10,10 d8=3,6")
    await tap("ana", "Act", "Again")
    await tap("bea", "Act", "Again", "Again next turn")
    await phone.play("dice d20=1,1,10 d8=1 d4=1,1")
    await tap("gm", "Act", "Again")

    await tap("ana", "Act", "Cast…", "Cast and end turn")
    await phone.play("dice d20=1,1")
    await tap("gm", "Act", "Again")
    await phone.message("Round 4 · Up").wait_for()

    crypt.table.discord.news()  # which the page has shown
    assert await crypt.stat("Ghoul 2", "hp") == 37 - 4 - 4 - 2 * 2
    assert await crypt.stat("Ghoul 1", "hp") == 37 - 8 - 3
    assert await crypt.stat("Vex", "hp") == 31 - 3
