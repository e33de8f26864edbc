"""Extends simcord's preview with a channel for each tab, message menus and the table's clock."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from datetime import timedelta
from importlib.resources import files
from typing import Any

from simcord.backend.access import channel_accessible
from simcord.backend.errors import BackendError, SetupError
from simcord.preview import Preview, _pages
from simcord.results import ResponseMessage

from bot.locales import catalogue
from bot.practice.simulator.gestures import Simulator, as_step_errors
from bot.practice.simulator.page import bar, menus, picker, quotes, webhook_posts
from bot.practice.simulator.page.files import StaticFiles
from bot.practice.simulator.server import MAIN

Tab = _pages._Page
Wait = Callable[[timedelta], Awaitable[None]]
_SHOWN_TO_ONE_TAB = ("click", "select", "modal_submit")


class PreviewPage(Preview):
    """The practice table's web page. Hold `turn` while acting on the simulator from outside it."""

    _PAGE_LEASE_SECONDS = 24 * 3600  # a phone stops polling while its screen is off

    def __init__(self, simulator: Simulator, wait: Wait, port: int) -> None:
        super().__init__(
            simulator.env,
            simulator.here,
            tuple(simulator.people.values()),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = StaticFiles(self, port)
        self._simulator = simulator
        self._wait = wait
        self.turn = asyncio.Lock()  # simcord does one thing at a time, whoever asks

    def show_changes(self) -> None:
        """Redraw the messages in the open tabs."""
        self._publish_message_pages()

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        tab = self._get_page(context_id)
        match body:
            case {"kind": "look"}:
                return bar.describe(self._simulator, tab.viewer.id, tab.channel_id)
        async with self.turn:
            self._leave_if_inaccessible(tab)
            self.channel = self._simulator.handle(tab.channel_id)
            try:
                if await self._handle_bar_action(tab, body):
                    return {}
            except (SetupError, BackendError, ValueError) as error:
                return {"error": str(error)}
            with picker.sent_in_english(self._simulator):
                result = await super()._action(context_id, body)
            if not result["rejected"] and body["kind"] in _SHOWN_TO_ONE_TAB:
                for other in [each for each in self._pages.values() if each is not tab]:
                    self._publish(other)
            return result

    async def _handle_bar_action(self, tab: Tab, body: object) -> bool:
        """Perform an action sent by `bar.js`, and return False if it is not one of those."""
        match body:
            case {"kind": "go", "place": str(place)}:
                if not channel_accessible(self.env.backend, int(place), tab.viewer.id):
                    raise SetupError("that place cannot be seen")
                self._move(tab, int(place))
            case {"kind": "wait", "hours": int(hours)} if hours in bar.WAITS:
                await self._wait(timedelta(hours=hours))
            case {"kind": "menu", "entry": str(entry), "message": str(message_id)}:
                message = ResponseMessage(self.env, self._target_message(tab, int(message_id)))
                result = await tab.viewer.context_menu(self.channel, entry, message)
                if result.modal is not None:
                    tab.modal, tab.modal_handle = result, f"m_{secrets.token_urlsafe(12)}"
            case _:
                return False
        self.show_changes()
        return True

    def _prepare_action(self, page: Tab, kind: str, body: Mapping[str, Any]) -> Any:
        plan = super()._prepare_action(page, kind, body)

        async def send(action: Any, cursor: int) -> Any:
            """Send the message, and count it as sent even if the bot replaces it with a post.

            simcord would report that as a failure.
            """
            try:
                return await plan(action, cursor)
            except SetupError as error:
                if not isinstance(error.__cause__, BackendError):
                    raise
            result = self._finish_action(page, action, "settled", cursor)
            self.show_changes()
            return result

        return send if kind == "send_message" else plan

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Tab:
        self.channel = self._simulator.here
        return super()._open_page(viewer_id, target_id)

    def _publish(self, page: Tab, *, reason: Any = "action") -> None:
        self._leave_if_inaccessible(page)
        if reason in ("action", "initial"):
            page.window_end_id = None
        self.viewers = tuple(self._simulator.people.values())
        self.locale = self._simulator.locale_of(page.viewer.id)
        self._advance_presentation_time()
        super()._publish(page, reason=reason)
        # The browser draws a message again only if it has changed, and "in 2 days" grows stale.
        for message in page.snapshot["messages"].values():
            message["shown_at"] = self.capture_time.isoformat()

    def _leave_if_inaccessible(self, tab: Tab) -> None:
        if not channel_accessible(self.env.backend, tab.channel_id, tab.viewer.id):
            self._move(tab, self._simulator.places[MAIN].id)

    def _move(self, tab: Tab, channel_id: int) -> None:
        self._clear_page_assets(tab)
        self._reset_queries(tab)
        tab.channel_id = channel_id
        tab.generation += 1
        tab.target_id = tab.window_end_id = tab.modal = tab.modal_handle = None


@asynccontextmanager
async def served(simulator: Simulator, wait: Wait, port: int | None) -> AsyncIterator[PreviewPage]:
    """Serve the page while the context is open, on a free port if none is given."""
    catalogue.include(files(__package__))
    await simulator.env.settle()
    with (
        as_step_errors(),
        picker.shown_translated(simulator),
        webhook_posts.shown_by_speaker(),
        menus.told_apart(),
        quotes.ended_at_the_line(),
    ):
        page = PreviewPage(simulator, wait, port or 0)
        async with page:
            yield page
