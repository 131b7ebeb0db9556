import discord
import pytest

from rummy_bot.engine.levels import Level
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
    await friends[0].tap("Leave")
    await ann.tap("Start")
    assert (await room.table()).options.seats == 5


async def test_only_the_host_sets_up_and_starts(room, ann):
    bob = room.person("Bob").go(room.thread)
    await bob.tap("Join")
    assert "Only the host, Ann" in (await bob.tap("Set up")).text
    assert "The host, Ann, starts" in (await bob.tap("Start")).text


async def test_everyone_sees_the_hosts_choices_and_they_are_the_next_defaults(room, ann):
    await ann.tap("Set up")
    for label in ("4 seats", "Computers: Hard", "Turn timer: a day"):
        await ann.choose(label)
    await ann.tap("House rules")
    await ann.choose("The winner collects points")
    await ann.choose("Tapping", "Cut joker")
    text = lobby(room.person("Bob").go(room.thread)).text
    differences = [line for line in text.partition("except:")[2].splitlines() if line[:2] == "- "]
    assert (len(differences), "Off:" in text) == (4, False)
    for said in ("Standard rules, except:", "First to 100", "a day", "(Hard)"):
        assert said in text
    chosen = (await room.table()).options
    await ann.go(room.channel).slash("new")
    assert (await room.table()).options == chosen


async def test_only_rules_that_apply_are_offered(room, ann):
    def offered(page):
        return {option["value"] for menu in page.menus for option in menu["options"]}

    await ann.tap("Set up")
    await ann.choose("2 seats")
    assert "tapping" not in offered(await ann.tap("House rules"))
    await ann.tap("Back")
    await ann.choose("Gin Rummy")
    in_gin = offered(await ann.tap("House rules"))
    assert {"100", "150", "250", "target", "hand"} <= in_gin
    assert not in_gin & {"500", "round", "penalty", "must_use_pile"}


async def test_presets(room, ann):
    await ann.tap("Set up")
    await ann.choose("Traditional Rommé")
    assert (await room.table()).rules == PRESETS["traditional"]
    await ann.choose("Beginner")
    options = (await room.table()).options
    assert (options.rules, options.level) == (PRESETS["beginner"], Level.EASY)


async def test_gin_is_refused_for_three(room, ann):
    for name in ("Bob", "Cat"):
        await room.person(name).go(room.thread).tap("Join")
    await ann.tap("Set up")
    assert "only 2 seats" in (await ann.choose("Gin Rummy")).text


async def test_names_and_the_trophy_stay_plain_text(room):
    eve = room.person("@everyone **x**")
    await eve.slash("new", mode="basic")
    page = await eve.go(room.thread).tap("Set up")
    form = await eve.member.click(page.message, label="Trophy")
    await eve.member.submit_modal(form, {"trophy": "@everyone **x** <@1> https://a.b"})
    await eve.tap("House rules")
    await eve.choose("Length: one hand")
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
