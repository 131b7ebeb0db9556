"""The extension that reviews a hand for one of its players."""

from cogs.bot import RummyBot
from cogs.framework import slots
from cogs.framework.context import App
from cogs.framework.extension import Extension
from cogs.review import actions
from cogs.review.ids import ReviewAction
from cogs.review.screens import review as screens
from rummy_bot.review.service import Reviews


class ReviewExtension(Extension):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._reviews = self.provide(Reviews(app.services.tables, app.services.workers))
        self.add_routes({ReviewAction.REVIEW: actions.review_tapped}, defer=False)
        self.add_routes(
            {
                ReviewAction.REVIEW_PAGE: actions.page_tapped,
                ReviewAction.REVIEW_TURN: actions.turn_tapped,
            }
        )
        self.fill(slots.RESULT_BUTTONS, screens.hand_button)
        self.fill(slots.PAST_MATCH_BUTTONS, screens.match_button)
        self.fill(slots.STATS_LINES, actions.stats_line)

    async def cog_unload(self) -> None:
        await super().cog_unload()
        self._reviews.close()


async def setup(bot: RummyBot) -> None:
    await bot.add_cog(ReviewExtension(bot.app))
