from rummy_bot.support.clock import Clock


class JumpingClock(Clock):
    """Stands still, except that a sleep moves it on at once."""

    def __init__(self):
        self.time, self.sleeps = 1000.0, []

    def monotonic(self):
        return self.time

    async def sleep(self, seconds):
        self.sleeps.append(seconds)
        self.time += seconds
