"""The routes for a server's scheduled events, of which the bot makes only external ones."""

import time
from datetime import datetime

from tests.loopback.routes import route
from tests.loopback.wire import BOT_ID, ApiError, bits, demand, snowflake

EXTERNAL, SCHEDULED = 3, 1


def _server_allowing(call, *any_of):
    server = call.server()
    if not server.permissions(BOT_ID) & bits(*any_of):
        raise ApiError(50013)
    return server


@route("GET /guilds/{guild}/scheduled-events")
def read_events(call):
    return list(call.server().events.values())


@route("POST /guilds/{guild}/scheduled-events")
def make_event(call):
    server, body = _server_allowing(call, "create_events"), call.body
    call.name()
    demand(body["entity_type"] == EXTERNAL, "the stand-in knows only external events")
    demand(1 <= len(body["entity_metadata"]["location"]) <= 100, "a location of 1 to 100")
    start, end = (datetime.fromisoformat(body[f"scheduled_{at}_time"]) for at in ("start", "end"))
    demand(time.time() < start.timestamp() < end.timestamp(), "an event must lie in the future")
    event_id = snowflake()
    ids = {"id": str(event_id), "guild_id": str(server.id), "creator_id": str(BOT_ID)}
    server.events[event_id] = {"channel_id": None, "status": SCHEDULED} | body | ids
    return server.events[event_id]


@route("DELETE /guilds/{guild}/scheduled-events/{event}")
def delete_event(call):
    server = _server_allowing(call, "create_events", "manage_events")
    if not server.events.pop(int(call.path["event"]), None):
        raise ApiError(10070)
