"""The routes for an application's own emojis."""

import base64
import re

from tests.loopback.routes import route
from tests.loopback.wire import ApiError, demand, snowflake

MOST_BYTES = 256 * 1024


@route("GET /applications/{app}/emojis")
def read_emojis(call):
    return {"items": list(call.discord.emojis.values())}


@route("POST /applications/{app}/emojis")
def make_emoji(call):
    emojis, name = call.discord.emojis, call.body["name"]
    kind, _, data = call.body["image"].partition(",")
    demand(re.fullmatch(r"\w{2,32}", name, re.ASCII), "a name of 2 to 32 letters")
    demand(all(each["name"] != name for each in emojis.values()), "the name is taken")
    demand(kind == "data:image/png;base64", "the stand-in knows only PNG")
    demand(len(base64.b64decode(data)) <= MOST_BYTES, "an emoji of at most 256 KiB")
    emoji_id = str(snowflake())
    emojis[emoji_id] = {"id": emoji_id, "name": name, "roles": [], "available": True}
    return emojis[emoji_id]


@route("DELETE /applications/{app}/emojis/{emoji}")
def delete_emoji(call):
    if not call.discord.emojis.pop(call.path["emoji"], None):
        raise ApiError(10014)
