from rummy_bot.cli.simulation.page import _control_key


def test_a_menu_does_not_inherit_the_choice_of_the_one_that_it_replaces():
    menu = {"type": 3, "id": 4, "custom_id": "size", "options": [{"label": "2", "value": "2"}]}
    chosen = menu | {"options": [{"label": "2", "value": "2", "default": True}]}
    menus = [menu, menu | {"id": 5}, menu | {"custom_id": "remove"}, chosen]
    first, moved, *others = (_control_key("message:1", each, "0") for each in menus)
    assert (moved, len({first, *others})) == (first, 3)
