"""Taking measures at a simulated Discord."""


async def confirm(moderator, reason, label):
    assert not moderator.panel.button(label)
    await moderator.choose(reason)
    return await moderator.tap(label, moderator.panel)


async def bar(moderator, person, term="For good"):
    await moderator.slash("moderate", member=person)
    await moderator.tap("Bar", moderator.panel)
    await moderator.choose(term)
    return await confirm(moderator, "Bad behaviour", "Bar")
