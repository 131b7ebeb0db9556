command-puzzle = Solve a puzzle: one turn with a goal, as hard as suits you
button-puzzle = Puzzle
button-puzzle-again = Try again
button-puzzle-next = Next puzzle
button-puzzle-solution = Solution

puzzle-heading = { $mode } · puzzle rated { $rating }
puzzle-heading-own = { $mode } · from your own game
puzzle-goal-go-out = 🎯 **Go out** in this turn.
puzzle-goal-open =
    { $points ->
        [0] 🎯 **Open** in this turn.
       *[other] 🎯 **Open** with { $points } points or more, and end your turn.
    }
puzzle-goal-knock = 🎯 **Knock** with the least deadwood.
puzzle-goal-rob = 🎯 **Empty your hand.** Rob the table.
puzzle-goal-improve = 🎯 Play this turn **better** than you did.

puzzle-solved = ✅ **Solved!**
puzzle-missed = ❌ **Missed.** This does it:
puzzle-missed-knock = ❌ **Missed.** You had { $points } deadwood. This leaves { $least }:
puzzle-missed-better = The review prefers this:
puzzle-given-up = **A solution:**
puzzle-closed = This puzzle was put aside, and has not been rated.
puzzle-rating = Your puzzle rating: **{ $rating }** ({ $change })
puzzle-stats = Puzzles: **{ $rating }**

puzzle-step-draw = Draw from the stock
puzzle-step-take = Take { $what }
puzzle-step-dig = Take the pile down to { $what }
puzzle-step-pass = Pass
puzzle-step-meld = Meld { $what }
puzzle-step-layoff = Lay off { $what } on meld { $meld }
puzzle-step-swap = Swap { $what } for the joker in meld { $meld }
puzzle-step-lift = Lift { $what }
puzzle-step-make = Meld as in the picture: { $what }
puzzle-step-discard = Discard { $what }
puzzle-step-knock = Knock with { $what }
puzzle-step-biggin = Go Big Gin
puzzle-step-done = End your turn

refusal-no-puzzle-found = I found no puzzle just now. Please try again.
