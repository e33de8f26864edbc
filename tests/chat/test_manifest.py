import re
from pathlib import Path

import pytest

import bot
from bot.chat.command_tree import context_menus
from bot.chat.interactions.services import ControlHandler
from bot.installed import installed
from bot.locales import catalogue
from bot.locales.catalogue import Language


@pytest.fixture
def synced(game):
    (request,) = [
        r for r in game.env.http_requests if r.method == "PUT" and r.path.endswith("/commands")
    ]
    return [each for each in request.json if each["type"] == 1]


def versions(node, field):
    return [node[field], *node[f"{field}_localizations"].values()]


def walk(nodes):
    for node in nodes:
        yield node
        yield from walk(node.get("options", []))


def size(node):
    own = sum(max(map(len, versions(node, field))) for field in ("name", "description"))
    choices = sum(
        max(map(len, versions(c, "name"))) + len(str(c["value"])) for c in node.get("choices", [])
    )
    return own + choices + sum(map(size, node.get("options", [])))


async def test_the_synced_commands_fit_every_limit_of_discords(synced):
    assert 0 < len(synced) <= 100
    assert max(map(size, synced)) <= 8000
    for node in walk(synced):
        options, choices = node.get("options", []), node.get("choices", [])
        assert set(node["description_localizations"]) == {"es-ES", "es-419"}
        assert all(
            re.fullmatch(r"[\w-]{1,32}", n) and n == n.lower() for n in versions(node, "name")
        )
        assert all(2 <= len(text) <= 100 for text in versions(node, "description")), node["name"]
        assert max(len(options), len(choices)) <= 25
        assert all(1 <= len(name) <= 100 for choice in choices for name in versions(choice, "name"))
        assert not (choices and node.get("autocomplete"))
        required = [bool(option.get("required")) for option in options]
        assert required == sorted(required, reverse=True)


async def test_no_name_stands_for_two_siblings_in_any_language(synced):
    for siblings in (synced, *(node.get("options", []) for node in walk(synced))):
        names = [name for node in siblings for name in set(versions(node, "name"))]
        assert len(names) == len(set(names)), names


@pytest.mark.parametrize(("language", "version"), [(Language.ENGLISH, 0), (Language.SPANISH, -1)])
async def test_every_command_that_a_message_names_exists_in_that_language(
    synced, language, version
):
    def paths(nodes, prefix):
        for node in nodes:
            path = prefix + versions(node, "name")[version]
            nested = [option for option in node["options"] if option["type"] <= 2]
            options = (f"{path} {versions(each, 'name')[version]}" for each in node["options"])
            yield from paths(nested, f"{path} ") if nested else [path, *options]

    mentioned = set(re.findall(r"`(/\w[^`:]*)[`:]", "".join(catalogue.sources(language))))
    assert mentioned
    assert mentioned <= set(paths(synced, "/"))


async def test_the_bot_never_asks_for_the_members_or_their_presence(game):
    assert (game.table.bot.intents.members, game.table.bot.intents.presences) == (False, False)


async def test_a_messages_menu_fits_discord_in_both_languages(game):
    entries = context_menus(game.table.bot.tree)
    assert 0 < len(entries) <= 5
    assert all(1 <= len(name) <= 32 for each in entries for name in versions(each, "name"))


def actions():
    """Find each `Action("…")` that the source declares."""
    sources = (file.read_text("utf-8") for file in Path(bot.__file__).parent.rglob("*.py"))
    return [each for source in sources for each in re.findall(r'= Action\("([^"]+)"\)', source)]


def test_every_button_menu_and_form_has_one_handler():
    handled = [each.action for each in installed().offered(ControlHandler)]
    assert sorted(handled) == sorted(set(actions())) == sorted(actions())


@pytest.mark.parametrize("language", Language)
def test_every_forms_title_and_labels_fit_discord(language):
    forms = re.findall(
        r"(?m)^(?!power-name)[\w-]+-form = .*(?:\n +\..*)*", "".join(catalogue.sources(language))
    )
    assert len(forms) >= sum(action.endswith("-form") for action in actions())  # some share one
    assert max(len(line.split(" = ")[1]) for form in forms for line in form.splitlines()) <= 45


async def test_only_what_needs_no_campaign_shows_in_direct_messages(synced):
    direct = {each["name"] for each in synced if 1 in each["contexts"]}
    assert direct - {"privacy"} == {"help", "inbox", "odds", "roll"}
    assert all(0 in each["contexts"] and "dm_permission" not in each for each in synced)
