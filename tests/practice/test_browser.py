"""`cronista play --web` as a program, and the transcript, in Chromium at a phone's width."""

import asyncio
import signal
import sys
from asyncio.subprocess import PIPE

import pytest
from playwright.async_api import expect

from bot.installed import MODES
from bot.locales.catalogue import Language
from bot.practice import browser


@pytest.fixture
async def program():
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-u", "-m", "bot", "play", "--web", "--language", "es"),
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        # Tests run in the background ignore Ctrl-C, and a child would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    yield process
    if process.returncode is None:
        process.kill()
    await process.communicate()


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.key)
async def test_each_sample_campaign_leaves_the_players_something_to_do(game, mode, language):
    assert (await game(*browser.sample_steps(mode, language))).pings == ["ana", "bea"]


async def test_the_sample_is_in_its_language_and_piped_steps_happen_on_the_page(page, program):
    address = (await asyncio.wait_for(program.stdout.readline(), 60)).decode().split()[-1]
    assert address.startswith("http://127.0.0.1:")
    await page.goto(address)
    posts = page.get_by_role("log")
    await expect(posts).to_contain_text("Al libro de la parroquia")
    await expect(posts).to_contain_text("pasado mañana")
    program.stdin.write(b"wait 24h\nana: say Sigo aqu\xc3\xad.\n")
    await expect(posts).to_contain_text("Sigo aquí.")
    await expect(posts).not_to_contain_text("pasado mañana")
    await page.get_by_role("button", name="Tirar el resto").first.click()
    await expect(posts).to_contain_text("contra 4:")

    program.send_signal(signal.SIGINT)  # while it still waits for more steps
    assert (await asyncio.wait_for(program.wait(), 60), await program.stderr.read()) == (0, b"")


async def test_the_html_transcript_fits_a_phone_and_loads_nothing(page, pulp):
    await pulp(f'ana: /post text:"<script>document.title=1</script><img src=x>{"W" * 300}"')
    requests = []
    page.on("request", requests.append)
    await page.set_content(await pulp.file("gm: /transcript"))
    await expect(page.get_by_text("<script>document.title=1</script>")).to_be_visible()
    assert (await page.title(), requests) == ("Test", [])
    assert await page.evaluate("document.documentElement.scrollWidth") <= 390
