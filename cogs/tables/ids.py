"""What this extension's buttons do. A comment names the argument in the button's `custom_id`."""

from enum import StrEnum, auto


class Action(StrEnum):
    # On the panel.
    CARD = auto()  # "+KS0" selects the first king of spades, "-KS0" deselects it
    CARDS = auto()  # a menu of cards; the argument is its cards' place in the hand
    PLAY = auto()  # a move in the notation; from a menu, the value is the move
    MELD = auto()  # "obvious" makes it play the obvious move when nothing is selected
    LAY_OFF = auto()  # as for MELD
    SWAP = auto()  # as for MELD
    DISCARD = auto()  # the card that the button names, if any
    KNOCK = auto()  # as for DISCARD
    ADVICE = auto()  # what Suggest found at that stamp; the argument is the button's name
    REREAD = auto()  # a step of the draft, and the move to make there instead
    UNDO = auto()  # how many moves the last tap made
    ARRANGE = auto()  # the card to pick up, or whose place the one picked up takes
    SUGGEST = auto()
    SORT = auto()
    PAGE = auto()
    CLEAR = auto()
    EXPLAIN = auto()
    LIFT = auto()
    TRAY_MELD = auto()
    TRAY_LAY_OFF = auto()  # the layoff, once its place is chosen
    TRAY_RESET = auto()
    # On any message.
    HAND = auto()
    NEXT = auto()  # the number of the hand that ended
    RESULT = auto()  # shows the last hand's result on the panel
    REMATCH = auto()
    JOIN = auto()  # on an invitation, the invited person's Discord id
    LEAVE = auto()  # "now" or "stay" when asked; "decline" on an invitation
    START = auto()  # "now" once it is confirmed that the invited are left out
    END = auto()
    LET_IN = auto()  # the asker's Discord id
    TURN_AWAY = auto()  # the asker's Discord id
    INVITE = auto()
    RULES = auto()
    RULES_PAGE = auto()  # "<chapter> <mode>", then its page, or "apart" for a new message
    DETAILS = auto()  # "shuffle" for the hash and the seed
    SPECTATE = auto()
    SETUP = auto()
    OPTION = auto()  # which menu or form of Set up
    MATCH = auto()  # the page with Pause, Finish and Leave
    OFFER = auto()  # "yes" or "no", to an offer to finish
    PAUSE = auto()
    RESUME = auto()
    TIMER = auto()
    HAND_OVER = auto()  # the seat, from 0
    # With no table.
    PLAY_PAGE = auto()  # nothing opens it; otherwise "<what> <mode> <length> <level>"
    GAMES = auto()  # the page
    LEARN = auto()
    SOLO = auto()
