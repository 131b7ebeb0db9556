"""The floor of the load benchmark: what discord.py alone costs for a tap.

It has no game, storage or drawing. `/rummy hand` brings a fixed panel. A card gets one
update with no upload; any other gets a deferred update and then an edit with two pictures.

    BotProcess(discord, TABLE_BYTES, HAND_BYTES, script="benchmarks/speed/floor_bot.py")
"""

import argparse
import io
import os
import random

import discord
from discord import app_commands, ui

SELECT = "card:"
CARDS = ["A♠", "2♠", "3♠", "7♠", "4♥", "5♥", "9♥", "Q♥", "2♦", "8♦", "K♦", "6♣", "10♣", "J♣"]
ACTIONS = [["Draw", "Take 9♦", "Meld", "Discard"], ["Undo", "Suggest", "Sort", "More"]]
SEATS = "**North** 11 cards · 42 · opened | **South** 14 cards · 17\nNorth drew and discarded 9♦."
PROMPT = "Your turn. Select cards and press Meld, or select one and press Discard."
PICTURES = {
    "table.png": "Stock: 61 cards. Discard pile: 9♦. Meld 1: 10♥ 10♠ 10♦. Meld 2: 4♣ 5♣ 6♣ 7♣.",
    "hand.png": "Your hand: " + " ".join(CARDS),
}


def panel() -> ui.LayoutView:
    """34 components, about as many as a real panel has."""
    cards = [ui.Button[ui.LayoutView](label=card, custom_id=SELECT + card) for card in CARDS]
    rows = [cards[start : start + 5] for start in range(0, len(cards), 5)]
    rows += [[ui.Button(label=name, custom_id=f"act:{name}") for name in row] for row in ACTIONS]
    view = ui.LayoutView(timeout=None)
    view.add_item(
        ui.Container(
            ui.TextDisplay("### Rommé · hand 2"),
            ui.TextDisplay(SEATS),
            *(
                ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=alt))
                for name, alt in PICTURES.items()
            ),
            ui.Separator(),
            ui.TextDisplay(PROMPT),
            *(ui.ActionRow(*row) for row in rows),
        )
    )
    view.stop()  # or discord.py would keep every view that is sent
    return view


class FloorBot(discord.AutoShardedClient):
    def __init__(self, sizes: list[int]) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, voice_states=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        # Nothing here looks inside a picture, and noise compresses no better than a PNG.
        self.pictures = dict(zip(PICTURES, map(random.Random(0).randbytes, sizes), strict=True))
        self.tree = app_commands.CommandTree(self)

    def files(self) -> list[discord.File]:
        return [discord.File(io.BytesIO(data), name) for name, data in self.pictures.items()]

    async def setup_hook(self) -> None:
        self.panel = panel()
        rummy = app_commands.Group(name="rummy", description="The floor")

        @rummy.command(description="Show the panel")
        async def hand(interaction: discord.Interaction) -> None:
            await interaction.response.defer(ephemeral=True)
            await interaction.edit_original_response(view=self.panel, attachments=self.files())

        self.tree.add_command(rummy)
        await self.tree.sync()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component or not interaction.data:
            return
        if str(interaction.data.get("custom_id")).startswith(SELECT):
            await interaction.response.edit_message(view=self.panel)
        else:
            await interaction.response.defer()
            await interaction.edit_original_response(view=self.panel, attachments=self.files())


def main() -> None:
    parser = argparse.ArgumentParser(description="Run only through tests.loopback.BotProcess.")
    parser.add_argument("table_bytes", type=int)
    parser.add_argument("hand_bytes", type=int)
    args = parser.parse_args()
    if not discord.http.Route.BASE.startswith("http://127.0.0.1:"):
        parser.error("it would replace a real bot's commands, so it runs only on the stand-in")
    FloorBot([args.table_bytes, args.hand_bytes]).run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
