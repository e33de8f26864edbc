async def test_what_is_undone_on_a_sheet_in_a_private_scene_is_told_only_there(pulp):
    await pulp("gm: /scene open name:Docks cast:Tomás private:true")
    reply = await pulp("gm: /damage targets:Irene,Tomás amount:2", "gm: /undo")
    assert "Health 8 → 10" in reply.public
    assert "Health 6 → 8" in reply.seen_by("bea")
    assert "Health 6 → 8" not in reply.seen_by("ana")


async def test_undoing_from_outside_a_private_scene_leaves_no_trace_outside_it(pulp):
    await pulp("gm: /scene open name:Docks cast:Tomás private:true", "in Docks")
    reply = await pulp("gm: /damage targets:Tomás amount:2", "in main", "gm: /undo")
    assert reply.seen_by("ana") == ""
    assert "took back" in reply.private
    assert "Health 6 → 8" in reply.seen_by("bea")
    assert "took back" not in (await pulp("ana: /log")).private


async def test_undoing_what_only_the_gm_saw_is_told_only_to_the_gm(pulp):
    reply = await pulp("gm: /note add text:Ambush", "gm: /undo")
    assert (reply.public, "took back" in reply.private) == ("", True)
