from cogs.framework.components import button
from cogs.settings import screens
from cogs.settings.check_report import Check, CheckResult, Severity, report, tap_failed, tap_passed
from renderers.scenes import Look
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
    look = Look(words.courts)
    fine = [CheckResult(step, milliseconds=1200) for step in Check]
    yield Page("channel check", report(words, look, fine))
    remarks = [
        CheckResult(
            Check.EMOJIS, Severity.NOTE, advice=words("check-emojis-missing", count=9, all=9)
        ),
        CheckResult(Check.EDIT_KEPT, Severity.NOTE, advice=words("check-uploads-again")),
        CheckResult(Check.VOICE, Severity.NOTE, advice=words("check-allow-voice", what="Connect")),
    ]
    yield Page("channel check, remarks", report(words, look, remarks), is_list=True)
    yield Page("tap check", tap_passed(words, look))
    yield Page("tap check, failed", tap_failed(words, words("check-refused", cause="HTTP 400")))
    advice = ("check-uploads-limited", "check-not-allowed", "check-uploads-again") * 5
    failed = [
        CheckResult(s, Severity.FAULT, advice=words(a)) for s, a in zip(Check, advice, strict=False)
    ]
    yield Page("channel check, all failed", report(words, look, failed), is_list=True)
