from io import BytesIO

from PIL import Image

from renderers import palette
from renderers.png import encode


def test_pillow_reads_back_every_pixel_and_colour():
    image = palette.blank(len(palette.COLOURS), 3, palette.FELT)
    for index in range(image.width):
        image.putpixel((index, index % 3), index)

    Image.open(BytesIO(encode(image))).verify()
    read = Image.open(BytesIO(encode(image)))

    assert (read.size, read.convert("RGB").tobytes()) == (
        image.size,
        image.convert("RGB").tobytes(),
    )
