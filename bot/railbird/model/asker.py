"""Who is asking, and where."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Asker:
    user: int
    name: str
    channel: int = 0
    guild: int | None = None
    prefix: str = "!"
    manager: bool = False  # has Manage Server
    moderator: bool = False  # has Manage Messages
    can_host: bool = False  # the bot may post in this channel of its own accord
    can_whisper: bool = True  # a reply can be kept from everyone else


TERMINAL = Asker(user=0, name="You", prefix="")
