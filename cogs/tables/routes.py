"""Which function handles each of the tables' subcommands and buttons."""

from cogs.framework.context import Route
from cogs.framework.router import UNKNOWN
from cogs.tables.actions import inviting, joining, lobby, match, play_page, playing, rules, starting
from cogs.tables.actions.panel import panel_tapped, unknown_tapped
from cogs.tables.actions.panel_buttons import HANDLERS
from cogs.tables.actions.panel_result import result_tapped
from cogs.tables.ids import Action

SUBCOMMANDS = (
    play_page.play,
    starting.solo,
    starting.new,
    inviting.invite,
    joining.join,
    playing.hand,
    playing.games,
    playing.move,
    match.leave,
    match.end,
    rules.rules,
    starting.learn,
)

# These routes choose their own first response, so the router must not defer them.
UNDEFERRED: dict[str, Route] = {
    **dict.fromkeys(HANDLERS, panel_tapped),
    Action.OPTION: lobby.option_chosen,
}

ROUTES: dict[str, Route] = {
    UNKNOWN: unknown_tapped,
    Action.HAND: playing.hand_tapped,
    Action.RESULT: result_tapped,
    Action.NEXT: playing.next_hand,
    Action.RULES: rules.rules_tapped,
    Action.RULES_PAGE: rules.page_tapped,
    Action.DETAILS: playing.details_tapped,
    Action.SPECTATE: playing.spectate,
    Action.GAMES: playing.games_tapped,
    Action.REMATCH: starting.rematch,
    Action.LEARN: starting.learn_tapped,
    Action.SOLO: starting.solo_tapped,
    Action.JOIN: joining.join_tapped,
    Action.LEAVE: match.leave_tapped,
    Action.END: match.end_tapped,
    Action.MATCH: match.show_page,
    Action.OFFER: match.offer_answered,
    Action.PAUSE: match.pause,
    Action.RESUME: match.resume,
    Action.TIMER: match.timer_chosen,
    Action.HAND_OVER: match.hand_over,
    Action.PLAY_PAGE: play_page.tapped,
    Action.LET_IN: joining.request_answered,
    Action.TURN_AWAY: joining.request_answered,
    Action.INVITE: inviting.members_picked,
    Action.START: lobby.start,
    Action.SETUP: lobby.show_setup,
}
