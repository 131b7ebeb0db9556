"""The line above the panel's picture. Most panels have none, since the picture shows the seats."""

from cogs.framework import slots, wording
from cogs.framework.components import small
from cogs.tables.panel.inputs import PanelInputs
from cogs.tables.screens import phrases
from cogs.tables.screens.modes import screens_of
from cogs.tables.screens.scores import hand_title
from rummy_bot.locales import Words
from rummy_bot.tables.changes.lessons import LESSONS
from rummy_bot.tables.player.table_view import Lesson


def heading(inputs: PanelInputs) -> str:
    words, table = inputs.words, inputs.table
    if inputs.viewer.expired:
        return small(words("panel-expired"))
    if table.exercise:
        return small(slots.EXERCISE_TASK(words, table)[0].heading)
    if table.lesson:
        return small(lesson_heading(words, table.lesson))
    return small(_seats(inputs)) if inputs.spelt or not inputs.viewer.pictures else ""


def lesson_heading(words: Words, lesson: Lesson) -> str:
    number, title = LESSONS.index(lesson.name) + 1, words(f"lesson-{lesson.name}")
    return words("lesson-heading", number=number, count=len(LESSONS), title=title)


def _seats(inputs: PanelInputs) -> str:
    """The hand's number, and each seat's total and cards in the order of play."""
    words, table, view = inputs.words, inputs.table, inputs.view
    mine, score = view.seat or 0, screens_of(view.rules.mode).score
    names = phrases.seat_names(words, table)
    others = [
        wording.filled(
            words,
            "panel-seat",
            {"name": names[seat], "points": score(words, view, seat)},
            cards=view.counts[seat],
        )
        for seat in (*range(mine + 1, view.seats), *range(mine))
    ]
    me = f"**{words('you')}** {score(words, view, mine)}"
    return " · ".join([hand_title(words, view.match, table.hand_number), me, *others])
