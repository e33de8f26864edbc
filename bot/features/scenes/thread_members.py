"""A private scene's thread holds its cast's players and the GMs, however those come to change."""

from dataclasses import dataclass

from bot.core.refusal import Refusal
from bot.features.waiting.awaited import all_awaited
from bot.rules.events import Notice
from bot.table import roster, scenes
from bot.table.scenes import Scene
from bot.table.state import ONLY, Character, Settings
from bot.table.table import Table


@dataclass(frozen=True)
class MembersChanged(Notice):
    members: tuple[int, ...]
    admitted: tuple[int, ...]
    expelled: tuple[int, ...]


def follow_casts(table: Table) -> None:
    """After any command, so that an undo, a new GM or a new player needs no word of its own."""
    before = table.as_loaded()
    known = (*scenes.all_open(before), *before.documents.touched(Scene).values())
    private = list(dict.fromkeys(each for each in known if each and each.private))
    if not private or not _may_have_changed(table):
        return
    for old in private:
        new = table.documents.get(Scene, old.id)
        if not old.is_open and new == old:
            continue
        had = scenes.members(before, old)
        members = scenes.members(table, new) if new else table.settings.gms
        admitted = tuple(each for each in members if each not in had)
        expelled = tuple(each for each in had if each not in members)
        if admitted or expelled:
            table.in_channel(old.channel_id).emit(MembersChanged(members, admitted, expelled))


def follow_gms(table: Table) -> None:
    """Takes a former GM out of the players' private lines."""
    was = table.as_loaded().documents.get(Settings, ONLY)
    for user_id in (each for each in (was.gms if was else ()) if each not in table.settings.gms):
        _put_out_of_lines(table, user_id, keeps_their_own=True)


def shut_out(before: Table, after: Table, user_id: int) -> None:
    """Takes someone who has been erased out of every private thread, open or closed."""
    for scene in after.documents.all(Scene):
        if scene.private and user_id in scenes.members(before, scene):
            changed = MembersChanged(scenes.members(after, scene), (), (user_id,))
            after.in_channel(scene.channel_id).emit(changed)
    _put_out_of_lines(after, user_id, keeps_their_own=False)


def _put_out_of_lines(table: Table, user_id: int, keeps_their_own: bool) -> None:
    for owner, line in table.messages.lines(table.campaign.id).items():
        if user_id in line.members and not (keeps_their_own and owner == user_id):
            left = tuple(u for u in dict.fromkeys((owner, *table.settings.gms)) if u != user_id)
            table.in_channel(line.channel_id).emit(MembersChanged(left, (), (user_id,)))


def refuse_outsiders(table: Table) -> None:
    """A private scene cannot begin to wait for someone who cannot see it."""
    scene = scenes.here(table)
    if scene and scene.private and (outsiders := _awaited_outsiders(table, scene)):
        earlier = _awaited_outsiders(table.as_loaded(), scene)
        if new := [each for each in outsiders if each not in earlier]:
            raise Refusal("not-in-cast", who=new[0])


def _awaited_outsiders(table: Table, scene: Scene) -> list[str]:
    here = (each for each in all_awaited(table) if each.channel_id == scene.channel_id)
    owing = [(debt.name, user) for each in here for debt in each.debts for user in debt.users]
    owing += ((c.name, c.player) for c in roster.combatants(table, table.fight) if c.player)
    members = scenes.members(table, scene) if owing else ()
    return [name for name, user in owing if name and user not in members]


def _may_have_changed(table: Table) -> bool:
    """It spares most commands a query."""
    return any(
        (before.owner, before.player) != (after.owner, after.player)
        if isinstance(before, Character) and isinstance(after, Character)
        else kind in (Scene.tag, Settings.tag, Character.tag)
        for kind, _, before, after in table.documents.differences()
    )
