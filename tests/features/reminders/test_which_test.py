async def test_the_reminders_of_two_open_tests_each_say_which_it_is(pulp):
    await pulp("gm: /stability test loss:1", "gm: /stability test loss:4")
    first, second = (each.text for each in (await pulp("wait 48h")).messages)
    assert "**Stability, 1 at stake, test #5**" in first
    assert "**Stability, 4 at stake, test #6**" in second
    assert "4 at stake, test #6" in (await pulp("ana: /inbox")).private


async def test_a_test_with_no_stake_is_known_by_its_post(pulp):
    assert "#5" in (await pulp("gm: /call ability:Athletics")).public
    assert "**Athletics, test #5**" in (await pulp("wait 48h")).public
