async def test_a_question_is_one_post_that_pings_the_players_with_buttons(pulp):
    (message,) = (await pulp("gm: /call ability:Athletics difficulty:5")).messages
    assert message.pings == ["ana", "bea"]
    assert message.buttons == ["Spend 0", "Spend 1", "Spend 2", "Spend 3", "More…", "Roll the rest"]


async def test_an_answer_is_rolled_at_once_days_later_and_a_second_is_refused(pulp):
    await pulp("gm: /call ability:Athletics difficulty:5", "restart after 9d", "dice d6=3")
    reply = await pulp("ana: press Spend 2")
    assert "d6 (3) + 2 spent = **5** against 5: success\nAthletics 8 → 6" in reply.public
    assert "Still to answer: Tomás" in reply.public
    assert reply.pings == []
    await pulp.refused("ana: press Spend 1", "answered this already")
    await pulp.refused("ana: /answer spend:1", "No test is waiting")


async def test_each_player_answers_only_for_their_own_character(pulp):
    await pulp("gm: /call ability:Athletics targets:Irene")
    await pulp.refused("bea: press Spend 1", "not for your character")
    await pulp.refused("bea: /answer spend:1 character:Irene", "not your character")
    await pulp.refused("bea: press Roll the rest", "GM alone")
    await pulp.refused("gm: press Spend 1", "/answer")
    await pulp("gm: /answer spend:1 character:Irene")
    assert await pulp.stat("Irene", "athletics") == 7


async def test_a_spend_that_cannot_be_paid_leaves_the_question_open(pulp):
    await pulp("bea: /character set stat:Stealth value:1", "gm: /call ability:Stealth")
    await pulp.refused("bea: press Spend 2", "at most 1 Stealth")
    await pulp.refused("ana: /answer spend:-1", "at least 0")
    assert "Tomás" in (await pulp("bea: press Spend 0")).public


async def test_more_opens_a_form_for_a_larger_spend(pulp):
    await pulp("gm: /call ability:Athletics", "ana: press More…", "ana: fill spend:6")
    assert await pulp.stat("Irene", "athletics") == 2


async def test_typing_the_called_test_answers_the_call(pulp):
    await pulp("gm: /call ability:Athletics difficulty:7 targets:Irene")
    assert "against 7" in (await pulp("ana: /check ability:Athletics spend:1")).public
    assert (await pulp("wait 48h")).messages == []


async def test_the_rest_are_rolled_with_a_standing_spend_that_they_can_pay(pulp):
    await pulp(
        'ana: /character set stat:"standing spend" value:2',
        'bea: /character set stat:"gasto habitual" value:5',
        "gm: /call ability:Athletics",
        "gm: press Roll the rest",
    )
    assert [await pulp.stat(name, "athletics") for name in ("Irene", "Tomás")] == [6, 0]
    await pulp.refused("gm: press Roll the rest", "settled already")


async def test_a_hidden_difficulty_is_shown_only_to_the_gm(pulp):
    called = await pulp("gm: /call ability:Stealth difficulty:7 hidden:true targets:Irene")
    answered = await pulp("dice d6=2", "ana: press Spend 0")
    assert "difficulty hidden" in called.public
    assert answered.public == "**Irene** · Stealth · #6\nd6 (2) = **2**: failure"
    assert "against 7" in (await pulp("gm: press For the GM")).private


async def test_a_question_is_on_the_clock_and_its_reminder_can_be_answered(pulp):
    await pulp("gm: /stability test loss:2", "ana: press Spend 0")
    reminder = await pulp("wait 48h")
    assert (reminder.pings, "Spend 1" in reminder.buttons) == (["bea"], True)
    await pulp("bea: press Spend 1")
    assert (await pulp("wait 30d")).messages == []


async def test_undoing_an_answer_asks_that_player_again(pulp):
    await pulp("gm: /stability test loss:2", "ana: press Spend 3")
    assert (await pulp("gm: /undo")).pings == ["ana"]
    await pulp("dice d6=6", "ana: press Spend 1")
    assert await pulp.stat("Irene", "stability") == 7


async def test_nobody_is_chased_for_an_answer_once_they_have_left_play(pulp):
    await pulp("gm: /call ability:Athletics", "gm: /damage targets:Tomás amount:20")
    assert (await pulp("wait 48h")).pings == ["ana"]


async def test_where_there_is_nothing_to_choose_a_call_is_rolled_at_once(pathfinder):
    reply = await pathfinder("dice d20=7,14", "gm: /call ability:Perception difficulty:15")
    assert "d20 (7) + 8 = **15** against 15: success" in reply.public
    assert "d20 (14) = **14** against 15: failure" in reply.public
    assert reply.pings == []
