## Descriptions of commands and options, of at most 100 characters

command-rummy = Play rummy with friends or against the computer
command-solo = Play against the computer right now
command-play = Start here: choose a game and a length, and play
command-new = Open a table for friends
command-invite = Invite a friend to your table
command-join = Join a table by its code
command-hand = Show your cards again
command-games = List your unfinished games
command-move = Play by keyboard
command-leave = Leave your table; walking out of a match loses it
command-end = Offer to finish the match now; if everyone says Yes, the totals decide
command-rules = Explain the rules, with tips
command-learn = Learn rummy in three minutes
option-mode = Which game
option-level = How well the computers play
option-length = How long the match is; as last time if left out
option-opponents = How many computers
option-preset = A ready-made set of rules
option-friend = Whom to invite
option-private = Only invited people can see the table
option-code = The table's six letters
option-text = Such as: draw, or: m 5D 6D 7D; x KH
