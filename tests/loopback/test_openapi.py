import json

import aiohttp
import pytest

from tests.loopback import Loopback

NAMED = {"properties": {"name": {"type": "string", "maxLength": 3}}}
BODY = {"content": {"application/json": {"schema": {"items": {"$ref": "#/components/Named"}}}}}
DESCRIPTION = {
    "paths": {"/applications/{application_id}/commands": {"put": {"requestBody": BODY}}},
    "components": {"Named": NAMED},
}


async def register(name):
    async with Loopback() as discord, aiohttp.ClientSession() as session:
        url = f"{discord.url}/api/v10/applications/1/commands"
        headers = {"Authorization": f"Bot {discord.token}"}
        async with session.put(url, json=[{"name": name}], headers=headers) as response:
            return response.status


async def test_a_body_that_does_not_fit_the_description_fails_the_run(tmp_path, monkeypatch):
    path = tmp_path / "openapi.json"
    path.write_text(json.dumps(DESCRIPTION))
    monkeypatch.setenv("DISCORD_OPENAPI", str(path))
    assert await register("gin") == 200
    with pytest.raises(AssertionError, match=r"\$\[0\].name: 'rummy' is too long"):
        await register("rummy")
