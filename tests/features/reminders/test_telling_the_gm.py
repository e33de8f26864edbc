async def test_the_gm_is_pinged_from_the_reminder_that_they_chose(fight):
    await fight("gm: /campaign rule name:gm-reminder value:2", "bea: /done")
    assert [(await fight("wait 2d")).pings for _ in range(2)] == [["ana"], ["ana", "gm"]]


async def test_a_skip_says_who_made_it(fight):
    assert "Skipped by gm" in (await fight("gm: /init skip name:Lena")).public
    await fight("gm: /campaign rule name:auto-skip value:on")
    assert "Skipped at the second reminder" in (await fight("wait 4d")).public
    assert "Skipped at the second reminder" in (await fight("ana: /log")).private


async def test_a_roll_made_for_someone_says_so(pulp):
    reply = await pulp("gm: /call ability:Athletics", "ana: press Spend 0")
    assert " for Irene" not in reply.public
    assert "gm rolled for Tomás" in (await pulp("gm: press Roll the rest")).public
