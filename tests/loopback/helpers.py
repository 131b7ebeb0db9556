import io

import discord as dpy
import pytest
from discord import ui


def layout(*items):
    view = ui.LayoutView(timeout=None)
    for item in items:
        view.add_item(ui.TextDisplay(item) if isinstance(item, str) else item)
    view.stop()
    return view


def buttons(*labels):
    return ui.ActionRow(*(ui.Button(label=label, custom_id=label) for label in labels))


def gallery():
    return ui.MediaGallery(dpy.MediaGalleryItem("attachment://hand.png", description="A♠"))


def picture():
    return dpy.File(io.BytesIO(b"\r\n--picture\r\n"), "hand.png")


async def refusal(request):
    """The HTTP status and Discord's code with which a request fails."""
    with pytest.raises(dpy.HTTPException) as caught:
        await request
    return caught.value.status, caught.value.code
