"""Two people play a match to a Finish with a real bot process, also that of an installed copy."""

from rummy_bot.engine.levels import Level
from rummy_bot.engine.notation import write_move
from rummy_bot.storage.store import Store
from rummy_bot.tables.changes.computer_turn import whole_turn
from tests.cli.solo import WITHIN


async def _type_turn(person, table):
    for move in whole_turn(table.deal, Level.NORMAL):
        await person.slash("rummy move", text=write_move(move)).answered(WITHIN)


async def play_to_a_finish(server, url):
    """Play Gin until a hand is scored, and agree to stop. The database only suggests the moves."""
    host, friend = server.member("Bob"), server.member("Cat")
    people = {host.id: host, friend.id: friend}
    await host.slash("rummy new", mode="gin", length="10").answered(WITHIN)
    for person, label in ((friend, "Join"), (host, "Start")):
        await person.go(server.threads[-1]).sees(label, WITHIN)
        await person.click(label).answered(WITHIN)

    store = Store(url)
    try:
        table_id = await store.games.latest_in(host.channel.id)
        while True:
            table = await store.games.load(table_id)
            if not table.status.is_open:
                # One hand can reach the target, and then there is nothing left to finish.
                return await play_to_a_finish(server, url)
            if not table.deal.result:
                mover = people[table.holder(table.deal.seat_to_move).user_id]
                await _type_turn(mover, table)
            elif table.match.hands_scored:
                break
            else:
                await host.sees("Next hand", WITHIN)
                for person in people.values():
                    await person.click("Next hand").answered(WITHIN)
    finally:
        await store.database.close()

    leader = table.holder(table.match.leaders[0])
    await host.slash("rummy end").answered(WITHIN)
    offer = await friend.sees(f"<@{friend.id}>: Bob wants to finish now", WITHIN)
    assert offer.pinged == {friend.id}
    await friend.click("Yes", offer).answered(WITHIN)
    await host.sees(f"{leader.name} wins the match", WITHIN)
    for person in people.values():
        await person.slash("rummy history").answered(WITHIN)
        await person.sees("· won" if person.id == leader.user_id else "· lost", WITHIN)
