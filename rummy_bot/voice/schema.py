"""The database table of the voice channels that the bot made."""

from sqlalchemy import BigInteger, Index, Table

from rummy_bot.storage.schema import key, metadata, required

# `channel_id` is the text channel of the game that the voice channel serves.
voice_channels = Table(
    "voice_channels",
    metadata,
    key("id"),
    *required(BigInteger, "server_id", "channel_id"),
    Index("voice_channels_by_channel", "channel_id"),
)
