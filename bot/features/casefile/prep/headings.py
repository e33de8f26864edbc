"""This module decides what each section of a prep file is, and has its blocks read as that.

It goes by the heading's label, by the heading above it, or by what the section holds.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.core import limits
from bot.core.text import fold, shorten
from bot.features.casefile.prep import labels
from bot.features.casefile.prep.contents import BlockReader
from bot.features.casefile.prep.labels import LabelKind
from bot.features.casefile.prep.outline import (
    BELOW_ANY_HEADING,
    BlockKind,
    OutlineBlock,
    OutlineSection,
    joined,
)
from bot.features.characters import creating

# This matches what may follow a place's name: a rating such as `(CR 2)`, or an emoji.
_NAME_SUFFIX = re.compile(r"(?<=\S) (?:\([A-Za-z]{2} ?[0-9/]+\)|\W+)$")


def read_file(root: OutlineSection, contents: BlockReader) -> None:
    """Read a file's whole outline into `contents.found`."""
    _read_sections(root, contents)
    for block in _all_maps(root):
        if block.line not in contents.found.maps_read:
            contents.found.add_map(block.line, "", block.source)


def _all_maps(section: OutlineSection) -> Iterator[OutlineBlock]:
    yield from section.maps
    for child in section.children:
        yield from _all_maps(child)


def _read_sections(root: OutlineSection, contents: BlockReader) -> None:
    sections, found = root.children, contents.found
    blocks = root.blocks
    if all(each.level == BELOW_ANY_HEADING for each in sections):
        _read_without_headings(root, contents)
        return
    if sections and _is_title(sections[0], sections[1:], contents):
        title = sections[0]
        found.title = shorten(labels.title_of(title.heading), limits.NAME_LENGTH)
        blocks, sections = [*blocks, *title.blocks], [*title.children, *sections[1:]]
    contents.add_as_note("", found.title, blocks)
    for section in sections:
        _read(section, contents, "", None)


def _read_without_headings(root: OutlineSection, contents: BlockReader) -> None:
    """Read a file that has no headings as one place, creature or note, named after the file."""
    whole = replace(root, heading=contents.found.title)
    is_labelled = labels.parse_heading(whole.heading).role is not None
    if is_labelled or _is_place(whole, contents) or _is_stat_block(whole, contents):
        _read(whole, contents, "", None)
        return
    contents.add_as_note("", whole.heading, root.blocks)
    for section in root.children:
        _read(section, contents, "", None)


def _is_title(
    section: OutlineSection, following: list[OutlineSection], contents: BlockReader
) -> bool:
    """Return whether the first section's heading is the title of the file.

    It may instead be the name of a place, as in a file that describes only one.
    """
    if labels.parse_heading(section.heading).role not in (None, LabelKind.CHAPTER):
        return False
    place_roles = (None, LabelKind.PLACE, LabelKind.CHAPTER)
    roles_after = {labels.parse_heading(each.heading).role for each in following}
    roles = {labels.parse_heading(each.heading).role for each in section.children}
    has_places = not roles.isdisjoint(place_roles)
    if has_places and roles_after.isdisjoint(place_roles):  # at most appendices follow
        return not _has_clues_or_text(section, contents)
    if following:
        is_preface = all(roles_after) and section.level == 1 and not _is_place(section, contents)
        return not section.children and (is_preface or not (section.blocks or section.maps))
    return bool(roles) and section.level == 1 and not _is_place(section, contents)


def _read(
    section: OutlineSection, contents: BlockReader, place: str, group: LabelKind | None
) -> None:
    """Read a section and its subsections.

    `group` is the kind of the heading above, if that heading introduces a list such as `NPCs`.
    """
    role, name = labels.parse_heading(section.heading)
    name = shorten(name, limits.NAME_LENGTH)
    if role is None and labels.is_keyword(name, "powers"):  # a note too, which any mode can keep
        lines = (line for block in _all_blocks(section) for line in block.source.splitlines())
        contents.found.powers += lines
        role = LabelKind.NOTE
    elif role is None:
        role = _role_of_unlabelled(section, contents, place, group)
    elif not name or role in (LabelKind.CHAPTER, LabelKind.READ_OUT):
        _read_group(section, contents, place, role)
        return
    children, group = section.children, None
    match role:
        case LabelKind.CLUE:
            place, group = _read_clues(section, contents, place, name), LabelKind.CLUE
        case LabelKind.NPC if _holds_creatures(section, contents):
            contents.add_as_note(place, name, section.blocks)
            group = LabelKind.NPC
        case LabelKind.NPC:
            children = _read_npc(section, contents, place, name)
        case LabelKind.HANDOUT:
            contents.add_as_handout(section.line, place, name, list(_all_blocks(section)))
            children = _read_notes_under(section, contents, place, name)
        case LabelKind.NOTE:
            contents.add_as_note(place or name, name if place else "", section.blocks)
            place = place or name
        case _:
            has_text = LabelKind.READ_OUT in (
                labels.parse_heading(c.heading).role for c in children
            )
            place = _NAME_SUFFIX.sub("", name)
            contents.add_as_place(section.line, place, section.blocks, has_text)
    contents.add_as_maps(place, section.maps)
    for child in children:
        _read(child, contents, place, group)


def _read_group(
    section: OutlineSection, contents: BlockReader, place: str, role: LabelKind
) -> None:
    """Read a section whose heading names no single thing, such as `Clues` or `Chapter 2`."""
    title = "" if place else labels.title_of(section.heading)
    match role:
        case LabelKind.READ_OUT:
            contents.add_as_read_aloud(place, section.blocks)
        case LabelKind.CLUE:
            contents.add_as_clues(place, section.blocks)
        case LabelKind.HANDOUT | LabelKind.NPC:
            contents.add_as_list_of(role, place, section.blocks)
        case _:
            contents.add_as_note(place, title, section.blocks)
    contents.add_as_maps(place, section.maps)
    group = None if role in (LabelKind.READ_OUT, LabelKind.CHAPTER) else role
    for child in section.children:
        _read(child, contents, place, group)


def _role_of_unlabelled(
    section: OutlineSection, contents: BlockReader, place: str, group: LabelKind | None
) -> LabelKind:
    if group:
        return group
    if _has_clues_or_text(section, contents):
        return LabelKind.PLACE
    if _is_stat_block(section, contents):
        return LabelKind.NPC
    if place and contents.are_abilities(labels.title_of(section.heading)):
        return LabelKind.CLUE
    return LabelKind.NOTE if place and not _is_place(section, contents) else LabelKind.PLACE


def _read_clues(section: OutlineSection, contents: BlockReader, place: str, name: str) -> str:
    """Read a section of clues, and return the place that its subsections belong to.

    The heading is an ability, or else the place of the clues or a title for them.
    """
    if section.blocks and contents.are_abilities(name):
        first, *others = section.blocks
        own = others if first.shape is BlockKind.ITEM else []  # a list holds a clue in each item
        rest = "" if own else "".join(f"\n\n{each.text}" for each in others)
        texts = ((each, labels.unbulleted(each.text) + rest) for each in (first, *own))
        blocks = [
            OutlineBlock(BlockKind.ITEM, each.line, f"{name}: {text}") for each, text in texts
        ]
        contents.add_as_clues(place, blocks)
        return place
    contents.add_as_clues(place or name, section.blocks)
    return place or name


def _read_npc(
    section: OutlineSection, contents: BlockReader, place: str, heading: str
) -> list[OutlineSection]:
    titled = _creature_named(heading, contents)
    name, text = (
        creating.shortened_name(titled or heading),
        joined(_all_blocks(section), unquoted=True),
    )
    is_all_name = fold(name) == fold(heading)
    contents.found.add_npc(section.line, name, text if is_all_name else f"{heading}\n{text}")
    left = _read_notes_under(section, contents, name, "")
    for each in left:  # with no place, an NPC's clues are for a scene of that name
        _read(each, contents, place or name, None)
    return []


def _read_notes_under(
    section: OutlineSection, contents: BlockReader, about: str, name: str
) -> list[OutlineSection]:
    """Add the notes under a section, and return its other labelled subsections."""
    left: list[OutlineSection] = []
    for each in _labelled_subsections(section):
        if labels.parse_heading(each.heading).role is LabelKind.NOTE:
            contents.add_as_note(about, name, list(_all_blocks(each)))
            left += _labelled_subsections(each)
        else:
            left.append(each)
    return left


def _is_part_of_its_parent(section: OutlineSection) -> bool:
    return labels.parse_heading(section.heading).role in (
        None,
        LabelKind.CHAPTER,
        LabelKind.READ_OUT,
    )


def _all_blocks(section: OutlineSection) -> Iterator[OutlineBlock]:
    """Yield a section's blocks and those of the subsections that are part of it.

    The headings of those subsections become lines in bold.
    """
    yield from section.blocks
    for child in filter(_is_part_of_its_parent, section.children):
        yield OutlineBlock(BlockKind.PARAGRAPH, child.line, f"**{labels.plain(child.heading)}**")
        yield from _all_blocks(child)


def _labelled_subsections(section: OutlineSection) -> Iterator[OutlineSection]:
    """Yield the subsections that are things of their own, and not part of this section."""
    for child in section.children:
        yield from _labelled_subsections(child) if _is_part_of_its_parent(child) else [child]


def _has_clues_or_text(section: OutlineSection, contents: BlockReader) -> bool:
    labelled = (labels.parse_heading(each.heading) for each in section.children)
    is_bare = any(
        role in (LabelKind.CLUE, LabelKind.READ_OUT) and not name for role, name in labelled
    )
    has_figures = contents.has_figures(joined(section.blocks))
    return not has_figures and (is_bare or any(map(contents.is_clue, section.blocks)))


def _is_quotation(block: OutlineBlock) -> bool:
    """Return whether a block is a quotation, other than a callout that is for the GM."""
    callout = block.callout
    return block.shape is BlockKind.QUOTE and (callout is None or callout.is_for_players)


def _is_place(section: OutlineSection, contents: BlockReader) -> bool:
    has_quotation = any(map(_is_quotation, section.blocks))
    has_own_map = section.maps and not labels.is_keyword(labels.title_of(section.heading), "map")
    return has_quotation or bool(has_own_map) or _has_clues_or_text(section, contents)


def _is_stat_block(section: OutlineSection, contents: BlockReader) -> bool:
    """Return whether a section is a creature's stat block.

    A place that contains one is not: it has read-aloud text, or the creature has another name.
    """
    title, blocks = labels.title_of(section.heading), section.blocks
    is_read_out = any(_is_quotation(b) and not contents.has_figures(b.text) for b in blocks)
    if _creature_named(title, contents) and not is_read_out:
        return contents.has_figures(joined(_all_blocks(section), unquoted=True))
    if (
        is_read_out
        or section.maps
        or not contents.has_figures(text := joined(blocks, unquoted=True))
    ):
        return False
    return all(fold(name) in ("", fold(title)) for name, _ in contents.creatures_in(text))


def _holds_creatures(section: OutlineSection, contents: BlockReader) -> bool:
    """Return whether a section, such as `Cultists`, has several stat blocks as subsections."""
    texts = (joined(_all_blocks(each)) for each in section.children)
    return sum(map(contents.has_figures, texts)) > 1


def _creature_named(heading: str, contents: BlockReader) -> str:
    """Return the name in a stat block's title, such as `Ghoul CR 1`, or "" if it is not one."""
    return next((name for name, _ in contents.creatures_in(heading)), "")
