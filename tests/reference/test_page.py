import asyncio
import json
import re
import shutil
from html import unescape

import pytest

from hedgerun.reference.asyncapi import asyncapi
from hedgerun.reference.openapi import openapi
from hedgerun.reference.page import page
from tests.reference.examples import shortened


@pytest.fixture
async def html(world):
    response = await world.http.get(f"{(await world.node('game')).url}/docs")
    assert response.content_type == "text/html"
    return await response.text()


def test_the_page_has_every_operation_message_and_object_once(html):
    http, socket = openapi(), asyncapi()
    operations = [one["operationId"] for path in http["paths"].values() for one in path.values()]
    objects = {*http["components"]["schemas"], *socket["components"]["schemas"]}
    assert sorted(re.findall(r'<article id="(\w+)"', html)) == sorted([*operations, *objects])


def test_the_page_loads_nothing_and_its_links_lead_somewhere(html):
    places = {f"#{name}" for name in re.findall(r' id="([^"]+)"', html)}
    links = set(re.findall(r'href="([^"]+)"', html))
    assert links - places == {"openapi.json", "asyncapi.json", "data:,", "sdk/hedgerun.js", "./"}
    assert not re.search(r"<script|src=|url\(|@import", html)


async def test_an_example_can_be_pasted_into_a_shell(html, world):
    if not shutil.which("curl"):
        pytest.skip("needs curl")
    article = html.partition('<article id="check_position"')[2]
    command, answer = map(unescape, re.findall(r"(?s)<pre>(.*?)</pre>", article)[:2])
    script = f"URL={world.nodes[0].url}; {command} -s"
    shell = await asyncio.create_subprocess_shell(script, stdout=asyncio.subprocess.PIPE)
    assert shortened(json.loads((await shell.communicate())[0])) == json.loads(answer)


def test_a_description_stays_text():
    http = openapi()
    http["info"]["description"] = "<b> and `<i>`"
    assert "&lt;b&gt; and <code>&lt;i&gt;</code>" in page(http, asyncapi())
