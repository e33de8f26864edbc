"""Players get only what a file of preparation marks for them."""

import pytest

from tests.features.casefile.test_prep import prepare
from tests.features.casefile.test_prep_reading import read, reasons, texts


@pytest.mark.parametrize(
    "body",
    [
        'HUSH\n\n<div class="description">\n<p>Geese scatter.</p>\n</div>\nHUSH',
        "HUSH: <span class='read-aloud'>Geese scatter.</span> HUSH",
        '<DIV style="border: 1px solid">Geese scatter.</DIV>\n<div class="gm-only">HUSH</div>',
        '<div class="wide"><blockquote>Geese <u>scatter</u>.</blockquote>HUSH</div>',
        '<div class="boxedText">Geese scatter.<div class="secret">HUSH</div></div>',
        "{{note\n##### HUSH\nHUSH\n}}\n{{descriptive,wide\nGeese scatter.\n}}\n:\n\\page",
        "{{descriptive\nGeese scatter. {{note HUSH}}\n}}",
        "> [!read-aloud] Read aloud\n> Geese ==scatter==. ^yard-1\n\n^yard-2\n\nHUSH",
        "> [!secret]- HUSH\n\n> [!info] Read aloud\n> Geese scatter.",
        "> [!quote]\n> Geese scatter.\n> > [!warning]\n> > HUSH",
        "```ad-note\ntitle: Plot\nHUSH\n```\n\n```ad-quote\nGeese scatter.\n```",
        "> ##### The groom\n> HUSH\n\nLater.\n\n> Geese scatter.",
        "> Geese scatter.\nHUSH",
        "> Geese scatter. (Keeper's note: HUSH.)",
        "> Geese *[DM tip: HUSH]* scatter.",
        "> Geese scatter. **Nota para el Director:** HUSH. HUSH.",
        "> Geese scatter.\n>\n> Note to the GM — HUSH",
        "> Geese scatter. If the PCs wait, HUSH. HUSH.",
        "> Geese scatter (Perception DC 15: HUSH).",
        "> Geese scatter. Con un gasto de 1 punto, HUSH.",
        "If they have killed the groom, read:\n\n> HUSH\n\nOtherwise:\n\n> Geese scatter.",
    ],
)
def test_only_what_is_marked_is_read_out_and_the_rest_is_kept(body):
    found = read(f"# The Mill\n\n## The Yard\n\n{body}\n")
    assert texts(found.places) == {"The Yard": "Geese scatter."}
    assert "".join(texts(found.notes).values()).count("HUSH") == body.count("HUSH")


def test_a_box_that_is_never_closed_is_the_gms_as_far_as_the_next_heading():
    found = read("# Mill\n## Yard\n{{descriptive\nGeese.\n\nHUSH\n## Weir\n> Water.")
    assert texts(found.places) == {"Yard": "", "Weir": "Water."}
    assert reasons(found) == [(3, "prep-unclosed-box")]


def test_a_doubtful_sentence_is_listed_by_its_line_in_the_file():
    box = '<div class="boxed"><p>Geese.</p><p>Mud.</p></div>'
    found = read(f"# Mill\n## Yard\n{box}\n## Weir\n\n> Water. The players may wade.")
    assert texts(found.places) == {"Yard": "Geese.\n\nMud.", "Weir": "Water."}
    assert reasons(found) == [(6, "prep-unsure")]


@pytest.mark.parametrize(
    "words",
    [
        "The lighthouse keeper waves (he is <illegible>).",
        "El director del museo gasta 300 pesetas en 2 días.",
        "He spends 3 nights at [the inn](https://example.org/a_b).",
    ],
)
def test_a_story_that_only_resembles_an_aside_is_left_whole(words):
    found = read(f"# Mill\n## Yard\n> {words}\n\n### Clues\n- Occult: A sigil. He spends 3 days.")
    assert texts(found.places) == {"Yard": words}
    assert [each.text for each in found.clues] == ["A sigil. He spends 3 days."]


@pytest.mark.parametrize(
    ("sentence", "benefit", "cost"),
    [
        ("Con un gasto de 2 puntos, descubre a Dagon.", "Descubre a Dagon.", 2),
        ("Si gastan dos puntos, es Dagon.", "Es Dagon.", 2),
        ("For 1 point, it is Dagon's.", "It is Dagon's.", 1),
        ("A 2-point spend reveals Dagon.", "A 2-point spend reveals Dagon.", 2),
        ("(With a spend, it is Dagon's.)", "It is Dagon's.", None),
        ("It is Dagon's, if they spend a point.", "It is Dagon's, if they spend a point.", 1),
    ],
)
def test_a_sentence_about_a_spend_is_the_benefit(sentence, benefit, cost):
    found = read(f"# Mill\n## Yard\n### Clues\n- **Occult:** A sigil. {sentence}")
    assert [(c.text, c.benefit, c.cost) for c in found.clues] == [("A sigil.", benefit, cost)]


def test_an_aside_in_a_clue_or_a_handout_is_a_note():
    clue = "- Occult: A sigil. [Keeper's eyes only: HUSH]"
    handout = "A map. *(Nota del DJ: HUSH)*\n\nNota para la Directora: HUSH"
    found = read(f"# Mill\n## Yard\n### Clues\n{clue}\n### Handout: Map\n{handout}")
    assert ([c.text for c in found.clues], texts(found.handouts)) == (
        ["A sigil."],
        {"Map": "A map."},
    )
    assert "".join(texts(found.notes).values()).count("HUSH") == 3


def test_a_file_with_no_headings_is_one_place_or_note():
    assert texts(read("HUSH\n\n> Geese.").places) == {"case": "Geese."}
    note = read("The groom did it.")
    assert (note.places, texts(note.notes)) == ({}, {"case": "The groom did it."})


async def test_the_gm_sees_it_as_the_players_will(pulp):
    handouts = "".join(f"### Handout: Page {n}\nLeaf {n}.\n\nGM: HUSH\n" for n in range(1, 6))
    reply = await prepare(pulp, f"# Mill\n## Yard\n> Geese.\n\nHUSH\n{handouts}## Loft\nHUSH")
    assert "**Loft** · nothing marked to read out" in reply.private
    first = await pulp("gm: press See it as the players will")
    assert "Geese." in first.private
    assert "Leaf 4." in first.private
    assert "HUSH" not in first.private
    assert not first.public
    assert "Leaf 5." in (await pulp("gm: press More")).private


async def test_a_second_adventure_overwrites_nothing_of_the_first(pulp):
    for title in ("Tide", "Harvest", "Harvest"):
        text = f"## Background\n{title} plot.\n## Docks\n> {title} view.\n### Handout: Letter\n{title} words."
        await prepare(pulp, f"# {title}\n{text}")
    notebook = (await pulp("gm: /notebook")).private
    for title in ("Tide", "Harvest"):
        assert [notebook.count(f"{title} {x}.") for x in ("plot", "view", "words")] == [1, 1, 1]
    assert "Tide words." in (await pulp("gm: /handout give name:Letter")).public
