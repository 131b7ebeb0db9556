"""The voice channels that the bot has made, or has asked Discord for."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class VoiceChannel:
    id: int
    server_id: int
    channel_id: int  # where its game is played


@dataclass(frozen=True, slots=True)
class VoiceOrder:
    """A voice channel that Discord has been asked for, and how to know it if no answer comes."""

    server_id: int
    channel_id: int  # where its game is played
    name_digest: str  # the name itself holds a player's
    after_id: int  # of the server's newest voice channel until then
    at: float
