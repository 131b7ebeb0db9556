import pytest

from cogs.framework.components import Picture, screen
from cogs.framework.conditions import SLOW_UPLOAD, DiscordConditions
from renderers.scenes import Look, TableScene
from rummy_bot.support.clock import HOUR, MINUTE, Clock


class StillClock(Clock):
    time = 50.0

    def monotonic(self):
        return self.time


def made_at(seconds):
    return int(seconds * 1000) << 22


@pytest.mark.parametrize("discords_clock", [0, 9 * HOUR])
def test_a_taps_age_does_not_depend_on_the_hosts_clock(discords_clock):
    conditions = DiscordConditions(clock := StillClock())
    assert conditions.age_of(made_at(discords_clock)) == 0

    clock.time += MINUTE
    ages = [conditions.age_of(made_at(discords_clock + MINUTE - late)) for late in (2, 0)]

    assert ages == pytest.approx([2, 0], abs=0.02)


@pytest.mark.parametrize(
    ("uploads", "is_slow"),
    [("...", False), ("..S", True), ("." * 19 + "S", False), ("." * 19 + "SS.S", True)],
)
def test_uploads_count_as_slow_for_a_minute_once_several_in_twenty_are(uploads, is_slow):
    conditions = DiscordConditions(clock := StillClock())
    for each in uploads:
        with conditions.uploading():
            clock.time += SLOW_UPLOAD * (2 if each == "S" else 0.5)

    assert conditions.uploads_are_slow is is_slow
    clock.time += MINUTE
    assert not conditions.uploads_are_slow


def test_text_for_pictures_stays_within_a_messages_4000_characters():
    picture = Picture(TableScene(Look(), 0, True, None, ()), "a" * 1000)

    shown = screen("b" * 3000, picture, picture, download=("x.txt", b"")).as_text("Why.")

    texts = [part["content"] for part in shown.parts[0]["components"]]
    assert (shown.filenames(), sum(map(len, texts)) <= 4000) == ([], True)
    assert (texts[1][-5:], texts[3]) == ("\nWhy.", "x.txt")
