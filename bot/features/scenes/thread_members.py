"""These hooks keep the members of private threads in step with the casts and the GMs.

A private scene's thread holds its cast's players and the GMs. Nobody else may be waited for there.
"""

from bot.core.refusal import Refusal
from bot.features.waiting.awaited import all_awaited
from bot.rules.events import Notice
from bot.table import roster, scenes
from bot.table.scenes import Scene
from bot.table.state import ONLY, Character, Settings
from bot.table.table import Table


class MembersChanged(Notice):
    members: tuple[int, ...]
    admitted: tuple[int, ...]
    expelled: tuple[int, ...]


def sync_with_casts(table: Table) -> None:
    """Add and remove members of private scenes' threads to match what the command changed.

    It runs after every command, so an undo, a new GM or a new player needs no code of its own.
    """
    before = table.as_loaded()
    known = (*scenes.all_open(before), *before.documents.touched(Scene).values())
    private = list(dict.fromkeys(each for each in known if each and each.private))
    if not private or not _may_have_changed(table):
        return
    for old in private:
        new = table.documents.get(Scene, old.id)
        if not old.is_open and new == old:
            continue
        old_members = scenes.members(before, old)
        members = scenes.members(table, new) if new else table.settings.gms
        admitted = tuple(each for each in members if each not in old_members)
        expelled = tuple(each for each in old_members if each not in members)
        if admitted or expelled:
            table.in_channel(old.channel_id).emit(MembersChanged(members, admitted, expelled))


def remove_former_gms(table: Table) -> None:
    """Remove each former GM from the private lines of other players."""
    old_settings = table.as_loaded().documents.get(Settings, ONLY)
    for user_id in (
        each
        for each in (old_settings.gms if old_settings else ())
        if each not in table.settings.gms
    ):
        _remove_from_private_lines(table, user_id, keeps_their_own=True)


def remove_from_private_threads(before: Table, after: Table, user_id: int) -> None:
    """Remove an erased user from every private line and private scene, open or closed."""
    for scene in after.documents.all(Scene):
        if scene.private and user_id in scenes.members(before, scene):
            changed = MembersChanged(scenes.members(after, scene), (), (user_id,))
            after.in_channel(scene.channel_id).emit(changed)
    _remove_from_private_lines(after, user_id, keeps_their_own=False)


def _remove_from_private_lines(table: Table, user_id: int, keeps_their_own: bool) -> None:
    for owner, line in table.messages.lines(table.campaign.id).items():
        if user_id in line.members and not (keeps_their_own and owner == user_id):
            left = tuple(u for u in dict.fromkeys((owner, *table.settings.gms)) if u != user_id)
            table.in_channel(line.channel_id).emit(MembersChanged(left, (), (user_id,)))


def refuse_outsiders(table: Table) -> None:
    """Refuse a command that makes a private scene wait for someone who cannot see it."""
    scene = scenes.here(table)
    if scene and scene.private and (outsiders := _awaited_outsiders(table, scene)):
        earlier = _awaited_outsiders(table.as_loaded(), scene)
        if new := [each for each in outsiders if each not in earlier]:
            raise Refusal("not-in-cast", who=new[0])


def _awaited_outsiders(table: Table, scene: Scene) -> list[str]:
    """Return the characters awaited or fighting in a scene whose players are not its members."""
    here = (each for each in all_awaited(table) if each.channel_id == scene.channel_id)
    awaited = [(debt.name, user) for each in here for debt in each.debts for user in debt.users]
    awaited += ((c.name, c.player) for c in roster.combatants(table, table.fight) if c.player)
    members = scenes.members(table, scene) if awaited else ()
    return [name for name, user in awaited if name and user not in members]


def _may_have_changed(table: Table) -> bool:
    """Return whether a scene, the settings, or who has which character may have changed.

    This cheap check saves most commands a query.
    """
    return any(
        (before.owner, before.player) != (after.owner, after.player)
        if isinstance(before, Character) and isinstance(after, Character)
        else kind in (Scene.tag, Settings.tag, Character.tag)
        for kind, _, before, after in table.documents.differences()
    )
