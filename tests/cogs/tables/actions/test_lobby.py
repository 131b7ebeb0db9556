import discord
import pytest

from rummy_bot.engine.presets import PRESETS
from tests.cogs.quickly import played


@pytest.fixture
async def ann(room):
    ann = room.person("Ann")
    await ann.slash("new")
    return ann.go(room.thread)


def lobby(person):
    return next(shown for shown in person.public() if shown.button("Start"))


async def test_the_lobby_grows_as_people_join_and_shrinks_as_they_leave(room, ann):
    friends = [room.person(f"Friend {n}").go(room.thread) for n in range(6)]
    answers = [await friend.tap("Join") for friend in friends]
    assert "That table is full" in answers[-1].text
    await friends[0].tap("Leave", await friends[0].tap("More"))
    await ann.tap("Start")
    assert (await room.table()).options.seats == 5


async def test_only_the_host_sets_up_and_starts(room, ann):
    bob = room.person("Bob").go(room.thread)
    await bob.tap("Join")
    assert "Only the host, Ann" in (await bob.tap("Set up")).text
    assert "The host, Ann, starts" in (await bob.tap("Start")).text


async def test_everyone_sees_the_hosts_choices_and_they_are_the_next_defaults(room, ann):
    await ann.set_up("4 seats", "Hard", "Turn timer: a day", "The winner collects points")
    await ann.pick("Tapping", "Cut joker", "To 250 points")
    text = lobby(room.person("Bob").go(room.thread)).text
    for said in ("To 250 points", "The winner collects", "Tapping", "Cut joker", "a day", "Hard"):
        assert said in text
    chosen = (await room.table()).options
    await ann.go(room.channel).slash("new")
    assert (await room.table()).options == chosen


async def test_only_rules_that_apply_are_offered(room, ann):
    await ann.set_up("2 seats")
    assert "Tapping" not in await ann.options_in("House rules")
    await ann.choose("Gin Rummy")
    assert await ann.options_in("House rules") == {"Oklahoma"}
    lengths = {option["value"] for option in ann.panel.menus[1]["options"]}
    assert lengths == {"1", "3", "5", "10", "round", "to100", "to150", "to250"}


async def test_a_preset_keeps_the_length_unless_it_has_its_own(room, ann):
    await ann.set_up("Gin Rummy", "3 hands", "Oklahoma Gin")
    assert (await room.table()).rules == PRESETS["oklahoma"].changed({"most_hands": 3})
    await ann.pick("Rommé", "Traditional Rommé")
    assert (await room.table()).rules == PRESETS["traditional"]


async def test_a_form_of_another_game_changes_nothing(room, ann):
    await ann.tap("Set up")
    opened = await ann.open_form("House rules")
    await ann.choose("Basic Rummy")
    before = (await room.table()).rules
    await ann.member.submit_modal(opened, {"jokers": "6", "opening": "30", "hand_size": "14"})
    assert (await room.table()).rules == before


async def test_gin_is_refused_for_three(room, ann):
    for name in ("Bob", "Cat"):
        await room.person(name).go(room.thread).tap("Join")
    await ann.tap("Set up")
    assert "only 2 seats" in (await ann.choose("Gin Rummy")).text


async def test_names_and_the_trophy_stay_plain_text(room):
    eve = room.person("@everyone **x**")
    await eve.slash("new", mode="basic")
    await eve.go(room.thread).set_up("1 hand")
    await eve.fill("Seats & timer", trophy="@everyone **x** <@1> https://a.b")
    await eve.tap("Start")
    await played(room)
    said = "\n".join(shown.text for shown in eve.sees())
    assert "For the most tokens, @\u200beveryone \\*\\*x\\*\\*" in said
    for live in ("@everyone", "**x**", "<@1>", "https://a.b"):
        assert live not in said
    assert not any(shown.message.message.mention_everyone for shown in eve.sees())


async def test_solo_remembers_the_last_choices(room):
    ann = room.person("Ann")
    assert "/rummy learn" in (await ann.slash("solo", mode="basic", level="hard", opponents=4)).text
    first = (await room.table()).options
    await ann.slash("solo", mode="gin")
    assert "/rummy learn" not in (await ann.slash("solo", mode="basic")).text
    assert (await room.table()).options == first


@pytest.mark.parametrize(
    ("options", "answer"),
    [
        ({"mode": "gin", "opponents": 2}, "Gin Rummy has only 2 seats"),
        ({"mode": "gin", "preset": "beginner"}, "That preset is for Basic Rummy"),
    ],
)
async def test_solo_options_that_clash(room, options, answer):
    assert answer in (await room.person("Ann").slash("solo", **options)).text
    assert not room.channel.threads


async def test_a_missing_permission_is_named(room):
    denied = discord.PermissionOverwrite(create_public_threads=False, attach_files=False)
    channel = room.server.create_text_channel("strict", overwrites={room.env.bot.user: denied})
    answer = await room.person("Ann").go(channel).slash("solo")
    assert "**Create Public Threads** and **Attach Files**" in answer.text


async def test_one_game_to_a_thread(room, ann):
    assert "already being played here" in (await ann.slash("solo")).text


async def test_games_are_played_in_place_where_there_are_no_threads(room):
    forum = room.server.create_forum_channel("forum")
    with room.simulation.as_bot():
        await room.env.bot.get_channel(forum.id).create_thread(name="Cards", content="Tonight?")
    for channel in (forum.threads[0], room.server.create_voice_channel("Lounge")):
        ann = room.person("Ann").go(channel)
        await ann.slash("solo")
        await room.play_turn(ann)
        assert (await room.table(channel)).deal.turn_number >= 2


async def test_solo_works_in_a_dm(room):
    ann = room.person("Ann")
    ann.member, ann.channel = ann.member.user, ann.member.user.dm_channel
    await ann.member.slash("rummy solo")
    await room.play_turn(ann)
    assert (await room.table(ann.channel)).deal.turn_number >= 2
