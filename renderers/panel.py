"""The panel's one picture: the table above the hand, at a height that stays the same."""

from PIL import Image

from renderers import palette
from renderers.drawing import WIDTH
from renderers.fans import GAP, MARGIN
from renderers.hand import Rows, hand_layouts
from renderers.scenes import PanelScene
from renderers.sprites import STRIP
from renderers.table import TableLayout, table_layouts

HEIGHT = 304  # 135 pixels on a phone, which leaves room for three rows of cards and three lines
_GROWTH = 42  # a picture that must grow does so by this much at once, so that it seldom does
_FRAME = 2 * MARGIN + GAP


def draw_panel(scene: PanelScene) -> Image.Image:
    table, hand, height = _layout(scene)
    image = palette.blank(WIDTH, height, palette.FELT)
    table.paste(image, MARGIN + (height - _FRAME - hand.height - table.height) // 2)
    hand.paste(image, height - MARGIN - hand.height)
    return image


def _layout(scene: PanelScene) -> tuple[TableLayout, Rows, int]:
    """The largest cards that fit. The hand shrinks before the table's melds become strips."""
    hands, tables = hand_layouts(scene.hand), []
    for table in table_layouts(scene.table):
        # Most pictures end here, without working out the other layouts.
        if table.size is not STRIP and _FRAME + table.height + hands[0].height <= HEIGHT:
            return table, hands[0], HEIGHT
        tables.append(table)
    pairs = [(table, hand) for hand in hands for table in tables]
    pairs.sort(key=lambda pair: pair[0].size is STRIP)
    height = HEIGHT
    while True:
        for table, hand in pairs:
            if _FRAME + table.height + hand.height <= height:
                return table, hand, height
        height += _GROWTH
