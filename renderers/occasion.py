"""What makes a win look like an occasion: rays, confetti, and a crowned avatar."""

from functools import lru_cache
from random import Random

from PIL import Image, ImageChops

from renderers import palette, shapes
from renderers.avatars import avatar, ring
from renderers.canvas import WIDTH, Canvas, sign
from renderers.drawing import Point, Sketch, Sprite
from renderers.palette import Colour
from renderers.scenes import Portrait

_RAYS, _CONFETTI = 18, 70


@lru_cache(maxsize=4)
def celebration(height: int, centre: int) -> Sprite:
    """Golden rays from the point `centre` pixels down the middle, with confetti at their sides."""
    rays, origin = Sketch(WIDTH, height, 2), complex(WIDTH / 2, centre)
    for ray in range(_RAYS):
        tips = (origin + WIDTH * 1j ** (4 * (ray + part) / _RAYS) for part in (0.25, 0.75))
        rays.polygon([(p.real, p.imag) for p in (origin, *tips)], (*palette.GOLD, 96))
    image = rays.finish().image
    fading = ImageChops.invert(Image.radial_gradient("L").point(lambda far: far * 1.4))
    glow = Image.new("L", image.size)
    glow.paste(fading.resize((WIDTH, 2 * (height - centre))), (0, 2 * centre - height))
    image.putalpha(ImageChops.multiply(image.getchannel("A"), glow))
    image.alpha_composite(_confetti(height).image)
    return Sprite(image)


def _confetti(height: int) -> Sprite:
    sketch, rng = Sketch(WIDTH, height, 2), Random(7)
    for _ in range(_CONFETTI):
        side = rng.choice((-1, 1)) * rng.uniform(0.24, 0.5) * WIDTH
        at = complex(WIDTH / 2 + side, 6 + rng.random() ** 1.6 * (height * 0.62))
        turn = 1j ** rng.uniform(0, 4) * rng.uniform(0.7, 1.2)
        corners = (at + turn * corner for corner in (-5 - 2j, 5 - 2j, 5 + 2j, -5 + 2j))
        colour = rng.choice((palette.GOLD, palette.GOLD, palette.PAPER, *palette.PEOPLE[:4]))
        sketch.polygon([(p.real, p.imag) for p in corners], colour)
    return sketch.finish()


def draw_honoured(
    canvas: Canvas, who: Portrait, at: Point, side: int, metal: Colour, crowned: bool = False
) -> None:
    """An avatar in a ring of metal."""
    x, y = at
    canvas.centre(ring(side + 10, palette.PLATE), (x, y + 3))
    canvas.centre(ring(side + 10, metal), at)
    canvas.centre(avatar(who, side), at)
    if crowned:
        crown = side // 2
        canvas.centre(sign(shapes.CROWN, crown, palette.GOLD), (x, y - side / 2 - crown / 2 - 5))
