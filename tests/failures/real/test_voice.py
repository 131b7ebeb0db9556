"""Voice channels, and channels that are hidden from the bot."""

import pytest

from cogs.framework.permissions import invite_link
from tests.failures.stage import Game, answered, words
from tests.loopback.wire import BOT_ID, CATEGORY, VOICE, bits

pytestmark = pytest.mark.asyncio(loop_scope="session")

MAKE = "POST /guilds/{guild}/channels"
ENTER = bits("view_channel", "connect")


def member(person, allow=(), deny=()):
    return {"id": person.id, "type": 1, "allow": bits(*allow), "deny": bits(*deny)}


def enters(person, channel):
    return channel.permissions(person.id) & ENTER == ENTER


async def lobby(stage, server, *people, **options):
    await answered(people[0].slash("rummy new", **options))
    game = Game(stage, server.threads[-1], people)
    people[0].go(game.thread)
    for person in people[1:]:
        await join(game, person)
    return game


async def join(game, person):
    await answered(person.slash("rummy join", code=game.column("code")))


async def voice(game):
    return (await answered(game.host.slash("rummy voice"))).text


def in_category(server, *overwrites, own=None):
    category = server.channel("Games", CATEGORY, overwrites=overwrites)
    return server.channel("cards", parent_id=category.id, overwrites=own or overwrites)


async def test_a_private_channel_keeps_its_categorys_settings_and_admits_a_latecomer(stage):
    server = stage.discord.server()
    ann, bob, eve = (server.member(name) for name in ("Ann", "Bob", "Eve"))
    cards = in_category(
        server,
        member(ann, deny=["connect"]),
        member(bob, deny=["speak", "priority_speaker"]),  # the bot doesn't hold the latter
        member(eve, allow=["view_channel"]),
    )
    game = await lobby(stage, server, ann.go(cards), private=True)
    await voice(game)
    [channel] = server.voice_channels
    assert [enters(person, channel) for person in (ann, bob, eve)] == [True, False, False]

    await join(game, bob)

    await stage.until(lambda: enters(bob, channel))
    assert (channel.parent_id, enters(eve, channel)) == (cards.parent_id, False)
    assert not channel.permissions(bob.id) & bits("speak")
    assert len(stage.discord.requests("PUT /channels/{channel}/permissions")) == 1


@pytest.mark.parametrize("granted", [True, False])
async def test_what_a_category_says_about_speaking_holds_in_a_private_channel(stage, granted):
    server = stage.discord.server()
    ann, speak = server.member("Ann"), bits("speak")
    if granted:
        server.deny("speak")
    everyone = {"id": server.id, "type": 0, "allow" if granted else "deny": speak}
    cards = in_category(server, everyone)

    await voice(await lobby(stage, server, ann.go(cards), private=True))

    [channel] = server.voice_channels
    _, allowed, denied = channel.overwrites[server.id]
    assert (allowed & speak, denied & speak) == ((speak, 0) if granted else (0, speak))
    assert (enters(ann, channel), enters(server.member("Eve"), channel)) == (True, False)


async def test_a_public_channel_takes_all_of_its_category_with_no_need_to_manage_roles(stage):
    server = stage.discord.server()
    server.deny("manage_roles")
    ann, eve = server.member("Ann"), server.member("Eve")
    cards = in_category(server, member(eve, deny=["view_channel", "priority_speaker"]))

    await voice(await lobby(stage, server, ann.go(cards)))

    assert [channel.overwrites for channel in server.voice_channels] == [cards.overwrites]


async def test_a_channel_is_seen_by_those_who_see_the_table_whatever_the_category_says(stage):
    server = stage.discord.server()
    ann, bob, eve = (server.member(name) for name in ("Ann", "Bob", "Eve"))
    theirs = member(bob, deny=["view_channel", "speak"])
    cards = in_category(server, theirs, own=[member(eve, deny=["view_channel"])])

    await voice(await lobby(stage, server, ann.go(cards)))

    [channel] = server.voice_channels
    assert [enters(person, channel) for person in (ann, bob, eve)] == [True, True, False]
    assert not channel.permissions(bob.id) & bits("speak")


@pytest.mark.parametrize("denied", ["view_channel", "connect"])
async def test_a_channel_that_a_player_cannot_enter_is_not_linked(stage, denied):
    game = await stage.pair()
    ann, bob = game.people
    staff = game.server.channel("Staff", VOICE, overwrites=[member(bob, deny=[denied])])
    ann.join_voice(staff)

    said = await voice(game)

    _, made = game.server.voice_channels
    assert f"<#{made.id}>" in said


async def test_a_voice_channel_hidden_from_the_bot_is_linked_only_with_everyone_in_it(stage):
    game = await stage.pair()
    no_bots = {"id": BOT_ID, "type": 1, "deny": bits("view_channel")}
    lounge = game.server.channel("Lounge", VOICE, overwrites=[no_bots])
    game.server.add_bot()  # the whole server again, as at a start
    game.host.join_voice(lounge)
    assert f"<#{lounge.id}>" not in await voice(game)

    game.people[1].join_voice(lounge)

    assert f"<#{lounge.id}>" in await voice(game)


async def test_nobody_is_blamed_for_a_channel_that_the_bot_cannot_see(stage):
    game = await stage.lobby("Ann", "Bob")
    game.server.general.deny("view_channel")

    answer = await answered(game.people[1].slash("rummy join", code=game.column("code")))

    assert "permission **View Channel**" in answer.text
    assert "**View Channel**" in await voice(game)


async def test_a_hidden_category_and_two_factor_authentication_are_named(stage):
    server = stage.discord.server()
    cards = in_category(server)
    game = await lobby(stage, server, server.member("Ann").go(cards))
    server.two_factor = True
    assert await voice(game) == words("refusal-two-factor")

    server.channels[cards.parent_id].deny("view_channel")
    assert await voice(game) == words("refusal-category-hidden")


async def test_a_channel_whose_answer_was_lost_is_used_and_no_other_is_touched(stage):
    game = await stage.solo()
    namesake = game.server.channel("Rommé · Ann", VOICE)
    stage.faults.add("drop_after", MAKE, times=1)
    assert await voice(game) == words("refusal-discord-failed")
    other = game.server.channel("Lounge", VOICE)

    said = await voice(game)

    [_, made, _] = game.server.voice_channels
    assert f"<#{made.id}>" in said
    await answered(game.host.slash("rummy end"))
    await stage.until(lambda: made.deleted)
    assert game.server.voice_channels == [namesake, other]


async def test_a_request_that_the_library_repeats_leaves_one_channel(stage):
    game = await stage.solo()
    stage.faults.add("error_after", MAKE, times=1, status=500)

    said = await voice(game)

    await stage.until(lambda: len(game.server.voice_channels) == 1)
    assert f"<#{game.server.voice_channels[0].id}>" in said


async def test_a_server_with_the_commands_and_no_bot_gets_the_invite_link(stage):
    server = stage.discord.server()
    server.remove_bot()

    answer = await answered(server.member("Ann").slash("rummy solo"))

    assert answer.text == words("bot-absent")
    assert [button.json["url"] for button in answer.buttons] == [invite_link(BOT_ID, server.id)]


async def test_a_crash_between_making_a_channel_and_storing_it_leaves_no_orphan(stage):
    game = await stage.solo()
    stage.faults.add("delay_after", MAKE, times=1, seconds=600)
    game.host.slash("rummy voice")
    [channel] = await stage.until(lambda: game.server.voice_channels)

    await stage.bot.kill()
    assert not stage.sql("SELECT 1 FROM voice_channels WHERE id = ?", channel.id)
    await stage.bot.start()

    await stage.until(lambda: stage.sql("SELECT 1 FROM voice_channels WHERE id = ?", channel.id))
    await answered(game.host.slash("rummy end"))
    await stage.until(lambda: channel.deleted)
