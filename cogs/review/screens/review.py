"""The review of a hand: an overview of the player's grades, and then a page for each turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from cogs.framework import slots
from cogs.framework.components import (
    MENU_OPTIONS,
    Part,
    Picture,
    Screen,
    Style,
    button,
    lines,
    menu,
    option,
    row,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.review.ids import ReviewAction
from cogs.review.screens import replay
from cogs.review.screens.replay import Place
from cogs.tables.screens import phrases
from renderers.scenes import GradesScene, Look
from rummy_bot.locales import Words
from rummy_bot.review.coaching import coach_of
from rummy_bot.review.judgement import Grade, Judgement, Mistake
from rummy_bot.review.replay import Frame
from rummy_bot.tables.player.table_view import TableView

_SIGNS = {Grade.BEST: "⭐", Grade.GOOD: "✅", Grade.SLIP: "⚠️", Grade.MISTAKE: "❌", None: "▫️"}
_RECENT = 5  # Stats show the accuracy of this many hands, and compare it with as many earlier ones.


@dataclass(frozen=True, slots=True)
class Outline:
    """What every page of one review knows."""

    table: TableView
    hand: int
    hands: range  # The reader may ask for a review of these hands.
    judgement: Judgement
    steps: int  # This counts the turns of all the seats together.
    slips: tuple[int, ...]  # These steps are the reader's slips and mistakes.

    def id_of(self, place: str) -> str:
        return custom_id(self.table.id, ReviewAction.REVIEW_TURN, f"{self.hand} {place}")

    @property
    def overview_id(self) -> str:
        return custom_id(self.table.id, ReviewAction.REVIEW_PAGE, self.hand)


def first_look(words: Words, outline: Outline, ahead: int) -> Screen:
    """The page that shows while a review is being made.

    Its button leads on if the bot restarts meanwhile.
    """
    return screen(
        f"### {words('review-title', hand=outline.hand)}",
        _grades_picture(words, outline.judgement, is_final=False),
        words("review-queued", ahead=ahead) if ahead else words("review-working"),
        row(button(words("button-refresh"), outline.overview_id)),
        accent=None,
    )


def overview(words: Words, outline: Outline) -> Screen:
    judgement, slip = outline.judgement, _next_slip(words, outline, Place(-1))
    walk = outline.id_of(Place(0).argument("start"))
    return screen(
        f"### {words('review-title', hand=outline.hand)}",
        _grades_picture(words, judgement, is_final=True),
        small(words("review-nothing-judged" if judgement.accuracy is None else "review-method")),
        row(slip, button(words("button-review-walk"), walk, Style.GREY if slip else Style.BLUE))
        if outline.steps
        else None,
        _hand_menu(words, outline),
        accent=None,
    )


def _grades_picture(words: Words, judgement: Judgement, *, is_final: bool) -> Picture | None:
    if not (grades := judgement.grades):
        return None
    kinds = (*Grade, None) if None in grades else tuple(Grade)
    labels = {kind: _grade_name(words, kind) for kind in kinds}
    if not is_final:
        # A turn that seems merely good is still played out, and may yet be named.
        grades = tuple(grade if grade is Grade.BEST else None for grade in grades)
        labels = {Grade.BEST: labels[Grade.BEST], None: words("review-grade-waiting")}
    figure = judgement.accuracy if is_final else None
    accuracy = "–" if figure is None else words("review-percent", figure=figure)
    scene = GradesScene(accuracy, words("review-accuracy"), grades, tuple(labels.items()))
    each = ", ".join(f"{number} {labels[grade]}" for number, grade in enumerate(grades, 1))
    return Picture(scene, words("alt-review-grades", accuracy=accuracy, turns=each))


def _grade_name(words: Words, grade: Grade | None) -> str:
    return words(f"review-grade-{grade or 'none'}")


def _hand_menu(words: Words, outline: Outline) -> Part | None:
    """The menu of hands. In a long match it offers only those around this one."""
    hand, hands = outline.hand, outline.hands
    start = max(0, min(hands.index(hand) - MENU_OPTIONS // 2, len(hands) - MENU_OPTIONS))
    near = hands[start : start + MENU_OPTIONS]
    options = (option(words("review-hand", hand=each), each) for each in near if each != hand)
    chosen = custom_id(outline.table.id, ReviewAction.REVIEW_PAGE)
    return menu(chosen, options, words("review-other-hand"))


def _next_slip(words: Words, outline: Outline, place: Place) -> Part | None:
    """The button to the next slip. After the last slip, it leads to the first again."""
    later = [step for step in outline.slips if step > place.step]
    if not (steps := later or [step for step in outline.slips if step != place.step]):
        return None
    label = words("button-review-next" if later and place.step >= 0 else "button-review-first")
    target = outline.id_of(Place(steps[0], place.face_up).argument("slip"))
    return button(label, target, Style.BLUE if later else Style.GREY)


def turn_page(words: Words, look: Look, outline: Outline, frame: Frame, place: Place) -> Screen:
    table = outline.table
    mistake = outline.judgement.mistake_in(frame.turn) if frame.is_own else None
    if frame.is_own:
        heading, said = (
            _own_heading(words, outline, frame, mistake),
            _verdict(words, frame, mistake),
        )
    else:
        name = phrases.seat_names(words, table)[frame.seat]
        heading = words("review-their-turn", name=name, turn=frame.turn)
        said = replay.moves_line(words, name, frame, face_up=place.face_up)
    turn = table.id, outline.hand, frame.seat, frame.turn
    more = slots.MISTAKE_BUTTONS(words, *turn) if mistake else []
    steps = replay.step_buttons(place, outline.steps, outline.id_of)
    return screen(
        heading,
        replay.picture(words, look, table, frame, place.face_up),
        said,
        row(*steps, _next_slip(words, outline, place)),
        row(
            replay.face_up_button(words, place, outline.id_of),
            button(words("button-review-overview"), outline.overview_id),
            *more,
        ),
        accent=None,
    )


def _own_heading(words: Words, outline: Outline, frame: Frame, mistake: Mistake | None) -> str:
    grade = outline.judgement.grades[frame.turn - 1]
    parts = [
        words("review-own-turn", turn=frame.turn),
        f"{_SIGNS[grade]} {_grade_name(words, grade)}",
    ]
    if mistake and coach_of(frame.view.rules.mode).SHOWS_COST:
        parts.append(words("review-loss", points=mistake.loss))
    return " · ".join(parts)


def _verdict(words: Words, frame: Frame, mistake: Mistake | None) -> str:
    played = words("review-played", moves=replay.told(words, frame, frame.played))
    if mistake is None or frame.better is None:
        return played
    return lines(
        played,
        words("review-better", moves=replay.told(words, frame, frame.better)),
        words(mistake.reason.key, **mistake.reason.variables(words.cards)),
    )


def stats_line(words: Words, accuracies: Sequence[int]) -> str | None:
    """The accuracy of the last reviewed hands, oldest first, and the mean of those before."""
    if not accuracies:
        return None
    recent, earlier = accuracies[-_RECENT:], accuracies[:-_RECENT]
    line = words("review-stats", figures=" → ".join(map(str, recent)))
    if earlier:
        line += " " + words("review-stats-earlier", figure=round(sum(earlier) / len(earlier)))
    return line


def hand_button(words: Words, table: TableView, hand_number: int) -> Part | None:
    if table.options.sealed_until:
        return None
    return button(words("button-review"), custom_id(table.id, ReviewAction.REVIEW, hand_number))


def match_button(words: Words, table_id: int) -> Part:
    return button(words("button-review"), custom_id(table_id, ReviewAction.REVIEW))
