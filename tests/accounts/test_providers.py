"""Signing in through OpenID Connect providers, all on loopback."""

import hashlib
import re
import secrets
import socket
import threading
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

import httpx
import jwt
import oidc_provider_mock
import pytest
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from django.core.exceptions import ImproperlyConfigured

from accounts import id_tokens, key_sets
from accounts.models import Identity, Receipt, User
from config import environment
from tests.support.api import PASSWORD, Api
from tests.support.http_server import HttpServer
from tests.support.races import together
from tests.support.sudoku import start

APP = "com.example.sudoku"
KEY, OTHER_KEY = (rsa.generate_private_key(65537, 2048) for _ in range(2))


class Provider(HttpServer):
    """A provider whose keys the tests hold, so that they can make tokens that a real one would not."""

    def __init__(self):
        super().__init__()
        self.keys, self.key_fields, self.issuer = {"first": KEY}, {}, self.url

    def answer(self, request):
        if request.path == "/keys":
            algorithms = jwt.algorithms.get_default_algorithms()
            of = {
                key: algorithms["RS256" if isinstance(key, rsa.RSAPrivateKey) else "ES256"]
                for key in self.keys.values()
            }
            return 200, {
                "keys": [
                    of[key].to_jwk(key.public_key(), True) | {"kid": id} | self.key_fields
                    for id, key in self.keys.items()
                ]
            }
        return 200, {"issuer": self.issuer, "jwks_uri": f"{self.url}/keys"}

    def token(self, key=KEY, kid="first", algorithm="RS256", header=None, **claims):
        claims = {"iss": self.url, "aud": APP, "sub": "ada", "iat": int(time.time()), "exp": time.time() + 60, **claims}
        claims["jti"] = str(uuid4())
        return jwt.encode(
            {name: value for name, value in claims.items() if value is not None},
            key,
            algorithm,
            {"kid": kid, **(header or {})},
        )

    @property
    def fetches(self):
        return sum(request.path == "/keys" for request in self.requests)


@pytest.fixture
def provider(settings, db):
    key_sets._key_sets.clear()
    with Provider() as server:
        settings.OIDC = {name: {"issuer": server.url, "audiences": ["web", APP]} for name in ("own", "twin")}
        yield server


def sign_in(client, token, *, expect, **fields):
    return client.post("/auth/oidc", {"provider": "own", "id_token": token, **fields}, expect=expect)


def test_a_real_providers_token_signs_in_the_same_account_each_time(anonymous, settings):
    def id_token(subject, nonce):
        client = {"client_id": APP, "redirect_uri": "http://localhost/back"}
        query = client | {"response_type": "code", "scope": "openid email", "nonce": nonce}
        with httpx.Client(base_url=issuer, trust_env=False) as http:
            back = http.post("/oauth2/authorize", params=query, data={"sub": subject}).headers["Location"]
            grant = {"grant_type": "authorization_code", "code": parse_qs(urlsplit(back).query)["code"][0]}
            return http.post("/oauth2/token", data=client | grant, auth=(APP, "secret")).json()["id_token"]

    with oidc_provider_mock.run_server_in_thread() as server:
        issuer = f"http://localhost:{server.server_port}"
        settings.OIDC = {"own": {"issuer": issuer, "audiences": [APP]}}
        holder = Api.account("holder", email="ada@example.com")

        first = sign_in(anonymous, id_token("ada@example.com", "once"), nonce="once", expect=201)
        again = sign_in(anonymous, id_token("ada@example.com", "twice"), nonce="twice", expect=200)

    assert first["user"] == again["user"]
    assert first["user"]["id"] != str(holder.user.id)
    profile = Api(again["token"]).get("/me", expect=200)
    assert (profile["is_guest"], profile["has_password"], profile["email"]) == (False, False, None)


BAD_TOKENS = {
    "forged": lambda provider: provider.token(OTHER_KEY),
    "expired": lambda provider: provider.token(exp=time.time() - 2),
    "without expiry": lambda provider: provider.token(exp=None),
    "not yet valid": lambda provider: provider.token(nbf=time.time() + 3600),
    "for another app": lambda provider: provider.token(aud="other"),
    "issued to another party": lambda provider: provider.token(aud=[APP, "other"], azp="other"),
    "for a further audience": lambda provider: provider.token(aud=[APP, "other"]),
    "an access token of RFC 9068": lambda provider: provider.token(header={"typ": "at+jwt"}),
    "an access token of Auth0": lambda provider: provider.token(scope="openid", azp=APP),
    "an access token of Entra": lambda provider: provider.token(scp="play"),
    "an app's own token of Entra": lambda provider: provider.token(azpacr="1"),
    "an access token of Cognito": lambda provider: provider.token(token_use="access"),
    "an access token of Keycloak": lambda provider: provider.token(typ="Bearer"),
    "a logout token": lambda provider: provider.token(events={}),
    "anonymous": lambda provider: provider.token(firebase={"sign_in_provider": "anonymous"}),
    "with an odd nonce": lambda provider: provider.token(nonce=["once"]),
    "of another issuer": lambda provider: provider.token(iss=f"{provider.url}/other"),
    "unsigned": lambda provider: provider.token(None, algorithm="none"),
    "with a shared secret": lambda provider: provider.token("a secret that is long enough for it", algorithm="HS256"),
    "of another kind of key": lambda provider: provider.token(
        ec.generate_private_key(ec.SECP256R1()), algorithm="ES256"
    ),
    "with a nonce that is not sent": lambda provider: provider.token(nonce="once"),
    "without a subject": lambda provider: provider.token(sub=None),
    "with an odd subject": lambda provider: provider.token(sub="a\0"),
    "no token at all": lambda provider: "a.b.c",
}


@pytest.mark.parametrize("kind", BAD_TOKENS)
def test_a_bad_token_lets_nobody_in(anonymous, provider, kind):
    assert sign_in(anonymous, BAD_TOKENS[kind](provider), expect=401)["code"] == "invalid_id_token"
    assert not User.objects.exists()


def test_the_nonce_must_match_and_may_be_hashed(anonymous, provider):
    sign_in(anonymous, provider.token(), nonce="once", expect=401)
    sign_in(anonymous, provider.token(nonce="other"), nonce="once", expect=401)
    sign_in(anonymous, provider.token(nonce=hashlib.sha256(b"once").hexdigest()), nonce="once", expect=201)


def test_a_hashed_nonce_cannot_be_copied_from_the_token(anonymous, provider):
    hashed = hashlib.sha256(b"once").hexdigest()
    for claim in hashed, hashed.upper():
        token = provider.token(nonce=claim, sub=claim)
        sign_in(anonymous, token, nonce=claim, expect=401)
        sign_in(anonymous, token, expect=401)
        sign_in(anonymous, token, nonce="once", expect=201)


@pytest.mark.parametrize(
    "claims",
    [
        {"nonce": secrets.token_urlsafe(32), "azp": "ios"},
        {"firebase": {"sign_in_provider": "apple.com"}},
        {"token_use": "id"},
        {"typ": "ID"},
        {"aud": [APP, "other"], "azp": APP},
        {"aud": [APP, "web"]},
    ],
    ids=["Google on iOS", "Firebase", "Cognito", "Keycloak", "a further audience", "two of our audiences"],
)
def test_id_tokens_as_providers_write_them_sign_in(anonymous, provider, claims):
    sign_in(anonymous, provider.token(**claims), expect=201)


def test_an_id_token_works_once_even_after_its_account_is_deleted(anonymous, provider, queue, time_machine):
    token = provider.token()
    account = Api(sign_in(anonymous, token, expect=201)["token"])
    account.get("/me", expect=200)

    for copy in token, f"{token}==":
        assert "has been used" in sign_in(anonymous, copy, expect=401)["detail"]
    account.delete("/me", expect=204)
    sign_in(anonymous, token, expect=401)
    Api.guest().post("/me/identities", {"provider": "own", "id_token": token}, expect=401)

    time_machine.move_to(datetime.now(UTC) + timedelta(days=2))
    queue.run("play.sweep_reset_mails")
    assert not Receipt.objects.exists()


@pytest.mark.parametrize("secret", [None, "device_key", "nonce", "new guest", "merged guest"])
def test_only_its_sender_can_repeat_a_sign_in(anonymous, provider, secret):
    if secret == "merged guest":
        sign_in(anonymous, provider.token(), expect=201)
    client = Api.guest() if "guest" in str(secret) else anonymous
    claim = hashlib.sha256(b"a secret of the app").hexdigest() if secret == "nonce" else None
    stolen = {"provider": "own", "id_token": provider.token(nonce=claim)}
    body = stolen | ({secret: "a secret of the app"} if secret in ("device_key", "nonce") else {})
    lost = client.post("/auth/oidc", body).json()

    for stranger in anonymous, Api.guest():
        stranger.post("/auth/oidc", stolen, REMOTE_ADDR="127.0.0.1" if secret else "192.0.2.1", expect=401)
    again = client.post("/auth/oidc", body, REMOTE_ADDR="192.0.2.2" if secret else "127.0.0.1", expect=200)

    assert again["user"] == lost["user"]
    Api(again["token"]).get("/me", expect=200)
    Api(lost["token"]).get("/me", expect=200 if secret == "new guest" else 401)


def test_a_link_uses_the_id_token_up_unless_it_is_refused(anonymous, provider):
    body = {"provider": "own", "id_token": provider.token()}
    Api.guest().post("/me/identities", body, expect=201)
    anonymous.post("/auth/oidc", body, expect=401)

    guest, body = Api.guest(), {"provider": "own", "id_token": provider.token()}
    guest.post("/me/identities", body, expect=409)
    guest.post("/auth/oidc", body, expect=200)


def test_a_token_alone_opens_no_new_way_in(anonymous, provider, time_machine):
    stale = Api(sign_in(anonymous, provider.token(), expect=201)["token"])
    time_machine.move_to(datetime.now(UTC) + timedelta(minutes=11))
    changes = [
        ("PATCH", "/me", {"email": "new@example.com"}, 200),
        ("POST", "/me/identities", {"provider": "twin", "id_token": provider.token(sub="eve")}, 201),
        ("POST", "/me/password", {"new_password": PASSWORD}, 204),
    ]
    fresh = Api(sign_in(anonymous, provider.token(), expect=200)["token"])

    for *change, status in changes:
        assert stale.request(*change, expect=403)["code"] == "reauthentication_required"
        fresh.request(*change, expect=status)


def test_the_password_lets_an_account_link(provider):
    ada, body = Api.account("Ada"), {"provider": "own", "id_token": provider.token()}
    ada.post("/me/identities", body | {"current_password": "wrong"}, expect=400)
    ada.post("/me/identities", body | {"current_password": PASSWORD}, expect=201)


@pytest.mark.parametrize(("configured", "named"), [("", "/"), ("/", "/"), ("/", "")])
def test_a_trailing_slash_makes_no_difference(anonymous, provider, settings, configured, named):
    settings.OIDC["own"]["issuer"], provider.issuer = provider.url + configured, provider.url + named
    sign_in(anonymous, provider.token(iss=provider.issuer), expect=201)
    assert Identity.objects.get().issuer == provider.issuer


@pytest.mark.parametrize("endpoint", ["common", "organizations", "{tenantid}"])
def test_each_of_entras_tenants_is_an_issuer(anonymous, provider, settings, endpoint):
    def token(tenant, tid=None):
        return provider.token(iss=f"{provider.url}/{tenant}/v2.0", tid=tid or tenant)

    settings.OIDC["own"]["issuer"] = f"{provider.url}/{endpoint}/v2.0"
    provider.issuer = provider.key_fields["issuer"] = f"{provider.url}/{{tenantid}}/v2.0"
    one, other = str(uuid4()), str(uuid4())

    for tenant, status in (one, 201), (other, 201), (one, 200), ("{tenantid}", 401):
        sign_in(anonymous, token(tenant), expect=status)
    sign_in(anonymous, token(one, tid=other), expect=401)
    assert provider.requests[0].path.split("/")[1] == endpoint.replace("{tenantid}", "common")

    provider.key_fields["issuer"] = f"{provider.url}/{other}/v2.0"
    key_sets._key_sets.clear()
    sign_in(anonymous, token(one), expect=401)
    sign_in(anonymous, token(other), expect=200)


def test_discovery_follows_redirects_but_not_for_ever(anonymous, provider):
    provider.answer = lambda request: (302, {}, ("Location", "/again"))
    sign_in(anonymous, provider.token(), expect=503)
    assert len(provider.requests) == 1 + key_sets.MAX_REDIRECTS

    key_sets._key_sets.clear()
    moved = 301, {}, ("Location", "/moved")
    provider.answer = lambda request: moved if "well-known" in request.path else Provider.answer(provider, request)
    sign_in(anonymous, provider.token(), expect=201)


@pytest.mark.parametrize("link", ["http://id.example/keys", "http://127.0.0.1/keys"])
def test_no_link_leads_away_from_https(link):
    with pytest.raises(ValueError, match="without HTTPS"):
        key_sets._followed("https://id.example", link)


def test_a_configured_jwks_uri_needs_no_discovery(anonymous, provider, settings):
    settings.OIDC["own"]["jwks_uri"] = f"{provider.url}/keys"
    sign_in(anonymous, provider.token(), expect=201)
    assert [request.path for request in provider.requests] == ["/keys"]


def test_googles_two_spellings_and_its_android_party_are_one_identity(anonymous, provider, monkeypatch):
    monkeypatch.setitem(id_tokens.OTHER_SPELLINGS, provider.url, ["bare"])
    sign_in(anonymous, provider.token(), expect=201)
    sign_in(anonymous, provider.token(iss="bare", azp="android"), expect=200)


def test_the_address_of_a_sign_in_becomes_a_known_origin(anonymous, provider):
    account = Api(sign_in(anonymous, provider.token(), expect=201)["token"])

    assert [origin["kind"] for origin in account.get("/me/export", expect=200)["known_origins"]] == ["address"]


def test_rotation_is_followed_and_unknown_key_ids_share_one_fetch(anonymous, provider):
    sign_in(anonymous, provider.token(), expect=201)
    sign_in(anonymous, provider.token(), expect=200)
    assert provider.fetches == 1
    provider.keys = {"second": (curve := ec.generate_private_key(ec.SECP256R1()))}

    sign_in(anonymous, provider.token(curve, "second", "ES256"), expect=200)

    for kid in "first", *map(str, range(20)):
        sign_in(anonymous, provider.token(kid=kid), expect=401)
    assert provider.fetches == 2


def test_old_keys_serve_while_the_provider_is_away(anonymous, provider):
    sign_in(anonymous, provider.token(), expect=201)
    provider.answer = lambda request: (500, {})
    key_sets.key_set(provider.url).fresh_until = 0

    sign_in(anonymous, provider.token(), expect=200)
    assert sign_in(anonymous, provider.token(kid="new"), expect=503)["code"] == "unavailable"
    sign_in(anonymous, provider.token(), expect=200)


def test_requests_that_come_together_wait_for_a_slow_provider(provider, monkeypatch):
    monkeypatch.setattr(key_sets, "SHORT_WAIT_SECONDS", 0)
    monkeypatch.setattr(key_sets, "FETCH_SECONDS", 30)
    provider.answer = lambda request: time.sleep(0.1) or Provider.answer(provider, request)

    found = together(*[lambda: key_sets.key_set(provider.url).find("first")] * 6)

    assert [len(keys) for keys in found] == [1] * 6
    assert provider.fetches == 1


def test_a_provider_that_hangs_leaves_threads_for_other_work(provider, monkeypatch, settings):
    monkeypatch.setattr(key_sets, "FETCH_SECONDS", 30)
    refused = threading.Semaphore(0)

    def find():
        with pytest.raises(key_sets.Unavailable):
            keys.find("first")
        refused.release()

    with socket.create_server(("127.0.0.1", 0)) as silent:
        keys = key_sets.KeySet(f"http://127.0.0.1:{silent.getsockname()[1]}")
        threads = [threading.Thread(target=find) for _ in range(settings.WEB_THREADS)]
        for thread in threads:
            thread.start()
        assert all(refused.acquire(timeout=10) for _ in range(key_sets.SPARE_THREADS))
        assert keys.fetch.is_alive()
    assert all(refused.acquire(timeout=10) for _ in range(len(threads) - key_sets.SPARE_THREADS))


def test_a_guest_is_upgraded_by_a_new_identity_and_merged_by_a_known_one(player, provider):
    second = Api.guest()
    games = {start(guest)["id"] for guest in (player, second)}

    upgraded = sign_in(player, provider.token(), expect=201)
    merged = sign_in(second, provider.token(), expect=200)

    assert (
        upgraded["user"]
        == merged["user"]
        == {"id": str(player.user.id), "username": player.user.username, "is_guest": False}
    )
    assert {game["id"] for game in player.all("/games")} == games
    second.get("/me", expect=401)
    assert [one["subject"] for one in player.get("/me/export", expect=200)["identities"]] == ["ada"]
    User.objects.update(banned=True)
    sign_in(Api(), provider.token(), expect=403)
    User.objects.update(banned=False)
    player.delete("/me", expect=204)
    assert not Identity.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_first_sign_ins_at_once_make_one_account(provider):
    def send(client):
        return client.post("/auth/oidc", {"provider": "own", "id_token": provider.token()})

    clients = [Api(), Api(), Api.guest(), Api.guest()]
    key_sets.key_set(provider.url).find("first")

    answers = together(*(lambda client=client: send(client) for client in clients))

    assert sorted(answer.status_code for answer in answers) == [200, 200, 200, 201]
    assert {answer.json()["user"]["id"] for answer in answers} == {str(User.objects.get().id)}


@pytest.mark.django_db(transaction=True)
def test_one_of_several_gets_to_use_an_id_token(provider):
    clients, body = [Api.guest() for _ in range(3)], {"provider": "own", "id_token": provider.token()}
    key_sets.key_set(provider.url).find("first")

    answers = together(*(lambda client=client: client.post("/auth/oidc", body) for client in clients))

    assert sorted(answer.status_code for answer in answers) == [201, 401, 401]


def test_linking_and_unlinking_never_locks_an_account_out(player, provider):
    def link(client, name, subject, expect):
        return client.post("/me/identities", {"provider": name, "id_token": provider.token(sub=subject)}, expect=expect)

    assert link(player, "own", "ada", 201) == link(player, "own", "ada", 200)
    assert link(player, "own", "eve", 409)["code"] == link(Api.guest(), "twin", "ada", 409)["code"] == "identity_taken"
    assert list(link(player, "other", "ada", 400)["errors"]) == ["provider"]
    assert player.delete("/me/identities/own", expect=409)["code"] == "last_way_in"
    link(player, "twin", "eve", 201)
    player.delete("/me/identities/own", expect=204)
    player.delete("/me/identities/own", expect=404)
    assert [one["provider"] for one in player.all("/me/identities")] == ["twin"]

    player.post("/me/password", {"new_password": PASSWORD}, expect=204)
    refused = player.post("/me/password", {"new_password": "another long one"}, expect=400)
    assert list(refused["errors"]) == ["current_password"]
    player.delete("/me/identities/twin", expect=204)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("google", "must be JSON"),
        ('{"a": {"issuer": "https://id.example"}}', "'audiences' is missing"),
        ('{"a": {"issuer": "http://id.example", "audiences": ["x"]}}', "on loopback"),
        ('{"a": {"issuer": "https://id.example", "audiences": "x"}}', "a list of client ids"),
        ('{"a": {"issuer": "https://id.example", "audiences": ["x"], "jwks_uri": "http://id.example"}}', "jwks_uri"),
        ('{"a": {"issuer": "https://id.example", "audiences": ["x"], "jwks_url": ""}}', "unknown field 'jwks_url'"),
    ],
)
def test_a_bad_setting_names_its_cause(monkeypatch, value, cause):
    monkeypatch.setenv("NINEFOLD_OIDC", value)
    with pytest.raises(ImproperlyConfigured, match=cause):
        environment.providers("NINEFOLD_OIDC")


def test_the_documented_setting_is_one_line_of_an_env_file(monkeypatch):
    manual = (Path(__file__).parents[2] / "docs/accounts.md").read_text()
    monkeypatch.setenv("NINEFOLD_OIDC", re.search(r"^NINEFOLD_OIDC='(.*)'$", manual, re.MULTILINE)[1])
    assert list(environment.providers("NINEFOLD_OIDC")) == ["google", "apple"]
