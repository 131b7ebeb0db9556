import click
import pytest

from rummy_bot.cli.database import shown
from rummy_bot.cli.first_run import no_token
from rummy_bot.cli.run import read_shards
from rummy_bot.cli.settings import database_url, load_settings, source_of, users_file
from rummy_bot.model.channels import Shards

TOKEN = "MTIz.Gx-y_z.abc"


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN={}",
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}'",
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=<{}>",
        "  DISCORD_TOKEN = {}  ",
        'DISCORD_TOKEN=" {} "',
        "DISCORD_TOKEN={}\u00a0\u200b",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN = "bot  {}"',
        "DISCORD_TOKEN={} # the test bot",
        "export DISCORD_TOKEN={}",
        "discord_token={}",
        "DISCORD_TOKEN=\nDISCORD_TOKEN={}",
    ],
)
def test_the_token_is_found_however_it_is_typed(folder, line):
    (folder / ".env").write_text(line.format(TOKEN), encoding="utf-8")
    assert load_settings().token == TOKEN


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_file_is_read_however_it_is_saved(folder, encoding, end):
    lines = [
        f"DISCORD_TOKEN={TOKEN}",
        "",
        "# für Rommé",
        "RUMMY_DATABASE_URL=sqlite:///Rommé.db",
        "",
    ]
    (folder / ".env").write_bytes(end.join(lines).encode(encoding))

    settings = load_settings()

    assert (settings.token, shown(settings.database)) == (TOKEN, str(folder / "Rommé.db"))


@pytest.mark.parametrize(
    "saved",
    ["A=1".encode("utf-16"), b"A=1\r\n" + "B=2".encode("utf-16"), "A=Rommé".encode("cp1252")],
)
def test_a_file_in_another_encoding_is_named_with_the_remedy(folder, saved):
    (folder / ".env").write_bytes(saved)
    with pytest.raises(click.ClickException, match=r"\.env can't be read.*save it as UTF-8"):
        load_settings()


def test_the_environment_wins_unless_it_is_empty(folder, monkeypatch):
    (folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nRUMMY_COMPUTER_DELAY=3\nOTHER=1")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setenv("RUMMY_COMPUTER_DELAY", "0.5")

    settings = load_settings()

    assert (settings.token, settings.rummy_computer_delay) == (TOKEN, 0.5)
    assert TOKEN not in repr(settings)


def test_values_may_keep_the_quotes_that_dockers_env_file_leaves_on(folder, monkeypatch):
    for name, value in {"COMPUTER_DELAY": 2, "METRICS_PORT": 9, "METRICS_HOST": "::1"}.items():
        monkeypatch.setenv(f"RUMMY_{name}", f'"{value}"\r')
    monkeypatch.setenv("DISCORD_TOKEN", f"'{TOKEN}'")

    settings = load_settings()

    assert (settings.token, settings.rummy_computer_delay) == (TOKEN, 2)
    assert (settings.rummy_metrics_host, settings.rummy_metrics_port) == ("::1", 9)


@pytest.mark.parametrize("comment", [" # on the volume", "\t#mine", "  # see /data/README\r"])
def test_the_comment_that_dockers_env_file_leaves_in_is_dropped(folder, monkeypatch, comment):
    monkeypatch.setenv("DISCORD_TOKEN", f'"{TOKEN}"{comment}')
    monkeypatch.setenv("RUMMY_DATABASE_URL", f"sqlite:///disk #1/rummy.db{comment}")
    monkeypatch.setenv("RUMMY_METRICS_PORT", comment)

    settings = load_settings()

    assert (settings.token, settings.rummy_metrics_port) == (TOKEN, None)
    assert shown(settings.database) == str(folder / "disk #1" / "rummy.db")


def test_games_in_a_file_that_was_named_with_its_comment_are_not_left_behind(folder, monkeypatch):
    (file := folder / "rummy.db # on the volume").touch()
    monkeypatch.setenv("RUMMY_DATABASE_URL", f"sqlite:///{file}")
    with pytest.raises(click.ClickException, match=f'Rename that file to "{folder}/rummy.db"'):
        load_settings()
    file = file.rename(folder / "rummy.db")
    assert shown(load_settings().database) == str(file)


def test_the_users_file_gives_what_the_folders_does_not(folder):
    users_file().parent.mkdir()
    users_file().write_text(f"DISCORD_TOKEN={TOKEN}\nRUMMY_BACKUP_DAYS=1")
    (folder / ".env").write_text("DISCORD_TOKEN=\nRUMMY_BACKUP_DAYS=2")

    settings = load_settings()

    assert (settings.token, settings.rummy_backup_days) == (TOKEN, 2)
    assert source_of("DISCORD_TOKEN") == str(users_file())


LINE = f"DISCORD_TOKEN={TOKEN}\r\n"


@pytest.mark.parametrize(
    ("name", "saved", "said"),
    [
        (".env", f"TOKEN={TOKEN}\nDISCORD_TOKEN=".encode(), "sets TOKEN, DISCORD_TOKEN (empty)."),
        ("config.env", LINE.encode(), "are in config.env, rename that file to .env"),
        (".env/settings", LINE.encode(), ".env is a folder"),
        (".env", f'"{LINE.strip()}" \r\n'.encode(), "no quotes round the whole line"),
        (".env", f"'{LINE.strip()}'".encode(), "no quotes round the whole line"),
        (".env", TOKEN.encode(), "1 of its lines can't be read. Write each as NAME=value"),
        (".env", f"DISCORD_TOKEN: {TOKEN}".encode(), "Write each as NAME=value"),
        (".env", b"# my bot\r\n" + LINE.encode("utf-16-le"), "save the file as UTF-8"),
        (".env", b"A=1\r\n" + LINE.encode("utf-16-le"), "save the file as UTF-8"),
    ],
)
def test_a_token_that_was_saved_in_vain_gets_the_cause_and_is_not_shown(folder, name, saved, said):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_bytes(saved)

    assert not load_settings().token
    assert said in no_token()
    assert str(folder / ".env") in no_token()
    assert TOKEN[:4] not in no_token()


@pytest.mark.parametrize(
    "line",
    [
        "RUMMY_BACKUP_DAYS=-1",
        "RUMMY_COMPUTER_DELAY=-1",
        "RUMMY_COMPUTER_DELAY=nan",
        "RUMMY_COMPUTER_DELAY=hunter2",
        "RUMMY_METRICS_PORT=70000",
        "RUMMY_DATABASE_URL=hunter2.db",
        "RUMMY_DATABASE_URL=sqlite://",
        "RUMMY_DATABASE_URL=sqlite:///~nobody_here/rummy.db",
        "RUMMY_DATABASE_URL=mysql://me:hunter2@localhost/rummy",
        "RUMMY_DATABASE_URL=postgresql://me:hunter2@localhost:port/rummy",
        "RUMMY_DATABASE_URL=postgresql://me:a@hunter2@localhost/rummy",
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(folder, line):
    (folder / ".env").write_text(line)
    with pytest.raises(click.ClickException, match=line.partition("=")[0]) as caught:
        _ = load_settings().database
    assert "hunter2" not in caught.value.message


def test_a_database_is_shown_without_its_password():
    url = database_url("postgres://me:hunter2@localhost/rummy?password=hunter2", "URL")
    assert shown(url) == "postgresql://me:***@localhost/rummy"


@pytest.mark.parametrize(
    ("listed", "ids"), [(None, (0, 1, 2, 3)), ("2", (2,)), ("3, 0-1,1", (0, 1, 3))]
)
def test_shards_are_numbers_and_ranges(listed, ids):
    assert read_shards(4, listed) == Shards(4, ids)


@pytest.mark.parametrize(
    ("count", "listed"), [(None, "0"), *((4, x) for x in ("4", "2-1", "", "a"))]
)
def test_shards_that_do_not_exist_are_refused(count, listed):
    with pytest.raises(click.UsageError, match="--shards"):
        read_shards(count, listed)
