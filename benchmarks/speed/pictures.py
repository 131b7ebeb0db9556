"""What each picture costs, and what the cached sprites and the palette save on a hand.

Run `uv run python -m benchmarks.speed.pictures`; add a folder to have the pictures saved there.
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from statistics import median

import psutil

from renderers import cards as sprites
from renderers.pictures import draw, render, warm_up
from renderers.scenes import Scene
from tests.renderers.gallery import GALLERY

HANDS = ("hand of 14", "hand in groups")
LEAST_SPEED_UP, MOST_BYTES = 10, 60_000


def milliseconds(work: Callable[[], object], repeats: int = 20) -> float:
    """CPU time for one call: the median of five batches."""
    work()
    batches = []
    for _ in range(5):
        start = time.process_time()
        for _ in range(repeats):
            work()
        batches.append((time.process_time() - start) * 1000 / repeats)
    return median(batches)


def from_scratch(scene: Scene) -> None:
    """The same picture with no sprite kept, saved as an RGB PNG with Pillow's defaults."""
    for maker in vars(sprites).values():
        if hasattr(maker, "cache_clear"):
            maker.cache_clear()
    draw(scene).convert("RGB").save(BytesIO(), "PNG")


def main(folder: Path | None) -> bool:
    process = psutil.Process()
    memory, start = process.memory_info().rss, time.process_time()
    warm_up()
    seconds, grown = time.process_time() - start, process.memory_info().rss - memory
    print(f"Warming up: {seconds:.2f} s of CPU, {grown / 1e6:.1f} MB\n")

    print(f"{'Picture':26}{'Height':>7}{'CPU ms':>8}{'KB':>6}")
    for name, scene in GALLERY.items():
        png, cost = render(scene), milliseconds(partial(render, scene))
        print(f"{name:26}{draw(scene).height:7}{cost:8.2f}{len(png) / 1000:6.1f}")
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{name.replace(' ', '-')}.png").write_bytes(png)

    print(f"\nTarget: {LEAST_SPEED_UP} times faster than from scratch, {MOST_BYTES // 1000} KB")
    met = []
    for name in HANDS:
        scene = GALLERY[name]
        fast = milliseconds(partial(render, scene), repeats=200)
        slow = milliseconds(partial(from_scratch, scene))
        met.append(slow >= LEAST_SPEED_UP * fast and len(render(scene)) <= MOST_BYTES)
        print(
            f"{name}: {fast:.2f} ms against {slow:.1f} ms, {slow / fast:.0f} times faster:",
            "met" if met[-1] else "MISSED",
        )
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]) if len(sys.argv) > 1 else None) else 1)
