import discord as dpy
import pytest
from discord import app_commands, ui

from tests.loopback.helpers import buttons, gallery, layout, picture, refusal


@pytest.fixture
async def table(bot, server):
    channel = bot.get_channel(server.general.id)
    return await channel.send(view=layout("The table", buttons("My hand")))


async def test_a_command_carries_its_options_and_can_be_completed(bot, server, ann):
    rummy = app_commands.Group(name="rummy", description="Rummy")

    async def complete(interaction, typed):
        return [app_commands.Choice(name="Draw", value=f"{typed}raw")]

    @rummy.command(description="Invite")
    @app_commands.autocomplete(text=complete)
    @app_commands.default_permissions(manage_guild=True)
    async def invite(interaction, friend: dpy.Member, text: str):
        await interaction.response.send_message(f"{friend.display_name} {text}", ephemeral=True)

    tree = app_commands.CommandTree(bot)
    tree.add_command(rummy)
    await tree.sync()
    ben = server.member("Ben")

    assert [command.name for command in await tree.fetch_commands()] == ["rummy"]
    assert (await ann.autocomplete("rummy invite", text="d")).choices == {"draw": "Draw"}
    assert (await ann.slash("rummy invite", friend=ben, text="hi")).message.text == "Ben hi"
    assert ann.find("Ben hi")
    assert not ben.messages


async def test_an_interaction_is_acknowledged_once_and_in_time(discord, bot, ann, table):
    ann.click("My hand")
    tap = await bot.next()
    assert await refusal(tap.followup.send("too soon")) == (404, 10015)
    await tap.response.defer()
    tap.response._response_type = None  # or discord.py would refuse before Discord does
    assert await refusal(tap.response.defer()) == (400, 40060)

    discord.deadline = 0
    late = ann.click("My hand")
    assert await refusal((await bot.next()).response.defer()) == (404, 10062)
    with pytest.raises(TimeoutError, match="10062"):
        await late


async def test_a_token_edits_its_messages_until_it_dies(discord, bot, ann, table):
    click = ann.click("My hand")
    tap = await bot.next()
    await tap.response.defer(ephemeral=True, thinking=True)
    assert click.updated_at is None
    await tap.followup.send("first")
    second = await tap.followup.send("second", ephemeral=True)
    await second.edit(content="changed")
    assert [m.text for m in ann.messages if m.only_for] == ["first", "changed"]
    await second.delete()
    await tap.delete_original_response()
    assert await refusal(tap.edit_original_response(content="x")) == (404, 10008)

    click.kill_token(404)
    assert await refusal(tap.followup.send("x")) == (404, 10015)
    discord.token_lifetime = 0
    assert await refusal(tap.followup.send("x")) == (401, 50027)


async def test_an_edit_keeps_pictures_unless_that_is_refused(discord, bot, ann, table):
    discord.keep_pictures, discord.kept_files = True, "all"
    click = ann.click("My hand")
    tap = await bot.next()
    await tap.response.send_message(view=layout(gallery()), file=picture(), ephemeral=True)
    edited = await tap.edit_original_response(view=layout("kept", gallery()))
    assert edited.attachments == []
    assert click.message.files["hand.png"].data == picture().fp.read()
    assert click.message.alt_texts == ["A♠"]

    cleared = tap.edit_original_response(view=layout(gallery()), attachments=[])
    assert await refusal(cleared) == (400, 50035)
    discord.kept_files = "listed"
    assert await refusal(tap.edit_original_response(view=layout(gallery()))) == (400, 50035)
    assert click.message.text == "kept"
    await tap.edit_original_response(view=layout("anew", gallery()), attachments=[picture()])
    assert click.message.text == "anew"


async def test_menus_and_modals_carry_what_was_chosen(bot, server, ann):
    modes = [dpy.SelectOption(label="Gin", value="gin"), dpy.SelectOption(label="Rommé")]
    menus = [
        ui.Select(custom_id="mode", placeholder="Mode", options=modes),
        ui.UserSelect(custom_id="friend"),
        ui.ChannelSelect(custom_id="where"),
    ]
    await bot.get_channel(server.general.id).send(view=layout(*map(ui.ActionRow, menus)))
    ann.select("friend", ann)
    assert str(ann.id) in (await bot.next()).data["resolved"]["members"]
    ann.select("where", server.general)
    assert (await bot.next()).data["values"] == [str(server.general.id)]
    ann.select("Mode", "Gin")
    tap = await bot.next()
    assert tap.data["values"] == ["gin"]

    class Form(ui.Modal, title="House rules"):
        trophy = ui.Label(text="Trophy", component=ui.TextInput())
        mode = ui.Label(text="Mode", component=ui.Select(options=modes))

        async def on_submit(self, interaction):
            chosen = f"{self.trophy.component.value} {self.mode.component.values}"
            await interaction.response.edit_message(view=layout(chosen))

    await tap.response.send_modal(Form())
    assert (await ann.submit({"Trophy": "Cup", "Mode": "Gin"})).message.text == "Cup ['gin']"


async def test_a_tap_in_a_dm_arrives_while_only_shard_0_is_up(discord, bot, ann):
    await bot.get_partial_messageable(ann.dm.id).send(view=layout(buttons("Draw")))
    await bot.get_shard(1).disconnect()
    ann.go(ann.dm).click("Draw")
    tap = await bot.next()
    assert (tap.guild, tap.user.id) == (None, ann.id)


@pytest.mark.parametrize("resumable", [True, False])
async def test_only_a_resumed_gateway_brings_missed_taps(discord, bot, ann, table, resumable):
    discord.gateway.drop(1, resumable=resumable)
    missed = ann.click("My hand")
    await discord.until(lambda: discord.gateway.shards == {0, 1})
    later = ann.click("My hand")
    assert (await bot.next()).id == (missed if resumable else later).id
