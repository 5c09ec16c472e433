"""A public URL with a path: every route answers with that path and without it."""

import pytest
from yarl import URL

from hedgerun.client import Client


@pytest.mark.parametrize("path", ["/play", "/a/b", "/zoë's games", "/g", "/v1"])
async def test_the_api_and_the_page_answer_with_the_path_and_without_it(world, path):
    node = await world.node(public_url=f"https://example.org{path}/")
    for url in (node.url + path, node.url):
        async with Client(url) as ada:
            await ada.sign_up()
            room = await ada.open_room()
            game = await ada.play_on_one_device("pointrush-2")
            async with ada.socket() as socket:
                await socket.watch(game.id)
                await socket.move(game.id, 0, "f2")
        assert room.url == f"{node.settings.public_url}/r/{room.code}"
        for page in ("", "/", f"/g/{game.id}", "/docs", "/readyz"):
            assert (await world.http.get(url + page)).status == 200


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/metrics", 200),
        ("GET", "/play/metrics", 404),
        ("GET", "/play/%6detrics", 404),
        ("GET", "/play/play/readyz", 404),
        ("GET", "/playground/readyz", 404),
        ("GET", "/play//readyz", 404),
        ("PUT", "/play/v1/variants", 405),
        ("GET", "/play/v1/leaderboard?variant=none", 400),
    ],
)
async def test_the_path_opens_nothing_new_and_changes_no_refusal(world, method, path, status):
    node = await world.node(public_url="https://example.org/play")
    url = URL(node.url + path, encoded=True)
    assert (await world.http.request(method, url)).status == status


async def test_the_apis_documents_name_the_public_address(world):
    url = (await world.node(public_url="https://example.org:8443/play/")).url
    http = await (await world.http.get(f"{url}/openapi.json")).json()
    socket = await (await world.http.get(f"{url}/asyncapi.json")).json()

    assert http["servers"] == [{"url": "https://example.org:8443/play"}]
    assert list(socket["servers"].values()) == [
        {"protocol": "wss", "host": "example.org:8443", "pathname": "/play"}
    ]
