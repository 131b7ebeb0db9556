"""A stand-in for Discord on 127.0.0.1, for trying the real process over real sockets.

    async with Loopback() as discord, BotProcess(discord) as bot:
        server = discord.server()
        ann = server.member("Ann")
        await ann.slash("rummy solo", mode="gin")
        ann.go(await discord.until(lambda: server.threads and server.threads[-1]))
        await ann.sees("My hand")
        await ann.click("My hand")
        discord.faults.add("error", "PATCH /webhooks", times=1)
        await bot.restart()

Set DISCORD_OPENAPI to the path of Discord's openapi.json to check every request body against it.
"""

from tests.loopback import emojis, scheduled_events  # noqa: F401  (they add their routes)
from tests.loopback.interactions import Interaction
from tests.loopback.messages import Control, Message
from tests.loopback.people import Person
from tests.loopback.places import Channel, Server
from tests.loopback.process import BotProcess
from tests.loopback.service import Loopback

__all__ = [
    "BotProcess",
    "Channel",
    "Control",
    "Interaction",
    "Loopback",
    "Message",
    "Person",
    "Server",
]
