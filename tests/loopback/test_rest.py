import asyncio
import time

import aiohttp
import discord as dpy
import pytest

from tests.loopback import places
from tests.loopback.faults import MIXED, Faults
from tests.loopback.helpers import buttons, layout, picture, refusal
from tests.loopback.limits import check_message
from tests.loopback.wire import COMPONENTS_V2, ApiError


@pytest.fixture
async def general(bot, server):
    return bot.get_channel(server.general.id)


async def test_a_thread_can_be_archived_locked_and_deleted(discord, bot, server, general, ann):
    thread = await general.create_thread(name="Table", type=dpy.ChannelType.private_thread)
    table = await thread.send("table")
    place = server.threads[0]
    assert not ann.go(place).messages
    await thread.add_user(dpy.Object(ann.id))
    assert await ann.sees("table")

    place.archive()
    assert await refusal(table.edit(content="x")) == (400, 50083)
    await thread.send("wakes it")
    await table.edit(content="x")
    place.archive()
    await thread.edit(archived=False)
    ann.find("x").delete()
    assert await refusal(table.edit(content="y")) == (404, 10008)
    place.lock()
    assert await refusal(thread.send("x")) == (403, 160005)
    place.delete()
    assert await refusal(bot.fetch_channel(thread.id)) == (404, 10003)
    await discord.until(lambda: bot.get_channel(thread.id) is None)


async def test_the_bot_can_lose_permissions_members_and_servers(discord, bot, server, general, ann):
    await general.send(view=layout(buttons("Join")))
    server.deny("attach_files")
    assert await refusal(general.send(file=picture())) == (403, 50013)
    ann.click("Join")
    assert not (await bot.next()).app_permissions.attach_files
    assert not general.permissions_for(general.guild.me).attach_files
    server.general.deny("view_channel")
    assert await refusal(general.send("x")) == (403, 50001)

    assert (await general.guild.fetch_member(ann.id)).display_name == "Ann"
    server.remove(ann)
    assert await refusal(general.guild.fetch_member(ann.id)) == (404, 10007)
    server.remove_bot()
    await discord.until(lambda: not bot.guilds)
    assert [guild async for guild in bot.fetch_guilds()] == []


async def test_a_server_can_be_inspected_without_the_gateway(bot, server):
    [listed] = [guild async for guild in bot.fetch_guilds()]
    guild = await bot.fetch_guild(listed.id)
    [channel] = await guild.fetch_channels()
    assert len(await guild.fetch_roles()) == 4
    assert channel.permissions_for(await guild.fetch_member(bot.user.id)).attach_files


async def test_a_voice_channel_is_made_entered_and_deleted(discord, server, general, ann):
    guild = general.guild
    closed = {guild.default_role: dpy.PermissionOverwrite(connect=False)}
    voice = await guild.create_voice_channel("Table", overwrites=closed)
    assert await refusal(voice.delete()) == (403, 50013)
    await voice.set_permissions(guild.me, connect=True)
    ann.join_voice(server.voice_channels[0])
    await discord.until(lambda: ann.id in voice.voice_states)
    await voice.delete()
    assert not server.voice_channels


async def test_chat_arrives_without_its_words_and_is_forgotten_first(bot, server, general, ann):
    await general.send("table")
    heard = bot.wait_for("message", check=lambda message: message.author.id == ann.id, timeout=5)
    for _ in range(places.KEPT_MESSAGES + 5):
        ann.say("hello")
    assert (await heard).content == ""
    assert len(ann.messages) == places.KEPT_MESSAGES
    assert ann.find("table")


@pytest.mark.parametrize(
    ("fault", "error", "posted"),
    [
        ("error", dpy.DiscordServerError, 0),
        ("error_after", dpy.DiscordServerError, 1),
        ("drop", aiohttp.ClientError, 0),
        ("drop_after", aiohttp.ClientError, 1),
        ("hang", aiohttp.ClientError, 0),
    ],
)
async def test_a_failed_send_repeated_with_its_nonce_posts_once(
    discord, server, general, fault, error, posted
):
    discord.faults.add(fault, "POST /channels", times=1, status=503, seconds=0.01)
    with pytest.raises(error):
        await general.send("ping", nonce="once")
    assert len(server.general.messages) == posted
    await general.send("ping", nonce="once")
    assert len(server.general.messages) == 1


async def test_discord_py_waits_out_a_rate_limit(discord, general):
    discord.faults.add("rate_limit", times=1, seconds=0.01)
    await general.send("x")
    assert [request.status for request in discord.requests("POST /channels")] == [429, 200]


async def test_the_global_limit_spares_interactions(discord, bot, general, ann):
    await general.send(view=layout(buttons("Draw")))
    discord.global_limit = 0
    held = asyncio.create_task(general.send("held"))
    await discord.until(lambda: discord.counts[429])
    ann.click("Draw")
    await (await bot.next()).response.send_message("drawn")
    assert [message.text for message in ann.messages] == ["", "drawn"]
    held.cancel()


async def test_a_wrong_token_is_refused(discord):
    async with dpy.Client(intents=dpy.Intents.none()) as client:
        with pytest.raises(dpy.LoginFailure):
            await client.login("wrong")
    assert discord.counts[401] == 1


def test_the_same_seed_spoils_the_same_share_of_requests():
    def drawn():
        faults = Faults(seed=1)
        faults.add(MIXED, share=0.05)
        return [faults.draw("GET /users/@me")[0] for _ in range(2000)]

    assert drawn() == drawn()
    assert 70 < sum(map(bool, drawn())) < 130


def text(length):
    return {"type": 10, "content": "x" * length}


def row(*parts):
    return {"type": 1, "components": list(parts)}


def menu(options):
    listed = [{"label": "x", "value": str(number)} for number in range(options)]
    return row({"type": 3, "custom_id": "menu", "options": listed})


def button(custom_id):
    return {"type": 2, "label": "x", "custom_id": custom_id}


@pytest.mark.parametrize(
    ("most", "too_much"),
    [
        ([text(1)] * 40, [text(1)] * 41),
        ([text(2000), text(2000)], [text(2000), text(2001)]),
        ([menu(25)], [menu(26)]),
        ([row(button("a"), button("b"))], [row(button("a")), row(button("a"))]),
        ([row(*map(button, "abcde"))], [row(*map(button, "abcdef"))]),
        ([row(button("a" * 100))], [row(button("a" * 101))]),
    ],
)
def test_a_message_may_reach_a_limit_but_not_pass_it(most, too_much):
    check_message("", most, COMPONENTS_V2, has_more=False)
    with pytest.raises(ApiError, match="Invalid Form Body"):
        check_message("", too_much, COMPONENTS_V2, has_more=False)


async def test_a_round_trip_and_a_channels_limit_delay_posts(discord, bot, server):
    channel = bot.get_channel(server.general.id)
    discord.round_trip, discord.channel_limit = 0.1, (2, 0.5)
    began = time.monotonic()

    for text in "abc":
        await channel.send(text)

    first, _, third = discord.requests("POST /channels", status=200)
    assert first.at - began >= 0.05
    assert third.at - first.at >= 0.5
