"""Play the demo from a script, in Chromium at a phone's width.

Run such a script with `uv run --group browser python`. It needs Chromium on the PATH.

    async with demo(players=2) as server:
        host = await server.phone(1)
        await host.slash("rummy new", mode="Gin Rummy")
        await host.open()  # the newest thread
        await host.tap("Invite friends")
        print(await host.text())
        await host.screenshot("lobby.png")
"""

import shutil
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from playwright.async_api import BrowserContext, Locator, Page, async_playwright

from rummy_bot.cli.demo_server import DemoServer, demo_server
from rummy_bot.engine.rules import Mode
from rummy_bot.tables.services.container import ServicesConfig

WIDTH, HEIGHT = 390, 844
_PATIENCE_MS = 120_000
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
_READY = """revision => {
    const page = window.simcordPreview;
    return page?.ready && page.publishedRevision >= revision;
}"""
# A button's name is its emoji's name and its label, as in "seven_of_spades" or "Draw".
_NAMES = """elements => elements.map(each =>
    [...[...each.querySelectorAll("img")].map(image => image.alt), each.textContent].join(" "))"""
_READ = """message => {
    const read = part => {
        if (part.nodeType === Node.TEXT_NODE) return part.data;
        if (!part.checkVisibility?.()) return "";
        if (part.matches(".message-avatar, .message-header")) return "";
        if (part.matches("img.custom-emoji, img[alt='']")) return part.alt;
        if (part.matches("img")) return `{${part.alt}}`;
        const inside = [...part.childNodes].map(read).join("");
        if (part.matches(".component-button"))
            return `[${inside.trim().replaceAll("\\n", " ")}${part.disabled ? " (off)" : ""}`
                + `${part.matches(".button-style-3") ? " (green)" : ""}] `;
        if (part.matches(".select-trigger")) return `<${inside.trim()}>\\n`;
        if (part.matches("br")) return "\\n";
        const inline = getComputedStyle(part).display.startsWith("inline");
        return inline ? inside : `\\n${inside}\\n`;
    };
    return read(message).replace(/\\s*\\n\\s*/g, "\\n").trim();
}"""


@asynccontextmanager
async def chromium(scale: float = 1, height: int = HEIGHT) -> AsyncIterator[BrowserContext]:
    """A browser whose tabs are as wide as a phone."""
    async with async_playwright() as driver:
        browser = await driver.chromium.launch(
            executable_path=shutil.which("chromium"), args=_QUIET
        )
        try:
            tabs = await browser.new_context(
                viewport={"width": WIDTH, "height": height},
                device_scale_factor=scale,
                reduced_motion="reduce",
            )
            tabs.set_default_timeout(_PATIENCE_MS)
            yield tabs
        finally:
            await browser.close()


class Phone:
    """One person's tab. Each step returns once the page shows its outcome."""

    def __init__(self, tab: Page, server: DemoServer) -> None:
        self.tab, self._page = tab, server.page

    @property
    def messages(self) -> Locator:
        return self.tab.locator(".channel-message")

    async def settle(self) -> None:
        await self.tab.wait_for_function(_READY, arg=0, polling=50)
        await self._page.catch_up()
        revision = self._page.revision(await self.tab.evaluate("simcordPreview.contextId"))
        await self.tab.wait_for_function(_READY, arg=revision, polling=50)

    async def slash(self, command: str, **options: object) -> None:
        """An option with choices takes a choice's label or value."""
        await self.settle()
        await self.tab.fill("#channel-composer-input", f"/{command}")
        await self.tab.locator(".command-entry-title").first.click()
        for name, value in options.items():
            field = self.tab.locator(f"input.command-option-input[data-option='{name}']")
            if not await field.count():
                await self.tab.locator(".command-ghost").click()
                await (await self._find(".command-suggestion-label", name)).click()
            await field.fill(str(value))
            await self.settle()
            if await (offered := self.tab.locator(".command-suggestion-label:visible")).count():
                await offered.first.click()
        await self.tab.locator("#channel-composer").evaluate("form => form.requestSubmit()")
        await self.settle()

    async def say(self, text: str) -> None:
        await self.tab.fill("#channel-composer-input", text)
        await self.tab.keyboard.press("Enter")
        await self.settle()

    async def button(self, *labels: str) -> Locator:
        """The newest button with one of these labels, or else the newest that contains one."""
        await self.settle()
        return await self._find(".component-button:not(:disabled)", *labels)

    async def tap(self, label: str) -> None:
        await (await self.button(label)).click()
        await self.settle()

    async def choose(self, *labels: str, menu: str | None = None) -> None:
        """Choose in the menu that shows the text `menu`, or in the newest that has the option."""
        await self.settle()
        if menu:
            trigger = await self._find(".select-trigger", menu)
        else:
            option = self.tab.locator(".select-option", has_text=labels[0])
            trigger = self.tab.locator(".preview-select", has=option).last.locator(
                ".select-trigger"
            )
        await self._pick(trigger, labels)

    async def fill(self, answers: dict[str, str | list[str]], submit: bool = True) -> None:
        """Answer the open form, by its fields' labels. In a group of checkboxes, the answer lists
        all that are to be ticked."""
        for label, answer in answers.items():
            heading = await self._find(".modal-field .control-label, .modal-field legend", label)
            field = heading.locator("xpath=ancestor::*[contains(@class, 'modal-field')][1]")
            wanted = [answer] if isinstance(answer, str) else answer
            if await field.locator(".select-trigger").count():
                await self._pick(field.locator(".select-trigger"), wanted)
            elif await field.locator(".modal-choice").count():
                while await (ticked := field.locator("label:has([type=checkbox]:checked)")).count():
                    await ticked.first.click()
                for each in wanted:
                    await (await self._find(".choice-label", each, within=field)).click()
            else:
                await field.locator("input, textarea").fill(wanted[0])
        if submit:
            await self.tab.click(".modal-actions .button-primary")
        await self.settle()

    async def open(self, name: str | None = None) -> None:
        """Open a thread or the channel (`"rummy"`) by name, or else the newest thread."""
        await self.settle()
        entry = await self._find("#places button", name) if name else None
        await (entry or self.tab.locator("#places button").nth(1)).click()
        await self.settle()

    async def places(self) -> list[str]:
        await self.settle()
        return await self.tab.locator("#places button").all_text_contents()

    async def text(self, last: int = 1) -> str:
        """The open form or the last messages, with [buttons], <menus> and {alt texts}."""
        await self.settle()
        shown = await self.tab.locator(".modal-dialog:visible").all()
        shown = shown or (await self.messages.all())[-last:]
        return "\n---\n".join([await each.evaluate(_READ) for each in shown])

    async def screenshot(self, path: str | Path | None = None) -> bytes:
        await self.settle()
        return await self.tab.screenshot(path=path)

    async def _pick(self, trigger: Locator, labels: Sequence[str]) -> None:
        await trigger.click()
        for label in labels:
            await self.settle()
            options = ".select-option:visible :is(.option-label, .entity-name)"
            await (await self._find(options, label)).click()
        if await (apply := self.tab.locator(".select-apply:visible")).count():
            await apply.click()
        await self.settle()

    async def _find(self, selector: str, *labels: str, within: Locator | None = None) -> Locator:
        found = (within or self.tab).locator(selector)
        names = [_plain(name) for name in await found.evaluate_all(_NAMES)]
        wanted = [_plain(label) for label in labels]
        equal = [n for n, name in enumerate(names) if name in wanted]
        containing = [n for n, name in enumerate(names) if any(each in name for each in wanted)]
        if not containing:
            raise LookupError(f"None of {wanted} is among {names}")
        return found.nth((equal or containing)[-1])


def _plain(label: str) -> str:
    return label.replace("\ufe0e", "").strip()


class Demo:
    def __init__(self, server: DemoServer, tabs: BrowserContext) -> None:
        self.server, self._tabs = server, tabs

    async def phone(self, person: int = 1) -> Phone:
        """Open a tab for this person. The first is the server's admin."""
        phone = Phone(await self._tabs.new_page(), self.server)
        await phone.tab.goto(self.server.page.address(self.server.people[person - 1]))
        await phone.settle()
        return phone

    async def skip(self, seconds: float) -> None:
        """Put the clock forward, with all that happens meanwhile."""
        self.server.page.ahead += seconds
        await self.server.page.catch_up()


@asynccontextmanager
async def demo(
    mode: str | None = None,
    players: int = 1,
    language: str = "en",
    seed: int = 1,
    pace: float = 0,
    scale: float = 1,
    height: int = HEIGHT,
) -> AsyncIterator[Demo]:
    """With a mode, the cards are dealt. `pace` is the seconds that a computer's turn takes."""
    config = ServicesConfig(pace, chance=Random(seed))
    async with (
        demo_server(Mode(mode) if mode else None, players, language, config) as server,
        chromium(scale, height) as tabs,
    ):
        yield Demo(server, tabs)
