import subprocess
import sys
from threading import Timer

LOGS_INTO_A_FULL_PIPE = """
import logging
from rummy_bot.cli.host_log import start_logging
start_logging()
for _ in range(200):
    logging.getLogger("game").info("x" * 1000)
print("played on", flush=True)
"""


def test_a_log_that_nobody_takes_holds_up_no_game_and_loses_no_line():
    """A full pipe blocks its writer, as Windows' console does while text is selected."""
    command, pipe = [sys.executable, "-c", LOGS_INTO_A_FULL_PIPE], subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as bot:
        (watchdog := Timer(90, bot.kill)).start()
        said, logged = bot.stdout.readline(), bot.stderr.read()
        watchdog.cancel()

    assert (said, logged.count(" INFO game: x")) == ("played on\n", 200)
