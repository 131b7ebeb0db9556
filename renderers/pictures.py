"""The way in: a scene's picture as a PNG."""

from io import BytesIO
from typing import assert_never

from PIL import Image

from renderers.charts import draw_scores, draw_stats
from renderers.hand import draw_hand, draw_melds
from renderers.results import draw_reveal, draw_showdown
from renderers.scenes import (
    HandScene,
    Look,
    MeldsScene,
    RevealScene,
    Scene,
    ScoreScene,
    ShowdownScene,
    StatsScene,
    TableScene,
)
from renderers.table import draw_table


def render(scene: Scene) -> bytes:
    png = BytesIO()
    draw(scene).save(png, "PNG", compress_level=1)
    return png.getvalue()


def draw(scene: Scene) -> Image.Image:
    match scene:
        case HandScene():
            return draw_hand(scene)
        case TableScene():
            return draw_table(scene)
        case ShowdownScene():
            return draw_showdown(scene)
        case RevealScene():
            return draw_reveal(scene)
        case MeldsScene():
            return draw_melds(scene)
        case ScoreScene():
            return draw_scores(scene)
        case StatsScene():
            return draw_stats(scene)
        case _:
            assert_never(scene)


def warm_up() -> None:
    render(HandScene(Look(), (), ()))
