import pytest


@pytest.fixture
def erase(game):
    async def erased(person):
        """Gives what the table is told."""
        reply = await game(f"{person}: /privacy erase", f"{person}: press Erase my data for good")
        assert "Your data is erased" in reply.private
        return await game("wait 1m")

    return erased


@pytest.fixture
def id_of(game):
    return lambda person: game.table.discord.person(person).id


@pytest.fixture
def traces(game):
    def found(*things):
        """Those that are anywhere in the database's bytes, or in its log."""
        files = game.database.parent.glob(f"{game.database.name}*")
        content = b"".join(each.read_bytes() for each in files).lower()

        def is_there(thing):
            as_number = isinstance(thing, int) and thing.to_bytes(8) in content
            return as_number or str(thing).lower().encode() in content

        return list(filter(is_there, things))

    return found
