## Karten als Wörter

card-name = { $suit }-{ $rank }
card-joker = Joker
card-joker-as = Joker als { $card }
card-ranks = Ass, Zwei, Drei, Vier, Fünf, Sechs, Sieben, Acht, Neun, Zehn, Bube, Dame, König
card-suits = Pik, Herz, Karo, Kreuz
