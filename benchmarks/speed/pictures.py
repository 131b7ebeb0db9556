"""What each picture costs to draw and encode, and what the panels of whole hands cost on average.

Run `uv run python -m benchmarks.speed.pictures`; add a folder to have the pictures saved there.
"""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import psutil

from renderers.pictures import draw, render, warm_up
from renderers.scenes import Scene
from rummy_bot.computer.players import choose
from rummy_bot.engine.deal import play_out
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules
from tests.cogs.tables.panel.seat import Seat, table_at
from tests.renderers.gallery import GALLERY

DEALS = 12


def milliseconds(work: Callable[[], object], repeats: int = 10) -> float:
    """CPU time for one call: the median of five batches."""
    work()
    batches = []
    for _ in range(5):
        start = time.process_time()
        for _ in range(repeats):
            work()
        batches.append((time.process_time() - start) * 1000 / repeats)
    return median(batches)


def panels(seed: int) -> Iterator[Scene]:
    """The picture of whoever is to move, at each turn of some hands of Rommé for two to four."""
    rng = Random(seed)
    for number in range(DEALS):
        deal = deal_from(Match.begin(Rules.of(Mode.ROMME, {}), 2 + number % 3), rng.randbytes(32))
        while not deal.result:
            yield Seat(table_at(deal), deal.draft.seat).screen.scenes[0]
            deal, _ = play_out(deal, lambda view: choose(view, Level.EASY))


def in_play() -> None:
    """Each batch has new deals, so it finds only the sprites that earlier ones have left."""
    print(f"\n{'Panels in play':26}{'Count':>7}{'CPU ms':>8}{'KB':>6}")
    for batch in range(3):
        scenes, start = list(panels(batch)), time.process_time()
        size = sum(len(render(scene)) for scene in scenes) / len(scenes) / 1000
        cost = (time.process_time() - start) * 1000 / len(scenes)
        name = f"hands {batch * DEALS + 1} to {(batch + 1) * DEALS}"
        print(f"{name:26}{len(scenes):7}{cost:8.2f}{size:6.1f}")


def main(folder: Path | None) -> None:
    process = psutil.Process()
    memory, start = process.memory_info().rss, time.process_time()
    warm_up()
    seconds, grown = time.process_time() - start, process.memory_info().rss - memory
    print(f"Warming up: {seconds:.2f} s of CPU, {grown / 1e6:.1f} MB")
    in_play()
    print(f"\n{'Picture':32}{'Height':>7}{'CPU ms':>8}{'KB':>6}")
    for name, scene in GALLERY.items():
        png, cost = render(scene), milliseconds(partial(render, scene))
        print(f"{name:32}{draw(scene).height:7}{cost:8.2f}{len(png) / 1000:6.1f}")
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{name.replace(' ', '-')}.png").write_bytes(png)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else None)
