"""`python redirect.py URL SCRIPT [ARGS]` runs a script with discord.py pointed at URL."""

import os
import runpy
import signal
import sys
import threading
from pathlib import Path

import discord.gateway
import discord.http
import yarl
from sitecustomize import check  # fails, and so runs nothing, if the guard is not in place


def die_with_the_launcher():
    os.read(0, 1)  # the launcher holds the other end, and never writes
    os.killpg(os.getpid(), signal.SIGKILL)


url = yarl.URL(sys.argv[1])
check(url.host)
discord.http.Route.BASE = str(url / "api/v10")  # webhooks use it too
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws")
discord.Asset.BASE = os.environ.get("LOOPBACK_PICTURES", discord.Asset.BASE)
threading.Thread(target=die_with_the_launcher, daemon=True).start()

sys.argv = sys.argv[2:]
sys.path[0] = str(Path(sys.argv[0]).parent)
# The script becomes __main__, so a spawned worker imports the script again and never this file.
runpy.run_path(sys.argv[0], run_name="__main__")
