"""Drives the practice table's page in Chromium, at a phone's width."""

import os
import shutil
from contextlib import asynccontextmanager

import pytest

WIDTH, HEIGHT = 390, 844
PATIENCE = 15_000  # milliseconds
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
ONLY_LOOPBACK = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-quic", "--no-proxy-server"),
]


@asynccontextmanager
async def blank_page():
    """Yield an empty Chromium page, and assert afterwards that no script on it raised an error."""
    from playwright.async_api import async_playwright, expect

    if CHROMIUM is None and not os.environ.get("CI"):
        pytest.skip("needs chromium on PATH")
    expect.set_options(timeout=PATIENCE)
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=CHROMIUM, args=ONLY_LOOPBACK)
        page = await chromium.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        page.set_default_timeout(PATIENCE)
        errors = []
        page.on("pageerror", errors.append)
        yield page
        await chromium.close()
        assert errors == []


class Phone:
    """Uses the page as a person would.

    Each action that reaches the bot returns once it has answered and the page is drawn.
    """

    def __init__(self, page, game, served):
        self.page, self._game, self.served = page, game, served
        self.messages = page.locator(".channel-message")

    async def open(self, person):
        await self.page.goto(self.served.url)
        await self._until("p.viewerId")
        await self.view_as(person)
        return self

    async def view_as(self, person):
        await self._answered(self.page.locator("#viewer-picker").select_option(label=person))
        return self

    async def play(self, *steps):
        """Play steps as if they were typed in the terminal beside the page."""
        async with self.served.turn:
            reply = await self._game(*steps)
            self.served.show_changes()
        await self._drawn()
        return reply

    def message(self, text):
        return self.messages.filter(has_text=text).last

    async def press(self, label):
        await self._answered(self.page.get_by_role("button", name=label, exact=True).last.click())

    async def choose(self, option, title=""):
        """Pick an option from the newest menu, or from the newest that shows `title`."""
        await self.messages.get_by_role("combobox").filter(has_text=title).last.click()
        await self._answered(self.page.get_by_role("option", name=option, exact=True).click())

    async def tick(self, *options):
        """Tick options in the newest menu, which takes several and sends them as it closes."""
        menu = self.messages.get_by_role("combobox").last
        await menu.click()
        for option in options:
            await self.page.get_by_role("option", name=option, exact=True).click()
        await self._answered(menu.click())

    async def begin(self, command, **options):
        """Type a command and its options by the names that the picker shows, without sending it."""
        await self.page.locator("#channel-composer-input").fill(f"/{command}")
        await self.page.locator(".command-entry").get_by_text(f"/{command}", exact=True).click()
        for name, value in options.items():
            await self.add(name)
            if isinstance(value, str):
                await self.field(name).fill(value)
                await self._until("p.commandPicker.autocomplete.state != 'loading'")
            else:
                await self.page.locator(".command-file-input").set_input_files(value)

    async def add(self, option):
        """Add an option's field to the command being typed, unless it is already there."""
        if not await self.page.locator(f".command-pill[data-option='{option}']").count():
            await self.page.locator(".command-ghost").click()
            await self.page.locator(f".command-suggestion[data-value='{option}']").click()

    def field(self, option):
        return self.page.locator(f".command-option-input[data-option='{option}']")

    async def command(self, command, **options):
        await self.begin(command, **options)
        await self._answered(self.page.locator("#send-message").click(), "run_command")

    async def say(self, text):
        await self.page.locator("#channel-composer-input").fill(text)
        await self._answered(self.page.locator("#send-message").click())

    async def menu(self, entry, text):
        await self.message(text).locator(".open-menu").click()
        await self._answered(self.page.get_by_role("button", name=entry).click())

    async def go(self, place):
        option = self.page.locator("#place option", has_text=place)
        chosen = self.page.locator("#place").select_option(await option.get_attribute("value"))
        await self._answered(chosen)

    async def wait(self, span):
        await self._answered(self.page.locator("#wait").select_option(label=span))

    async def fits(self):
        """Return whether the page and every control of its messages fit the screen's width."""
        return await self.page.evaluate(
            """[...document.querySelectorAll(
                "body, #toolbar select, .channel-message :is(button, [role=combobox])"
            )].every((each) => each.getBoundingClientRect().right <= innerWidth)"""
        )

    async def _answered(self, gesture, kind=""):
        def is_its_answer(response):
            sent = (response.request.post_data_buffer or b"").decode(errors="replace")
            is_aside = any(f'"{each}"' in sent for each in ("look", "configure_presentation"))
            # The browser does not report the body of a request that uploads a file.
            return response.url.endswith("/action") and not is_aside and (kind in sent or not sent)

        async with self.page.expect_response(is_its_answer):
            await gesture
        await self._drawn()

    async def _drawn(self):
        context = await self.page.evaluate("simcordPreview.contextId")
        await self._until(f"p.publishedRevision >= {self.served._pages[context].revision}")

    async def _until(self, condition):
        await self.page.wait_for_function(
            f"(p = null) => (p = window.simcordPreview)?.ready && !p.pendingAction && {condition}"
        )
