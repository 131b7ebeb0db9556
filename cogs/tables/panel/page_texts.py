"""The text of the panel's other pages, such as those under More."""

from cogs.framework.components import lines
from cogs.tables.panel.inputs import PanelInputs
from cogs.tables.panel.state import Page
from cogs.tables.screens import phrases, stories
from cogs.tables.screens.scores import standings

_MOST_TOLD = 10  # The page of moves tells of at most this many turns.


def news(inputs: PanelInputs) -> str | None:
    """A line that says when the player is needed, since the game goes on behind an open page."""
    words, view = inputs.words, inputs.view
    if view.result:
        return f"**{words('panel-hand-over', hand=inputs.table.hand_number)}**"
    if inputs.state.page in (Page.LIFT, Page.JOKER):
        return None
    return words("prompt-turn") if view.draft and not view.step_count else None


def page_text(inputs: PanelInputs) -> str:
    words, table, view, state = inputs.words, inputs.table, inputs.view, inputs.state
    match state.page:
        case Page.SCORES:
            return lines(phrases.goal(words, view.rules), standings(words, table))
        case Page.PILE if inputs.helped:
            return words("page-pile", count=len(view.pile), cards=words.cards(view.pile))
        case Page.STORY:
            names, turn = phrases.seat_names(words, table), view.draft
            events = (*view.history, *(turn.events if turn else ()))
            told = stories.of_turns(words, names, events, view.table, most=_MOST_TOLD)
            return lines(*told) or words("page-story")
        case Page.SHUFFLE:
            return _shuffle(inputs)
        case Page.PLACE if state.selected:
            return words("page-place-where", cards=words.cards(state.cards))
        case Page.PLACE:
            return words("page-place" if view.rules.lays_melds else "page-place-deadwood")
        case Page.LIFT | Page.JOKER:
            return words(f"page-{state.page}")
    return words("page-more")


def _shuffle(inputs: PanelInputs) -> str:
    words, table, ended = inputs.words, inputs.table, inputs.table.ended
    return lines(
        words("page-shuffle", hand=table.hand_number, hash=table.seed_hash),
        words("page-seed", hand=ended.hand_number, seed=ended.seed)
        if ended and ended.seed
        else None,
    )
