import pytest

from cogs.tables.screens.vocabulary import vocabulary
from rummy_bot.engine.cards import DECK
from rummy_bot.engine.moves import Discard
from rummy_bot.engine.notation import write_move
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import LANGUAGES, words_in
from rummy_bot.model.profiles import Sort
from rummy_bot.tables.player.typed.reading import completions, read_typed
from rummy_bot.tables.player.typed.vocabulary import Tool
from tests.positions import at, play

HAND = "5H 6H 7H QH JC 8S 9S KS KH KD AS * 4C"
TABLE = ["5S 6S 7S", "2D 3D * 5D", "4S 4H 4D"]
GIN = "AS 2S 3S 4H 5H 6H 7D 8D 9D 2C"


def position(hand=HAND, table=TABLE, drawn=True):
    deal = at(hand, "2S 3C", table=table, opened=[1], pile="TD", stock="4D 6C 2C")
    return (play(deal, "draw") if drawn else deal).view(0)


def read(text, view=None):
    """Every example must mean the same for an English and a German player."""
    typed = {read_typed(text, view or position(), vocabulary(each)) for each in ("en", "de")}
    assert len(typed) == 1, text
    return "; ".join(map(write_move, typed.pop().moves))


def gin_with(drawn, hand=GIN):
    others = "KS KH KC QS QH QC JS JH JC TS"
    return play(at(hand, others, mode="gin", stock=f"{drawn} 3C 4C 5C"), "draw").view(0)


def refusal(text, view=None):
    with pytest.raises(Refusal) as caught:
        read(text, view)
    return caught.value.code, *caught.value.figures.values()


@pytest.mark.parametrize(
    ("moves", "texts"),
    [
        (
            "discard QH",
            "discard queen of hearts|Discard the Queen of Hearts.|x Q ♥️|abwerfen Herz Dame"
            "|Herz-Dame abwerfen|herzdame abwerfen|wirf die Herz Dame ab|D♥︎ abwerfen|x queen"
            "|Discard Q♥︎ anyway|ｄｉｓｃａｒｄ　ＱＨ|throw q hearts|x ❤️Q|x dh"
            "|I’ll discard a queen of hearts|put the queen of hearts on the pile|lege Herz Dame ab"
            "|play qh to the discard pile|Herz Dame ablegen|Herz Dame auf die Ablage legen",
        ),
        ("discard JC", "Kreuzbube abwerfen|x kreuz b|discard jack clubs|x B♣"),
        ("discard AS", "x Pik Ass|x pikas|x pik as|discard ace of spades|abwerfen as|x a ♠"),
        ("discard KD", "Karo König abwerfen|x karo koenig|x karokonig|x kd"),
        (
            "meld 5H 6H 7H",
            "meld 5♥️6♥️7♥️|m 5-7h|meld 5h-7h|meld 5 to 7 of hearts|Herz 5 bis 7 auslegen|m 567h"
            "|meld 5, 6 and 7 of hearts|auslegen ♥5 ♥6 ♥7|meld 5-6-7 h|5h6h7h|m 5 6 7|5-7h"
            "|lege Herz 5 6 7 aus|meld five six seven hearts|m 5h–7h|meld 5h-6h-7h",
        ),
        (
            "meld KS KH KD",
            "meld kings|three kings|drei Könige auslegen|meld k♠♥♦|meld K K K|m kskhkd"
            "|meld king of spades, hearts, diamonds",
        ),
        ("meld 5H 6H 7H; meld KS KH KD", "meld 5-7h / ks kh kd|meld 5h 6h 7h, ks kh kd"),
        ("meld * 8S 9S", "meld 8s 9s joker as the seven of spades|meld ★(7♠) 8♠ 9♠|m * 8s 9s"),
        ("meld 8S 9S *", "Pik 8, Pik 9, Joker als Pik-Zehn auslegen|m 8s 9s joker"),
        (
            "layoff 8S 1",
            "8s|lay the eight of spades off|play an 8 of spades|put down 8s|lege die Pik 8 an"
            "|lay off 8S 1|layoff 8S|lay-off 8♠ on meld 1|anlegen Pik 8|Pik 8 an 1 anlegen"
            "|lay off 8♠ on 5♠ 6♠ 7♠|Pik-Acht anlegen|lay off 8 #1|add 8s to 1|anlegen pik 8 1",
        ),
        ("layoff 8S 1; layoff 9S 1", "lay off 9s 8s|anlegen pik 8-9"),
        ("layoff 4C 3", "lay off 4c on the fours|lay off 4c"),
        ("layoff * 1 low", "lay off joker on 1 low|Joker an 1 unten anlegen|lay off ★(4♠) on 1"),
        (
            "swap 4D 2",
            "swap|Joker tauschen|swap 4d|Karo 4 tauschen|swap 4♦ for the joker in meld 2",
        ),
        (
            "meld 5H 6H 7H; layoff 8S 1; discard QH",
            "meld 5-7h, lay off 8s and then discard qh|m 5-7h; layoff 8s; x queen"
            "|5-7h, lay off 8s, discard qh"
            "|Herz 5-7 rauslegen, Pik 8 anlegen und Herz Dame abwerfen",
        ),
    ],
)
def test_what_people_type_is_read_like_the_notation(moves, texts):
    assert {text: read(text) for text in texts.split("|")} == dict.fromkeys(texts.split("|"), moves)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_read_as_the_bot_writes_it(language):
    words, view = words_in(language), position()
    for card in DECK:
        for name in (words.card(card), words.card_name(card)):
            typed = read_typed(f"{words('button-discard')} {name}", view, vocabulary(language))
            assert typed.moves == (Discard(card),), name


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_button_is_a_verb(language):
    words, before = words_in(language), position(drawn=False)
    bare = {"draw": "draw", "take": "take", "pass": "pass", "done": "done", "undo": "undo"}
    for button, move in (bare | {"big-gin": "biggin"}).items():
        assert read(words(f"button-{button}"), before) == move
    tools = "; ".join(words(f"button-{tool}") for tool in Tool)
    assert read_typed(tools, before, vocabulary(language)).tools == tuple(Tool)


@pytest.mark.parametrize(
    "text", ["meld Q-2 spades", "m qs-2s", "meld Q-K-A-2 s", "Pik Dame bis 2 auslegen"]
)
def test_a_range_may_go_round_the_corner(text):
    view = play(at("QS KS AS 2S 9D", "9H", round_the_corner=True), "draw").view(0)
    assert read(text, view) == "meld QS KS AS 2S"


def test_a_card_named_with_take_must_be_the_one_on_offer():
    before = position(drawn=False)
    assert (read("Take 10♦︎", before), read("Karo 10 nehmen", before)) == ("take", "take")
    assert read("nehmen, dann Herz 5-7 auslegen", before) == "take; meld 5H 6H 7H"
    assert read("take 10d and meld kings", before) == "take; meld KS KH KD"
    assert read("nimm die Karte von der Ablage auf", before) == "take"
    assert refusal("take 9d", before)[0] == "not_on_pile"


def test_klopfen_is_a_knock_in_gin_and_a_claim_in_romme():
    assert {read(text, gin_with("KD")) for text in ("klopfen", "knock")} == {"knock KD"}
    romme = play(at("2S 9D", "3S 4S", "5D 6D", tapping=True), "draw; discard 9D")
    assert (read("klopfen", romme.view(2)), read("claim", romme.view(2))) == ("claim 3", "claim 3")


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("discard king", "discard KS · discard KH · discard KD"),
        (
            "meld two kings and a joker",
            "meld KS KH * · meld KS KD * · meld KH KD *",
        ),
        ("lay off joker on 1", "layoff * 1 · layoff * 1 low"),
        ("lay off 4d", None),
    ],
)
def test_two_readings_are_named_and_neither_is_played(text, options):
    view = position(table=["5S 6S 7S", "AD 2D 3D", "4S 4H 4C"]) if not options else None
    assert refusal(text, view) == ("two_readings", options or "layoff 4D 2 · layoff 4D 3")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("dance", "unknown_move"),
        ("discard the queen of herts", "unknown_card"),
        ("discard", "malformed_move"),
        ("discard 5h 6h", "malformed_move"),
        ("lay off qh", "fits_nowhere"),
        ("swap qh", "swaps_nowhere"),
        ("meld 8s 9s joker as the two of clubs", "joker_cannot_be"),
        ("meld 7-5h", "malformed_move"),
        ("discard a spade", "malformed_move"),
        ("don't discard qh", "malformed_move"),
        ("discard it", "malformed_move"),
        ("discard a ten", "no_such_card"),
        ("add 8s to the pile", "malformed_move"),
        ("put 8s on the stock", "unknown_move"),
        ("sort 7h", "unknown_move"),
    ],
)
def test_what_names_no_move_says_why(text, code):
    assert refusal(text)[0] == code


def test_completions_follow_any_language():
    assert completions(position(drawn=False), "zie", vocabulary("en"), 25) == ["draw"]
    assert completions(position(), "Herz Dame abwerfen", vocabulary("en"), 25) == ["discard QH"]
    assert completions(position(), "x king", vocabulary("en"), 2) == ["discard KS", "discard KH"]


@pytest.mark.parametrize(
    "text",
    [
        *("take 3", "take 3 cards", "take three cards", "3 Karten nehmen", "pick up 3"),
        *("take the 7 of clubs", "Kreuz 7 nehmen", "take the 7", "take down to 7", "nimm die 7"),
    ],
)
def test_a_spread_pile_is_taken_by_a_number_or_down_to_a_card(text):
    deal = at("7H 7S 2H", "3S 9H", mode="rum500", pile="KD 4S 7C 9D")
    assert read(text, deal.view(0)) == "take 3"


@pytest.mark.parametrize(
    ("move", "texts"),
    [
        ("draw", "stock|draw from the deck|vom Stapel ziehen|ich ziehe|take a card from the stock"),
        (
            "take",
            "pile|take discard|take from pile|take the discard|von der Ablage nehmen"
            "|draw from the pile",
        ),
    ],
)
def test_the_stock_and_the_pile_may_be_named(move, texts):
    assert {read(text, position(drawn=False)) for text in texts.split("|")} == {move}


@pytest.mark.parametrize(
    ("moves", "texts"),
    [
        ("meld KS KH KD", "Meld|Meld 30|Auslegen|30 auslegen"),
        ("layoff 8S 1; layoff 9S 1", "Lay off|Lay off 2 cards|2 Karten anlegen"),
    ],
)
def test_a_label_plays_what_its_button_plays(moves, texts):
    view = position("KS KH KD 8S 9S 2H", ["5S 6S 7S"])
    assert {read(text, view) for text in texts.split("|")} == {moves}


@pytest.mark.parametrize(
    "text", ["lay the ten of clubs", "put down 10c", "play tc", "10♣", "Kreuz 10 legen"]
)
def test_a_card_that_fits_nowhere_is_not_discarded_unless_the_words_ask_for_it(text):
    assert refusal(text, position("TC 5H 9D"))[0] == "say_discard"


def test_a_card_that_is_played_in_gin_neither_discards_nor_knocks():
    assert refusal("play kd", gin_with("KD"))[0] == "say_discard"


def test_gin_is_no_knock_with_deadwood():
    eight = gin_with("KD", GIN.replace("2C", "8C"))
    assert {refusal(text, eight) for text in ("gin", "go gin", "gin kd")} == {("not_gin", 8)}
    assert read("gin", gin_with("TD")) == "knock 2C"
    assert refusal("gin td", gin_with("TD")) == ("not_gin", 2)
    assert read("gin", gin_with("TD", GIN.replace("2C", "4S"))) == "biggin"


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("meld two kings and a joker", "meld KS KD *"),
        ("zwei Könige und einen Joker auslegen", "meld KS KD *"),
        ("meld the kings with a joker", "meld KS KD *"),
        ("meld 2-4 hearts and the kings and a joker", "meld 2H 3H 4H; meld KS KD *"),
        ("discard a two of hearts", "discard 2H"),
        ("discard a 2", "discard 2H"),
        ("discard a of hearts", "discard AH"),
        ("meld a 2 3 4 hearts", "meld AH 2H 3H 4H"),
        ("meld a two, a three and a four of hearts", "meld 2H 3H 4H"),
        ("m 3 4 joker", "meld 3H 4H *"),
        ("lay the nine of hearts off", "layoff 9H 1"),
        ("I'll lay off a nine, please", "layoff 9H 1"),
    ],
)
def test_small_words_do_no_harm(text, moves):
    view = play(at("KS KD * AH 2H 3H 4H 9H", "2S", table=["6H 7H 8H"], opened=[1]), "draw").view(0)
    assert read(text, view) == moves


def test_a_number_with_an_article_is_a_card_and_without_one_may_be_either():
    view = at("7H 2H", "3S", mode="rum500", pile="TD 9D 7C 6D 5S 8S JS 2C KD 4S").view(0)
    assert (read("take the 9", view), read("take 9 cards", view)) == ("take 2", "take 9")
    assert refusal("pick up 9", view) == ("two_readings", "take 9 · take 2")


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("sort by suit", Sort.SUIT),
        ("sort my hand by rank", Sort.RANK),
        ("Sort: melds first", Sort.MELDS),
        ("nach Farbe sortieren", Sort.SUIT),
    ],
)
def test_sort_may_name_the_order(text, order):
    assert read_typed(text, position(), vocabulary("en")).tools == (order,)


def test_a_long_list_of_diamonds_is_not_read_as_german_queens():
    diamonds = "2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD"
    view = position(f"{diamonds} 5S 5H 5C", table=[])
    assert read(f"meld {diamonds} 5S 5H 5C", view) == f"meld {diamonds}; meld 5S 5H 5C"
