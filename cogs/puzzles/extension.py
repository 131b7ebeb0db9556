"""The extension that sets puzzles on the panel."""

from cogs.bot import RummyBot
from cogs.framework import slots
from cogs.framework.context import App
from cogs.framework.extension import Extension
from cogs.puzzles import actions, screens
from cogs.puzzles.ids import PuzzleAction
from rummy_bot.puzzles.service import Puzzles


class PuzzleExtension(Extension):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._puzzles = self.provide(Puzzles(app.services))
        self.add_subcommands(actions.puzzle)
        self.add_routes(
            {
                PuzzleAction.PUZZLE: actions.puzzle_tapped,
                PuzzleAction.PUZZLE_SOLUTION: actions.solution_tapped,
            }
        )
        self.add_routes({PuzzleAction.PUZZLE_AGAIN: actions.again_tapped}, defer=False)
        self.fill(slots.MISTAKE_BUTTONS, screens.again_button)
        self.fill(slots.EXERCISE_TASK, screens.task)
        self.fill(slots.EXERCISE_OVER, screens.outcome)
        self.fill(slots.PLAY_PAGE_BUTTONS, screens.play_page_button)
        self.fill(slots.STATS_LINES, actions.stats_line)

    async def stop(self, seconds: float) -> None:
        await self._puzzles.stop(seconds)

    async def cog_unload(self) -> None:
        self._puzzles.close()
        await super().cog_unload()


async def setup(bot: RummyBot) -> None:
    await bot.add_cog(PuzzleExtension(bot.app))
