import json
import subprocess
import sys

import pytest

from bot.practice import steps
from bot.practice.completion import StepCompleter


def play(*arguments, script=""):
    command = [sys.executable, "-m", "bot", "play", *map(str, arguments)]
    return subprocess.run(command, input=script, capture_output=True, encoding="utf-8", check=False)


def test_json_has_one_line_for_each_step_and_a_kept_database_knows_its_people(tmp_path):
    database = tmp_path / "kept.db"
    script = (
        "# A comment\n\ngm: /campaign create name:Arkham mode:pulp\nexpect nothing\n"
        'ana: /character create name:Irene sheet:"Stability 8"\nnonsense\ngm: /stability test loss:1\n'
    )
    lines = [
        json.loads(line)
        for line in play("--json", "--database", database, script=script).stdout.splitlines()
    ]
    assert ["error" in line for line in lines] == [False, False, True, False]
    assert [message["to"] for message in lines[1]["messages"]] == [None, "ana"]
    assert lines[3]["messages"][0]["pings"] == ["ana"]

    scene = tmp_path / "next.scene"
    scene.write_text("bea: say hello\r\ndice d6=6\r\nana: /answer spend:2\r\n", "utf-16")
    later = play(scene, "--database", database)
    assert (later.returncode, "Stability 8 → 6" in later.stdout) == (0, True)


def test_a_missing_scene_is_one_line_and_a_failure(tmp_path):
    run = play(tmp_path / "absent.scene")
    assert (run.returncode, len(run.stderr.splitlines())) == (1, 1)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ('a:"x y" b:2', {"a": "x y", "b": "2"}),
        ("a:x y b: 2", {"a": "x y", "b": "2"}),
        (r'a:"say \"b:1\"\n\d"', {"a": 'say "b:1"\n\\d'}),
        ("a:O'Brien b:'x y'", {"a": "O'Brien", "b": "x y"}),
        ('a:""', {"a": ""}),
    ],
)
def test_options_are_read_with_or_without_quotes(text, options):
    assert steps.read_options(text) == options


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ana: /fly", "no /fly"),
        ("ana: /campaign", "one of: create"),
        ("ana: /roll", "requires option 'dice'"),
        ("ana: /roll d20", "option:"),
        ("ana: /roll sides:6", "options are: dice"),
        ('ana: /roll dice:"d20', "cannot read"),
        ("gm: /campaign import file:missing.json", "missing.json: No such file"),
        ("ana: /check ability:x spend:lots", "integer"),
        ("ana: /campaign create name:x mode:chess", "takes one of: purist"),
        ("ana: press Nothing", "sees no button"),
        ("ana: fill x:1", "no form open"),
        ("dice d6=7", "1 to 6"),
        ("wait soon", "such as 2d"),
        ("locale ana xx", "no language"),
    ],
)
async def test_a_step_that_cannot_be_run_says_why(game, line, cause):
    answer = await game.table.play(line)
    assert (cause in answer.error, answer.messages) == (True, [])


async def test_commands_can_be_typed_in_spanish(game):
    assert "**3**" in (await game("dice d6=3", "ana: /tirar dados:d6 secreta:no")).public


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("an", ["ana:"]),
        ("ana: /cha", ["character"]),
        ("ana: /character s", ["show", "set"]),
        ("ana: /check ability:Stealth sp", ["spend:"]),
        ('ana: /check ability:"sense t', ['"Sense Trouble"']),
        ("gm: /campaign set mode:pu", ["purist", "pulp"]),
        ("gm: /attack character:Cultist weapon:dag", ["dagger"]),
        ("ana: press Ro", ["Roll the rest"]),
    ],
)
async def test_the_prompt_completes_people_commands_options_and_values(pulp, typed, offered):
    await pulp("gm: /stability test loss:1")
    assert [each.text for each in await StepCompleter(pulp.table).complete(typed)] == offered


async def test_choices_and_the_fields_of_a_form_may_be_typed_in_spanish(game):
    created = await game('gm: /campaña crear nombre:Faro modo:"dado de uso" idioma:Español')
    assert "Dado de uso · Español" in created.public
    await game("ana: /personaje crear nombre:Inés", 'ana: fill ficha:"Salud 9"')
    assert await game.stat("Inés", "health") == 9
