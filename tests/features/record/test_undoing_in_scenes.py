async def test_what_is_undone_on_a_sheet_in_a_private_scene_is_told_only_there(pulp):
    await pulp("gm: /scene open name:Docks cast:Tomás private:true")
    reply = await pulp("gm: /damage targets:Irene,Tomás amount:2", "gm: /undo")
    assert "Health 8 → 10" in reply.public
    assert "Health 6 → 8" in reply.seen_by("bea")
    assert "Health 6 → 8" not in reply.seen_by("ana")
