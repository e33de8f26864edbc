async def test_the_panel_says_when_its_character_is_in_another_thread(pulp):
    await pulp("gm: /scene open name:Cellar cast:Tomás private:true")
    assert "In #Cellar" in (await pulp("bea: /act")).private
    assert "Cellar" not in (await pulp("in Cellar", "bea: /act")).private
