"""The extension for a person's settings and data, and for a server's settings."""

from cogs.bot import RummyBot
from cogs.framework.context import App
from cogs.framework.extension import Extension
from cogs.framework.slash import slash_command
from cogs.settings import admin, channel_check, my_data, personal
from cogs.settings.ids import SettingsAction


class SettingsExtension(Extension):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.add_subcommands(personal.settings, my_data.data)
        self.add_routes(
            {
                SettingsAction.SETTING: personal.setting_chosen,
                SettingsAction.DATA: my_data.data_tapped,
                SettingsAction.ADMIN: admin.admin_chosen,
            }
        )
        self.add_routes(
            {
                SettingsAction.ADMIN_FORM: admin.admin_form,
                SettingsAction.ADMIN_RULE: admin.admin_rule_chosen,
                SettingsAction.CHECK_TAP: channel_check.check_tap,
            },
            defer=False,
        )


async def setup(bot: RummyBot) -> None:
    await bot.add_cog(SettingsExtension(bot.app))
    bot.tree.add_command(slash_command(admin.admin, name="rummy-admin"))


async def teardown(bot: RummyBot) -> None:
    bot.tree.remove_command("rummy-admin")
