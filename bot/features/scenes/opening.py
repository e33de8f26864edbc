"""These use cases open and close scenes.

Opening takes two steps, `plan` and `open_scene`, and Discord creates the thread between them.
"""

from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold
from bot.core.value import Value
from bot.features.scenes import casts, new_threads
from bot.features.timeline import game_time
from bot.features.waiting import waits
from bot.features.waiting.state import Question
from bot.locales.vocabulary import is_word
from bot.rules.events import Event, Notice
from bot.table import channels, hooks, listening, scenes
from bot.table.audiences import Audience
from bot.table.scenes import OPEN_AT_ONCE, Scene
from bot.table.state import Character
from bot.table.table import Table

SCENE_CLOSED = hooks.Hook[[], None]()  # for good, unlike `SCENE_ENDED`. The table is in its thread


class SceneRequest(Value):
    """This holds the options of `/scene open`, as typed."""

    name: str
    cast: str | None
    private: bool


class SceneOpened(Event, tag="scene-opened"):
    name: str
    names: tuple[CharacterName, ...]
    players: tuple[int, ...]
    members: tuple[int, ...]
    private: bool


class SceneLinked(Notice):
    """This notice links to a new scene from the channel in which the GM opened it."""

    scene: Scene
    names: tuple[CharacterName, ...]


class SceneClosed(Event, tag="scene-closed"):
    name: str


def plan(table: Table, opening: SceneRequest) -> tuple[str, list[Character]]:
    """Check a request to open a scene, and return the scene's name and cast.

    It changes nothing, so that every refusal can come before a thread is created.
    """
    table.require_gm()
    name, others = clean_name(opening.name), scenes.all_open(table)
    if same := next((each for each in others if fold(each.name) == fold(name)), None):
        is_lost = same in new_threads.without_thread(table)
        raise Refusal("scene-has-no-thread" if is_lost else "scene-is-open", scene=same.name)
    if len(others) >= OPEN_AT_ONCE:
        raise Refusal("too-many-scenes", limit=OPEN_AT_ONCE)
    is_empty = opening.cast is not None and is_word(opening.cast, "nobody")
    cast = [] if is_empty else casts.pick_cast(table, opening.cast)
    casts.require_free_to_move(table, cast, bound_for=None)
    return name, cast


def open_scene(table: Table, thread_id: int, opening: SceneRequest) -> None:
    name, cast = plan(table, opening)
    scene = Scene(
        table.new_id(),
        name,
        thread_id,
        table.caller.parent_id or table.caller.channel_id,
        tuple(each.id for each in cast),
        opening.private,
        behind=game_time.seconds_behind(table),
    )
    there, names = table.in_channel(thread_id), tuple(each.name for each in cast)
    members = scenes.members(table, scene)
    there.emit(SceneOpened(name, names, casts.players_of(cast), members, scene.private))
    casts.remove_from_scenes(table, cast)
    table.documents.put(scene)
    table.emit(SceneLinked(scene, names), Audience.CALLER if scene.private else Audience.PUBLIC)
    hooks.SCENE_OPENED.run(there)


def to_close(table: Table, name: str | None) -> Scene:
    """Return the open scene that the GM named or, with no name, the scene in this channel."""
    known = casts.open_scenes(table)
    if not known.entries:
        raise Refusal("no-scene-open")
    scene = known.pick(name) if name else scenes.here(table)
    if scene is None:
        raise Refusal("which-scene", names=[each.label for each in known.entries])
    return scene


def close(table: Table, name: str | None) -> None:
    """Close a scene, unless a fight or a roll is pending in it."""
    scene = to_close(table, name)
    there = table.in_channel(scene.channel_id)
    is_asking = any(each.channel_id == scene.channel_id for each in table.documents.all(Question))
    if there.fight or is_asking:
        cause = "closes-a-fight" if there.fight else "closes-a-roll"
        is_lost = channels.is_unavailable(table, scene.channel_id)
        raise Refusal("scene-has-no-thread" if is_lost else cause, scene=scene.name)
    there.emit(SceneClosed(scene.name))
    hooks.SCENE_ENDED.run(there)
    SCENE_CLOSED.run(there)
    game_time.rejoin(there)
    if wait := waits.here(there):
        table.documents.remove(wait)
    table.documents.put(replace(table.documents.need(Scene, scene.id), is_open=False))


def threads_to_listen_in(table: Table) -> list[int]:
    """Return the ids of further scene threads in which ordinary messages are to be kept.

    Threads of the campaign's own channels are left out, as the bot listens there already.
    """
    apart = (s for s in scenes.all_open(table) if s.parent_id not in table.settings.channels)
    return [each.channel_id for each in apart] if listening.keeps_messages(table) else []
