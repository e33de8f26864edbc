"""This module renders the list of scenes, and the events of scenes and their casts."""

from collections.abc import Iterable

from bot.features.scenes.casts import SceneEntered, SceneLeft
from bot.features.scenes.listing import SceneList
from bot.features.scenes.new_threads import SceneThreadReplaced, ThreadsOffered
from bot.features.scenes.opening import SceneClosed, SceneLinked, SceneOpened
from bot.features.scenes.thread_members import MembersChanged
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup, channel_link, mentions
from bot.table.custom_ids import Action
from bot.table.scenes import Scene

NEW_THREAD = Action("scene-thread")
SCENE_FORM = Action("scene-form")


def write_listing(listing: SceneList, draft: Draft) -> None:
    formatter, draft.campaign_id = draft.formatter, listing.campaign_id
    if not listing.scenes:
        draft.say("no-scene-open" if listing.is_gms else "no-scene-to-see")
        return
    for each in listing.scenes:
        scene = each.scene
        where = channel_link(scene.channel_id) if each.has_thread else formatter.say("threadless")
        draft.heading(None, _title(formatter, scene.name, scene.private), scene.title, where)
        draft.add(formatter.show(each.names) or formatter.say("cast-empty"))
    if listing.outside:
        draft.say("in-no-scene", names=listing.outside)
    if listing.is_gms:
        _offer_threads((each.scene for each in listing.scenes if not each.has_thread), draft)


@describe.register
def _opened(event: SceneOpened, draft: Draft) -> None:
    draft.add(_title(draft.formatter, event.name, event.private))
    _invite_cast(event, draft)
    if event.private:
        draft.say("scene-is-private")


@describe.register
def _moved_to_new_thread(event: SceneThreadReplaced, draft: Draft) -> None:
    draft.say("scene-rehoused", scene=event.name)
    _invite_cast(event, draft)


@describe.register
def _pointed_out(event: SceneLinked, draft: Draft) -> None:
    scene = event.scene
    title = _title(draft.formatter, scene.name, scene.private)
    draft.heading(None, title, event.names, channel_link(scene.channel_id))


@describe.register
def _entered(event: SceneEntered, draft: Draft) -> None:
    formatter = draft.formatter
    names = [formatter.bold(name) for name in event.names]
    key = "scene-returned" if event.is_return else "scene-entered"
    arrival = formatter.say(key, who=names, count=len(names))
    draft.add(formatter.join(" ", arrival, mentions(event.players)))
    draft.ping(event.players)


@describe.register
def _left(event: SceneLeft, draft: Draft) -> None:
    names = [draft.formatter.bold(name) for name in event.names]
    draft.say("scene-left", who=names, count=len(names))


@describe.register
def _closed(event: SceneClosed, draft: Draft) -> None:
    draft.say("scene-closed", scene=event.name)


@describe.register
def _members_changed(event: MembersChanged, draft: Draft) -> None:
    draft.say("scene-readers", users=mentions(event.members))
    draft.add_members(event.admitted)
    draft.remove_members(event.expelled)


@describe.register
def _threads_offered(event: ThreadsOffered, draft: Draft) -> None:
    draft.say("threads-offered", names=[each.name for each in event.scenes])
    _offer_threads(event.scenes, draft)


def _offer_threads(threadless: Iterable[Scene], draft: Draft) -> None:
    for scene in threadless:
        label = f"{draft.formatter.say('button-new-thread')} {scene.name}"
        draft.button(label, NEW_THREAD, scene.id, primary=True)


def _invite_cast(event: SceneOpened | SceneThreadReplaced, draft: Draft) -> None:
    """List the cast, ping their players, and add the scene's members to its thread."""
    if event.names:
        draft.say("scene-cast", names=event.names, users=mentions(event.players))
    draft.ping(event.players)
    draft.add_members(event.members)


def _title(formatter: Formatter, name: str, private: bool) -> Markup:
    return Markup(f"{'🔒' if private else '🎬'} {formatter.bold(name)}")
