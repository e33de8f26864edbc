import random
import re
import unicodedata
from pathlib import Path

import pytest

from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.features.casefile.prep import importing
from bot.locales.vocabulary import vocabulary
from bot.modes.gumshoe import prepared_clues
from bot.modes.gumshoe.rules.abilities import INVESTIGATIVE
from bot.modes.gumshoe.sheets.reader import GumshoeReader
from bot.modes.pathfinder.sheets.reader import PathfinderReader
from bot.modes.pathfinder.sheets.splitting import split_blocks

EXAMPLE = (Path(__file__).parents[3] / "examples/prep/bajamar.md").read_text("utf-8")
CLUES = prepared_clues.reader_of(Names("ability", vocabulary("stat", INVESTIGATIVE).entries))


def read(text):
    data = text if isinstance(text, bytes) else text.encode()
    return importing.read(GumshoeReader(), lambda _: [], CLUES, "case.md", data)


def texts(things):
    return {each.name or each.place: each.text for each in things.values()}


def reasons(found):
    return [(each.line, each.why.key) for each in found.remarks]


@pytest.mark.parametrize(
    "written",
    [
        "- **Occult:** A sigil.\n  - Spend 2: Dagon.",
        "* **Occult**: A sigil. Benefit (2): Dagon.",
        "| Ability | Clue | Benefit |\n|-|-|-|\n| Occult | A sigil. | (2) Dagon. |",
        "| Ability | Clue | Benefit |\n|-|-|-|\n| Occult | A sigil. | Dagon. (2 points) |",
        "| Ability | Clue | Cost | Benefit |\n|-|-|-|-|\n| Occult | A sigil. | 2 | Dagon. |",
        "1. Occult — A sigil. **2-point spend:** Dagon.",
        "• _Occult_ - A sigil. (2 points: Dagon.)",
        "- [ ] Occult (core): A\n  sigil.\n\n  Gasto de 2 puntos: Dagon.",
        "- A sigil. (Occult)\n    - Spend 2: Dagon.",
        "- [Occult] A sigil.\n- Occult (2 points): Dagon.",
        "Occult: A sigil.\nOccult (2-point spend): Dagon.",
        "Core clue (Occult): A sigil.\nSpend 2: Dagon.",
        "#### Occult\nA sigil.\n\nSpend 2: Dagon.",
        "| Clue | Skill | Spend 2 |\n|-|-|-|\n| A sigil. | Occult | Dagon. |",
        "| Ability | Clue | Spend |\n|-|-|-|\n| Occult | A sigil. | 2 points: Dagon. |",
        "| Ability | Clue | Spend |\n|-|-|-|\n| Occult | A sigil. #clue | 2: Dagon. |",
        "- **Occult** → A [[Props/Signs#sigil]]. #clue/core #todo\n  - Spend 2 => [[Dagon#^a1]].",
        "> [!clue] Occult\n> A sigil.\n> **Spend 2:** Dagon.",
        "> [!pista]- The wall\n> Occult:: A sigil.\n>\n> Spend 2: Dagon.",
    ],
)
def test_a_clue_and_its_benefit_read_alike_however_they_are_written(written):
    found = read(f"## Crypt\n### Clues\n{written}")
    [clue] = found.clues
    assert (clue.place, clue.abilities, clue.text) == ("Crypt", "Occult", "A sigil.")
    assert (clue.benefit, clue.cost, found.remarks) == ("Dagon.", 2, [])


@pytest.mark.parametrize(
    "written",
    [
        "- Occult (private): A sigil.",
        "- **Occult** (privada): A sigil.",
        "- Private, Occult: A sigil.",
        "- Occult: A sigil. (private)",
        "- Occult: A sigil. #clue/private",
        "- Occult: [Private] A sigil.",
        "- Occult: A sigil.\n  - Private",
        "Private clue (Occult): A sigil.",
        "- Pista privada: Occult: A sigil.",
    ],
)
def test_a_clue_is_private_wherever_it_says_so(written):
    [clue] = read(f"## Crypt\n**Clues**\n{written}").clues
    assert (clue.abilities, clue.text, clue.private) == ("Occult", "A sigil.", True)


def test_brackets_hold_specialities_and_sanity():
    [clue] = read("## Crypt\n- Languages (Latin) or Cthulhu Mythos (Sanity 2): Iä").clues
    assert (clue.abilities, clue.sanity) == ("Languages (Latin) or Cthulhu Mythos", 2)


@pytest.mark.parametrize(
    "written",
    [
        "## Crypt\n> Dark.\n\nHUSH\n\n> HUSH, if they light a lamp.",
        "## Crypt\n> Dark.\nGM: HUSH",
        "## Crypt\n> Dark.\n> **Note:** HUSH",
        "## 2. Crypt 💀\n> Dark. <!-- HUSH -->",
        "## Scene 2: Crypt\nHUSH\n\n**Read aloud:** Dark.",
        "## Crypt (CR 2)\nHUSH\n### Para leer\nDark.",
        "Crypt\n-----\n> [!note]\n> HUSH\n\n> [!quote]\n> Dark.",
        "# Case\nHUSH\n## Chapter 1\nHUSH\n### Crypt\n> Dark.\n#### The altar\nHUSH",
    ],
)
def test_the_gms_own_words_are_never_in_the_text_to_read_out(written):
    assert texts(read(written).places) == {"Crypt": "Dark."}


@pytest.mark.parametrize(
    "written",
    [
        "## Handout: Letter\nCome.\n\nNote: HUSH",
        "## Letter (handout)\nHUSH\n\n> Come.",
        "## Ayudas de juego\n### Letter\nCome.\n#### Notas\nHUSH",
        "## Handouts\n- **Letter:** Come.\n  - Note: HUSH",
        "## Crypt\n**Handout 1: Letter**\n> Come.\n\nHUSH",
    ],
)
def test_the_gms_own_words_are_a_note_and_no_part_of_a_handout(written):
    found = read(written)
    assert texts(found.handouts) == {"Letter": "Come."}
    assert "HUSH" in "".join(texts(found.notes).values())


def test_the_gms_own_words_are_no_part_of_a_clue():
    found = read("## Crypt\n- Occult: A sigil. GM: HUSH\n  - Leads to HUSH")
    assert [each.text for each in found.clues] == ["A sigil."]
    assert texts(found.notes)["Crypt"].count("HUSH") == 2


def test_wrapped_prose_is_joined_and_a_verse_keeps_its_lines():
    line = "word " * 14 + "end"
    found = read(f"## Handout: Song\n{line}\nof it.\n\nOne\nTwo [[Marsh|him]] [[1d6]]")
    assert texts(found.handouts) == {"Song": f"{line} of it.\n\nOne\nTwo him [[1d6]]"}


def test_what_is_left_out_is_named_by_its_line():
    found = read(
        "# Case\n## Crypt\n![](a.png)\n### Clues\n- Ocult stuff: x\n- Athletics: y\n- z\n"
        "- Law (1 point): w\n## Handout: A\nx\n## Handout: a\ny\n## Handout: B\n# Clues\n- Law: v"
    )
    assert reasons(found) == [
        (3, "prep-picture"),
        (5, "name-unknown"),
        (6, "finds-no-clues"),
        (7, "prep-clue-without-ability"),
        (8, "prep-spend-without-clue"),
        (11, "prep-name-twice"),
        (13, "prep-empty-handout"),
        (15, "prep-clue-without-place"),
    ]


def test_a_handout_that_is_only_a_note_stays_with_the_gm_who_is_told_why():
    found = read("# Case\n## Crypt\n### Handout: A\n> [!note] Letter\n> Come at dusk.")
    assert (found.handouts, reasons(found)) == ({}, [(3, "prep-all-kept-back")])
    assert [each.text for each in found.notes.values()] == ["Letter\nCome at dusk."]


def test_a_table_within_a_handouts_callout_is_a_line_for_each_row():
    found = read("## Van\n> [!handout] Bill\n> Paid.\n> | Item | Kg |\n> |-|-|\n> | Trunk | 212 |")
    assert found.handouts["bill"].text == "Paid.\nItem · Kg\n- Trunk · 212"


def test_stat_blocks_are_npcs_under_a_heading_in_a_fence_or_in_a_row():
    figures = "Init +2; AC 14; hp 13; Fort +2"
    written = (
        f"# Case\n## Hall (CR 2)\n> Cold.\n### Ghoul CR 1\nInit +2\n#### Defense\nAC 14; hp 13\n"
        f"## Pit\nDeep.\n```\nRat CR 1/3\n{figures}\n```\n"
        f"## Monsters\nZombie CR 1\n{figures}\n\nWight CR 3\n{figures}\n## PNJ\n- **Tull:** Nervous."
    )
    found = importing.read(PathfinderReader(), split_blocks, None, "case.md", written.encode())
    assert list(texts(found.npcs)) == ["Ghoul", "Rat", "Zombie", "Wight", "Tull"]
    assert (texts(found.places), found.remarks) == ({"Hall": "Cold.", "Pit": ""}, [])


@pytest.mark.parametrize(
    "saved",
    [
        EXAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        EXAMPLE.encode("utf-16"),
        EXAMPLE.encode("cp1252"),
        unicodedata.normalize("NFD", EXAMPLE).encode(),
        EXAMPLE.replace("\n", "  \n").replace("## ", "##\xa0").encode(),
        EXAMPLE.replace("\n  - ", "\n\t* ").replace("## ", "##").encode(),
    ],
    ids=["windows", "utf-16", "cp1252", "decomposed", "spaces", "tabs"],
)
def test_a_file_reads_alike_however_it_was_saved(saved):
    assert read(saved) == read(EXAMPLE)


@pytest.mark.parametrize(
    ("name", "content", "why"),
    [
        ("case.docx", "## Crypt", "prep-not-markdown"),
        ("case.md", "\n\n", "prep-empty"),
        ("case.md", "\n" * 20_001 + "## Crypt", "prep-too-long"),
        ("case.md", "## Crypt\n> " + "x" * 4_001, "prep-text-too-long"),
        ("case.md", "## Crypt\n- Occult: " + "Clue: " * 2_000, "prep-text-too-long"),
    ],
    ids=["format", "empty", "lines", "text", "clue"],
)
def test_a_file_that_cannot_be_used_is_refused(name, content, why):
    with pytest.raises(Refusal) as refusal:
        importing.read(GumshoeReader(), lambda _: [], CLUES, name, content.encode())
    assert refusal.value.key == why


HEADINGS = [
    "Crypt",
    "Docks",
    "Clues",
    "Handouts",
    "NPCs",
    "Notes",
    "Read aloud",
    "Chapter 1",
    "Occult",
]
LINES = [
    "{}",
    "> {}",
    "- {}",
    "- Occult: {}",
    "Note: {}",
    "Law: {}",
    "```\n{}\n```",
    "- **N{}:** x",
]


@pytest.mark.parametrize("seed", range(5))
def test_no_words_of_any_file_are_lost_in_silence(seed):
    chance = random.Random(seed)
    for _ in range(40):
        lines, words = ["## Start"], {f"w{number}w" for number in range(12)}
        for at, word in enumerate(sorted(words)):
            if chance.random() < 0.5:
                heading = chance.choice([*HEADINGS, f"Handout: H{at}", f"NPC: P{at}"])
                lines.append(f"{'#' * chance.randint(1, 4)} {heading}")
            lines.append(chance.choice(LINES).format(word) + chance.choice(["", "\n"]))
        text = "\n".join(lines)
        found = read(text)
        named = [text.split("\n")[each.line - 1] for each in found.remarks]
        things = (found.places, found.clues, found.handouts, found.notes, found.npcs, found.remarks)
        is_left_out = any(each.why.key == "prep-name-twice" for each in found.remarks)
        kept = repr((things, named)).lower()  # a clue gets a capital
        assert is_left_out or set(re.findall(r"w\d+w", kept)) == words, text


def test_a_file_copied_from_a_terminal_reads_without_its_colours():
    coloured = "\n".join(f"\x1b[1;32m{line}\x1b[0m\x1b[K" for line in EXAMPLE.splitlines())
    assert read(coloured) == read(EXAMPLE)


@pytest.mark.parametrize("aside", ["(DJ: HUSH)", "(Keeper's note: HUSH).", "[^1]", "^[HUSH]"])
def test_an_aside_or_a_footnote_is_no_part_of_a_clue(aside):
    [clue] = read(f"## Crypt\n- Occult: A sigil. {aside}").clues
    assert clue.text == "A sigil."


def test_abilities_that_are_each_in_bold_all_find_the_clue():
    [clue] = read("## Crypt\n- **Occult**, **Law** or **History**: A sigil.").clues
    assert (clue.abilities, clue.text) == ("Occult, Law or History", "A sigil.")


def test_a_callout_is_what_its_kind_says_and_any_other_is_a_note():
    callouts = ("handout] Letter\n> Come.", "clue] Occult\n> A sigil.", "tip] Plot\n> HUSH")
    found = read("## Crypt\n" + "".join(f"> [!{each}\n\n" for each in callouts))
    assert (texts(found.places), texts(found.handouts)) == ({"Crypt": ""}, {"Letter": "Come."})
    assert [each.text for each in found.clues] == ["A sigil."]
    assert texts(found.notes) == {"Crypt": "Plot\nHUSH"}


@pytest.mark.parametrize("line", ["Occult — 🔒 A sigil.", "🔒 **Occult:** A sigil."])
def test_a_padlock_makes_a_clue_private(line):
    (clue,) = read(f"## Crypt\n- {line}").clues
    assert (clue.abilities, clue.text, clue.private) == ("Occult", "A sigil.", True)


def test_a_title_is_no_place_when_only_appendices_share_its_level():
    found = read("# Echoes\nA plot.\n## Crypt\n> Dark.\n# NPCs\n## Ghoul\nHealth 7, Scuffling 9")
    assert (found.title, list(texts(found.places))) == ("Echoes", ["Crypt"])
    assert list(texts(found.npcs)) == ["Ghoul"]


def test_a_gms_callout_does_not_make_a_place_of_a_title_or_a_creature():
    found = read(
        "# Echoes\n> [!warning] HUSH\n# Places\n## Crypt\n> Dark.\n### Clues\n"
        "> [!handout] Letter\n> Come.\n### Ghoul\n> [!tip] HUSH\n\nHealth 7, Scuffling 9"
    )
    assert (found.title, list(texts(found.places))) == ("Echoes", ["Crypt"])
    assert (list(texts(found.handouts)), list(texts(found.npcs))) == (["Letter"], ["Ghoul"])


def test_a_table_in_a_handout_becomes_a_list():
    found = read("## Handout: Guests\n| Name | Left |\n|-|-|\n| Abós | never |")
    assert texts(found.handouts) == {"Guests": "Name · Left\n- Abós · never"}
