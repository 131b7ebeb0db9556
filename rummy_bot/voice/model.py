"""The voice channels that the bot has made, or has asked Discord for."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class VoiceChannel:
    id: int
    server_id: int
    channel_id: int  # Its game is played in this text channel.


@dataclass(frozen=True, slots=True)
class VoiceOrder:
    """A voice channel that Discord has been asked for, and how to know it if no answer comes."""

    server_id: int
    channel_id: int  # Its game is played in this text channel.
    name_digest: str  # Only a hash is stored, because the name contains a player's name.
    after_id: int  # This was the server's newest voice channel before the request.
    at: float
