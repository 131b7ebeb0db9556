"""The websocket side: shards, heartbeats, resuming and compression."""

import asyncio
import contextlib
import json
import time
import zlib
from collections import deque

from aiohttp import WSMsgType, web

from tests.loopback.wire import BOT_ID, BOT_USER, snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID, HELLO, ACK = 0, 1, 2, 6, 7, 9, 10, 11
REPLAYABLE = 1000  # events; a session that has missed more must identify again


class Connection:
    def __init__(self, discord, request, socket):
        self._discord = discord
        self.transport = request.transport
        self._socket = socket
        self._outbox = asyncio.Queue()
        self.flowing = asyncio.Event()
        self.flowing.set()
        # Any other compression gets plain text frames, which discord.py reads just as well.
        wanted = request.query.get("compress") == "zlib-stream"
        self._zlib = zlib.compressobj(1) if wanted else None

    def send(self, op, data=None):
        self.send_text(json.dumps({"op": op, "d": data, "s": None, "t": None}))

    def send_text(self, text):
        if self._outbox.qsize() > 10 * REPLAYABLE:
            self.transport.abort()  # Discord too hangs up on a client that has stopped reading
        else:
            self._outbox.put_nowait((time.monotonic() + self._discord.round_trip / 2, text))

    async def write_forever(self):
        with contextlib.suppress(ConnectionError):
            while True:
                arrival, text = await self._outbox.get()
                await self.flowing.wait()
                if (wait := arrival - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                if self._zlib:
                    packed = self._zlib.compress(text.encode()) + self._zlib.flush(
                        zlib.Z_SYNC_FLUSH
                    )
                    await self._socket.send_bytes(packed)
                else:
                    await self._socket.send_str(text)


class Session:
    def __init__(self, connection, shard):
        self.id = str(snowflake())
        self.connection = connection
        self.shard = shard  # its number and the count
        self.sequence = 0
        self.sent = deque(maxlen=REPLAYABLE)

    def serves(self, server_id):
        number, count = self.shard
        return ((server_id or 0) >> 22) % count == number

    def dispatch(self, event, data):
        self.sequence += 1
        text = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append(text)
        if self.connection:
            self.connection.send_text(text)


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        self._sessions = {}
        self._connections = set()

    @property
    def shards(self):
        """The numbers of the shards that are connected."""
        return {session.shard[0] for session in self._sessions.values() if session.connection}

    def dispatch(self, server_id, event, data):
        """Sends an event to its server's shard, or to shard 0. With no session, it is lost."""
        for session in self._sessions.values():
            if session.serves(server_id):
                session.dispatch(event, data)

    def drop(self, shard=None, *, resumable=True):
        """Cuts the connection of one shard or all. Unless resumable, missed events are lost."""
        for session in list(self._sessions.values()):
            if shard in (None, session.shard[0]):
                if session.connection:
                    session.connection.transport.abort()
                    session.connection = None
                if not resumable:
                    del self._sessions[session.id]

    def fall_silent(self, silent=True):
        """The open connections hold back all that they would send, and don't close."""
        for connection in self._connections:
            connection.flowing.clear() if silent else connection.flowing.set()

    def ask_to_reconnect(self):
        for connection in self._connections:
            connection.send(RECONNECT)

    def close(self):
        for connection in self._connections:
            connection.transport.abort()

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        connection = Connection(self._discord, request, socket)
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write_forever())
        connection.send(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    break
                if code := self._receive(connection, json.loads(frame.data)):
                    await socket.close(code=code)
        finally:
            writer.cancel()
            self._connections.discard(connection)
            for session in self._sessions.values():
                if session.connection is connection:
                    session.connection = None
        return socket

    def _receive(self, connection, frame):
        """Returns the code to close with, if any."""
        op, data = frame["op"], frame.get("d")
        if op == HEARTBEAT:
            connection.send(ACK)
        elif op in (IDENTIFY, RESUME) and data["token"] != self._discord.token:
            return 4004
        elif op == IDENTIFY:
            self._identify(connection, tuple(data.get("shard", (0, 1))))
        elif op == RESUME:
            self._resume(connection, data)
        return None

    def _identify(self, connection, shard):
        self._sessions = {
            key: old for key, old in self._sessions.items() if old.connection or old.shard != shard
        }
        session = Session(connection, shard)
        self._sessions[session.id] = session
        self._discord.counts["identifies"] += 1
        servers = [s for s in self._discord.servers.values() if s.has_bot and session.serves(s.id)]
        ready = {
            "v": 10,
            "user": BOT_USER,
            "application": {"id": str(BOT_ID), "flags": 0},
            "session_id": session.id,
            "resume_gateway_url": self._discord.gateway_url,
            "shard": shard,
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
        }
        session.dispatch("READY", ready)
        for server in servers:
            session.dispatch("GUILD_CREATE", server.full_json() | {"unavailable": False})

    def _resume(self, connection, data):
        session = self._sessions.get(data["session_id"])
        missed = session and session.sequence - (data["seq"] or 0)
        if not session or missed > len(session.sent):
            connection.send(INVALID, False)
            return
        self._discord.counts["resumes"] += 1
        session.connection = connection
        for text in list(session.sent)[len(session.sent) - missed :]:
            connection.send_text(text)
        session.dispatch("RESUMED", {})
