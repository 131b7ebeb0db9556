"""The extension for a person's settings and data, and for a server's settings."""

import discord
from discord import app_commands
from discord.app_commands import command

from cogs.bot import RummyBot
from cogs.framework.context import App
from cogs.framework.extension import Extension
from cogs.framework.slash import run, translated
from cogs.settings import admin, my_data, personal
from cogs.settings.ids import SettingsAction


@command(description=translated("command-settings"))
async def settings(interaction: discord.Interaction) -> None:
    await run(interaction, personal.settings)


@command(description=translated("command-data"))
async def data(interaction: discord.Interaction) -> None:
    await run(interaction, my_data.data)


class Settings(Extension):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.add_subcommands(settings, data)
        self.add_routes(
            {
                SettingsAction.SETTING: personal.setting_chosen,
                SettingsAction.DATA: my_data.data_tapped,
                SettingsAction.ADMIN: admin.admin_chosen,
                SettingsAction.ADMIN_RULE: admin.admin_rule_chosen,
            }
        )

    @command(name="rummy-admin", description=translated("command-admin"))
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    async def rummy_admin(self, interaction: discord.Interaction) -> None:
        await run(interaction, admin.admin)


async def setup(bot: RummyBot) -> None:
    await bot.add_cog(Settings(bot.app))
