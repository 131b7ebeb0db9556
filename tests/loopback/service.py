"""The stand-in itself: its state, and the path of a request through limits and faults."""

import asyncio
import contextlib
import json
import math
import os
import re
import time
import traceback
from collections import Counter, OrderedDict, deque
from dataclasses import dataclass

from aiohttp import web

from tests.loopback import routes
from tests.loopback.faults import Faults
from tests.loopback.gateway import Gateway
from tests.loopback.messages import Upload
from tests.loopback.people import Person
from tests.loopback.places import Server
from tests.loopback.wire import TOKEN, ApiError, RateLimited, snowflake

KEPT_REQUESTS = 20_000
KEPT_THREADS = 5_000  # beyond that, the one that has been quiet for longest is deleted
KEPT_INTERACTIONS = 100_000  # 15 minutes at 100 taps a second

# discord.py wants exactly this content type, and takes a 429 without Via for a ban.
HEADERS = {"Content-Type": "application/json", "Via": "1.1 google"}
ROOMY_BUCKET = {
    "X-RateLimit-Limit": "5",
    "X-RateLimit-Remaining": "4",
    "X-RateLimit-Reset-After": "1",
}


@dataclass(slots=True)
class Request:
    at: float
    route: str  # such as "POST /channels/{channel}/messages"
    path: str
    uploads: int = 0
    status: int | None = None  # None while unanswered, and if it never was
    code: int | None = None  # Discord's error code
    detail: str | None = None
    fault: str | None = None


class Loopback:
    """Every setting can be changed while it runs.

    `counts` has "requests", "global" (those that count against the limit), "uploads",
    "uploaded bytes", "interactions", "faults", "identifies", "resumes", "repeated nonces",
    "replies to nothing" (public follow-ups to a private answer), and an entry for each route, each
    HTTP status and each error code. Leaving the context fails if a route was unknown, the stand-in
    broke, a Components V2 message pinged, or a body did not fit the OpenAPI description.
    """

    def __init__(
        self,
        *,
        seed=0,
        shards=1,
        global_limit=None,
        deadline=3.0,
        token_lifetime=900.0,
        round_trip=0.0,
        kept_files="listed",
        refusal_is_final=False,
        channel_limit=None,
        keep_pictures=False,
    ):
        self.token = TOKEN
        self.shards = shards
        self.global_limit = global_limit  # requests a second; Discord's is 50
        self.deadline = deadline
        self.token_lifetime = token_lifetime
        self.round_trip = round_trip  # seconds; half of it delays each request, answer and event
        self.kept_files = kept_files  # which an edit keeps: "all", those "listed", or "none"
        self.refusal_is_final = refusal_is_final  # a refused first response can't be made again
        self.channel_limit = channel_limit  # (requests, seconds) for one route in one channel
        self.editable_for = 3600.0  # seconds after which a channel's message refuses edits
        self.most_threads = 1000  # that are active on one server
        self.thread_limit = None  # (threads, seconds) that one server may make
        self.largest_upload = 10 << 20  # bytes
        self.keep_pictures = keep_pictures
        self._banned_until = 0
        self.faults = Faults(seed)
        self.gateway = Gateway(self)
        self.counts = Counter()
        self.log = deque(maxlen=KEPT_REQUESTS)
        self.problems = deque(maxlen=20)
        self.commands = []
        self.emojis = {}  # by id, as a string
        self.servers = {}
        self.channels = {}
        self.people = {}
        self.interactions = OrderedDict()  # by token
        self.nonces = OrderedDict()
        self._buckets = {}  # the end of the window and the requests in it, by route and channel
        self._window_end = self._window_used = 0
        self._closing = asyncio.Event()
        self._openapi = None
        if path := os.environ.get("DISCORD_OPENAPI"):
            from tests.loopback import openapi  # jsonschema is slow to import

            self._openapi = openapi.load(path)

    async def __aenter__(self):
        self._runner = web.ServerRunner(
            web.Server(self._serve, access_log=None), shutdown_timeout=1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.gateway_url = self.url.replace("http", "ws") + "/"
        return self

    async def __aexit__(self, *_):
        self._closing.set()
        self.gateway.close()
        await self._runner.cleanup()
        if self.problems:
            raise AssertionError("\n".join(self.problems))

    def ban(self, seconds):
        """Cloudflare answers every request with a page of its own, which `counts` as "banned"."""
        self._banned_until = time.monotonic() + seconds

    def server(self, name="Card room", *, shard=None, locale="en-US", community=False):
        """A server with the bot and a #general. Servers take turns at the shards unless told.

        Only a Community server reports its `locale`.
        """
        locale = locale if community else "en-US"
        shard = len(self.servers) % self.shards if shard is None else shard
        server_id = snowflake()
        server_id -= ((server_id >> 22) - shard) % self.shards << 22
        server = self.servers[server_id] = Server(self, name, server_id, locale)
        server.add_bot()
        return server

    def person(self, name, *, locale="en-US"):
        """Someone on no server, looking at their DM with the bot."""
        person = Person(self, name, locale)
        self.people[person.id] = person
        return person

    def kill_tokens(self, person=None, *, status=401):
        """Kills the tokens given out so far, of one person or of all."""
        for interaction in self.interactions.values():
            if person in (None, interaction.person):
                interaction.kill_token(status)

    def requests(self, route="", **fields):
        """The logged requests whose route has this pattern and whose fields are as given."""
        return [
            request
            for request in self.log
            if re.search(route, request.route)
            and all(getattr(request, name) == value for name, value in fields.items())
        ]

    async def until(self, condition, within=5):
        """Waits for `condition()` to be true, and returns it."""
        end = time.monotonic() + within
        while not (result := condition()):
            if time.monotonic() > end:
                raise self.gave_up(f"{within} s")
            await asyncio.sleep(0.01)
        return result

    def gave_up(self, what):
        last = [f"  {r.route} {r.status} {r.code or ''} {r.detail or ''}" for r in self._last(6)]
        return TimeoutError("\n".join([f"Waited in vain for {what}. The last requests:", *last]))

    def remember(self, interaction):
        self.counts["interactions"] += 1
        self.interactions[interaction.token] = interaction
        if len(self.interactions) > KEPT_INTERACTIONS:
            self.interactions.popitem(last=False)

    def make_room_for_a_thread(self):
        if len(self.channels) >= KEPT_THREADS:
            threads = [channel for channel in self.channels.values() if channel.is_thread]
            if len(threads) >= KEPT_THREADS:
                min(threads, key=lambda thread: thread.changed_at).delete()

    def _last(self, count):
        return [self.log[index] for index in range(-min(count, len(self.log)), 0)]

    async def _serve(self, request):
        if request.path == "/":
            return await self.gateway.serve(request)
        try:
            raw = await request.content.read()
        except (ConnectionError, web.RequestPayloadError):  # the bot was killed in mid-request
            return _hang_up(request)
        await self._travel()
        route, handler, ids = routes.find(request.method, request.path)
        entry = Request(time.monotonic(), route, request.path)
        self.log.append(entry)
        self.counts.update(("requests", route))
        try:
            body, uploads = self._parse(request, raw)
            entry.uploads = len(uploads)
            if handler is None:
                raise NotImplementedError(f"the stand-in has no route {route}")
            if self._openapi and (objection := self._openapi.objection(route, body)):
                self.problems.append(f"{route} does not fit the OpenAPI description: {objection}")
            call = routes.Call(self, ids, request.query, body, uploads)
            response = await self._answer(request, entry, handler, call)
        except Exception:
            self.problems.append(f"{route}: {traceback.format_exc()}")
            response = _json(501, {"code": 0, "message": "The stand-in failed"})
        if response is None:
            return _hang_up(request)
        entry.status = response.status
        self.counts[response.status] += 1
        await self._travel()
        return response

    async def _travel(self):
        if self.round_trip:
            await asyncio.sleep(self.round_trip / 2)

    async def _answer(self, request, entry, handler, call):
        """The response, or None to hang up."""
        if (left := self._banned_until - time.monotonic()) > 0:
            self.counts["banned"] += 1
            headers = {"Retry-After": str(math.ceil(left))}
            return web.Response(status=429, text="error code: 1015", headers=headers)
        if "token" not in call.path:
            self.counts["global"] += 1
            if request.headers.get("Authorization") != f"Bot {self.token}":
                return _json(401, ApiError(0).body)
            if wait := self._wait_for_global_limit():
                return _rate_limited(wait, is_global=True)
        elif (tap := self.interactions.get(call.path["token"])) and tap.updated_at is None:
            tap.requests += 1
        fault, seconds, status = self.faults.draw(entry.route)
        if fault:
            entry.fault = fault
            self.counts["faults"] += 1
        if fault in ("delay", "hang"):
            await self._pause(seconds)
        if fault == "rate_limit":
            return _rate_limited(seconds, is_global=False)
        if fault == "drop_gateway":
            self.gateway.drop()
        response = None if fault in ("error", "hang", "drop") else self._run(entry, handler, call)
        if fault == "delay_after":
            await self._pause(seconds)
        if fault in ("error", "error_after"):
            return _json(status, {"code": 0, "message": f"{status}: a failure was asked for"})
        return None if fault == "drop_after" else response

    def _run(self, entry, handler, call):
        try:
            if any(upload.size > self.largest_upload for upload in call.uploads):
                raise ApiError(40005)
            bucket = self._bucket(entry.route, call)
            answer = handler(call)
        except RateLimited as limit:
            return _rate_limited(limit.seconds, is_global=False)
        except ApiError as error:
            entry.code, entry.detail = error.code, error.detail
            self.counts[error.code] += 1
            return _json(error.status, error.body)
        if answer is None:
            return web.Response(status=204, headers=bucket)
        return _json(200, answer, bucket)

    def _bucket(self, route, call):
        """Counts a request against its limit, and gives the headers that tell of it."""
        limit, key = self.channel_limit, (route, call.path.get("channel"))
        if self.thread_limit and route.endswith("/threads"):
            limit, key = self.thread_limit, ("threads", call.channel().server.id)
        if not (limit and key[1]):
            return ROOMY_BUCKET
        (most, seconds), now = limit, time.monotonic()
        end, used = self._buckets.get(key, (0, 0))
        if now >= end:
            end, used = now + seconds, 0
        if used >= most:
            raise RateLimited(end - now)
        self._buckets[key] = end, used + 1
        return {
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(most - used - 1),
            "X-RateLimit-Reset-After": f"{end - now:.3f}",
        }

    async def _pause(self, seconds):
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._closing.wait(), seconds)

    def _wait_for_global_limit(self):
        if self.global_limit is None:
            return 0
        now = time.monotonic()
        if now >= self._window_end:
            self._window_end, self._window_used = now + 1, 0
        self._window_used += 1
        return self._window_end - now if self._window_used > self.global_limit else 0

    def _parse(self, request, raw):
        """The JSON and the files. aiohttp's streaming multipart reader costs far more than this."""
        kind, _, boundary = request.headers.get("Content-Type", "").partition("; boundary=")
        if kind != "multipart/form-data":
            return json.loads(raw) if raw else None, []
        body, uploads = {}, []
        for part in (b"\r\n" + raw).split(b"\r\n--" + boundary.strip('"').encode())[1:-1]:
            head, _, data = part.partition(b"\r\n\r\n")
            if b'name="payload_json"' in head:
                body = json.loads(data)
                continue
            name = re.search(rb'filename="([^"]*)"', head)[1].decode()
            kept = self.keep_pictures or not name.endswith(".png")
            uploads.append(Upload(name, len(data), data if kept else None))
            self.counts["uploads"] += 1
            self.counts["uploaded bytes"] += len(data)
        return body, uploads


def _json(status, body, headers=None):
    data = json.dumps(body).encode()
    return web.Response(status=status, body=data, headers=HEADERS | (headers or {}))


def _rate_limited(seconds, *, is_global):
    wait = math.ceil(seconds * 1000) / 1000
    headers = {"Retry-After": str(math.ceil(wait))}
    if is_global:
        headers |= {"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"}
    else:
        headers |= ROOMY_BUCKET | {
            "X-RateLimit-Remaining": "0",
            "X-RateLimit-Reset-After": str(wait),
            "X-RateLimit-Scope": "user",
        }
    body = {"message": "You are being rate limited.", "retry_after": wait, "global": is_global}
    return _json(429, body, headers)


def _hang_up(request):
    if request.transport:
        request.transport.abort()
    return web.Response()
