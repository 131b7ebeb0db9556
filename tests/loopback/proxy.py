"""An HTTP proxy on the loopback interface, which leads to the stand-in and nowhere else."""

import asyncio
from contextlib import asynccontextmanager, suppress

import yarl


@asynccontextmanager
async def proxy_to(discord):
    """Gives the proxy's URL, and a buffer with all that clients have sent to it."""
    seen, relays = bytearray(), []

    async def copy(reader, writer, copied):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                copied.extend(data)
                writer.write(data)
        writer.close()

    async def relay(reader, writer):
        # The stand-in understands a request that names a whole URL, so bytes pass unchanged.
        relays.append(asyncio.current_task())
        answers, onward = await asyncio.open_connection("127.0.0.1", yarl.URL(discord.url).port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(copy(reader, onward, seen), copy(answers, writer, bytearray()))

    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    try:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", seen
    finally:
        server.close()
        for each in relays:
            each.cancel()
