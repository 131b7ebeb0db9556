"""A palette image as a PNG. Pillow's own encoder takes seven times as long, for a larger file."""

import struct

from isal import isal_zlib
from PIL import Image

from renderers.palette import CHANNELS

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)


_PALETTE = _chunk(b"PLTE", CHANNELS)
_END = _chunk(b"IEND", b"")


def encode(image: Image.Image) -> bytes:
    """The image must be in the colours of `renderers.palette`."""
    width, height = image.size
    # Each row begins with a zero, which says that it isn't filtered. Pillow pads rows at their end.
    rows = memoryview(image.tobytes("raw", "P", width + 1))[:-1]
    packer = isal_zlib.compressobj(1)
    packed = packer.compress(b"\0") + packer.compress(rows) + packer.flush()
    header = _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, _BITS, _INDEXED, 0, 0, 0))
    return _SIGNATURE + header + _PALETTE + _chunk(b"IDAT", packed) + _END
