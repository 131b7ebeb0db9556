import discord
import pytest
from simcord import ChannelHandle


@pytest.fixture
async def pair(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob)
    return ann, bob


async def tap_voice(person):
    return await person.tap("Voice", await person.tap("More", person.public()[-1]))


def voice_channels(room):
    return room.env.bot.get_guild(room.server.id).voice_channels


def handle(room, channel) -> ChannelHandle:
    return room.server.channels[channel.name]


async def test_one_channel_is_made_and_removed_once_the_match_is_over_and_it_is_empty(room, pair):
    ann, bob = pair
    await tap_voice(ann)
    (channel,) = voice_channels(room)
    assert channel.mention in (await bob.slash("voice")).text
    await bob.member.join_voice(handle(room, channel))
    for person in pair:
        await person.slash("end")
    await room.simulation.restart()
    assert len(voice_channels(room)) == 1
    await bob.member.leave_voice()
    assert not voice_channels(room)


async def test_the_players_own_channel_is_linked_and_never_removed(room, pair):
    lounge = room.server.create_voice_channel("Lounge")
    await pair[1].member.join_voice(lounge)
    assert lounge.mention in (await tap_voice(pair[0])).text
    for person in pair:
        await person.slash("end")
    await pair[1].member.leave_voice()
    assert [channel.name for channel in voice_channels(room)] == ["Lounge"]


async def test_a_private_tables_channel_is_for_its_players_late_ones_too(room):
    ann, bob, eve = (room.person(name) for name in ("Ann", "Bob", "Eve"))
    await ann.slash("new", private=True)
    await ann.slash("voice")
    await bob.slash("join", code=(await room.table()).code)
    await bob.slash("voice")
    (channel,) = voice_channels(room)
    assert [sees(room, person, channel) for person in (ann, bob, eve)] == [True, True, False]


async def test_the_channel_is_as_visible_as_the_tables(room):
    ann, eve = room.person("Ann"), room.person("Eve")
    hidden = {eve.member: discord.PermissionOverwrite(view_channel=False)}
    await ann.go(room.server.create_text_channel("staff", overwrites=hidden)).slash("new")
    await ann.slash("voice")
    (channel,) = voice_channels(room)
    assert [sees(room, person, channel) for person in (ann, eve)] == [True, False]


def sees(room, person, channel):
    has = room.env.backend.compute_permissions(room.server.id, person.id, channel.id)
    return discord.Permissions(has).view_channel


async def test_without_the_permission_it_is_named_and_the_game_goes_on(room, pair):
    guild = room.env.bot.get_guild(room.server.id)
    for role in guild.me.roles:
        stored = room.env.backend.get_guild(guild.id).roles[role.id]
        stored.permissions &= ~discord.Permissions(manage_channels=True, administrator=True).value
    await room.simulation.restart()
    assert "**Manage Channels**" in (await tap_voice(pair[0])).text
    await room.play_turn(await room.on_turn(*pair))
    assert not voice_channels(room)
