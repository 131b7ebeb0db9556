import discord
import pytest

from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.support.clock import HOUR, MINUTE
from tests.cogs.tables.actions.test_joining import pinged


@pytest.fixture
def admin(room):
    role = room.server.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    return room.person("Admin", roles=[role])


async def test_start_asks_before_it_leaves_the_invited_out(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await ann.slash("new", friend=bob)
    assert "Invited: Bob" in ann.go(room.thread).find("Start").said
    assert "Bob is invited and hasn't joined" in (await ann.tap("Start")).text
    assert (await room.table()).status == "lobby"
    assert (await ann.tap("Start without them")).cards


async def test_a_closed_tables_invitation_says_so_and_offers_a_new_one(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await ann.slash("new", friend=bob)
    invitation = bob.find("Join")
    await ann.slash("end")
    closed = bob.find("New table")
    assert (closed.id, "This table is closed" in closed.text) == (invitation.id, True)
    assert (await bob.tap("New table")).button("With friends")


async def test_the_others_can_start_when_the_host_is_still_or_has_left_the_server(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    for leaves in (False, True):
        await ann.go(room.channel).slash("new")
        await bob.go(room.thread).tap("Join")
        if leaves:
            room.server.remove_member(ann.member)
        else:
            await room.wait(5 * MINUTE)
        assert (await bob.tap("Start")).cards


async def test_a_member_who_asked_is_pinged_for_a_public_table_at_most_once_an_hour(room):
    ann, uwe = room.person("Ann"), room.person("Uwe", locale="de")

    def pings():
        return [shown for shown in uwe.public() if uwe.id in pinged(shown)]

    await uwe.slash("play")
    await uwe.tap("Tische")
    await uwe.press("watch")
    await ann.slash("new", private=True)
    assert pings() == []
    for _ in range(2):
        await ann.slash("new")
    assert ["Ann hat einen Tisch" in shown.text for shown in pings()] == [True]
    await room.wait(HOUR)
    await ann.slash("new")
    await uwe.tap(uwe.words("button-unwatch"), pings()[0])
    await room.wait(HOUR + 1)
    await ann.slash("new")
    assert pings() == []


async def test_a_request_for_a_seat_that_discord_lost_can_be_made_again(room):
    ann, bob = await room.solo(), room.person("Bob").go(room.thread)
    room.env.inject_error("POST", "/channels/*/messages", status=503, times=1)
    assert "Please ask again" in (await bob.tap("Join")).text
    await room.wait(MINUTE)
    assert "I have asked Ann" in (await bob.tap("Join")).text
    assert "would like to take over" in ann.find("Let them in").message.content


async def test_the_servers_rules_hold_for_whoever_has_only_started_a_game(room, admin):
    ann = room.person("Ann")
    await admin.slash("rummy-admin")
    await admin.choose("Rommé")
    await admin.pick("Open with 30 points")
    await ann.slash("new")
    await ann.go(room.thread).tap("Start")
    await admin.pick("Open with 50 points")
    listed = (await admin.slash("rummy-admin")).menus[1]["options"][0]
    assert listed["description"] == "5 hands · Open with 50 points"
    await ann.go(room.channel).slash("new")
    assert (await room.table()).rules.differences() == {"opening": 50, "most_hands": 5}

    await ann.go(room.thread).tap("Set up")
    assert "Traditional Rommé" in (await ann.choose("Traditional Rommé")).text
    await ann.choose("Standard rules")
    assert (await room.table()).rules == Rules.of(Mode.ROMME, {"length": "round"})
    await ann.choose("This server's rules")
    assert (await room.table()).rules.differences() == {"opening": 50, "most_hands": 5}


async def test_an_admin_posts_a_play_button_and_hears_that_the_only_channel_is_gone(room, admin):
    ann, doomed = room.person("Ann"), room.server.create_text_channel("cards")
    page = await admin.slash("rummy-admin")
    await admin.tap("Post a Play button")
    assert "five minutes or a week" in ann.find("Play").text
    assert (await ann.tap("Play")).button("Against computers")

    await admin.member.select(page.message, [doomed], custom_id=page.menus[0]["custom_id"])
    with room.simulation.as_bot():
        await room.env.bot.get_channel(doomed.id).delete()
    await room.env.settle()
    assert "have been deleted" in (await ann.slash("solo")).text
    await admin.slash("rummy-admin")
    await admin.tap("Allow any channel")
    assert "are dealt" in (await ann.slash("solo")).text


async def test_fourteen_tables_at_once_stop_at_the_limit_of_ten(room):
    ann = room.person("Ann")
    pages = [await ann.slash("play") for _ in range(14)]
    await room.at_once(*[(ann, page, "With friends") for page in pages])
    assert (len(room.sql("SELECT id FROM tables")), len(room.channel.threads)) == (10, 10)


@pytest.mark.parametrize(
    "labels",
    [
        ("With friends", "With friends"),
        ("Against computers", "Against computers"),
        ("With friends", "Against computers"),
        ("Learn", "Learn"),
    ],
)
async def test_two_taps_at_once_on_one_page_open_one_table(room, labels):
    ann = room.person("Ann")
    page = await ann.slash("play")
    await room.at_once(*[(ann, page, label) for label in labels])
    assert len(room.sql("SELECT id FROM tables")) == 1
    assert len(room.channel.threads) <= 1


async def test_the_play_page_says_the_servers_rules_and_deals_them(room, admin):
    await admin.slash("rummy-admin")
    await admin.choose("Rommé")
    await admin.pick("3 hands", "Open with 30 points")
    ann = room.person("Ann")
    page = await ann.slash("play")
    assert [o["label"] for m in page.menus for o in m["options"] if o["default"]] == [
        "Rommé",
        "3 hands",
        "Computers: Normal",
    ]
    assert ("Open with 30 points" in page.text, "40" in page.text) == (True, False)
    await ann.choose("Computers: Hard")
    await ann.tap("Against computers")
    options = (await room.table()).options
    assert (options.rules.differences(), options.level) == (
        {"opening": 30, "most_hands": 3},
        "hard",
    )


async def test_a_length_chosen_once_holds_for_every_way_in(room):
    ann = room.person("Ann")
    await ann.slash("new")
    await ann.go(room.thread).set_up("1 hand")
    ann.go(room.channel)
    for command in ("solo", "new"):
        await ann.slash(command)
    for label in ("Against computers", "With friends"):
        await ann.tap(label, await ann.slash("play"))
    tables = [await room.table(thread) for thread in room.channel.threads]
    assert [table.rules.most_hands for table in tables] == [1] * 5
