## Cards as words

card-name = { $rank } of { $suit }
card-joker = joker
card-joker-as = joker as the { $card }
card-ranks = ace, two, three, four, five, six, seven, eight, nine, ten, jack, queen, king
card-suits = spades, hearts, diamonds, clubs
