"""The end of a hand: a band for each seat, with its number, its cards and its outcome."""

from typing import NamedTuple

from PIL import Image

from renderers import fans, palette, sprites
from renderers.drawing import WIDTH
from renderers.faces import face_of, faces_in
from renderers.fans import MARGIN, Fan
from renderers.scenes import Look, RevealScene, ShowdownScene
from renderers.sprites import SMALL
from rummy_bot.engine.melds import Meld
from rummy_bot.engine.showdown import Arrangement

_LEFT = MARGIN + 54  # where the cards start, after the seat's number
_OUTCOME = 72  # the width of the deadwood total or the winner's crown
_BETWEEN = 14  # from one band to the next


class Band(NamedTuple):
    seat: int
    cards: list[Fan]
    deadwood: int | None = None
    won: bool = False


def draw_showdown(scene: ShowdownScene) -> Image.Image:
    return _draw(_showdown_bands(scene))


def draw_reveal(scene: RevealScene) -> Image.Image:
    return _draw(
        [
            Band(
                seat, [Fan([face_of(card, scene.look) for card in hand])], won=seat in scene.winners
            )
            for seat, hand in enumerate(scene.hands)
        ]
    )


def _showdown_bands(scene: ShowdownScene) -> list[Band]:
    knocker, hands = scene.showdown.knocker, scene.showdown.hands
    bands = []
    for seat in (knocker, 1 - knocker):
        hand = hands[seat]
        laid_on_by = hands[1 - seat]
        cards = [
            _with_layoffs(meld, place, laid_on_by, scene.look)
            for place, meld in enumerate(hand.melds)
        ]
        cards.append(Fan([face_of(card, scene.look) for card in hand.loose], palette.DEADWOOD))
        bands.append(Band(seat, cards, hand.deadwood))
    return bands


def _with_layoffs(meld: Meld, place: int, opponent: Arrangement, look: Look) -> Fan:
    added = [card for card, target in opponent.layoffs if target == place]
    if not added:
        return Fan(faces_in(meld, look), palette.WELL)
    # Gin has no jokers and its aces are low, so sorting puts a run in order.
    cards = sorted((*meld.cards, *added))
    return Fan([face_of(card, look, card in added) for card in cards], palette.WELL)


def _draw(bands: list[Band]) -> Image.Image:
    layouts = [_rows(band) for band in bands]
    heights = [fans.rows_height(max(len(rows), 1), SMALL) for rows in layouts]
    image, y = fans.felt(sum(heights) + _BETWEEN * (len(bands) - 1))
    for band, rows, height in zip(bands, layouts, heights, strict=True):
        if band is not bands[0]:
            rule = y - _BETWEEN // 2
            image.paste(
                palette.index_of(palette.WELL), (MARGIN, rule - 1, WIDTH - MARGIN, rule + 1)
            )
        middle = y + height // 2
        badge = sprites.seat_badge(band.seat)
        image.paste(badge, (MARGIN + 4, middle - badge.height // 2))
        for number, row in enumerate(rows):
            fans.paste_row(
                image, row, _LEFT, y + number * (fans.row_height(SMALL) + fans.GAP), SMALL
            )
        if band.deadwood is not None:
            _paste_deadwood(image, band.deadwood, middle)
        if band.won:
            cards = max((fans.row_width(row, SMALL) for row in rows), default=0)
            image.paste(sprites.crown(), (_LEFT + cards + 8, middle - sprites.crown().height // 2))
        y += height + _BETWEEN
    return image


def _rows(band: Band) -> list[fans.Row]:
    has_outcome = band.won or band.deadwood is not None
    room = WIDTH - MARGIN - _LEFT - (_OUTCOME if has_outcome else 0)
    pieces = (piece for fan in band.cards for piece in fans.split(fan, SMALL, room))
    return fans.wrap(pieces, SMALL, lambda _: room)


def _paste_deadwood(image: Image.Image, deadwood: int, middle: int) -> None:
    """The total, in the colour of the well that holds the cards which it adds up."""
    x, width = WIDTH - MARGIN - _OUTCOME + fans.GAP, _OUTCOME - 2 * fans.GAP
    fans.paste_well(image, x, middle - 26, width, 52, palette.DEADWOOD, marked=False)
    total = sprites.label(str(deadwood), width - 12, 34, palette.PAPER, palette.DEADWOOD)
    image.paste(total, (x + 6, middle - 14))
