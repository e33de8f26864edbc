"""The practice table and the transcript, in Chromium at a phone's width."""

import asyncio
import os
import shutil
import sys

import pytest
from playwright.async_api import async_playwright, expect

from bot.installed import MODES
from bot.locales.catalogue import Language
from bot.practice import browser

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
ONLY_LOOPBACK = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-quic", "--no-proxy-server"),
]


@pytest.fixture
async def page():
    if CHROMIUM is None and not os.environ.get("CI"):
        pytest.skip("needs chromium on PATH")
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=CHROMIUM, args=ONLY_LOOPBACK)
        yield await chromium.new_page(viewport={"width": 390, "height": 844})
        await chromium.close()


@pytest.fixture
async def address():
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-u", "-m", "bot", "play", "--web"),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
    )
    yield (await asyncio.wait_for(process.stdout.readline(), 60)).decode().split()[-1]
    process.kill()
    await process.communicate()


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.key)
async def test_each_sample_campaign_leaves_the_players_something_to_do(game, mode, language):
    assert (await game(*browser.sample(mode, language))).pings == ["ana", "bea"]


async def test_the_sample_campaign_is_played_in_a_browser(page, address):
    assert address.startswith("http://127.0.0.1:")
    await page.goto(address)
    await expect(page.get_by_text("The parish ledger skips").last).to_be_visible(timeout=30_000)
    await page.get_by_role("button", name="Roll the rest").click()
    await expect(page.get_by_text("against 4:").first).to_be_visible(timeout=30_000)


async def test_the_html_transcript_fits_a_phone_and_loads_nothing(page, pulp):
    await pulp(f'ana: /post text:"<script>document.title=1</script><img src=x>{"W" * 300}"')
    requests = []
    page.on("request", requests.append)
    await page.set_content(await pulp.file("gm: /transcript"))
    await expect(page.get_by_text("<script>document.title=1</script>")).to_be_visible()
    assert (await page.title(), requests) == ("Test", [])
    assert await page.evaluate("document.documentElement.scrollWidth") <= 390
