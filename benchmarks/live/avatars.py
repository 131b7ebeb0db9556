"""A stand-in for Discord's picture server, which gives every person an avatar of their own."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

from aiohttp import web
from PIL import Image

from renderers.avatars import THUMBNAIL
from renderers.pictures import encode


async def _avatar(request: web.BaseRequest) -> web.Response:
    """Blurred noise has about as much detail as a photo."""
    noise = Image.frombytes("RGB", (16, 16), Random(request.path).randbytes(16 * 16 * 3))
    return web.Response(body=encode(noise.resize((THUMBNAIL, THUMBNAIL))), content_type="image/png")


@asynccontextmanager
async def avatar_server() -> AsyncIterator[str]:
    """Gives the address for the bot's `LOOPBACK_PICTURES`."""
    runner = web.ServerRunner(web.Server(_avatar, access_log=None), shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
