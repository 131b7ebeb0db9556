import io
import json
import zipfile
from random import Random

import pytest

from rummy_bot.support.downloads import json_files

CHANCE = Random(1)
DATA = {"name": "Änn", "stats": [1], "moves": [{"at": CHANCE.random()} for _ in range(999)]}


def opened(name, content):
    is_zip = name.endswith(".zip")
    return json.loads(zipfile.ZipFile(io.BytesIO(content)).read("a.json") if is_zip else content)


@pytest.mark.parametrize(
    ("most", "first"), [(10**5, "a.json"), (20_000, "a.zip"), (2000, "a-1-of-8.zip")]
)
def test_data_of_any_size_arrives_whole_in_files_that_fit(most, first):
    files = json_files("a", DATA, most)

    assert files[0][0] == first
    assert all(len(content) <= most for _, content in files)
    parts = [opened(*file) for file in files]
    assert {part["name"] for part in parts} == {"Änn"}
    for key in ("stats", "moves"):
        assert [row for part in parts for row in part[key]] == DATA[key]
