"""Keep what this version stores, for later ones to open: python -m tests.releases.keep VERSION"""

import asyncio
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rummy_bot.engine.rules import Mode
from rummy_bot.storage.migrate import copy_sqlite
from tests.cogs.nights.organising import between_rounds, board_in, organiser_in
from tests.cogs.people import opened_room


def commands_of(room):
    """Each command's options, with their types and choices."""
    (sync,) = [request for request in room.env.http_requests if request.path.endswith("/commands")]
    leaves = {
        f"{root['name']} {leaf['name']}" if leaf is not root else root["name"]: leaf
        for root in sync.json
        for leaf in root["options"] or [root]
    }
    return {
        name: {
            option["name"]: {
                "type": option["type"],
                "required": option["required"],
                "choices": [choice["value"] for choice in option.get("choices", [])],
            }
            for option in leaf["options"]
        }
        for name, leaf in leaves.items()
    }


async def _daily_deal(room, person):
    """A try that has just drawn its first card."""
    await person.go(room.channel).slash("daily")
    await person.press("daily-play")
    shown = await person.press("draw")
    return {"user": person.id, "cards": shown.cards}


async def _night(room, people):
    """A night in the break after its first round."""
    organiser = organiser_in(room, "Organiser")
    night = await between_rounds(room, organiser, people)
    return {"id": night.id, "buttons": [each["custom_id"] for each in board_in(room).buttons]}


async def keep(scratch, folder):
    async with opened_room(scratch) as room:
        host, guest = room.person("Host"), room.person("Guest", locale="de")
        await room.game(host, guest, mode="basic", choices=["3 seats"])
        await room.play_match(host, guest)
        finished = await room.table()
        record = await room.services.store.games.record(finished)
        games = []
        for mode in Mode:
            # With a third seat, each draw would wait for May I? on a clock that stands still.
            choices = ["2 seats"] if mode is Mode.CONTRACT else []
            await room.game(host, guest, mode=mode.value, choices=choices)
            await room.play_hand(host, guest)
            for person in (host, guest):
                await person.tap(person.words("button-next"), person.panel)
            for _ in range(4):
                await room.play_turn(await room.on_turn(host, guest))
            mover = await room.on_turn(host, guest)
            await mover.press("draw")
            advised = await mover.press("suggest")
            table = await room.table()
            games.append(
                {
                    "table": table.id,
                    "user": mover.id,
                    "hand": repr(table.deal.draft.hand),
                    "totals": table.match.totals,
                    "buttons": [button["custom_id"] for button in advised.buttons],
                }
            )
        # The bot's allowance of requests refills only as the clock moves.
        await room.wait(10)
        kept = {
            "games": games,
            "record": finished.match.totals,
            "commands": commands_of(room),
            "daily": await _daily_deal(room, host),
            "night": await _night(room, [host, guest, room.person("Third")]),
        }
    folder.mkdir()
    copy_sqlite(room.file, folder / "rummy.sqlite")
    (folder / "match.toml").write_text(record, encoding="utf-8")
    (folder / "expected.json").write_text(json.dumps(kept, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(keep(Path(temporary), Path(__file__).with_name(sys.argv[1])))
