from pathlib import Path

from tests.loopback import BotProcess, Loopback
from tests.loopback.limits import flatten

FLOOR_BOT = Path(__file__).parents[2] / "benchmarks" / "speed" / "floor_bot.py"

# It raises the audit events by hand, so even a broken guard would let nothing out.
PROBE = """
import multiprocessing, os, sys

def report(who):
    refused = 0
    for event in [
        ("socket.connect", None, ("192.0.2.1", 443)),
        ("socket.sendto", None, ("2001:db8::1", 53)),
        ("socket.getaddrinfo", "nowhere.invalid", 443, 0, 0, 0),
    ]:
        try:
            sys.audit(*event)
        except PermissionError:
            refused += 1
    print(who, "refused", refused, "discord" in sys.modules, os.listdir())

if __name__ == "__main__":
    report(sys.argv[1])
    worker = multiprocessing.get_context("spawn").Process(target=report, args=["worker"])
    worker.start()
    worker.join()
    sys.exit(7)
"""


async def test_a_process_and_its_worker_are_confined_and_the_worker_has_no_discord(tmp_path):
    script = tmp_path / "probe"
    script.write_text(PROBE)
    async with Loopback() as discord, BotProcess(discord, script=script, start=False) as probe:
        assert await probe.run("main") == (7, "main refused 3 True []\nworker refused 3 False []\n")


async def test_the_floor_bot_answers_taps_on_the_same_panel_after_a_kill():
    async with (
        Loopback(kept_files="all") as discord,
        BotProcess(discord, 300, 200, script=FLOOR_BOT) as bot,
    ):
        ann = discord.server().member("Ann")
        panel = (await ann.slash("rummy hand")).message
        assert len(flatten(panel.components)) == 34

        await ann.click("A♠")
        assert discord.counts["uploads"] == 2

        await bot.restart()
        tap = await ann.click("Draw")
        assert tap.dispatched_at < tap.acknowledged_at < tap.updated_at
        assert tap.message is panel is ann.panel
        assert discord.counts["uploaded bytes"] == 1000
        assert await bot.terminate() == -15
        assert "Traceback" not in bot.output
