"""The pings to those who have signed up: the reminder, and news of a start that has changed."""

from cogs.framework import wording
from cogs.framework.components import Screen, lines, plain_message
from cogs.nights.screens import common
from rummy_bot.locales import Words
from rummy_bot.nights.model import Night, Notice, Stage

# This many mentions and the notice fit into one message's 2,000 characters.
_MENTIONS_A_MESSAGE = 60


def messages(words: Words, night: Night, now: float) -> list[Screen]:
    """The messages for a notice. There are none if it is out of date or concerns nobody."""
    notice, is_ahead = night.posts.notice, (night.next_at or 0) > now
    assert notice is not None
    if night.stage is Stage.SIGN_UP and is_ahead:
        when, soon = (wording.timestamp(night.next_at or 0, style) for style in "FR")
        then = words("night-notice-then", why=notice, when=when, soon=soon)
    elif night.stage is Stage.CALLED_OFF and notice is not Notice.REMINDER:
        then = words("night-notice-off")
    else:
        return []
    said = f"{words('night-notice', why=notice, name=common.name(words, night))} {then}"
    people = [each.user_id for each in night.expected if each.user_id]
    if not people:
        return [plain_message(said)] if notice is Notice.OFFLINE else []
    starts = range(0, len(people), _MENTIONS_A_MESSAGE)
    return [
        plain_message(lines(said, " ".join(f"<@{each}>" for each in some)), pings=some)
        for some in (people[start : start + _MENTIONS_A_MESSAGE] for start in starts)
    ]
