"""Hosts, origins and forwarded addresses, as people and proxies write them."""

import socket

import pytest
from aiohttp.test_utils import make_mocked_request
from pydantic import ValidationError
from structlog.testing import capture_logs

from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.http.callers import Callers
from hedgerun.runtime.process.lifecycle import bind
from hedgerun.settings import Settings


def is_reached_at(host, listener):
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as caller:
        return caller.connect_ex((host, listener.getsockname()[1])) == 0


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
@pytest.mark.parametrize(
    ("host", "reached"),
    [
        ("::", [True, True]),
        ("[::]", [True, True]),
        ("::1", [False, True]),
        ("[::1]", [False, True]),
    ],
)
def test_every_ipv6_address_means_every_ipv4_one_too(host, reached):
    with bind(host, 0) as listener:
        assert [is_reached_at(one, listener) for one in ("127.0.0.1", "::1")] == reached


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_a_port_that_ipv4_has_taken_is_not_half_claimed():
    with bind("127.0.0.1", 0) as first, pytest.raises(StartupError, match="already in use"):
        bind("::", first.getsockname()[1]).close()


@pytest.mark.parametrize(
    ("forwarded", "address"),
    [
        ("203.0.113.3:5000", "203.0.113.3"),
        ("203.0.113.3:5000, 10.0.0.3:443", "203.0.113.3"),
        ("[2001:db8:1:2::4]:5000", "2001:db8:1:2::/64"),
        ("[2001:db8:1:2::4]", "2001:db8:1:2::/64"),
        ("2001:db8:1:2::4:50000", "2001:db8:1:2::/64"),
        ('"[::ffff:203.0.113.3]:5000"', "203.0.113.3"),
        ("unknown:5000", "10.0.0.2"),
    ],
)
def test_a_forwarded_address_may_have_a_port_and_brackets(forwarded, address):
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded})
    assert Callers(["10.0.0.0/8"]).address(request.clone(remote="10.0.0.2")) == address


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("capacitor://localhost", "capacitor://localhost"),
        ("Ionic://LocalHost/", "ionic://localhost"),
        ("chrome-extension://abcdef", "chrome-extension://abcdef"),
        ("https://Example.org:443/app/", "https://example.org"),
        ("http://[::1]:3000", "http://[::1]:3000"),
    ],
)
async def test_an_apps_origin_may_have_any_scheme(world, typed, sent):
    url, http = (await world.node(allowed_origins=typed)).url, world.http
    response = await http.options(f"{url}/v1/players", headers={"Origin": sent})
    assert response.headers["Access-Control-Allow-Origin"] == sent
    await (await http.ws_connect(f"{url}/v1/ws", origin=sent)).close()


@pytest.mark.parametrize("typed", ["localhost:3000", "//example.org", "null", "file:///app"])
def test_what_is_no_origin_is_refused_with_examples(typed):
    with pytest.raises(ValidationError, match="capacitor://localhost"):
        Settings(allowed_origins=typed)


FROM_A_PROXY = {
    "Host": "games.example",
    "X-Forwarded-For": "203.0.113.3",
    "X-Forwarded-Host": "forged.example",
    "X-Forwarded-Proto": "https",
}


@pytest.mark.parametrize("peer", ["127.0.0.1", "::1", "::ffff:127.0.0.1"])
def test_only_the_scheme_is_believed_from_an_unlisted_proxy_on_this_machine(peer):
    request = make_mocked_request("GET", "/", FROM_A_PROXY).clone(remote=peer)
    assert Callers([]).base_url(request) == "https://games.example"
    assert Callers([]).address(request) == peer.removeprefix("::ffff:")


@pytest.mark.parametrize(("listed", "warnings"), [([], ["127.0.0.1"]), (["127.0.0.1"], [])])
async def test_behind_a_proxy_the_cookie_is_secure_and_metrics_are_hidden(world, listed, warnings):
    url, http = (await world.node(trusted_proxies=listed)).url, world.http
    with capture_logs() as logs:
        headers = FROM_A_PROXY | {"Authorization": f"Bearer {(await world.player()).token}"}
        assert (await http.get(f"{url}/metrics")).status == 200
        assert not [line for line in logs if "proxy" in line]

        response = await http.post(f"{url}/v1/tokens/cookie", headers=headers)
        assert "Secure" in response.headers["Set-Cookie"]
        for name in ("X-Forwarded-For", "X-Forwarded-Proto", "Forwarded", "X-Real-IP", "Via"):
            assert (await http.get(f"{url}/metrics", headers={name: "x"})).status == 404
    assert [line["proxy"] for line in logs if "proxy" in line] == warnings
