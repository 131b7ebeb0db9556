import discord
import pytest


@pytest.fixture
def people(room):
    return [room.person(name) for name in ("Ann", "Bob", "Cat", "Dan")]


def pinged(shown):
    return [user.id for user in shown.message.message.mentions]


async def test_an_invitation_pings_and_seats_only_the_invited(room, people):
    ann, bob, cat, _ = people
    await ann.slash("new")
    await ann.slash("invite", friend=bob)
    invitation = bob.find("Join")
    assert pinged(invitation) == [bob.id]
    assert "for someone else" in (await cat.tap("Join", invitation)).text


async def test_the_picker_invites_each_and_explains_those_it_cannot(room, people):
    ann, bob, *_ = people
    robot = room.server.add_member(room.env.create_user("Robot", bot=True))
    await ann.slash("new")
    lobby = ann.go(room.thread).find("Start")
    await ann.member.select(lobby.message, [robot, bob.member])
    assert "Bots can't be invited" in ann.panel.text
    await bob.go(room.thread).tap("Join")
    assert [player.name for player in (await room.table()).seated] == ["Ann", "Bob"]


async def test_someone_who_cannot_see_the_channel_is_neither_invited_nor_let_in(room, people):
    ann, bob, *_ = people
    hidden = {bob.member: discord.PermissionOverwrite(view_channel=False)}
    channel = room.server.create_text_channel("staff", overwrites=hidden)
    assert "Bob can't see" in (await ann.go(channel).slash("new", friend=bob)).text
    await ann.slash("new")
    code = (await room.table(channel.threads[0])).code
    assert "you can't see" in (await bob.slash("join", code=code)).text


async def test_a_code_works_however_it_is_typed(room, people):
    ann, bob, *_ = people
    await ann.slash("new")
    code = (await room.table()).code
    for typed in ("{low}", " {a} {b} ", "{a}-{b}", "`{code}`", "Code: **{code}**"):
        text = typed.format(code=code, low=code.lower(), a=code[:3], b=code[3:])
        assert "You have a seat" in (await bob.slash("join", code=text)).text


async def test_a_wrong_code_and_a_finished_table_say_what_to_do(room, people):
    ann, bob, *_ = people
    await ann.slash("new")
    assert "No table on this server" in (await bob.slash("join", code="AAAAAA")).text
    await ann.slash("end")
    assert "This table is closed" in (await bob.slash("join", code=(await room.table()).code)).text


async def test_a_private_table_is_a_private_thread_that_the_invited_are_added_to(room, people):
    ann, bob, cat, _ = people
    await ann.slash("new", private=True, friend=bob)
    assert room.env.bot.get_channel(room.thread.id).is_private()
    assert not any(
        shown.button("Join") or room.thread.mention in shown.text for shown in cat.public()
    )
    invitation = next(
        shown for shown in bob.go(room.thread).public() if "invites you" in shown.text
    )
    assert pinged(invitation) == [bob.id]
    await bob.tap("Join", invitation)
    assert "Invited" not in bob.find("Set up").said
    table, page = await room.table(), await cat.slash("play")
    assert not page.button("Join")
    (answer,) = await room.at_once((cat, page, f"r1:{table.id:x}:join::"))
    assert ("for someone else" in answer.text, len((await room.table()).seated)) == (True, 2)


async def test_a_late_friend_gets_a_computers_seat_if_the_host_agrees(room, people):
    ann, bob, cat, dan = people
    await room.game(ann, bob, choices=["3 seats"])
    for late in (cat, dan):
        assert "I have asked Ann" in (await late.go(room.thread).tap("Join")).text
    assert pinged(ann.find("Let them in")) == [ann.id]
    assert "Only the host" in (await bob.tap("Let them in")).text
    await ann.tap("Not now")
    assert pinged(dan.public()[0]) == [dan.id]
    assert "would rather finish" in (await dan.tap("Join")).text
    await ann.tap("Let them in")
    assert len((await cat.tap("My hand")).cards) > 0


async def test_leaving_by_button_asks_first(room, people):
    ann, bob, *_ = people
    await room.game(ann, bob)
    await bob.tap("More")
    await bob.tap("Pause or stop")
    await bob.tap("Leave")
    assert (await bob.tap("Stay")).cards
    await bob.slash("leave")
    assert len((await room.table()).seated) == 2
    await bob.tap("Leave the game")
    assert "Computer (for Bob)" in ann.panel.said


async def test_a_match_ends_only_when_everyone_agrees(room, people):
    ann, bob, cat, dan = people
    await room.game(ann, bob, cat)
    assert "don't have a seat" in (await dan.go(room.thread).slash("end")).text
    assert "Ann wants to finish" in (await ann.slash("end")).text
    asked = next(shown for shown in cat.public() if pinged(shown))
    assert pinged(asked) == [bob.id, cat.id]
    await cat.tap("Yes, finish", asked)
    assert (await room.table()).status == "playing"
    await bob.tap("Yes, finish", asked)
    assert "ended early" in bob.public()[0].text
    assert "no unfinished games" in (await bob.slash("games")).text


async def test_a_moderator_ends_a_match(room, people):
    role = room.server.create_role("Mods", permissions=discord.Permissions(manage_threads=True))
    await room.game(*people[:2])
    await room.person("Mod", roles=[role]).go(room.thread).slash("end")
    assert (await room.table()).status == "ended"


async def test_games_lists_those_waiting_for_me_first(room, people):
    ann = people[0]
    await ann.slash("solo", mode="gin")
    waiting = room.thread
    await room.wait(5)
    await ann.slash("new", mode="basic")
    text = (await ann.slash("games")).text
    assert text.index(str(waiting.id)) < text.index("waiting for you") < text.index("not started")


async def test_a_rematch_stays_in_the_thread(room):
    ann = await room.solo()
    first = await room.table()
    await ann.slash("end")
    await ann.tap("Rematch")
    second = await room.table()
    assert (second.id != first.id, second.status, len(room.channel.threads)) == (True, "playing", 1)
    assert len(ann.panel.cards) == 13


async def test_a_command_elsewhere_never_closes_a_game_unasked(room):
    ann = (await room.solo()).go(room.channel)
    for command in ("end", "leave"):
        assert room.thread.mention in (await ann.slash(command)).text
    assert (await room.table()).status == "playing"


async def test_a_spectator_can_join_a_rematch_but_not_start_it(room, people):
    ann, bob, cat, _ = people
    await room.game(ann, bob)
    for person in (ann, bob):
        await person.slash("end")
    assert "One of the players starts" in (await cat.go(room.thread).tap("Rematch")).text
    await ann.tap("Rematch")
    await cat.tap("Rematch")
    assert [player.name for player in (await room.table()).seated] == ["Ann", "Cat"]
