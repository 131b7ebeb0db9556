from renderers import palette, sprites
from tests.renderers.gallery import GALLERY, showdown
from tests.renderers.reading import picture, places, read


def top_of(image, sprite):
    [(y, _)] = places(image, sprite)
    return y


def test_layoffs_are_marked_on_the_knockers_melds_and_leave_the_defenders_hand():
    scene = showdown("4H 5H 6H 9S 9D 9C JC QC KC 3S", "3H 7H 9H 2S 2D 2C KS QD 5C TC")
    assert (
        read(scene, [sprites.SMALL])
        == "[3H] 4H 5H 6H [7H] 9S [9H] 9D 9C [TC] JC QC KC 3S 2S 2D 2C KS QD 5C"
    )


def test_a_knocker_with_many_layoffs_loses_no_card():
    scene = showdown("4H 5H 6H 4S 5S 6S 4C 5C 6C AD", "2H 3H 7H 8H 3S 7S 8S 9S 7C KD")
    assert len(read(scene, [sprites.SMALL]).split()) == 20


def test_the_knocker_is_on_top_and_each_hand_has_its_deadwood_total():
    image = picture(GALLERY["showdown"])
    knocker, defender = (
        sprites.label(total, 52, 34, palette.PAPER, palette.DEADWOOD) for total in ("3", "25")
    )
    assert top_of(image, sprites.seat_badge(1)) < top_of(image, sprites.seat_badge(0))
    assert top_of(image, knocker) < top_of(image, defender)


def test_every_revealed_card_shows_and_the_crown_is_beside_the_winner():
    scene = GALLERY["six hands"]
    assert read(scene, [sprites.SMALL]).split() == [
        repr(card) for hand in scene.hands for card in hand
    ]
    image = picture(scene)
    assert top_of(image, sprites.crown()) == top_of(image, sprites.seat_badge(2))
