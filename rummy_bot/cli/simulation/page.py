"""simcord's page as a live server, with a channel and its threads, on the real clock.

simcord made the page for inspecting one channel of a test. `page.js` and `page.css` hide its tools
and add the list of threads. Each request of theirs says who the tab is and where it wants to be.
"""

import asyncio
import struct
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from hashlib import sha256
from importlib.resources import files
from typing import Any, ClassVar
from unittest.mock import patch
from zoneinfo import available_timezones

import simcord
from aiohttp import web
from cachetools import LRUCache
from simcord.backend.access import can_access_channel
from simcord.backend.errors import SetupError
from simcord.preview import Preview, _action_plans, _component_projection
from simcord.preview._component_projection import _control_key as _key_by_position
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from rummy_bot.locales import ENGLISH

_TICK_SECONDS = 0.25
_KEPT_FILES = 2000
_OWN_FILES = {"/page.js": "application/javascript", "/page.css": "text/css"}
_ADDITIONS = '<link rel="stylesheet" href="/page.css"><script src="/page.js" defer></script></head>'


class LivePage(Preview):
    """Serves the demo's page inside `async with`.

    Hold `lock` to do anything else to the simulation meanwhile.
    """

    # A browser stops the timers of a tab in the background, which must not end its game.
    _PAGE_LEASE_SECONDS = 86400.0
    _MAX_PAGES = 64

    def __init__(
        self,
        channel: simcord.ChannelHandle,
        people: Sequence[simcord.MemberActor],
        language: str,
        opens_on: simcord.ChannelHandle,
    ) -> None:
        super().__init__(
            channel._env,
            opens_on,
            tuple(people),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US" if language == ENGLISH else language,
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=0,
        )
        self._server = _Server(self)
        self._home, self._opens_on = channel, opens_on
        self.lock = asyncio.Lock()  # simcord fails an operation that overlaps another.
        self.ahead = 0.0  # Seconds by which a script has put the clock forward.
        self._requests_shown = 0
        self._patches = ExitStack()
        # A tab may be a moment behind, and ask for a picture that has just gone.
        self._files: LRUCache[str, tuple[str, bytes, str]] = LRUCache(_KEPT_FILES)

    def address(self, person: simcord.MemberActor) -> str:
        return f"{self._origin}/?person={self.viewers.index(person) + 1}#{self.capability}"

    def revision(self, tab_id: str) -> int:
        """A tab is up to date once it shows this revision."""
        return self._pages[tab_id].revision

    async def __aenter__(self) -> "LivePage":
        await super().__aenter__()
        self._patches.enter_context(
            patch.object(_component_projection, "_control_key", _control_key)
        )
        self._patches.enter_context(patch.object(_action_plans, "_component_key", _tapped_key))
        self._ticking = asyncio.create_task(self._keep_time())
        return self

    async def __aexit__(self, exc_type: Any, exc: Any, tb: Any) -> None:
        self._ticking.cancel()
        try:
            with suppress(asyncio.CancelledError):
                await self._ticking
        finally:
            self._patches.close()
            await self.close()

    async def wait_closed(self) -> None:
        """Serve until cancelled, and raise what stops the clock."""
        await self._ticking

    async def catch_up(self) -> None:
        """Move the simulated clock to the real time, and show what the bot has done since."""
        async with self.lock:
            behind = time.time() + self.ahead - self.env.now().timestamp()
            await self.env.advance_time(max(behind, 0))
            self._show_news()

    async def _keep_time(self) -> None:
        while True:
            await self.catch_up()
            await asyncio.sleep(_TICK_SECONDS)

    def _show_news(self, except_on: _Page | None = None) -> None:
        if len(self.env.backend.http_requests) > self._requests_shown:
            self._requests_shown = len(self.env.backend.http_requests)
            for tab in list(self._pages.values()):
                if tab is not self._python and tab is not except_on:
                    self._publish(tab, reason="refresh")

    def _places(self, person: simcord.MemberActor) -> dict[int, simcord.ChannelHandle]:
        """The channel, and then the threads that this person may open, newest first."""
        places = [self._home, *reversed(self._home.threads)]
        return {
            place.id: place
            for place in places
            if can_access_channel(self.env, place.id, person, history=True)
        }

    def open_tab(self, person: str, place: str) -> dict[str, Any]:
        people = {str(number): each for number, each in enumerate(self.viewers, 1)}
        self.channel = self._home
        tab = self._open_page(people.get(person, self.viewers[0]).id)
        tab.target_id = tab.window_end_id = None
        tab.channel_id = 0
        self._move(tab, place or str(self._opens_on.id))
        return self._page_payload(tab)

    def _move(self, tab: _Page, place: str) -> None:
        """Show this channel or thread in the tab. If the thread has gone, show the channel."""
        wanted = {str(each): each for each in self._places(tab.viewer)}.get(place, self._home.id)
        if wanted != tab.channel_id:
            tab.channel_id, tab.generation = wanted, tab.generation + 1
            tab.window_end_id = tab.modal = tab.modal_handle = None
            self._reset_queries(tab)
            self._publish(tab, reason="navigation")

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self.lock:
            tab = self._get_page(context_id)
            self.channel = self._places(tab.viewer).get(tab.channel_id, self._home)
            revision = tab.revision
            # simcord would drop the action if anything had changed since the tab last looked.
            current = {**body, "published_revision": revision, "generation": tab.generation}
            answer = await super()._action(context_id, current)
            self._show_news(except_on=tab if tab.revision > revision else None)
            return answer

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        self._advance_presentation_time()
        super()._publish(page, reason=reason)
        page.snapshot["places"] = [
            self._listed(each, page) for each in self._places(page.viewer).values()
        ]
        for name, file in page.assets.items():
            if file.digest:
                data = self._blobs[file.digest].data
                self._files[name] = file.contentType, data, file.filename
                if data.startswith(b"\x89PNG"):
                    # With its size known, a picture has its room before it arrives.
                    file.width, file.height = struct.unpack(">II", data[16:24])
                    file.validated = True

    def _listed(self, place: simcord.ChannelHandle, tab: _Page) -> dict[str, Any]:
        person = tab.viewer.id
        shown = [m for m in self.env.backend.messages[place.id].values() if m.visible_to(person)]
        return {
            "id": str(place.id),
            "name": place.name,
            "newest": str(max((m.id for m in shown), default=0)),
            "ping": str(max((m.id for m in shown if person in m.mention_user_ids), default=0)),
        }

    def _filter_dependencies(self, page: _Page, payload: dict[str, Any]) -> bool:
        """A tab shows what its person could see when it was last published. simcord would take
        out a picture that the bot has replaced since, and leave its alt text."""
        return False

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **_: Any
    ) -> tuple[str, bytes, str]:
        """simcord would check each picture in another process, which a busy machine times out."""
        self._get_page(context_id)
        if asset_id not in self._files:
            raise SetupError("asset is unavailable")
        return self._files[asset_id]


def _control_key(scope: str, control: Mapping[str, Any], path: str) -> str | None:
    """simcord knows a message's buttons and menus by their positions. A late tap would then hit
    another button, and a menu would show what was chosen in the one that stood there before."""
    if not scope.startswith("message:") or "custom_id" not in control:
        return _key_by_position(scope, control, path)
    options = [(o["value"], o["label"], bool(o.get("default"))) for o in control.get("options", [])]
    chosen = [str(each["id"]) for each in control.get("default_values", [])]
    content = repr((control["custom_id"], options, chosen))
    return f"{scope}:component:{sha256(content.encode()).hexdigest()}"


def _tapped_key(control: Mapping[str, Any], path: str, message_id: int) -> str | None:
    return _control_key(f"message:{message_id}", control, path)


class _Server(PreviewServer):
    preview: LivePage
    _STATIC_FILES: ClassVar = PreviewServer._STATIC_FILES | {path: path for path in _OWN_FILES}

    async def _static(self, request: web.Request) -> web.Response:
        if kind := _OWN_FILES.get(request.path):
            text = files(__package__).joinpath(request.path[1:]).read_text(encoding="utf-8")
            return web.Response(text=text, content_type=kind, headers=self._SECURITY_HEADERS)
        answer: web.Response = await super()._static(request)
        if request.path == "/":
            html = (answer.text or "").replace("SimCord Preview", "Rummy Bot")
            answer.text = html.replace("</head>", _ADDITIONS)
        elif request.path.startswith("/fonts/"):
            answer.headers["Cache-Control"] = "max-age=86400"
        return answer

    async def _pages(self, request: web.Request) -> web.Response:
        if not self._authorized(request):
            raise web.HTTPUnauthorized
        says = request.headers.get
        if (zone := says("X-Demo-Timezone", "")) in available_timezones():
            self.preview.timezone = zone
        async with self.preview.lock:
            state = self.preview.open_tab(says("X-Demo-Person", ""), says("X-Demo-Place", ""))
        return web.json_response(state, headers=self._SECURITY_HEADERS)

    async def _state(self, request: web.Request) -> Any:
        tab = self.preview._pages.get(request.headers.get("X-Simcord-Context", ""))
        if tab and self._authorized(request) and (place := request.headers.get("X-Demo-Place")):
            self.preview._move(tab, place)
        return await super()._state(request)
