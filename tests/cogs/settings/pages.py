from cogs.framework.components import button
from cogs.settings import screens
from cogs.settings.check_report import Check, CheckResult, Severity, report
from rummy_bot.engine.rules import Mode
from rummy_bot.model.profiles import Server, Settings
from tests.cogs.page_limits import Page
from tests.cogs.tables.screens.pages import unusual


def pages(words):
    yield Page("settings", screens.personal(words, Settings()))
    yield Page("data", screens.data(words))
    yield Page("data, confirmation", screens.confirm_deletion(words))
    rules = [unusual(mode) for mode in Mode]
    slotted = [button(words("button-daily-admin"), "daily"), button("Moderation", "moderation")]
    server = Server(1, channels=(1,))
    yield Page("admin", screens.admin(words, server, rules, [1], slotted))
    yield Page("admin, channels gone", screens.admin(words, server, rules, [], slotted))
    for each in rules:
        yield Page(f"admin's rules, {each.mode}", screens.admin_rules(words, each))
    fine = [CheckResult(step, milliseconds=1200) for step in Check]
    yield Page("channel check", report(words, fine))
    advice = ("check-uploads-limited", "check-not-allowed", "check-uploads-again") * 5
    failed = [
        CheckResult(s, Severity.FAULT, advice=words(a)) for s, a in zip(Check, advice, strict=False)
    ]
    yield Page("channel check, all failed", report(words, failed), is_list=True)
