"""What this extension's buttons do. A comment names the argument in the button's `custom_id`."""

from enum import StrEnum, auto


class Action(StrEnum):
    # These actions are on the panel.
    CARD = auto()  # The argument "+KS0" selects the first king of spades, and "-KS0" deselects it.
    CARDS = auto()  # This is a menu of cards. The argument is their place in the hand.
    PLAY = auto()  # The argument, or a menu's value, is a move in the notation.
    MELD = auto()  # The argument "obvious" plays the obvious move when nothing is selected.
    LAY_OFF = auto()  # The argument is as for MELD.
    SWAP = auto()  # The argument is as for MELD.
    DISCARD = auto()  # The argument is the card that the button names, if any.
    KNOCK = auto()  # The argument is as for DISCARD.
    ADVICE = auto()  # This plays what Suggest found. The argument is the button's name.
    REREAD = auto()  # The argument is a step of the draft, and the move to make there instead.
    UNDO = auto()  # The argument is how many moves the last tap made.
    ARRANGE = auto()  # The argument is the card to pick up, or the card whose place it takes.
    SUGGEST = auto()
    SORT = auto()
    PAGE = auto()
    CLEAR = auto()
    EXPLAIN = auto()
    LIFT = auto()
    TRAY_MELD = auto()
    TRAY_LAY_OFF = auto()  # The argument is the layoff, once its place is chosen.
    TRAY_RESET = auto()
    # These actions can be on any message.
    HAND = auto()
    NEXT = auto()  # The argument is the number of the hand that ended.
    RESULT = auto()  # This shows the last hand's result on the panel.
    REMATCH = auto()
    JOIN = auto()  # On an invitation, the argument is the invited person's Discord id.
    LEAVE = auto()  # The argument is "now" or "stay" when asked, and "decline" on an invitation.
    START = auto()  # The argument "now" confirms that invited people are left out.
    END = auto()
    LET_IN = auto()  # The argument is the Discord id of whoever asked for a seat.
    TURN_AWAY = auto()  # The argument is as for LET_IN.
    INVITE = auto()
    RULES = auto()
    # The argument is "<chapter> <mode>" and a page, or "apart" for a new message.
    RULES_PAGE = auto()
    DETAILS = auto()  # The argument "shuffle" shows the hash and the seed.
    SPECTATE = auto()
    SETUP = auto()
    OPTION = auto()  # The argument names a menu or form of Set up.
    MATCH = auto()  # This opens the page with Pause, Finish and Leave.
    OFFER = auto()  # The argument is "yes" or "no", in answer to an offer to finish.
    PAUSE = auto()
    RESUME = auto()
    TIMER = auto()
    HAND_OVER = auto()  # The argument is the seat, counted from 0.
    # These actions name no table.
    # The argument is "<what> <mode> <length> <level>". With none, the page opens.
    PLAY_PAGE = auto()
    GAMES = auto()  # The argument is the page.
    LEARN = auto()
    SOLO = auto()
